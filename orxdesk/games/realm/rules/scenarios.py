"""Ready-made realms to start from."""

from typing import Any

import msgspec

from orxdesk.games.realm.rules import sides
from orxdesk.games.realm.rules.map import placement
from orxdesk.games.realm.rules.model import Domain, Mark
from orxdesk.games.realm.rules.politics import Stance, Treaty
from orxdesk.games.realm.rules.realm import Realm, pair
from orxdesk.games.realm.rules.terms import Temperament
from orxdesk.refusal import Refusal
from orxdesk.text import tr
from orxdesk_resources import folder

KEYS = ("quarrel", "league", "crowns")
"""Smallest first."""


class Scenario(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    brief: str
    sides: dict[str, Temperament | None]
    """The side without a steward is the players'."""
    domains: list[dict[str, Any]]
    """The fields of each, with its side and its links by name."""
    alliances: list[tuple[str, str]] = []
    labels: list[tuple[str, int, int]] = []


def read(key: str) -> Scenario:
    return msgspec.json.decode((folder("scenarios") / f"{key}.json").read_bytes(), type=Scenario)


def lay_out(realm: Realm, scenario: Scenario) -> None:
    if realm.domains:
        raise Refusal(tr("A scenario needs an empty map. Start a new campaign for it."))
    side_ids = {name: sides.found(realm, name, steward).id for name, steward in scenario.sides.items()}
    ids = {values["name"]: realm.new_id() for values in scenario.domains}
    for values in scenario.domains:
        given = {"id": ids[values["name"]], "side_id": side_ids[values["side"]], "coast_follows_map": True}
        domain, rules = msgspec.convert(values | given, Domain), realm.rules
        kind = (
            rules.usual_type(city=domain.type in rules.cities)
            if rules.types[domain.type].retired
            else rules.types[domain.type]
        )
        perks = tuple(perk.key for perk in realm.perks_of(domain))
        placement.add(realm, msgspec.structs.replace(domain, type=kind.key, perks=perks))
    realm.set_links(pair(ids[each["name"]], ids[other]) for each in scenario.domains for other in each.get("links", ()))
    allied = (Treaty(side_ids[a], side_ids[b], Stance.ALLIANCE) for a, b in scenario.alliances)
    realm.set_treaties((*realm.treaties, *allied))
    for text, x, y in scenario.labels:
        mark = Mark(max(realm.marks, default=0) + 1, "label", x, y, text)
        realm.marks[mark.id] = mark
