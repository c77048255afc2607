"""Beside the map: the thing that the selected pin leads to."""

from collections.abc import Callable

from PySide6.QtWidgets import QMenu, QWidget
from sqlalchemy import Connection

from orxdesk.actions.registry import registry_of
from orxdesk.campaign import entities
from orxdesk.campaign.entities import Entity
from orxdesk.features.maps import storage
from orxdesk.features.maps.rules.model import Pin
from orxdesk.features.roll_tables import storage as roll_tables
from orxdesk.features.roll_tables.actions.rolls import RollOnTable
from orxdesk.rules.naming import LONGEST_NAME
from orxdesk.sheets.catalogue import card_kinds
from orxdesk.sheets.sheet import field
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.journal.entity_notes import EntityNotes
from orxdesk_ui.features.maps.drawing import MapDrawing
from orxdesk_ui.features.maps.still_view import StillView
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, ElidedLabel, Label, column, row
from orxdesk_ui.widgets.buttons import Button, MoreButton
from orxdesk_ui.widgets.fields import LineField


class PinCard(QWidget):
    """A card never changes its thing, so typing cannot land on another."""

    def __init__(self, desk: Desk, pin: Pin, fill_menu: Callable[[QMenu], object]) -> None:
        super().__init__()
        self._desk, self.entity_id = desk, pin.target_id
        self._kicker, self._seen = ElidedLabel("", "muted"), Label("", "small", wrap=True)
        self._name = LineField(desk, tr("Name"), role="title", bare=True)
        self._name.setMaxLength(LONGEST_NAME)
        self._figures = Label("", wrap=True)
        self.notes = EntityNotes(desk, pin.target_id, tr("What is here. [[ links to any thing."), lines=5)
        self._thumbnail = StillView() if pin.kind == storage.KIND else None
        go = Button(tr("Open"), lambda: desk.entity_wanted.emit(self.entity_id), icon="arrow-right", role="chip")
        layout = column(row(3, (self._kicker, 1), go, MoreButton(fill_menu, "flat"), gap=4), self._name, gap=4)
        if self._thumbnail:
            self._thumbnail.setFixedHeight(px(150))
            self._thumbnail.drawing.pin_size = px(14)
            layout.addWidget(self._thumbnail)
        elif pin.kind == roll_tables.KIND:
            roll = RollOnTable(name=self.entity_id)
            layout.addLayout(
                row(Button(tr("Roll on it"), lambda: desk.run(roll), icon="dice-multiple-outline"), STRETCH)
            )
        for widget in (self._figures, self.notes, self._seen):
            layout.addWidget(widget)
        layout.addStretch()
        self.setLayout(layout)

    def show_pin(self, pin: Pin, drawing: MapDrawing) -> None:
        if (entity := self._desk.read(entities.get, self.entity_id)) is None:
            return
        self._kicker.say(tr("Pin {n} · {kind}", n=pin.number, kind=self._desk.registry.kinds[pin.kind].title))
        self._name.binding.show(field(entity, "name", entity.name))
        self._figures.say(self._desk.read(_figures, entity))
        self.notes.refresh()
        self._seen.say(_who_sees(pin, entity, drawing))
        if self._thumbnail:
            self._desk.read(self._thumbnail.drawing.read, self._desk.read(storage.get, self.entity_id))
            self._thumbnail.update()


def _who_sees(pin: Pin, entity: Entity, drawing: MapDrawing) -> str:
    if entity.secret:
        return tr("Players do not see this pin while {name} is secret, even with the fog lifted.", name=entity.name)
    if pin.number in drawing.secret_pins:
        return tr("Players do not see this pin: the map is secret, or {name} belongs to a secret.", name=entity.name)
    if pin.number in drawing.fogged_pins:
        return tr("Players see this pin once the fog is lifted from it.")
    theirs = sum(each.number <= pin.number and drawing.players_see(each.number) for each in drawing.map.pins)
    return tr("Players see this pin." if theirs == pin.number else "Players see this pin, as number {n}.", n=theirs)


def _figures(db: Connection, entity: Entity) -> str:
    """A thing's summary and, if it has a printed card, what that says of it."""
    lines = [entity.summary]
    if describe := card_kinds(registry_of(db)).get(entity.kind):
        card = describe(db, entity)
        lines.append(" · ".join(f"{label} {value}" for label, value in card.figures if value not in (None, "")))
        lines += [f"{lead} {text}".strip() for lead, text in card.lines if text]
    return "\n".join(dict.fromkeys(filter(None, lines)))
