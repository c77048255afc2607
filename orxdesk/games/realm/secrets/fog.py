"""What the fog keeps from players: of domains, units and ledgers, in the chronicle, and in the map's past."""

import re

from orxdesk.campaign import file
from orxdesk.campaign.chronicle import Tone, Weight
from orxdesk.campaign.schema import core
from orxdesk.campaign.secrecy.declarations import (
    OBSCURED,
    Blanked,
    Declaration,
    Fogged,
    RowFilter,
    Scope,
    SqlFunction,
)
from orxdesk.games.realm import schema as t
from orxdesk.games.realm.rules.fog import COMMON_FIELDS, OUTLINE_FIELDS, Sight
from orxdesk.games.realm.storage.fog import Fog
from orxdesk.games.realm.storage.snapshots import Snapshot
from orxdesk.text import tr

_TOPICS = ("realm", "season")
_MENTIONS = """SELECT entity_id, kind, length FROM main.chronicle_mention JOIN main.entity ON id = entity_id
    WHERE entry_id = ?"""
_SEEN_FROM = {
    re.compile(tr(pattern)): sight
    for pattern, sight in (
        (r".* is on the map, an? [^:]*|.* are (no longer )?linked\.|.* no longer rules [^:]*", Sight.COMMON),
        (r"The GM sets the date: .*", Sight.COMMON),
        (r".* (marches to|wins at|saps|lays siege to|disbands in|riots:) .*", Sight.OUTLINE),
        (r"The siege of .* is over\.|The .* of .* fails\.", Sight.OUTLINE),
        (r".* (ships \d+|pillages|strikes,|deals \d+:) .*", Sight.FULL),
    )
}
"""Lines that are known to their units' sides, and to whoever sees this much of any one domain that they name."""
_OWN_WORDS = re.compile(tr(r"^The GM overrules|(: it|\. It) (spends|gains|loses|adds|takes back) "))
"""Lines that may hold any words, since they quote a refusal or a rule that the GM wrote."""


def fogged_snapshot(scope: Scope, snapshot: Snapshot) -> Snapshot:
    """A past season without what the fog hid then. Today's allies share what they held, and nobody else does."""
    if (fog := scope.once(Fog)).is_clear:
        return snapshot
    domains, units = snapshot["domains"], snapshot["units"]
    camps = {key: (unit["side_id"], unit["at_id"]) for key, unit in units.items()}
    owners = {each["id"]: each["side_id"] for each in domains.values()}
    sights = fog.sights_on(map(int, snapshot["sides"]), owners, snapshot["links"], camps.values())
    seen = {key: unit for key, unit in units.items() if fog.sees_unit(unit["id"], camps[key], sights)}

    def shown(piece: Snapshot) -> Snapshot:
        sight = sights.get(piece["id"])
        return piece if sight is None else {field: value for field, value in piece.items() if sight.shows(field)}

    return snapshot | {
        "domains": {key: shown(each) for key, each in domains.items()},
        "sides": {
            key: side if fog.is_open(side["id"]) else side | {"treasury": {}} for key, side in snapshot["sides"].items()
        },
        "units": {
            key: unit if str(unit["riot_foe_id"]) in seen else unit | {"riot_foe_id": None}
            for key, unit in seen.items()
        },
        "adventures": {
            key: each for key, each in snapshot["adventures"].items() if each["id"] not in fog.unseen_adventures
        },
        "loans": [loan for loan in snapshot["loans"] if loan["domain_id"] not in sights],
        "perils": {key: home for key, home in snapshot["perils"].items() if home not in sights},
        "unseen": sights,
    }


