"""A horse's sheet, beside the herd. Each panel serves one horse only, so typing cannot land on another."""

from collections.abc import Callable

from PySide6.QtWidgets import QMenu, QWidget

from orxdesk.campaign import entities
from orxdesk.games.horse.rules.horse import Horse
from orxdesk.rules.naming import LONGEST_NAME
from orxdesk.sheets.catalogue import sheet_of
from orxdesk.sheets.sheet import Sheet, field
from orxdesk.text import capitalised, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.journal.tags_and_links import TagsAndLinks
from orxdesk_ui.features.rolls.sheet_card import RollsCard
from orxdesk_ui.features.sheets.block_editor import BlockList
from orxdesk_ui.features.sheets.own_fields import AddFieldButton
from orxdesk_ui.features.sheets.portrait import Portrait
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, ElidedLabel, column, row
from orxdesk_ui.widgets.buttons import Button, MoreButton
from orxdesk_ui.widgets.fields import LineField
from orxdesk_ui.widgets.menus import add_entry, add_offers
from orxdesk_ui.widgets.thing_entries import add_copy_and_delete


class HorsePanel(QWidget):
    def __init__(self, desk: Desk, horse_id: int, close: Callable[[], object]) -> None:
        super().__init__()
        self._desk, self.horse_id = desk, horse_id
        self._sheet: Sheet | None = None
        self._kicker, self._portrait = ElidedLabel(role="muted"), Portrait(desk, horse_id)
        self._portrait.setFixedSize(px(56), px(62))
        self._fields = {
            "name": LineField(desk, tr("Name"), role="title", bare=True),
            "summary": LineField(desk, tr("Summary"), tr("Coat, markings and temper"), role="flavour", bare=True),
        }
        self._fields["name"].setMaxLength(LONGEST_NAME)
        self._more = MoreButton(self.add_entries, "flat").editing(desk)
        tools = (
            Button("", self._print, icon="printer-outline", role="flat", hint=tr("Print the card")).editing(desk),
            self._more,
            Button("", close, icon="close", role="flat", hint=tr("Back to the season")),
        )
        blocks, self._filing = column(gap=8), TagsAndLinks(desk)
        self._add_field, self._rolls = AddFieldButton(desk), RollsCard(desk)
        self._blocks = BlockList(desk, blocks, "horse")
        writing = column(row(4, (self._kicker, 1), *tools, gap=0), self._fields["name"], gap=0)
        self.setLayout(
            column(
                row(self._portrait, (writing, 1)),
                self._fields["summary"],
                self._filing,
                self._rolls,
                blocks,
                row(self._add_field, STRETCH),
                STRETCH,
                gap=4,
                margin=10,
            )
        )

    def refresh(self, horse: Horse) -> None:
        if entity := self._desk.read(entities.get, self.horse_id):
            self._sheet = self._desk.read(sheet_of, entity)
            self._kicker.say(" · ".join([capitalised(horse.what), *self._sheet.badges]))
            self._add_field.kind = entity.kind
            self._portrait.show_picture(entity.portrait)
            for name, editor in self._fields.items():
                editor.binding.show(field(entity, name, getattr(entity, name)))
            self._filing.show_entity(self.horse_id)
            self._rolls.show_entity(self.horse_id)
            self._blocks.show_blocks(self._sheet.blocks)

    def start_renaming(self) -> None:
        self._fields["name"].setFocus()
        self._fields["name"].selectAll()

    def add_entries(self, menu: QMenu) -> None:
        desk = self._desk
        add_offers(menu, desk, self._sheet.offers if self._sheet else ())
        menu.addSeparator()
        add_entry(menu, tr("Print the card"), self._print)
        add_entry(menu, tr("Open in its own window"), lambda: desk.window_wanted.emit(self.horse_id))
        add_copy_and_delete(menu, desk, self.horse_id, tr("It leaves the pedigrees too."))

    def _print(self) -> None:
        self._desk.print_wanted.emit(self.horse_id)
