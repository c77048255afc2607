"""A character's sheet, edited in place."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QMenu, QWidget
from sqlalchemy import Connection

from orxdesk.actions.registry import registry_of
from orxdesk.campaign import entities
from orxdesk.campaign.rowlog import ChangeSet
from orxdesk.lazy import lazy_imports
from orxdesk.rules.naming import LONGEST_NAME
from orxdesk.sheets.catalogue import sheet_of, standings
from orxdesk.sheets.sheet import Sheet, field
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.journal.tags_and_links import TagsAndLinks
from orxdesk_ui.features.rolls.sheet_card import RollsCard
from orxdesk_ui.features.sheets.block_editor import BlockList
from orxdesk_ui.features.sheets.own_fields import AddFieldButton
from orxdesk_ui.features.sheets.portrait import Portrait
from orxdesk_ui.manifest import all_makers, manual_of
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, ElidedLabel, Label, centred, column, row, scrolled
from orxdesk_ui.widgets.buttons import Button, MoreButton
from orxdesk_ui.widgets.detail_pane import DetailPane
from orxdesk_ui.widgets.empty_state import EmptyState
from orxdesk_ui.widgets.fields import LineField
from orxdesk_ui.widgets.flow_layout import finish_layouts
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets
from orxdesk_ui.widgets.menus import add_entry, add_offers
from orxdesk_ui.widgets.page import Page

with lazy_imports():
    from orxdesk.features.fields.changes import changes_only_values
    from orxdesk_ui.features.items.character_entries import add_group_and_library
    from orxdesk_ui.widgets.thing_entries import add_copy_and_delete
_WIDEST = 860
_HEAD = 190
"""The least height of what stands above the blocks."""


class _Blocks(QWidget):
    """The editors for the blocks of one kind's sheets."""

    def __init__(self, desk: Desk, kind: str) -> None:
        super().__init__()
        self.setLayout(layout := column(gap=10))
        self.editors = BlockList(desk, layout, desk.registry.game_of_kind.get(kind, ""))


