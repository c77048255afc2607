"""Treaties and alliances, and showing and editing the record of a war."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace
from sqlalchemy import Connection

from orxdesk.actions.action import Arguments, Ref, Reply, Words, validated
from orxdesk.actions.context import Context
from orxdesk.actions.seasons import MOST_SEASONS_AT_ONCE
from orxdesk.campaign.entities import Entity
from orxdesk.games.realm import storage
from orxdesk.games.realm.actions.base import RealmAction
from orxdesk.games.realm.rules import treaties, wars
from orxdesk.games.realm.rules.living import diplomacy
from orxdesk.games.realm.rules.living.world import World
from orxdesk.games.realm.rules.politics import Stance
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.refusal import Refusal
from orxdesk.rules.calendar import Date
from orxdesk.rules.referee import Referee
from orxdesk.text import one_line, tr

_STEPS = {
    Stance.WAR: tr("Declare war"),
    Stance.PEACE: tr("Make peace"),
    Stance.ALLIANCE: tr("Make an alliance"),
    Stance.VASSAL: tr("Make a vassal"),
}


class MakeTreaty(RealmAction, tag="realm.treaty", kw_only=True, frozen=True):
    """Say how two sides stand; with `vassal`, `a` is the vassal of `b`. After `seasons` they stand as before."""

    a: Ref
    b: Ref
    kind: Stance
    seasons: Annotated[int, Meta(ge=1, le=MOST_SEASONS_AT_ONCE)] | None = None

    def play(self, realm: Realm, referee: Referee) -> None:
        earlier = set(realm.wars)
        treaties.make(realm, referee, realm.side(self.a), realm.side(self.b), self.kind, self.seasons)
        for key in realm.wars.keys() - earlier if realm.living else ():
            diplomacy.call_friends(World(realm, referee), realm.wars[key])

    def step_name(self, realm: Realm) -> str:
        return _STEPS[self.kind]


class Ally(RealmAction, tag="realm.ally", kw_only=True, frozen=True):
    """Make two sides allies or, with `remove`, as they stand with no treaty."""

    a: Ref
    b: Ref
    remove: bool = False

    def play(self, realm: Realm, referee: Referee) -> None:
        treaties.ally(realm, referee, realm.side(self.a), realm.side(self.b), end=self.remove)

    def step_name(self, realm: Realm) -> str:
        return tr("End an alliance" if self.remove else "Make an alliance")


def year_of(quarter: int | None) -> int | None:
    return None if quarter is None else Date.of_quarter(quarter).year


def show_war(db: Connection, entity: Entity) -> Reply:
    realm = storage.load(db)
    war = realm.wars[entity.id]
    return {
        "attackers": [realm.sides[key].name for key in wars.camp(realm, war, True)],
        "defenders": [realm.sides[key].name for key in wars.camp(realm, war, False)],
        "began": year_of(war.began),
        "ended": year_of(war.ended),
        "cause": war.cause,
        "outcome": war.outcome,
        "winner": realm.sides[war.winner_id].name if war.winner_id else None,
    }


class _WarRuling(Arguments, kw_only=True, frozen=True):
    """Only the fields that a ruling names are read."""

    cause: Words = ""
    outcome: Words = ""
    winner: Ref | None = None


def set_war(context: Context, entity: Entity, values: Mapping[str, Any]) -> None:
    ruling = validated(values, _WarRuling, tr("set, for a war"))
    before = storage.load(context.db)
    realm, war = before.copy(), before.wars[entity.id]
    war = replace(war, **{name: one_line(getattr(ruling, name)) for name in ("cause", "outcome") if name in values})
    if "winner" in values:
        winner = None if ruling.winner is None else realm.side(ruling.winner)
        if winner and winner.id not in war.side_ids:
            raise Refusal(tr("{side} had no part in {war}.", side=winner.name, war=war.name))
        war = replace(war, winner_id=winner.id if winner else None)
    realm.wars[war.id] = war
    storage.store(context.db, before, realm)


ACTIONS = (MakeTreaty, Ally)
