"""Applies the light or dark theme.

The style sheet is set on each window, not on the application. With one on the application, Qt restyles a widget each
time that any of its ancestors is given a parent, which is about a fifth of the work of building a page.
"""

from string import Template

from msgspec.structs import asdict
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from orxdesk_resources import folder
from orxdesk_ui.theme import fonts
from orxdesk_ui.theme.colours import DARK, LIGHT, Colours, use

THEMES = ("system", "light", "dark")
_style_sheet = ""


def apply_theme(app: QApplication, theme: str) -> None:
    global _style_sheet
    dark = theme == "dark" or (theme == "system" and app.styleHints().colorScheme() == Qt.ColorScheme.Dark)
    chosen = DARK if dark else LIGHT
    use(chosen)
    if not _style_sheet:
        fonts.load_fonts()
        app.setStyle("Fusion")
        app.setFont(fonts.sans())
    sizes = {f"px{size}": f"{fonts.px(size)}px" for size in (11, 12, 13, 15, 16, 17, 20, 28, 40)}
    sheet = Template((folder("theme") / "style.qss").read_text(encoding="utf-8"))
    styled = sheet.substitute(
        asdict(chosen), **sizes, images=folder("theme").as_posix(), shade="dark" if dark else "light"
    )
    if styled != _style_sheet:
        _style_sheet = styled
        app.setPalette(_palette(chosen))
        for window in app.topLevelWidgets():
            if window.styleSheet():
                style_window(window)


def style_window(window: QWidget) -> None:
    """Theme a window that has no parent, from now on. Any other widget is themed once it is inside one."""
    if window.styleSheet() != _style_sheet:
        window.setStyleSheet(_style_sheet)


def forget_matched_rules(window: QWidget) -> None:
    """Empty the style sheet's caches, which hold about 10 kB a widget. They fill again as widgets are painted."""
    if isinstance(app := QApplication.instance(), QApplication):
        window.style().unpolish(app)


def _palette(c: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(c.card), QColor(c.page))
    for roles, value in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText), c.text),
        ((role.Base, role.ToolTipBase), c.card),
        ((role.AlternateBase,), c.field),
        ((role.Highlight,), c.chosen),
        ((role.PlaceholderText,), c.muted),
        ((role.Link, role.LinkVisited, role.Accent), c.accent),
    ):
        for each in roles:
            palette.setColor(each, QColor(value))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(c.ghost))
    return palette
