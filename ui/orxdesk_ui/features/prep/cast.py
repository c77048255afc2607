"""A prepared Scene's cast."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtWidgets import QCompleter, QLineEdit, QMenu, QWidget
from sqlalchemy import Connection

from orxdesk.actions.action import Action
from orxdesk.actions.manifest import SCENE
from orxdesk.actions.registry import Registry, registry_of
from orxdesk.actions.things import Set
from orxdesk.campaign import entities
from orxdesk.campaign.notes import search
from orxdesk.campaign.notes.links import Thing, things
from orxdesk.campaign.schema.core import entity
from orxdesk.features.prep import storage
from orxdesk.features.prep.game_support import PrepSupport
from orxdesk.features.prep.rules.adventure import Member, PreparedScene
from orxdesk.sheets.blocks import Value
from orxdesk.text import search_key, tr
from orxdesk.values import replace
from orxdesk_ui.desk import Desk
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import Label, Panel, column, row, tip
from orxdesk_ui.widgets.buttons import Button, PopupButton
from orxdesk_ui.widgets.completer import Completer
from orxdesk_ui.widgets.fields import LineField
from orxdesk_ui.widgets.flow_layout import FlowLayout
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets
from orxdesk_ui.widgets.menus import add_entry

_MOST_OFFERED = 40


def _named(db: Connection, prep_support: PrepSupport, text: str) -> list[Thing]:
    """Things that match a name: an exact match, then those the game can play, then characters, then the rest."""
    found = search.search(db, text, 5 * _MOST_OFFERED, names_only=True)
    return sorted(
        (each for each in found if each.kind not in (SCENE.key, storage.KIND, storage.SCENE_KIND)),
        key=lambda t: (
            search_key(t.name) != search_key(text),
            t.kind not in prep_support.cast_kinds,
            not registry_of(db).kinds[t.kind].character,
        ),
    )


def _playable(db: Connection, prep_support: PrepSupport) -> list[Thing]:
    return sorted(things(db, entity.c.kind.in_(list(prep_support.cast_kinds))), key=lambda each: search_key(each.name))


def _label(registry: Registry, thing: Thing) -> str:
    return f"{thing.name}  ·  {registry.kinds[thing.kind].title}"


class _Chip(Panel):
    def __init__(self, desk: Desk, entity_id: int, remove: Callable[[], object]) -> None:
        self._desk = desk
        self.count = LineField(desk, "", bare=True)
        self.count.setFixedWidth(px(46))
        self.count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.count.setToolTip(tip(tr("How many: a number, or dice such as d4+1.")))
        self._times = Label("×", "muted")
        self._name = Button("", partial(desk.entity_wanted.emit, entity_id), role="tiny")
        self._away = Button("", remove, icon="close", role="tiny")
        super().__init__("card", row(self.count, self._times, self._name, self._away, gap=2, margin=(6, 3)))

    def show_member(self, member: Member, *, counted: bool) -> None:
        self._name.set_label(member.name, widest=200)
        self._name.setToolTip(tip(self._desk.registry.kinds[member.kind].title))
        self._away.setAccessibleName(tr("Remove {name}", name=member.name))
        self.count.setAccessibleName(tr("How many of {name}", name=member.name))
        self.count.setVisible(counted)
        self._times.setVisible(counted)


class CastEditor(QWidget):
    def __init__(self, desk: Desk, prep_support: PrepSupport, scene: Callable[[], PreparedScene]) -> None:
        super().__init__()
        self._desk, self._prep_support, self._scene = desk, prep_support, scene
        self._offered: list[Thing] = []
        self._labels, self.search = QStringListModel(self), QLineEdit()
        self._completer = Completer(self.search, self._labels)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._completer.setWidget(self.search)
        self._completer.activated.connect(self._add_completed)
        self.search.setAccessibleName(tr("Add to the cast"))
        self.search.setPlaceholderText(
            tr("Add anyone or anything by name, or type a stat line")
            if prep_support.foe_from
            else tr("Add anyone or anything, by name")
        )
        self.search.textEdited.connect(self._offer)
        self.search.returnPressed.connect(self._add_completed)
        self._pick = PopupButton(tr("Choose"), self._offer_own_kinds, icon="chevron-down", hint=tr("From this game"))
        chips = FlowLayout()
        self._chips = KeyedWidgets[int, _Chip](chips, lambda each: _Chip(desk, each, partial(self._remove, each)))
        self.setLayout(column(chips, row((self.search, 1), self._pick, gap=6), gap=6))

    def refresh(self) -> None:
        cast = self._scene().cast
        for chip, member in zip(self._chips.sync(member.id for member in cast), cast, strict=True):
            chip.show_member(member, counted=self._prep_support.copies and member.kind in self._prep_support.cast_kinds)
            chip.count.binding.show(Value(member.count, partial(self._recounted, member.id)))

    def _free(self, found: Iterable[Thing]) -> list[Thing]:
        taken = {member.id for member in self._scene().cast}
        return [thing for thing in found if thing.id not in taken]

    def _offer(self, text: str) -> None:
        self._offered = self._free(self._desk.read(_named, self._prep_support, text.strip()))[:_MOST_OFFERED]
        self._labels.setStringList([_label(self._desk.registry, thing) for thing in self._offered])
        self._completer.complete()
        if popup := self._completer.popup():
            popup.setCurrentIndex(popup.model().index(0, 0))

    def _add_completed(self) -> None:
        popup = self._completer.popup()
        at = max(0, popup.currentIndex().row()) if popup else 0
        if not (text := self.search.text().strip()):
            return
        if at < len(self._offered):
            self.search.clear()
            self._add(self._offered[at].id)
        elif foe := self._prep_support.foe_from and self._prep_support.foe_from(text):
            count, make = foe
            if self._desk.run(make, lambda reply: self._add(reply["id"], str(count))):
                self.search.clear()
        else:
            self._desk.refuse(tr("Nothing else in the campaign is named “{name}”. Ctrl+J makes a person.", name=text))

    def _offer_own_kinds(self, menu: QMenu) -> None:
        for thing in self._free(self._desk.read(_playable, self._prep_support))[: 5 * _MOST_OFFERED]:
            add_entry(menu, thing.name, partial(self._add, thing.id))
        if menu.isEmpty():
            menu.addAction(tr("Nobody is left to choose. Make more on the Characters page")).setEnabled(False)

    def _add(self, entity_id: int, count: str = "1") -> None:
        if self._desk.save_fields() and (new := self._desk.read(entities.get, entity_id)):
            self._desk.run(self._set([*self._scene().cast, Member(new.id, new.name, new.kind, count)]))

    def _remove(self, entity_id: int) -> None:
        if self._desk.save_fields():
            self._desk.run(self._set(member for member in self._scene().cast if member.id != entity_id))

    def _recounted(self, entity_id: int, count: str) -> Action:
        return self._set(replace(each, count=count) if each.id == entity_id else each for each in self._scene().cast)

    def _set(self, cast: Iterable[Member]) -> Action:
        return Set(name=self._scene().id, values={"cast": [{"name": each.id, "count": each.count} for each in cast]})
