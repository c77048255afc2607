"""One group of the roster: its members in a table, its stash and its notes."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu
from sqlalchemy import Connection

from orxdesk.campaign import entities
from orxdesk.campaign.entities import Entity
from orxdesk.features.groups.actions import JoinGroup
from orxdesk.features.groups.sheets import blocks_of
from orxdesk.rules.naming import LONGEST_NAME
from orxdesk.sheets.blocks import Block
from orxdesk.sheets.sheet import field
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.characters.roster_rows import RosterRow, roster_rows
from orxdesk_ui.features.characters.roster_table import RosterTable
from orxdesk_ui.features.journal.tags_and_links import TagsAndLinks
from orxdesk_ui.features.sheets.block_editor import BlockList
from orxdesk_ui.widgets.basics import STRETCH, Label, Panel, caption, centred, column, row, scrolled
from orxdesk_ui.widgets.buttons import Button, MoreButton, PopupButton
from orxdesk_ui.widgets.fields import LineField
from orxdesk_ui.widgets.menus import add_entry
from orxdesk_ui.widgets.page import Page
from orxdesk_ui.widgets.row_drag import DropTarget, Spot
from orxdesk_ui.widgets.thing_entries import add_copy_and_delete

_MOST_ROWS_IN_SIGHT = 12
_MOST_CANDIDATES = 20


class GroupPage(Page, DropTarget):
    def __init__(self, desk: Desk, entity_id: int) -> None:
        super().__init__(desk)
        self.entity_id = entity_id
        self._others: list[RosterRow] = []
        self._name = LineField(desk, tr("Name"), role="banner", bare=True)
        self._name.setMaxLength(LONGEST_NAME)
        self._filing, self.table = TagsAndLinks(desk), RosterTable(desk, tr("Members"))
        self._nobody = Label(tr("Nobody yet. Drag characters onto the group in the roster."), "muted", wrap=True)
        adding = PopupButton(tr("Add a member"), self._offer_members, icon="plus", role="chip")
        heading = row(caption(tr("Members")), adding, STRETCH, self.table.columns_button)
        members = Panel("card", column(heading, self.table, self._nobody, gap=6, margin=(14, 10)))
        blocks = column(gap=10)
        self._blocks = BlockList(desk, blocks)
        printing = Button(tr("Print"), lambda: desk.print_wanted.emit(entity_id), icon="printer-outline")
        top = column(
            row(4, Label(tr("A group"), "muted"), STRETCH, printing, MoreButton(self._fill_menu), gap=6),
            self._name,
            gap=0,
        )
        self.setLayout(column(scrolled(centred(column(top, self._filing, members, blocks, STRETCH, gap=10), 860, 16))))

    @property
    def selected(self) -> int:
        return self.entity_id

    @property
    def manual(self) -> str:
        return "items.md#groups-and-their-stashes"

    def refresh(self) -> None:
        group, living, blocks = self.desk.read(_read, self.entity_id)
        if group is None:
            return
        members = [each for each in living if each.group and each.group.id == group.id]
        self._others = [each for each in living if not each.group]
        self._others += [each for each in living if each.group and each.group.id != group.id]
        self._name.binding.show(field(group, "name", group.name))
        self._filing.show_entity(group.id)
        self.table.show_characters(members)
        self.table.show_up_to(_MOST_ROWS_IN_SIGHT)
        for widget in (self.table, self.table.columns_button):
            widget.setVisible(bool(members))
        self._nobody.setVisible(not members)
        self._blocks.show_blocks(blocks)

    def spot_at(self, point: QPoint) -> Spot | None:
        return Spot(self.rect(), self.entity_id)

    def _offer_members(self, menu: QMenu) -> None:
        def add(name: int | str) -> None:
            self.desk.run(JoinGroup(name=name, group=self.entity_id))

        for each in self._others[:_MOST_CANDIDATES]:
            add_entry(menu, f"{each.name}\t{each.group.name if each.group else ''}", partial(add, each.id))
        if not 0 < len(self._others) <= _MOST_CANDIDATES:
            add_entry(menu, tr("By name…"), lambda: self.desk.ask(tr("Who joins?"), add))

    def _fill_menu(self, menu: QMenu) -> None:
        add_copy_and_delete(menu, self.desk, self.entity_id, tr("Its stash goes with it, and its members stay."))


def _read(db: Connection, group_id: int) -> tuple[Entity | None, list[RosterRow], Sequence[Block]]:
    if (group := entities.get(db, group_id)) is None:
        return None, [], ()
    return group, [each for each in roster_rows(db).values() if each.alive and not each.is_group], blocks_of(db, group)
