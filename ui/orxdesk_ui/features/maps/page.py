"""The Maps page: one keyed map at a time, and the way to make another."""

from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from orxdesk.features.maps import storage
from orxdesk.features.maps.rules.model import KeyedMap
from orxdesk.pictures import LARGEST_SIDE
from orxdesk.text import counted, name_key, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.maps import commands
from orxdesk_ui.features.maps.editor import MapEditor
from orxdesk_ui.widgets.basics import column
from orxdesk_ui.widgets.buttons import Button, PopupButton
from orxdesk_ui.widgets.commands import command
from orxdesk_ui.widgets.empty_state import EmptyState
from orxdesk_ui.widgets.menus import add_entry
from orxdesk_ui.widgets.page import Page


class MapsPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._maps: list[KeyedMap] = []
        self._id: int | None = None
        self._new = command(self, tr("&New Map from a Picture…"), lambda: commands.new_map(desk, self), "Ctrl+Shift+A")
        self._paste = command(
            self,
            tr("New Map from the &Clipboard"),
            lambda: commands.paste_map(desk, self),
            QKeySequence.StandardKey.Paste,
        )
        self._chooser = PopupButton("", self._offer_maps, icon="chevron-down", hint=tr("Another map, or a new one (C)"))
        self.editor = MapEditor(desk, self._chooser)
        self._choose = command(self, tr("Choose a Map…"), self._chooser.open_menu, "C")
        self.commands = [self._new, self._paste, self._choose, *self.editor.commands]
        text = tr(
            "Any picture can be a map: a dungeon, a town, a region. Pin its places to notes, and lift its fog as the "
            "players explore. Drop a picture of up to {side:,} pixels a side on the window, or paste one.",
            side=LARGEST_SIDE,
        )
        choose = Button(tr("Choose a picture…"), self._new.trigger, icon="image-outline", role="primary")
        self._empty = EmptyState("map-marker-multiple-outline", tr("No maps yet"), text, choose)
        self.setLayout(column(self.editor, self._empty))

    @property
    def selected(self) -> int | None:
        return self._id

    def refresh(self) -> None:
        self._maps = self.desk.read(storage.load)
        self._chooser.set_label(counted(len(self._maps), "{n} map", "{n} maps"))
        self._chooser.setAccessibleName(tr("Choose a map"))
        self._show(self._id if self.seen else None)

    def reveal(self, entity_id: int) -> None:
        self._show(entity_id)

    def _show(self, map_id: int | None) -> None:
        """Show this map or, if there is no such map, the newest."""
        shown = next((each for each in self._maps if each.id == map_id), self._maps[-1] if self._maps else None)
        had_none, self._id = self._id is None, shown.id if shown else None
        had_focus = self.hasFocus()
        self.editor.setVisible(shown is not None)
        self._empty.setVisible(shown is None)
        self.setFocusProxy(self.editor if shown else self._empty)
        if had_none or shown is None:
            for each in (self._choose, *self.editor.commands):
                each.setEnabled(shown is not None)
        if shown:
            self.editor.show_map(shown)
        if had_focus:
            self.setFocus()

    def _offer_maps(self, menu: QMenu) -> None:
        for each in sorted(self._maps, key=lambda each: name_key(each.name)):
            entry = add_entry(menu, each.name, partial(self.move_to, self._show, each.id))
            entry.setCheckable(True)
            entry.setChecked(each.id == self._id)
        menu.addSeparator()
        menu.addActions([self._new, self._paste])