def _hides_line(scope: Scope, entry_id: int, quarter: int, topic: str, tone: str, text: str) -> bool:
    """A line about the realm is hidden unless all that it is about is seen in full, or it is of a sort that carries."""
    fog, mentions = scope.once(Fog), file.query(scope.db, _MENTIONS, entry_id)
    if tone == Tone.NARRATION:
        mentions = [each for each in mentions if not each[2]]  # A link alone tells nothing of its target.
    if text.startswith(tr("An adventure in ")) and (
        started := [key for key, kind, _ in mentions if kind == "adventure"]
    ):
        return not fog.unseen_adventures.isdisjoint(started)
    named = [fog.sight_in(key, quarter) for key, kind, length in mentions if kind == "domain" and length]
    homes = [
        fog.sight_in(key, quarter) is Sight.FULL for key, kind, length in mentions if kind == "domain" and not length
    ]
    units = [fog.follows_unit(key) for key, kind, _ in mentions if kind == "unit"]
    sides = [fog.is_open(key) for key, kind, _ in mentions if kind == "side"]
    if topic in _TOPICS and tone != Tone.NARRATION and (tone != Tone.RULING or not mentions):
        for pattern, needed in _SEEN_FROM.items():
            if pattern.fullmatch(text) and not _OWN_WORDS.search(text):
                # Once its units are gone, a line is filed only under their homes.
                return not (needed is Sight.COMMON or any(units or homes) or any(each >= needed for each in named))
        # Totals for the whole realm, overruled refusals, and the lines of what has been deleted.
        if not mentions:
            return True
    return not all([*(each is Sight.FULL for each in named), *homes, *units, *sides])


_ABOUT = """SELECT 1 FROM main.chronicle_mention JOIN main.entity ON entity.id = entity_id
    WHERE entry_id = chronicle.id AND kind IN"""
# These are major when they are played by hand, but they say where a unit or a party is.
_IS_LOCAL = " OR ".join(
    f"text GLOB '{each}'" for each in ("* wins at *", "* lays siege to *", "* riots: *", "An adventure in *")
)
_IS_NEWS = f"""tone = '{Tone.HEADING}'
    OR weight >= {Weight.MAJOR:d} AND tone != '{Tone.NARRATION}' AND NOT ({_IS_LOCAL})
    OR weight >= {Weight.NOTABLE:d} AND topic != 'realm' AND NOT EXISTS ({_ABOUT} ('domain', 'unit'))"""
_OUT_OF_SIGHT = f"sight_of({{}}) = {Sight.COMMON:d}"

SECRETS: tuple[Declaration, ...] = (
    Fogged(
        kinds=("side", "domain", "unit", "adventure"),
        absent=lambda scope: scope.once(Fog).unseen_units | scope.once(Fog).unseen_adventures,
        obscured=lambda scope: scope.once(Fog).sights,
    ),
    SqlFunction("is_foggy", lambda scope: not scope.once(Fog).is_clear),
    SqlFunction("is_open_side", lambda scope, side_id: scope.once(Fog).is_open(side_id)),
    SqlFunction("sight_of", lambda scope, key: int(scope.once(Fog).sights.get(key, Sight.FULL))),
    SqlFunction("fog_hides_line", _hides_line),
    RowFilter(core.chronicle, f"is_foggy() AND NOT ({_IS_NEWS}) AND fog_hides_line(id, quarter, topic, tone, text)"),
    Blanked(t.domain, f"id IN {OBSCURED}", kept=OUTLINE_FIELDS),
    Blanked(t.domain, _OUT_OF_SIGHT.format("id"), kept=COMMON_FIELDS),
    Blanked(t.perk, f"domain_id IN {OBSCURED}", kept={"domain_id", "position", "perk"}),
    RowFilter(t.perk, _OUT_OF_SIGHT.format("domain_id")),
    *(RowFilter(table, f"domain_id IN {OBSCURED}") for table in (t.mined, t.fine_arms, t.loan)),
    *(RowFilter(table, f"domain_id IN {OBSCURED}") for table in t.COUNTS_OF_DOMAINS.values()),
    RowFilter(t.treasury, "NOT is_open_side(side_id)"),
    RowFilter(t.peril, f"home_id IN {OBSCURED}"),
    RowFilter(t.ledger, "NOT is_open_side(side_id)"),
)
