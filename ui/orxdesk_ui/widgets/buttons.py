"""Buttons, and buttons that stand for an action which the rules may refuse."""

from collections.abc import Callable, Sequence
from typing import Self

from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt
from PySide6.QtGui import QFocusEvent, QFontMetrics, QIcon, QKeyEvent
from PySide6.QtWidgets import QMenu, QPushButton

from orxdesk.sheets.blocks import Offer
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.theme.icons import icon as themed_icon
from orxdesk_ui.widgets.basics import restyle, tip
from orxdesk_ui.widgets.menus import add_choices, literal, popup_menu

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
READ_ONLY = tr("This is a player’s view, which is only to look at. Do that in your own window.")
_CHANGES_OF_TINT = (QEvent.Type.StyleChange, QEvent.Type.EnabledChange)
_FONT_CHANGE = QEvent.Type.FontChange
_NO_ICON = QIcon()
Fit = Callable[[str, QFontMetrics, int], str]
"""Shortens a text so that it fits a width in a font."""


def claim_space_key(event: QEvent) -> bool:
    """Claim Space for the focused control, ahead of a page's shortcut. Returns whether the event was claimed."""
    if isinstance(event, QKeyEvent) and (event.type(), event.key()) == (QEvent.Type.ShortcutOverride, Qt.Key.Key_Space):
        event.accept()
        return True
    return False


def elided(text: str, metrics: QFontMetrics, width: int) -> str:
    return metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)


def on_two_lines(text: str, metrics: QFontMetrics, width: int) -> str:
    """The text with a break after as many words as fit. Only what two lines cannot hold is cut."""
    words = text.split()
    first = next((n for n in range(len(words), 0, -1) if metrics.horizontalAdvance(" ".join(words[:n])) <= width), 1)
    return "\n".join(elided(" ".join(line), metrics, width) for line in (words[:first], words[first:]) if line)


class Button(QPushButton):
    """A push button that takes no focus when clicked, so that a page's keys keep working."""

    def __init__(
        self, text: str, on_click: Callable[[], object] | None = None, *, icon: str = "", role: str = "", hint: str = ""
    ) -> None:
        super().__init__()
        self._icon, self._drawn = icon, _NO_ICON
        self._label: tuple[str, int, Fit] = ("", 0, elided)
        self._greying: tuple[str | None, str] | None = None
        self._read_only: str | None = None
        self.setProperty("role", role)
        self.setProperty("greyed", False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(False)
        self.setIconSize(QSize(px(16), px(16)))
        self.set_label(text)
        self.setAccessibleName(text or hint)
        if hint:
            self.setToolTip(tip(hint))
        self._tint()
        if on_click:
            self.clicked.connect(lambda: on_click())

    def set_label(self, text: str, widest: int = 260, fit: Fit = elided) -> None:
        if (text, widest, fit) != self._label:
            self._label = text, widest, fit
            self._write_label()
            if text:
                self.setAccessibleName(text)

    def set_icon(self, name: str) -> None:
        if name != self._icon:
            self._icon = name
            self._write_label()
            self._tint()

    def set_role(self, role: str) -> None:
        if role != self.property("role"):
            restyle(self, "role", role)
            self._tint()

    def grey(self, reason: str | None, hint: str = "") -> None:
        """Grey it for this reason, or ungrey it with None. It can still be pressed, to read or overrule the reason."""
        reason = self._read_only or reason
        if (reason, hint) == self._greying:
            return
        self._greying = reason, hint
        restyle(self, "greyed", reason is not None)
        self.setToolTip(tip(reason, hint))
        self.setAccessibleDescription(reason or hint)
        self._tint()

    def editing(self, desk: Desk) -> Self:
        """Mark it as a button that changes the campaign, which stays greyed in a player's view. Returns the button."""
        if not desk.audience.is_gm:
            self._read_only = READ_ONLY
            self.grey(None)
        return self

    def below(self) -> QPoint:
        """The point on screen where its menu opens."""
        return self.mapToGlobal(QPoint(0, self.height() + 2))

    def changeEvent(self, event: QEvent) -> None:
        if (change := event.type()) is _FONT_CHANGE and self._label[0]:
            self._write_label()
        elif self._icon and change in _CHANGES_OF_TINT:
            self._tint()
        super().changeEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Overriding `event` would send all that happens to every button through Python.
        self.installEventFilter(self)
        super().focusInEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return claim_space_key(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)

    def _write_label(self) -> None:
        text, widest, fit = self._label
        shown = text and literal(fit(text, self.fontMetrics(), px(widest)))
        self.setText(f" {shown}" if shown and self._icon else shown)

    def _tint(self) -> None:
        tint = (
            "ghost"
            if self.property("greyed") or not self.isEnabled()
            else "on_accent"
            if self.property("role") == "primary"
            else "text"
        )
        # Setting even the same icon lays the page out again.
        if (icon := themed_icon(self._icon, tint) if self._icon else _NO_ICON) is not self._drawn:
            self._drawn = icon
            self.setIcon(icon)


class OfferButton(Button):
    """A button that runs an `Offer`, and is greyed while the rules object to it."""

    def __init__(self, desk: Desk, *, icon: str = "", role: str = "") -> None:
        super().__init__("", icon=icon, role=role)
        self._desk = desk
        self._offer: Offer | None = None
        self.clicked.connect(self._take)
        self.editing(desk)

    def offer(self, offer: Offer) -> None:
        self._offer = offer
        self.set_label(offer.label)
        self.grey(offer.objection, offer.hint)

    def _take(self) -> None:
        if self._offer:
            self._desk.take(self._offer)


class PopupButton(Button):
    """Opens a menu under itself, which is filled only then. One that is left empty stays shut."""

    def __init__(
        self, text: str, fill: Callable[[QMenu], object], *, icon: str = "", role: str = "", hint: str = ""
    ) -> None:
        super().__init__(text, icon=icon, role=role, hint=hint)
        self._fill = fill
        self.clicked.connect(self.open_menu)

    def open_menu(self) -> None:
        self.open_menu_at(self.below())

    def open_menu_at(self, point: QPoint) -> None:
        menu = popup_menu(self)
        if self._read_only:
            menu.addAction(self._read_only).setEnabled(False)
        else:
            self._fill(menu)
        if menu.isEmpty():
            menu.deleteLater()
        else:
            menu.popup(point)


class MoreButton(PopupButton):
    """The ⋯ at the end of a title row."""

    def __init__(self, fill: Callable[[QMenu], object], role: str = "") -> None:
        super().__init__("", fill, icon="dots-horizontal", role=role, hint=tr("More"))


class MenuButton(PopupButton):
    """A button that opens a menu of `Offer`s."""

    def __init__(
        self,
        desk: Desk,
        text: str,
        offers: Callable[[], Sequence[Offer]],
        *,
        icon: str = "",
        role: str = "",
        hint: str = "",
    ) -> None:
        super().__init__(text, lambda menu: add_choices(menu, desk, offers()), icon=icon, role=role, hint=hint)
        self.editing(desk)
