"""The controls that narrow the Chronicle page."""

from collections import Counter

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QFocusEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QWidget
from sqlalchemy import Connection

from orxdesk.actions.chronicle_support import ChronicleSupport, subjects
from orxdesk.actions.manifest import SCENE
from orxdesk.actions.registry import registry_of
from orxdesk.campaign import chronicle, entities
from orxdesk.campaign.chronicle import Filter, Weight
from orxdesk.campaign.query_cache import cached_query
from orxdesk.features.families.actions import queries as lives
from orxdesk.text import search_key, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import Label, boxed, column, row, tip, when_polished
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.fields import Dropdown, Segments
from orxdesk_ui.widgets.flow_layout import FlowLayout

Choices = list[tuple[int | None, str]]
_PAUSE_MS = 120
_LONGEST_QUERY = 200
_WEIGHTS = {Weight.ROUTINE: tr("Every line"), Weight.NOTABLE: tr("Notable"), Weight.MAJOR: tr("Major")}
_WEIGHT_HINTS = {
    Weight.NOTABLE: tr("Also battles, births, deaths and deeds."),
    Weight.MAJOR: tr("Only what an annalist would keep. A line’s menu changes its weight."),
}


class _Everyone(Dropdown):
    """It may have thousands of choices, so it goes without them until it is `wanted`."""

    wanted = Signal()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.wanted.emit()
        super().focusInEvent(event)

    def showPopup(self) -> None:
        self.wanted.emit()
        super().showPopup()


class ChronicleFilters(QWidget):
    """Words, the least weight, what a line is about, and when it was written."""

    changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._typing = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._typing.timeout.connect(self.changed)
        self.words = self._field(tr("Search the chronicle"), tr("Search…"))
        self.words.setClearButtonEnabled(True)
        self.words.setMaxLength(_LONGEST_QUERY)
        self.words.setToolTip(tip(tr("Lines with all of these words. Put a phrase in quotation marks. (Ctrl+F)")))
        self.weight = Segments(_WEIGHTS, lambda _: self.changed.emit(), role="chip")
        for weight, hint in _WEIGHT_HINTS.items():
            self.weight.buttons[weight].setToolTip(tip(hint))
        self.about, self.scene, self.season = _Everyone(tr("Character")), Dropdown(tr("Scene")), Dropdown(tr("Season"))
        self._lists_everyone = False
        self.about.wanted.connect(self._list_everyone)
        self.by_kind = {key: Dropdown(desk.registry.kinds[key].title) for key in desk.read(_searched_kinds)}
        self._dropdowns = (*self.by_kind.values(), self.about, self.scene, self.season)
        for dropdown in self._dropdowns:
            dropdown.setMinimumContentsLength(11)
            dropdown.activated.connect(self.changed)
        self.since, self.until = self._year(tr("From year"), tr("from")), self._year(tr("To year"), tr("to"))
        self._clear = Button(
            tr("Clear"), self._start_again, role="chip", icon="close", hint=tr("Show every line again.")
        )
        years = boxed(row(Label(tr("Years"), "muted"), self.since, self.until, gap=4))
        when_polished(self, self._fit_weights)
        top = row(Label(tr("Chronicle"), "title"), 12, (self.words, 1), self.weight, self._clear)
        self.setLayout(column(top, FlowLayout(*self._dropdowns, years, gap=6)))

    def _fit_weights(self) -> None:
        self.weight.setMinimumWidth(sum(each.sizeHint().width() + 8 for each in self.weight.buttons.values()))
        self.weight.setFixedHeight(self._clear.sizeHint().height())

    @property
    def entity_ids(self) -> list[int]:
        """The things that are chosen, besides a Scene."""
        return [each.chosen for each in (self.about, *self.by_kind.values()) if each.chosen]

    def refresh(self) -> Filter:
        """Bring the choices up to date, and return the filter that the controls now stand for."""
        self._typing.stop()
        self._offer_choices()
        since, until = (int(each.text()) if each.text() else None for each in (self.since, self.until))
        only = Filter(
            scene=self.scene.chosen,
            quarter=self.season.chosen,
            weight=self.weight.chosen,
            words=self.words.text().strip(),
            since=since,
            until=until,
            involving=tuple(self._desk.read(subjects, key) for key in self.entity_ids),
        )
        self._clear.setEnabled(only != Filter())
        return only

    def show_only(self, entity_id: int | None) -> None:
        """Choose one thing and nothing else, without a signal."""
        self._lists_everyone |= entity_id is not None
        self.refresh()
        for dropdown in self._dropdowns:
            dropdown.choose(None if dropdown is self.season else entity_id)
        for field in (self.words, self.since, self.until):
            field.clear()
        self.weight.choose(Weight.ROUTINE)

    def _list_everyone(self) -> None:
        if not self._lists_everyone:
            self._lists_everyone = True
            self._offer_choices()

    def _offer_choices(self) -> None:
        for dropdown, choices in zip(self._dropdowns, self._desk.read(_choices, self._lists_everyone), strict=True):
            dropdown.offer(choices)
            dropdown.setVisible(bool(self._desk.read(_other_kinds)) if dropdown is self.about else len(choices) > 1)

    def _start_again(self) -> None:
        self.show_only(None)
        self.changed.emit()

    def _field(self, name: str, placeholder: str) -> QLineEdit:
        field = QLineEdit()
        field.setAccessibleName(name)
        field.setPlaceholderText(placeholder)
        field.textEdited.connect(lambda: self._typing.start())
        field.returnPressed.connect(self.changed)
        return field

    def _year(self, name: str, placeholder: str) -> QLineEdit:
        field = self._field(name, placeholder)
        field.setValidator(QRegularExpressionValidator("[0-9]{0,7}", field))
        field.setFixedWidth(px(58))
        return field


