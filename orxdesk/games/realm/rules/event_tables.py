"""A GM's events: rolling for them as a season begins, and what they do."""

from orxdesk.games.realm.rules import conditions, events, formulas, payments, perks, units
from orxdesk.games.realm.rules.model import Domain
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.ruleset.describing import noun, with_article
from orxdesk.games.realm.rules.ruleset.structs import EventDef, EventTableDef, Seasonal
from orxdesk.rules.dice.evaluation import Face
from orxdesk.rules.dice.lookup import row_of
from orxdesk.rules.referee import Referee
from orxdesk.text import tr


def roll_all(realm: Realm, referee: Referee) -> None:
    """Roll each table whose season has begun, with the program's own dice."""
    for table in realm.rules.event_tables.in_play:
        if table.each != "asked" and conditions.is_due(realm, table.seasons):
            with referee.own_dice():
                for key in _chosen(realm, referee, table):
                    with conditions.skipping_faults(referee, realm.domains[key], table):
                        roll(realm, referee, realm.domains[key], table)


def roll(realm: Realm, referee: Referee, domain: Domain, table: EventTableDef) -> tuple[int, EventDef | None]:
    """Roll a table for a domain, and return the total with the event that has happened, if any."""
    faces: list[Face] = []
    total = formulas.rolled(realm, referee, domain, table.roll, table, faces)
    for event in realm.rules.events.in_play:
        if event.table == table.key and _is_on(event, total) and conditions.applies(realm, domain, event):
            with conditions.skipping_faults(referee, domain, event):
                happen(realm, referee, domain, event, faces)
                return total, event
    return total, None


def why_not(realm: Realm, domain: Domain, rule: Seasonal) -> str | None:
    """Why a table or an event is not for this domain now."""
    if rule.types and domain.type not in rule.types:
        kind = with_article(noun(realm.rules.types[domain.type]))
        return tr("{rule} is not for {type}.", rule=rule.label, type=kind)
    if not conditions.is_due(realm, rule.seasons):
        return tr(
            "{deed} is only for {seasons}.", deed=rule.label, seasons=conditions.season_names(realm, rule.seasons)
        )
    return conditions.why_unmet(realm, domain, rule)


def happen(realm: Realm, referee: Referee, domain: Domain, event: EventDef, faces: list[Face]) -> None:
    """Apply an event. A perk or a unit that the domain cannot have is left out."""
    rules = realm.rules
    gain = payments.roll(realm, referee, domain, event, [event.gain], faces)
    gained = payments.receive(realm, domain, gain, payments.cause_of(realm, "event", event))
    perk, troop = rules.perks[event.leaves], rules.troops[event.raises]
    left = "" if perk.retired or perks.why_not_gained(realm, domain, perk) else perk.key
    removed = event.removes if event.removes in domain.perks else ""
    payments.change_perks(realm, domain, add=left, remove=removed)
    raised = (
        None if troop.retired or units.why_not_raised(realm, domain, troop) else units.muster(realm, domain, troop.key)
    )
    outcome = events.Outcome(rules, {}, gained, faces, raised, left, removed)
    referee.note(events.EventHappened(realm.domains[domain.id], event, outcome))


def _chosen(realm: Realm, referee: Referee, table: EventTableDef) -> list[int]:
    """The ids of the domains that a table is rolled for."""
    groups: dict[int, list[int]] = {}
    for key, domain in realm.domains.items():
        with conditions.skipping_faults(referee, domain, table):
            if not domain.razed and conditions.applies(realm, domain, table):
                group = key if table.each == "domain" else domain.side_id if table.each == "side" else 0
                groups.setdefault(group, []).append(key)
    return [keys[referee.roll(len(keys), table.label) - 1] if len(keys) > 1 else keys[0] for keys in groups.values()]


def _is_on(event: EventDef, total: int) -> bool:
    row = row_of(str(event.on), 0)
    return row.low <= total <= row.high
