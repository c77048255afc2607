"""Treaties: making them, their terms, and the wars that they begin and end."""

from collections.abc import Collection

from orxdesk.games.realm.rules import events, sides, wars
from orxdesk.games.realm.rules.model import Side
from orxdesk.games.realm.rules.politics import Stance, Treaty, War
from orxdesk.games.realm.rules.realm import Realm, pair
from orxdesk.refusal import Refusal
from orxdesk.rules.referee import Referee
from orxdesk.text import tr

_STANDING = {
    Stance.WAR: "{a} and {b} are at war",
    Stance.PEACE: "{a} and {b} are at peace",
    Stance.ALLIANCE: "{a} and {b} are allies",
    Stance.VASSAL: "{a} is the vassal of {b}",
}


def in_force(realm: Realm) -> list[Treaty]:
    """The treaty that now holds, for each pair of sides that has any."""
    return list({pair(each.a_id, each.b_id): each for each in realm.treaties}.values())


def describe(realm: Realm, treaty: Treaty) -> str:
    """Such as "Red and Blue are at peace until Spring, year 9", with no full stop."""
    words = tr(_STANDING[treaty.kind], a=realm.sides[treaty.a_id].name, b=realm.sides[treaty.b_id].name)
    return words if treaty.until is None else tr("{words} until {date}", words=words, date=realm.date.at(treaty.until))


def allies(realm: Realm, side: Side) -> list[Side]:
    return [other for other in realm.sides.values() if realm.stance(side.id, other.id) is Stance.ALLIANCE]


def vassals(realm: Realm, side_id: int) -> list[Side]:
    return [
        realm.sides[each.a_id] for each in realm.bonds(side_id) if each.kind is Stance.VASSAL and each.b_id == side_id
    ]


def put(realm: Realm, treaty: Treaty) -> None:
    """Put a treaty in force. One for good replaces all that the two sides had; one for a term lies over them."""
    both = pair(treaty.a_id, treaty.b_id)

    def outlasts(old: Treaty) -> bool:
        return treaty.until is not None and (old.until is None or old.until > treaty.until)

    kept = [old for old in realm.treaties if pair(old.a_id, old.b_id) != both or outlasts(old)]
    usual = treaty.kind is realm.usual_stance(*both) and treaty.by_gm == (treaty.kind is Stance.WAR)
    realm.set_treaties(kept if usual and treaty.until is None else [*kept, treaty])
    if treaty.kind is not Stance.WAR:
        _end_friendly_sieges(realm)


def make(realm: Realm, referee: Referee, a: Side, b: Side, kind: Stance, seasons: int | None = None) -> None:
    """The GM's treaty. A war gets a record, and a lasting peace between those who lead one ends it for all."""
    if a.id == b.id:
        raise Refusal(tr("{side} cannot make a treaty with itself.", side=a.name))
    for side in (a, b):
        if side.fell is not None:
            raise Refusal(tr("{side} has fallen. Give it a domain first.", side=side.name))
    if kind is Stance.VASSAL:
        _require_lawful_homage(realm, referee, a, b)
    now = realm.date.quarter
    treaty = Treaty(a.id, b.id, kind, now, None if seasons is None else now + seasons * 4 // realm.seasons_a_year)
    put(realm, treaty)
    war = None
    if kind is Stance.WAR and (war := wars.between(realm, a.id, b.id)) is None:
        war = wars.begin(realm, a, b, wars.plain_title(a, b), tr("{a} declared it.", a=a.name))
    referee.note(events.TreatyMade(a, b, kind, seasons, war))
    _end_settled_wars(realm, referee)


def _require_lawful_homage(realm: Realm, referee: Referee, vassal: Side, liege: Side) -> None:
    if (present := realm.liege_of(vassal.id)) not in (None, liege.id):
        referee.forbid(tr("{a} is the vassal of {b} already.", a=vassal.name, b=realm.sides[present or 0].name))
    above, seen = realm.liege_of(liege.id), {vassal.id}
    while above is not None and above not in seen:
        seen.add(above)
        if (above := realm.liege_of(above)) == vassal.id:
            referee.forbid(tr("{b} owes homage to {a}, through its own liege.", a=vassal.name, b=liege.name))


def ally(realm: Realm, referee: Referee, a: Side, b: Side, *, end: bool = False) -> None:
    """Make an alliance for good or, with `end`, put two allies back as they stand with no treaty."""
    if a.id != b.id and (realm.stance(a.id, b.id) is Stance.ALLIANCE) != end:
        raise Refusal(tr("{a} and {b} are not allies." if end else "{a} and {b} are allies.", a=a.name, b=b.name))
    referee.note(events.Allied(a, b, end))
    set_allies(realm, referee, a, set(allies(realm, a)) ^ {b})


def set_allies(realm: Realm, referee: Referee, side: Side, others: Collection[Side]) -> None:
    if any(other.id == side.id for other in others):
        raise Refusal(tr("A side cannot be its own ally."))
    were, wanted = {each.id for each in allies(realm, side)}, {each.id for each in others}
    ended = {pair(side.id, key) for key in were - wanted}
    realm.set_treaties(each for each in realm.treaties if pair(each.a_id, each.b_id) not in ended)
    for key in sorted(wanted - were):
        put(realm, Treaty(side.id, key, Stance.ALLIANCE, realm.date.quarter))
    _end_settled_wars(realm, referee)


def lapse(realm: Realm, referee: Referee) -> None:
    """As a season ends, drop the treaties whose terms it completes."""
    coming = realm.date.next(realm.seasons_a_year).quarter
    if not (over := [each for each in realm.treaties if each.until is not None and each.until <= coming]):
        return
    showing = [each for each in over if realm.treaty(each.a_id, each.b_id) is each]
    realm.set_treaties(each for each in realm.treaties if each not in over)
    for each in showing:
        if (now := realm.stance(each.a_id, each.b_id)) is not each.kind:
            referee.note(events.TreatyLapsed(realm.sides[each.a_id], realm.sides[each.b_id], each.kind, now))
    _end_friendly_sieges(realm)
    _end_settled_wars(realm, referee)


def part_camps(realm: Realm, war: War) -> None:
    """Put at peace those who fought only because they had joined this war, which has ended."""
    for a in war.camp(True):
        for b in war.camp(False):
            treaty = realm.treaty(a, b)
            if treaty and treaty.kind is Stance.WAR and not treaty.by_gm and not wars.between(realm, a, b):
                put(realm, Treaty(a, b, Stance.PEACE, realm.date.quarter, by_gm=False))


def _end_settled_wars(realm: Realm, referee: Referee) -> None:
    for war in wars.ongoing(realm):
        if not realm.is_feuding(war.attacker_id, war.defender_id):
            referee.note(events.WarEnded(wars.finish(realm, war)))
            part_camps(realm, war)


def _end_friendly_sieges(realm: Realm) -> None:
    for key in {unit.at_id for unit in realm.units.values() if unit.siege}:
        sides.end_friendly_sieges(realm, realm.domains[key])
