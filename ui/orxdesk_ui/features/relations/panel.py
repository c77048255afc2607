"""A thing's relations, each a chip with a menu."""

from functools import partial

from PySide6.QtWidgets import QMenu

from orxdesk.campaign import entities
from orxdesk.features.relations import storage
from orxdesk.features.relations.rules.ties import End, Relation
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.widgets.basics import boxed, column, tip
from orxdesk_ui.widgets.buttons import Button, PopupButton
from orxdesk_ui.widgets.entity_panel import EntityPanel
from orxdesk_ui.widgets.flow_layout import FlowLayout
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets
from orxdesk_ui.widgets.menus import add_entry

with lazy_imports():
    from orxdesk.features.relations.actions.relating import RemoveRelation, ReverseRelation, SetRelation
    from orxdesk_ui.features.relations import form

_MOST_AT_FIRST = 10
_WIDEST = 225
"""So that a chip fits the narrowest side panel."""
_WEB, _MORE = "web", "more"

_Key = tuple[int, int, int]


class RelationsPanel(EntityPanel):
    """The chips, under the form for a new relation while that is open."""

    def __init__(self, desk: Desk, *, web_button: bool = True) -> None:
        super().__init__()
        self._desk, self._id, self._web_button = desk, 0, web_button
        self._relations: dict[_Key, Relation] = {}
        self._unfolded = False
        self._form: form.RelationForm | None = None
        hint = tr("Say what it is to another thing: whom it owes, what it leads.")
        self.button = Button(tr("Relation"), self.begin, icon="plus", role="chip", hint=hint).editing(desk)
        self.button.setAccessibleName(tr("Add a relation"))
        self._chips = KeyedWidgets[_Key | str, Button](flow := FlowLayout(gap=4), self._chip)
        self._flow = boxed(flow)
        self._layout = column(self._flow, gap=6)
        self.setLayout(self._layout)
        self.hide()

    def show_entity(self, entity_id: int) -> None:
        if entity_id != self._id:
            self._id, self._unfolded = entity_id, False
            if self._form:
                self._form.hide()
        found = self._desk.read(storage.relations_of, entity_id)
        self._relations = {(each.a.id, each.b.id, each.position): each for each in found}
        shown = list(self._relations)[: None if self._unfolded else _MOST_AT_FIRST]
        rest = len(found) - len(shown)
        self._chips.sync([*shown, *[_MORE] * bool(rest), *[_WEB] * bool(found and self._web_button)])
        for key in shown:
            relation, chip = self._relations[key], self._chips.widgets[key]
            chip.set_label(relation.seen_from(entity_id), widest=_WIDEST)
            chip.set_icon("eye-off-outline" if relation.secret else "")
            chip.setAccessibleName(str(relation))
            chip.setToolTip(tip(f"{relation}{relation.mark}"))
        if rest:
            self._chips.widgets[_MORE].set_label(tr("{n} more", n=rest))
        self._flow.setVisible(bool(found))
        self.setVisible(bool(found or (self._form and not self._form.isHidden())))

    def begin(self, other: End | None = None) -> None:
        """Open the form for a new relation, perhaps with its other end filled in."""
        if entity := self._desk.read(entities.get, self._id):
            if self._form is None:
                self._form = form.RelationForm(self._desk)
                self._form.finished.connect(self._finish)
                self._layout.insertWidget(0, self._form)
            self.show()
            self._form.begin(End(entity.id, entity.name), other)

    def _finish(self) -> None:
        if self._form:
            self.button.setFocus()
            self._form.hide()
        self.show_entity(self._id)

    def _unfold(self) -> None:
        self._unfolded = True
        self.show_entity(self._id)

    def _chip(self, key: _Key | str) -> Button:
        if not isinstance(key, str):
            return PopupButton("", partial(self._fill_menu, key), role="chip")
        if key == _MORE:
            return Button("", self._unfold, role="chip")
        return Button(tr("Web"), lambda: self._desk.place_wanted.emit("web", self._id), icon="vector-line", role="chip")

    def _fill_menu(self, key: _Key, menu: QMenu) -> None:
        desk, relation = self._desk, self._relations[key]
        a, b, label, other = relation.a.id, relation.b.id, relation.label, relation.other(self._id)

        def relabel(text: str) -> None:
            desk.run(SetRelation(a=a, b=b, text=text, was=label))

        prompt = tr("What {a} is to {b}", a=relation.a.name, b=relation.b.name)
        add_entry(menu, tr("Go to {name}", name=other.name), partial(desk.entity_wanted.emit, other.id))
        menu.addSeparator()
        add_entry(menu, tr("Change the label…"), partial(desk.ask, prompt, relabel, label))
        secrecy = tr("Let the players know") if relation.secret else tr("Make it secret")
        add_entry(menu, secrecy, partial(desk.run, SetRelation(a=a, b=b, text=label, secret=not relation.secret)))
        turned = f"{relation.b.name} {label} {relation.a.name}"
        add_entry(menu, tr("Turn it round"), partial(desk.run, ReverseRelation(a=a, b=b, text=label)), turned)
        menu.addSeparator()
        add_entry(menu, tr("Remove"), partial(desk.run, RemoveRelation(a=a, b=b, text=label)))
