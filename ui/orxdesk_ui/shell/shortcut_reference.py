"""The manual's list of keys, read from the commands of the real window."""

import re
from collections.abc import Iterable, Iterator

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from orxdesk_ui.features.journal.note_field import NoteField
from orxdesk_ui.features.manual.window import HelpWindow
from orxdesk_ui.features.players.screen import PlayersScreen
from orxdesk_ui.manifest import all_makers, specs_for
from orxdesk_ui.shell.main_window import MainWindow
from orxdesk_ui.widgets.keyed_widgets import discard
from orxdesk_ui.widgets.page import Page

_PREFACE = """\
# Keyboard shortcuts

This page is made from the program's own commands. Tab reaches every control, Escape returns from a field to its page,
and Ctrl+K finds any command by name. A page’s shortcut is the same in every campaign. Keys without Ctrl or Alt work
while you are not typing in a field. The Menu key or Shift+F10 opens the menu of what has the focus. On a
Mac, Command takes the place of Ctrl, and Option that of Alt.
"""
_AS_ON_THE_KEY = {"Return": "Enter", "Del": "Delete", "Ins": "Insert", "PgUp": "Page Up", "PgDown": "Page Down"}


def reference(window: MainWindow) -> str:
    """The page as Markdown. `window` must have the sample open, so that every page has something to show."""
    tables = ((title, _table(actions)) for title, actions in _groups(window))
    return "\n".join([_PREFACE, *(f"## {title}\n\n{table}" for title, table in tables if table)])


def _groups(window: MainWindow) -> Iterator[tuple[str, list[QAction]]]:
    workspace = window.workspace
    assert workspace is not None
    desk, registry = workspace.desk, workspace.desk.registry
    everywhere = [a for a in _within(window, but=(Page, HelpWindow)) if a not in workspace.page_commands]
    in_menus = [a for menu in window.menuBar().findChildren(QMenu) for a in menu.actions() if a in everywhere]
    yield "Everywhere", list(dict.fromkeys([*in_menus, *everywhere]))
    yield "Going to a page", workspace.page_commands
    for spec in specs_for(registry, registry.games.values()):
        workspace.open_page(spec.key)
        yield spec.title, list(_within(workspace.page, but=(NoteField,)))
    forms = [maker.form(desk, None) for maker in all_makers(registry)]
    others: dict[str, list[QWidget]] = {
        "Making a character": list(forms),
        "Writing notes": [NoteField(desk, "", "")],
        "The players’ screen": [screen := PlayersScreen(desk.campaign, window)],
        "This manual": [HelpWindow(window)],
    }
    for title, widgets in others.items():
        yield title, [action for widget in widgets for action in _within(widget, but=(NoteField,))]
    screen.close()
    for widget in (widget for widgets in others.values() for widget in widgets):
        discard(widget)


def _within(widget: QWidget, but: tuple[type[QWidget], ...]) -> Iterator[QAction]:
    yield from (action for action in widget.actions() if action.parent() is widget)
    for child in widget.children():
        if isinstance(child, QWidget) and not isinstance(child, but):
            yield from _within(child, but)


def _table(actions: Iterable[QAction]) -> str:
    keys: dict[str, list[str]] = {}
    for action in actions:
        if written := action.property("keys"):
            if not (name := action.objectName() or action.iconText().removesuffix("…")):
                raise ValueError(f"The command on {written} has no name.")
            known = keys.setdefault(name, [])
            known += [key for key in map(_spelt, written.split(" | ")) if key not in known]
    rows = [f"| {_joined(each)} | {name} |\n" for name, each in keys.items()]
    return "".join(["| Key | Does |\n|---|---|\n", *rows]) if rows else ""


def _spelt(key: str) -> str:
    return re.sub(r"\w+$", lambda name: _AS_ON_THE_KEY.get(name[0], name[0]), key)


def _joined(keys: list[str]) -> str:
    """The keys as one cell of the table. A run of digit keys is given by its ends."""
    shown = [key if key[-1].isalnum() or len(key) > 1 else f"`{key}`" for key in dict.fromkeys(keys)]
    is_run = len(shown) > 3 and all(key[-1].isdigit() for key in shown)
    return f"{shown[0]} to {shown[-1]}" if is_run else " or ".join(shown)