def _searched_kinds(db: Connection) -> list[str]:
    return list(registry_of(db).collect(ChronicleSupport, lambda each: each.searched_kinds))


def _other_kinds(db: Connection) -> tuple[str, ...]:
    """The kinds in use that have no filter of their own."""
    return tuple(sorted((entities.kinds_in_use(db) & registry_of(db).kinds.keys()) - {*_searched_kinds(db), SCENE.key}))


@cached_query
def _named(db: Connection, keys: tuple[str, ...]) -> Choices:
    """The things of these kinds by name, characters first. Namesakes among those are told apart."""
    kinds = registry_of(db).kinds
    people = lives.load(db).people if any(kinds[key].character for key in keys) else {}
    namesakes = Counter(person.name for person in people.values())
    found = (
        (not kinds[kind].character, search_key(name), key, name)
        for kind in keys
        for key, name in entities.names(db, kind).items()
    )
    return [
        (key, people[key].in_full if key in people and namesakes[name] > 1 else name) for *_, key, name in sorted(found)
    ]


def _choices(db: Connection, everyone: bool) -> list[Choices]:
    """For each dropdown, in order."""
    kinds, scenes = registry_of(db).kinds, reversed(entities.of_kinds(db, [SCENE.key]))
    return [
        *(
            [(None, tr("Every {kind}", kind=kinds[key].title.lower())), *_named(db, (key,))]
            for key in _searched_kinds(db)
        ),
        [(None, tr("Everyone")), *_named(db, _other_kinds(db) if everyone else ())],
        [(None, tr("Every Scene")), *((s.id, _scene_label(s)) for s in scenes)],
        [(None, tr("Every season")), *((date.quarter, str(date)) for date in reversed(chronicle.dates(db)))],
    ]


def _scene_label(scene: entities.Entity) -> str:
    if scene.name in scene.summary:
        return scene.summary
    return f"{scene.name} ({scene.summary})" if scene.summary else scene.name