class SheetPage(Page):
    """It keeps the editors of each kind that it has shown, so that turning to another character only fills them."""

    def __init__(self, desk: Desk, entity_id: int) -> None:
        super().__init__(desk)
        self.entity_id = entity_id
        self._sheet: Sheet | None = None
        self._filed: int | None = None
        """Whose tags and links are shown, for as long as nothing can have changed them."""
        self._blocks: dict[str, _Blocks] = {}
        """By kind."""
        self._scrolled_to: dict[int, int] = {}
        """How far down each sheet was when it was left."""
        self._kicker, self._portrait = ElidedLabel(role="muted"), Portrait(desk, entity_id)
        self._fields = {
            "name": LineField(desk, tr("Name"), role="banner", bare=True),
            "summary": LineField(desk, tr("Summary"), tr("A line that sums them up"), role="flavour", bare=True),
            "player": LineField(desk, tr("Player"), tr("nobody yet"), bare=True),
        }
        for name in ("name", "player"):
            self._fields[name].setMaxLength(LONGEST_NAME)
        self._successor = Button(tr("Make a successor"), self._make_successor, role="primary").editing(desk)
        self._more = MoreButton(self._fill_menu).editing(desk)
        self._add_field = AddFieldButton(desk, role="")
        tools = (
            self._add_field,
            Button(tr("Print"), lambda: desk.print_wanted.emit(self.entity_id), icon="printer-outline").editing(desk),
            self._more,
        )
        self._filing, self.rolls = TagsAndLinks(desk), RollsCard(desk)
        badges, self._body = row(gap=4), DetailPane()
        self._badges = KeyedWidgets[str, Label](badges, lambda text: Label(text, "alert"))
        writing = column(
            row(4, self._kicker, STRETCH, self._successor, *tools, gap=6),
            self._fields["name"],
            self._fields["summary"],
            row(4, Label(tr("Player"), "muted"), (self._fields["player"], 1), badges, gap=4),
            gap=0,
        )
        head = row(self._portrait, (writing, 1), gap=12)
        self._paper = scrolled(
            centred(column(head, self._filing, self.rolls, self._body, STRETCH, gap=12), _WIDEST, 16)
        )
        self._gone = EmptyState("account-outline", tr("Gone"), tr("This character was deleted. Undo brings it back."))
        self.setLayout(column(self._paper, self._gone))

    @property
    def selected(self) -> int:
        return self.entity_id

    @property
    def manual(self) -> str:
        entity = self.desk.read(entities.get, self.entity_id)
        return manual_of(self.desk.registry, entity.kind) if entity else ""

    def turn_to(self, entity_id: int) -> bool:
        """Show another character. While what was typed on this one cannot be saved, it stays, and returns False."""
        if entity_id == self.entity_id:
            return True
        if not self.desk.save_fields():
            return False
        if isinstance(self._body.shown, _Blocks):
            self._body.shown.editors.end_editing()
        bar = self._paper.verticalScrollBar()
        self._scrolled_to[self.entity_id] = bar.value()
        self.entity_id = self._portrait.entity_id = entity_id
        self.catch_up()
        if self._stale:
            self._paper.hide()  # The file could not be read, and the last character's sheet must not pass for this one.
        if scrolled_to := self._scrolled_to.get(entity_id, 0):
            finish_layouts()
        bar.setValue(scrolled_to)
        return True

    def notice(self, changes: ChangeSet) -> None:
        if not (changes.entities == {self._filed} and changes_only_values(changes)):
            self._filed = None

    def refresh(self) -> None:
        self._sheet, can_be_succeeded = self.desk.read(_describe, self.entity_id)
        self._paper.setVisible(self._sheet is not None)
        self._gone.setVisible(self._sheet is None)
        if (sheet := self._sheet) is None:
            return
        self._add_field.kind = sheet.entity.kind
        self._kicker.say(sheet.kicker)
        self._portrait.show_picture(sheet.entity.portrait)
        for name, editor in self._fields.items():
            editor.binding.show(field(sheet.entity, name, getattr(sheet.entity, name)))
        if self._filed != self.entity_id:
            self._filed = None
            self._filing.show_entity(self.entity_id)
            self._filed = self.entity_id
        self.rolls.show_entity(self.entity_id)
        self._badges.sync(sheet.badges)
        self._successor.setVisible(can_be_succeeded)
        if (blocks := self._blocks.get(sheet.entity.kind)) is None:
            blocks = self._blocks[sheet.entity.kind] = _Blocks(self.desk, sheet.entity.kind)
        self._body.put(blocks, keep=True)
        blocks.editors.show_gradually(sheet.blocks, QSize(min(self.width(), px(_WIDEST)), self.height() - px(_HEAD)))

    def _make_successor(self) -> None:
        if self._sheet:
            self.desk.maker_wanted.emit(self._sheet.entity.kind, self.entity_id)

    def _fill_menu(self, menu: QMenu) -> None:
        add_entry(menu, tr("Open in its own window"), lambda: self.desk.window_wanted.emit(self.entity_id))
        add_entry(menu, tr("Design this sheet"), lambda: self.desk.design_wanted.emit(self._add_field.kind))
        menu.addSeparator()
        add_offers(menu, self.desk, self._sheet.offers if self._sheet else ())
        if self._sheet and self._sheet.entity.kind in self.desk.registry.character_kinds:
            menu.addSeparator()
            add_group_and_library(menu, self.desk, self.entity_id)
        add_copy_and_delete(menu, self.desk, self.entity_id)


def _describe(db: Connection, entity_id: int) -> tuple[Sheet | None, bool]:
    """The sheet, and whether a successor can be made."""
    if (entity := entities.get(db, entity_id)) is None:
        return None, False
    has_successors = any(maker.successors for maker in all_makers(registry_of(db)) if maker.kind == entity.kind)
    return sheet_of(db, entity), has_successors and not standings(db, entity.kind, [entity_id])[entity_id].alive
