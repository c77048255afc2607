"""The card at the top of a sheet that holds its rolls."""

from orxdesk.campaign import entities
from orxdesk.features.definitions.storage import field_set
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.widgets.basics import Panel, caption, column

with lazy_imports():
    from orxdesk.features.rolls import storage
    from orxdesk_ui.features.rolls.panel import RollPanel


class RollsCard(Panel):
    """It is hidden, and has no panel, until the thing's kind has a roll."""

    def __init__(self, desk: Desk) -> None:
        self._layout = column(caption(tr("Rolls"), tr("Click one to see its odds.")), gap=6, margin=(14, 10))
        super().__init__("card", self._layout)
        self._desk = desk
        self.panel: RollPanel | None = None
        self.hide()

    def show_entity(self, entity_id: int) -> None:
        desk, entity = self._desk, self._desk.read(entities.get, entity_id)
        has_rolls = entity is not None and bool(desk.read(field_set, entity.kind).rolls)
        roller = desk.read(storage.roller, entity_id) if has_rolls else None
        self.setVisible(roller is not None)
        if entity and roller:
            if self.panel is None:
                self.panel = RollPanel(desk)
                self._layout.addWidget(self.panel)
            self.panel.show_roller(roller, desk.read(storage.targets, entity))
