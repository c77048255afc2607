"""One clock's fields. An editor never changes its clock, so typing cannot land on another."""

from functools import partial

from PySide6.QtCore import QStringListModel
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from orxdesk.actions.things import Set
from orxdesk.campaign import entities
from orxdesk.features.clocks.rules import MOST_SEGMENTS, Clock
from orxdesk.rules.naming import LONGEST_NAME
from orxdesk.sheets.blocks import Value
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.journal.entity_notes import EntityNotes
from orxdesk_ui.widgets.basics import STRETCH, Label, column, row
from orxdesk_ui.widgets.buttons import Button, MoreButton
from orxdesk_ui.widgets.completer import Completer
from orxdesk_ui.widgets.fields import CheckField, LineField, NumberField
from orxdesk_ui.widgets.menus import add_entry
from orxdesk_ui.widgets.thing_entries import add_copy_and_delete


class ClockEditor(QWidget):
    def __init__(self, desk: Desk, clock_id: int) -> None:
        super().__init__()
        self._desk, self.clock_id = desk, clock_id
        self._owner_id: int | None = None
        self._name = LineField(desk, tr("Clock name"), role="title", bare=True)
        self._name.setMaxLength(LONGEST_NAME)
        self._numbers = {
            "filled": NumberField(desk, tr("Filled"), 0, MOST_SEGMENTS),
            "segments": NumberField(desk, tr("Segments"), 1, MOST_SEGMENTS),
            "each_season": NumberField(desk, tr("Each season"), 0, MOST_SEGMENTS),
        }
        self._owner, self._names = (
            LineField(desk, tr("Belongs to"), tr("the name of any thing")),
            QStringListModel(self),
        )
        self._owner.setCompleter(Completer(self._owner, self._names, anywhere=True))
        self._owner.textEdited.connect(self._offer_names)
        self._go = Button("", self._go_to_owner, icon="arrow-right", role="flat", hint=tr("Go to its owner"))
        self._done = CheckField(desk, tr("Done"), tr("It leaves the Overview and the boards, and stays on this page."))
        self._notes = EntityNotes(desk, clock_id, tr("What happens when it fills?"), lines=4)
        figures = row(*(_labelled(field) for field in self._numbers.values()), gap=4)
        owner = row(Label(tr("Belongs to"), "muted"), (self._owner, 1), self._go, gap=6)
        heading = row((self._name, 1), MoreButton(self._fill_menu).editing(desk), gap=4)
        self.setLayout(column(heading, figures, owner, self._done, self._notes, STRETCH, gap=12, margin=12))

    def show_clock(self, clock: Clock) -> None:
        self._owner_id = clock.owner_id
        self._name.binding.show(Value(clock.name, partial(self._set, "name")))
        for key, field in self._numbers.items():
            field.binding.show(Value(getattr(clock, key), partial(self._set, key)))
        self._owner.binding.show(Value(clock.owner_name, lambda name: self._set("owner", name.strip() or None)))
        self._go.setVisible(clock.owner_id is not None)
        self._done.binding.show(Value(clock.done, partial(self._set, "done")))
        self._done.setVisible(clock.full)
        self._notes.refresh()

    def _set(self, field: str, value: object) -> Set:
        return Set(name=self.clock_id, values={field: value})

    def _offer_names(self, text: str) -> None:
        if len(text) == 1 or not self._names.rowCount():
            kinds = self._desk.registry.kinds.keys() - self._desk.registry.supporting_kinds
            names = {name for kind in kinds for name in self._desk.read(entities.names, kind).values()}
            self._names.setStringList(sorted(names))

    def _go_to_owner(self) -> None:
        self._desk.entity_wanted.emit(self._owner_id)

    def _fill_menu(self, menu: QMenu) -> None:
        add_entry(menu, tr("Empty it"), partial(self._desk.run, self._set("filled", 0)))
        add_copy_and_delete(menu, self._desk, self.clock_id)


def _labelled(field: NumberField) -> tuple[QLayout, int]:
    label = Label(field.accessibleName(), "small")
    return column(*(row(STRETCH, each, STRETCH, gap=0) for each in (field, label)), gap=0), 1
