"""A GM's own fields on a thing that has no sheet, such as a domain or a note, and the button that adds one."""

from orxdesk.campaign import entities
from orxdesk.features.definitions.storage import field_set
from orxdesk.features.fields.sheets.blocks import field_blocks
from orxdesk.lazy import lazy_imports
from orxdesk.sheets.pairing import paired
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.rolls.sheet_card import RollsCard
from orxdesk_ui.features.sheets.block_editor import BlockList
from orxdesk_ui.features.sheets.cell_view import CellView
from orxdesk_ui.widgets.basics import column
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.entity_panel import EntityPanel
from orxdesk_ui.widgets.flow_layout import finish_layouts
from orxdesk_ui.widgets.tab_order import scroll_to

with lazy_imports():
    from orxdesk_ui.features.sheets.new_field import NewFieldPopup


class AddFieldButton(Button):
    """Adds a field to every thing of its `kind`."""

    def __init__(self, desk: Desk, role: str = "chip") -> None:
        hint = tr("A number, a gauge, a track or anything else of your own, for everything of this kind.")
        super().__init__(tr("Add a field…"), self._open, role=role, hint=hint)
        self._desk, self.kind = desk, ""
        self.editing(desk)

    def _open(self) -> None:
        if self.kind and self._desk.save_fields():
            NewFieldPopup(self._desk, self.kind, self, added=self._go_to).open_at(self.below())

    def _go_to(self, key: str) -> None:
        """Give the new field the focus, so that its value can be typed at once."""
        field = self._desk.read(field_set, self.kind).fields[key]
        finish_layouts()
        for view in self.window().findChildren(CellView):
            if view.isVisible() and view.cell.key == field.id:
                view.setFocus()
                scroll_to(view)


class OwnFields(EntityPanel):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._id = desk, 0
        self.button = self._add = AddFieldButton(desk)
        self._blocks = BlockList(desk, layout := column())
        self._rolls = RollsCard(desk)
        self.setLayout(column(self._rolls, layout))

    def show_entity(self, entity_id: int) -> None:
        entity = self._desk.read(entities.get, entity_id)
        blocks = paired(self._desk.read(field_blocks, entity)) if entity else []
        if entity_id != self._id:
            # An open editor must not outlast the thing that it was opened on.
            self._blocks.show_blocks([])
        self._id, self._add.kind = entity_id, entity.kind if entity else ""
        self._blocks.show_blocks(blocks)
        self._rolls.show_entity(entity_id)
        self.setVisible(bool(blocks) or not self._rolls.isHidden())
