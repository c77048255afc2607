"""The record of each war, in sentences."""

from collections import defaultdict

from sqlalchemy import Connection

from orxdesk.actions.action import Query, Reply
from orxdesk.campaign import entities
from orxdesk.campaign.sentence import Sentence, say, verbatim
from orxdesk.games.realm.actions.treaties import show_war
from orxdesk.games.realm.rules import wars
from orxdesk.games.realm.rules.model import Side
from orxdesk.games.realm.rules.politics import War
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.text import tr


def camp(realm: Realm, war: War, attacking: bool) -> list[Side]:
    return [realm.sides[key] for key in wars.camp(realm, war, attacking) if key in realm.sides]


def opponents(realm: Realm, war: War) -> Sentence:
    """Such as "Red and Green against Blue, since year 3."."""
    years = realm.date.calendar.years_name(war.began, war.ended)
    return say("{a} against {b}, {years}.", a=camp(realm, war, True), b=camp(realm, war, False), years=years)


def result(realm: Realm, war: War) -> Sentence:
    """How a war ended or, if it has not, who has taken what so far and whether a truce holds."""
    if war.ended is not None:
        winner = realm.sides.get(war.winner_id or 0)
        if winner and war.outcome.startswith(keeps := tr("{side} keeps ", side=winner.name)):
            return say("{side} wins, and keeps {rest}", side=winner, rest=verbatim(war.outcome.removeprefix(keeps)))
        return (say("{side} wins.", side=winner) if winner else Sentence()).then(verbatim(war.outcome))
    taken = defaultdict(list)
    for domain in (*wars.gains(realm, war, True), *wars.gains(realm, war, False)):
        taken[domain.side_id].append(domain)
    told = Sentence()
    for key, domains in taken.items():
        told = told.then(say("{side} has taken {domains}.", side=realm.sides[key], domains=domains))
    told = told or say("No border has moved.")
    truce = None if realm.hostile(war.attacker_id, war.defender_id) else realm.treaty(war.attacker_id, war.defender_id)
    if truce and truce.until is not None:
        told = told.then(say("A truce holds until {date}.", date=realm.date.at(truce.until).phrase))
    return told


def summary(realm: Realm, war: War) -> Sentence:
    """Who fought, why, and with what result."""
    return opponents(realm, war).then(verbatim(war.cause)).then(result(realm, war))


class ListWars(Query, tag="realm.wars", kw_only=True, frozen=True):
    """Reply with `items`: every war, oldest first.

    Each has its `name`, `attackers`, `defenders`, `cause`, `outcome` and `winner`, and the years in which it
    `began` and `ended`.
    """

    def read(self, db: Connection) -> Reply:
        known = sorted(entities.of_kinds(db, ["war"]), key=lambda war: war.id)
        return {"items": [{"id": war.id, "name": war.name, **show_war(db, war)} for war in known]}
