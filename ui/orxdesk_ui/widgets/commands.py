"""Commands, with their keys and their buttons."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from orxdesk_ui.keys import as_written, sequences
from orxdesk_ui.widgets.basics import tip
from orxdesk_ui.widgets.buttons import Button


def command(
    owner: QWidget, text: str, run: Callable[[], object], keys: str | QKeySequence.StandardKey = "", icon: str = ""
) -> QAction:
    """Make a `QAction` on `owner`. The menus, the toolbar and the palette all show this one object."""
    action = QAction(text, owner)
    action.setShortcuts(sequences(keys))
    action.setProperty("keys", as_written(keys))
    # macOS would move any entry that begins like "About", "Options" or "Quit" to the program's own menu.
    action.setMenuRole(QAction.MenuRole.NoRole)
    action.setData(icon)
    action.triggered.connect(lambda: run())
    action.triggered.connect(start_at_the_first_entry)
    owner.addAction(action)
    return action


def campaign_wide(action: QAction) -> QAction:
    """Mark a command that does the same on every page that has it, so that the palette lists it once."""
    action.setProperty("campaign_wide", True)
    return action


def start_at_the_first_entry() -> None:
    """Highlight the open menu's first entry, so that Enter picks it. Not a submenu, which would open."""
    if isinstance(menu := QApplication.activePopupWidget(), QMenu) and menu.activeAction() is None:
        submenus = [each.menuAction() for each in menu.findChildren(QMenu)]
        entries = [entry for entry in menu.actions() if entry.isEnabled() and not entry.isSeparator()]
        if entries and entries[0] not in submenus:
            menu.setActiveAction(entries[0])


def command_button(
    action: QAction, *, labelled: bool = False, role: str = "", case: Callable[[str], str] = str
) -> Button:
    """A button that triggers `action`, and follows its text and state. An action of low priority shows no label."""
    button = Button("", action.trigger, icon=action.data(), role=role)

    def follow() -> None:
        name = action.text().replace("&&", "\0").replace("&", "").replace("\0", "&")
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        has_room = action.priority() != QAction.Priority.LowPriority
        button.set_label(case(name) if labelled and has_room else "", widest=190)
        button.setAccessibleName(name)
        button.setToolTip(tip(f"{name} ({keys})" if keys else name))
        button.setEnabled(action.isEnabled())
        button.setCheckable(action.isCheckable())
        button.setChecked(action.isChecked())

    follow()
    action.changed.connect(follow)
    return button


def page_button(action: QAction, role: str = "") -> Button:
    """A labelled `command_button` for a page, where labels are not in the menus' Title Case."""
    return command_button(action, labelled=True, role=role, case=str.capitalize)
