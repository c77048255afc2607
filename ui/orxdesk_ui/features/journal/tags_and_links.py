"""What any entity has beside its notes: its secret flag, its tags, and the links that lead to it."""

from functools import partial

from PySide6.QtCore import QStringListModel
from PySide6.QtWidgets import QMenu, QWidget
from sqlalchemy import Connection

from orxdesk.actions.things import Set
from orxdesk.campaign import entities
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.notes import links, storage
from orxdesk.campaign.notes.links import Thing
from orxdesk.rules.naming import LONGEST_NAME
from orxdesk.sheets.blocks import Value
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.manifest import FeatureUi
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import Label, column, tip
from orxdesk_ui.widgets.buttons import Button, PopupButton
from orxdesk_ui.widgets.completer import Completer
from orxdesk_ui.widgets.fields import LineField
from orxdesk_ui.widgets.flow_layout import FlowLayout
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets
from orxdesk_ui.widgets.markdown.link_actions import kind_label
from orxdesk_ui.widgets.menus import add_entry, popup_menu

_MOST_BACKLINKS = 6
_LONGEST_MENU = 300


class TagsAndLinks(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._id = desk, 0
        self._tags: list[str] = []
        self._sources: list[Thing] = []
        hint = tr("Players are not shown a secret thing, nor links to it, nor the chronicle’s lines about it.")
        self.secret = Button(tr("Secret"), self._toggle_secret, icon="eye-outline", role="chip", hint=hint)
        self.secret.editing(desk).setCheckable(True)
        self.new_tag = _TagField(desk)
        self._more = PopupButton("", self._list_sources, role="chip")
        self._linked_from = Label(tr("Linked from"), "small")
        self._parts = KeyedWidgets[str | int | QWidget, QWidget](flow := FlowLayout(gap=4), self._part)
        self._panels = [make(desk) for make in desk.registry.collect(FeatureUi, lambda ui: ui.header_panels)]
        self.setLayout(column(flow, *self._panels, gap=6))

    def show_entity(self, entity_id: int) -> None:
        entity, self._tags, self._sources = self._desk.read(_filing, entity_id)
        self._id = entity_id
        if entity is None:
            return
        self.secret.setChecked(entity.secret)
        self.secret.set_label(tr("Secret") if entity.secret else tr("Not secret"))
        self.secret.setAccessibleName(tr("Secret"))
        self.secret.set_icon("eye-off-outline" if entity.secret else "eye-outline")
        self.new_tag.binding.show(Value("", partial(_with_tags, entity_id, self._tags)))
        shown, rest = self._sources[:_MOST_BACKLINKS], len(self._sources) - _MOST_BACKLINKS
        linked: list[int | QWidget] = [self._linked_from, *(thing.id for thing in shown), self._more]
        self._parts.sync([self.secret, *self._tags, self.new_tag, *(panel.button for panel in self._panels), *linked])
        for panel in self._panels:
            panel.show_entity(entity_id)
        for thing in shown:
            chip = self._parts.widgets[thing.id]
            assert isinstance(chip, Button)
            chip.set_label(thing.name, widest=180)
            chip.setToolTip(tip(thing.name, kind_label(self._desk.registry, thing)))
        self._more.set_label(tr("{n} more", n=rest))
        self._more.setVisible(rest > 0)
        self._linked_from.setVisible(bool(shown))

    def _toggle_secret(self) -> None:
        wanted = self.secret.isChecked()
        if not self._desk.run(Set(name=self._id, values={"secret": wanted})):
            self.secret.setChecked(not wanted)

    def _tag(self, tag: str) -> Button:
        def offer() -> None:
            menu = popup_menu(self)
            add_entry(
                menu, tr("Find everything tagged {tag}", tag=tag), lambda: self._desk.search_wanted.emit(f"#{tag}")
            )
            add_entry(menu, tr("Remove the tag"), partial(self._remove_tag, self._id, tag))
            menu.popup(chip.below())

        chip = Button(f"#{tag}", offer, role="chip")
        return chip

    def _remove_tag(self, entity_id: int, tag: str) -> None:
        self._desk.save_fields()
        kept = [each for each in self._desk.read(entities.tags, entity_id) if each != tag]
        self._desk.run(Set(name=entity_id, values={"tags": kept}))

    def _part(self, key: str | int | QWidget) -> QWidget:
        if isinstance(key, int):
            return Button("", partial(self._desk.entity_wanted.emit, key), role="chip")
        return self._tag(key) if isinstance(key, str) else key

    def _list_sources(self, menu: QMenu) -> None:
        for thing in self._sources[_MOST_BACKLINKS:][:_LONGEST_MENU]:
            add_entry(
                menu,
                thing.name,
                partial(self._desk.entity_wanted.emit, thing.id),
                kind_label(self._desk.registry, thing),
            )


class _TagField(LineField):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, tr("Add a tag"), tr("Add a tag"), bare=True)
        self._desk, self._known = desk, QStringListModel(self)
        self.setMaxLength(LONGEST_NAME)
        self.setFixedWidth(px(84))
        self.setCompleter(Completer(self, self._known))
        self.textEdited.connect(self._offer_known)

    def _offer_known(self, text: str) -> None:
        if len(text) == 1:
            self._known.setStringList(self._desk.read(storage.tags))


def _with_tags(entity_id: int, tags: list[str], typed: str) -> Set:
    """`tags` are those from before the typing began: the stored ones include the half that was saved in a pause."""
    return Set(name=entity_id, values={"tags": [*typed.split(","), *tags]})


def _filing(db: Connection, entity_id: int) -> tuple[Entity | None, list[str], list[Thing]]:
    return entities.get(db, entity_id), entities.tags(db, entity_id), links.backlinks(db, entity_id)
