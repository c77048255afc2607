"""The parts of a domain's card that only a GM's own rules fill: the treasury, projects and events."""

from functools import partial

from PySide6.QtWidgets import QWidget

from orxdesk.games.realm.actions.rule_play import AbandonProject, RollEvent
from orxdesk.games.realm.rules import event_tables, projects
from orxdesk.games.realm.rules.model import Domain
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.ruleset.describing import describe
from orxdesk.sheets.blocks import Offer
from orxdesk.text import counted, tr
from orxdesk_ui.features.families.succession import Link
from orxdesk_ui.games.realm.cards.base import Card, section
from orxdesk_ui.widgets.basics import Label, boxed, row
from orxdesk_ui.widgets.buttons import Button, MenuButton
from orxdesk_ui.widgets.flow_layout import FlowLayout
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets


class TreasuryLine(QWidget):
    """What a domain can spend of its side's. Each amount leads to the side's card."""

    def __init__(self, card: Card) -> None:
        super().__init__()
        self._card = card
        flow = FlowLayout(Label(tr("Treasury"), "muted"), gap=4)
        self._chips = KeyedWidgets[str, Button](flow, lambda _: Link("", self._open_side, role="chip"))
        self.setLayout(flow)

    def show_domain(self, realm: Realm, domain: Domain) -> None:
        held = realm.rules.treasury
        for each, chip in zip(held, self._chips.sync(each.key for each in held), strict=True):
            chip.set_icon(each.icon)
            chip.set_label(f"{realm.held(domain, each.key)} {each.label}", widest=200)
            chip.grey(None, tr("Held by {side}, for all its domains.", side=realm.sides[domain.side_id].name))
        self.setVisible(bool(held))

    def _open_side(self) -> None:
        self._card.picked.emit(self._card.realm.domains[self._card.key].side_id)


class Works:
    """Two sections of the card: a domain's `projects`, and the `events` that can be brought upon it."""

    def __init__(self, card: Card) -> None:
        self._card, self._left = card, Label("", wrap=True)
        abandon = MenuButton(card.desk, tr("Abandon…"), self._abandonments, role="chip")
        tables, chosen = (partial(self._event_offers, rolled=rolled) for rolled in (True, False))
        rolls = MenuButton(card.desk, tr("Roll…"), tables, role="chip", hint=tr("On a table, for this domain."))
        events = MenuButton(card.desk, tr("Choose…"), chosen, role="chip", hint=tr("An event, with no roll."))
        self.projects = section(tr("Under way"), self._left, beside=abandon)
        self.events = section(tr("Events"), beside=boxed(row(rolls, events, gap=4)))

    def show_domain(self, realm: Realm, domain: Domain) -> None:
        self._left.setText("\n".join(progress_of(realm, domain, key) for key in domain.projects))
        eventful = self._card.live and bool(realm.rules.events.in_play)
        self.projects.setVisible(bool(domain.projects))
        self.events.setVisible(eventful)

    def _abandonments(self) -> list[Offer]:
        realm, key, hint = self._card.realm, self._card.key, tr("What it cost stays spent.")
        under_way = (realm.rules.actions[each] for each in realm.domains[key].projects)
        return [Offer(each.label, AbandonProject(domain=key, project=each.key), hint=hint) for each in under_way]

    def _event_offers(self, *, rolled: bool) -> list[Offer]:
        """An offer for each table of events if they are to be `rolled`, and otherwise for each event."""
        realm, key = self._card.realm, self._card.key
        return [
            Offer(
                each.label,
                RollEvent(domain=key, table=each.key) if rolled else RollEvent(domain=key, event=each.key),
                event_tables.why_not(realm, realm.domains[key], each),
                describe(realm.rules, each),
            )
            for each in (realm.rules.event_tables.in_play if rolled else realm.rules.events.in_play)
        ]


def progress_of(realm: Realm, domain: Domain, key: str) -> str:
    """A project's name, with how long it has to go or why it has stalled."""
    project = realm.rules.actions[key]
    left = counted(domain.projects[key], "done as this season ends.", "{n} seasons to go.")
    stalled = projects.why_stalled(realm, domain, project)
    return f"{project.label}: {tr('stalled. {why}', why=stalled) if stalled else left}"
