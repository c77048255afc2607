"""What can be done with the items of one list: its menu entries, and where a dragged item may land."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu
from sqlalchemy import Connection

from orxdesk.actions.action import Action
from orxdesk.campaign import entities
from orxdesk.features.groups import storage as groups
from orxdesk.features.items.rules import Item
from orxdesk.features.library import storage as library
from orxdesk.lazy import lazy_imports
from orxdesk.sheets.blocks import ListRef
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.keys import as_on_this_keyboard
from orxdesk_ui.widgets.menus import add_entry
from orxdesk_ui.widgets.row_drag import Dragged, Spot

with lazy_imports():
    from orxdesk.features.groups.actions import StashItem
    from orxdesk.features.items.actions import CountItem, GiveItem, MoveItem
    from orxdesk.features.items.lists import lists_of
    from orxdesk.features.library.actions import Keep, UseEntry
    from orxdesk_ui.features.items.receivers import add_receivers, ask_count
GIVE, STASH, UP, DOWN, MORE, FEWER = "Ctrl+G", "Ctrl+Shift+G", "Alt+Up", "Alt+Down", "+", "-"
_MOST_FROM_THE_LIBRARY = 30


class ItemControls:
    """It serves one list for life, since a question that it asks may be answered on another sheet.

    Rows are counted from 0. `moved` is told where a row has gone, so that the focus can follow it.
    """

    def __init__(self, desk: Desk, ref: ListRef, moved: Callable[[int], object]) -> None:
        self._desk, self.ref, self._moved = desk, ref, moved

    def add_entries(self, menu: QMenu, row: int) -> None:
        items, divisible = self._desk.read(_read, self.ref)

        def add(text: str, keys: str, run: Callable[[], object], *, enabled: bool = True) -> None:
            add_entry(menu, f"{text}\t{as_on_this_keyboard(keys)}", run).setEnabled(enabled)

        self.add_receivers(menu.addMenu(f"{tr('Give to')}\t{as_on_this_keyboard(GIVE)}"), row)
        if self.ref.key != groups.STASH:
            add(tr("Leave in the stash"), STASH, partial(self.stash, row))
        keep = Keep(name=self.ref.holder, list=self.ref.key, item=row + 1)
        add_entry(menu, tr("Keep in the library"), lambda: self._desk.run(keep))
        menu.addSeparator()
        if divisible:
            add(tr("One more"), MORE, partial(self.add_to_count, row, 1))
            add(tr("One fewer"), FEWER, partial(self.add_to_count, row, -1), enabled=items[row].count > 1)
            prompt = tr("How many of {item}?", item=items[row].name)
            add_entry(menu, tr("Count…"), lambda: ask_count(self._desk, prompt, items[row].count, self._counter(row)))
        add(tr("Move up"), UP, partial(self.move, row, row - 1), enabled=row > 0)
        add(tr("Move down"), DOWN, partial(self.move, row, row + 1), enabled=row + 1 < len(items))
        menu.addSeparator()

    def add_receivers(self, menu: QMenu, row: int) -> None:
        add_receivers(menu, self._desk, self.ref.holder, partial(self.give, row))

    def add_library_items(self, menu: QMenu) -> None:
        def use(entry: int | str) -> None:
            self._desk.run(UseEntry(entry=entry, to=self.ref.holder, into=self.ref.key))

        kept = [each for each in self._desk.read(library.entries) if each.shelf == "item"]
        for each in kept[:_MOST_FROM_THE_LIBRARY]:
            add_entry(menu, f"{each.name}\t{each.line[:40]}", partial(use, each.id))
        if len(kept) > _MOST_FROM_THE_LIBRARY:
            add_entry(menu, tr("Another…"), lambda: self._desk.ask(tr("Which item of the library?"), use))

    def give(self, row: int, to: int | str, into: str | None = None, at: int | None = None) -> None:
        place = None if at is None else at + 1
        self._hand_over(row, partial(GiveItem, to=to, into=into, place=place))

    def stash(self, row: int) -> None:
        self._hand_over(row, StashItem)

    def move(self, row: int, to: int) -> None:
        action = MoveItem(name=self.ref.holder, list=self.ref.key, item=row + 1, place=to + 1)
        if to != row and 0 <= to < len(self._desk.read(_read, self.ref)[0]) and self._desk.run(action):
            self._moved(to)

    def add_to_count(self, row: int, by: int) -> None:
        """The last one is not counted away: a key held down would go on to the next row."""
        if count := self._desk.read(_read, self.ref)[0][row].count + by:
            self._counter(row)(count)

    def dragged(self, row: int, label: str) -> Dragged:
        def landing(spot: Spot) -> Callable[[], object] | None:
            if spot.entity_id is None or (spot.entity_id, spot.key) == (self.ref.holder, None):
                return None
            if (spot.entity_id, spot.key) != (self.ref.holder, self.ref.key):
                return partial(self.give, row, spot.entity_id, spot.key, spot.at)
            return None if spot.at is None else partial(self.move, row, spot.at - (spot.at > row))

        return Dragged(label, landing)

    def _counter(self, row: int) -> Callable[[int], object]:
        item = self._item(row)
        return lambda count: self._run(
            row, item, CountItem(name=self.ref.holder, list=self.ref.key, item=row + 1, count=count)
        )

    def _hand_over(self, row: int, make: Callable[..., Action]) -> None:
        """Run an action that takes a row away, first asking how many if there are several."""
        self._desk.save_fields()
        items, divisible = self._desk.read(_read, self.ref)
        if row >= len(items):
            return
        item = items[row]

        def run(count: int | None) -> None:
            if count != 0:
                self._run(row, item, make(giver=self.ref.holder, list=self.ref.key, item=row + 1, count=count))

        if divisible and item.count > 1:
            ask_count(self._desk, tr("{item}: how many of the {n}?", item=item.name, n=item.count), item.count, run)
        else:
            run(None)

    def _run(self, row: int, meant: Item | None, action: Action) -> None:
        # An action names a row by its place, and the list may have changed while the GM was being asked.
        if (item := self._item(row)) and meant and item.name == meant.name:
            self._desk.run(action)
        else:
            self._desk.refuse(tr("The list has changed meanwhile, so nothing was done."))

    def _item(self, row: int) -> Item | None:
        return next(iter(self._desk.read(_read, self.ref)[0][row:]), None)


def _read(db: Connection, ref: ListRef) -> tuple[list[Item], bool]:
    """A list's items, and whether they are counted."""
    lists = lists_of(db, holder) if (holder := entities.get(db, ref.holder)) else []
    return next(((each.items, each.divisible) for each in lists if each.key == ref.key), ([], False))
