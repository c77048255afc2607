"""The record of each war: its name, who is in it, what changes hands, and how it ends."""

from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from orxdesk.games.realm.rules.model import Domain, Side
from orxdesk.games.realm.rules.politics import Aim, War
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.rules.naming import LONGEST_NAME
from orxdesk.text import first_few, listed, tr

_ORDINALS = ("Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth", "Ninth", "Tenth")
_MOST_NAMED = 4


def ongoing(realm: Realm) -> list[War]:
    """The wars that have not ended. One that a truce has only paused is among them."""
    return [war for war in realm.wars.values() if war.ended is None]


def camp(realm: Realm, war: War, attacking: bool) -> list[int]:
    """One camp of a war, its leader first. Until the war ends, a helper that has fallen or made peace is left out."""
    leader, *helpers = war.camp(attacking)
    if war.ended is None:
        enemy = war.defender_id if attacking else war.attacker_id
        standing = (key for key in helpers if key in realm.sides and realm.sides[key].fell is None)
        helpers = [key for key in standing if realm.is_feuding(key, enemy)]
    return [leader, *helpers]


def fought_by(realm: Realm, side_id: int) -> list[War]:
    """The ongoing wars that a side is still in."""
    joined = (war for war in ongoing(realm) if side_id in war.side_ids)
    return [war for war in joined if side_id in (*camp(realm, war, True), *camp(realm, war, False))]


def between(realm: Realm, a: int, b: int) -> War | None:
    """The ongoing war in which two sides are in opposite camps."""
    return next((war for war in ongoing(realm) if war.opposes(a, b)), None)


def latest(realm: Realm, a: int, b: int, quarter: int | None = None) -> War | None:
    """The last war between two sides in this season, or in that of `quarter`. It may have ended then."""
    quarter = realm.date.quarter if quarter is None else quarter
    for war in reversed(realm.wars.values()):
        if war.began <= quarter and (war.ended is None or quarter <= war.ended) and war.opposes(a, b):
            return war
    return None


def begin(
    realm: Realm,
    attacker: Side,
    defender: Side,
    title: str,
    cause: str,
    aim: Aim = Aim.FEUD,
    goal_id: int | None = None,
) -> War:
    """Add the record of a war. `title` has no article, and is numbered if an earlier war had it."""
    taken = {war.name for war in realm.wars.values()}
    name = next(name for name in _numbered(title[: LONGEST_NAME - 20].strip()) if name not in taken)
    war = War(realm.new_id(), name, attacker.id, defender.id, realm.date.quarter, aim, goal_id, cause)
    realm.wars[war.id] = war
    return war


def plain_title(attacker: Side, defender: Side) -> str:
    return tr("War of {a} and {b}", a=attacker.name, b=defender.name)


def _numbered(title: str) -> Iterator[str]:
    yield tr("The {title}", title=title)
    yield from (tr("The {nth} {title}", nth=tr(nth), title=title) for nth in _ORDINALS)
    yield from (tr("The {title} ({n})", title=title, n=n) for n in count(len(_ORDINALS) + 2))


def record_conquest(realm: Realm, domain: Domain, winner_id: int) -> None:
    """Note that a domain is being taken from its side. Between enemies who had no war on record, this begins one."""
    winner, loser = realm.sides[winner_id], realm.sides[domain.side_id]
    if (war := between(realm, winner.id, loser.id)) is None:
        if not realm.hostile(winner.id, loser.id):
            return
        cause = tr("{a} and {b} were enemies already, and {domain} was the first to fall.")
        cause = cause.format(a=winner.name, b=loser.name, domain=domain.name)
        war = begin(realm, winner, loser, tr("War for {domain}", domain=domain.name), cause, goal_id=domain.id)
    if domain.id not in dict(war.conquests):
        realm.wars[war.id] = replace(war, conquests=tuple(sorted((*war.conquests, (domain.id, loser.id)))))


def gains(realm: Realm, war: War, attacking: bool) -> list[Domain]:
    """The domains that one camp holds, and that the other held before the war."""
    own, others = war.camp(attacking), war.camp(not attacking)
    taken = (realm.domains[key] for key, first in war.conquests if first in others and key in realm.domains)
    return [domain for domain in taken if domain.side_id in own]


def finish(realm: Realm, war: War, *, winner_id: int | None = None, outcome: str = "") -> War:
    """End a war's record. Without an `outcome`, that and the winner follow from who holds what."""
    war = realm.wars[war.id]
    if not outcome:
        lead = len(gains(realm, war, True)) - len(gains(realm, war, False))
        winner_id = winner_id or (war.attacker_id if lead > 0 else war.defender_id if lead < 0 else None)
        outcome = kept(realm, war) or tr("No border moves.")
    realm.wars[war.id] = ended = replace(war, ended=realm.date.quarter, winner_id=winner_id, outcome=outcome)
    return ended


def kept(realm: Realm, war: War) -> str:
    """Who keeps what they took, in sentences, or nothing."""
    by_side: dict[int, list[str]] = {}
    for domain in (*gains(realm, war, True), *gains(realm, war, False)):
        by_side.setdefault(domain.side_id, []).append(domain.name)
    return " ".join(
        tr(
            "{side} keeps {domains}.",
            side=realm.sides[key].name,
            domains=listed(first_few(names, _MOST_NAMED, "{n} more domains")),
        )
        for key, names in by_side.items()
    )


def finish_those_of(realm: Realm, loser_id: int) -> list[War]:
    """End the wars that are led by a side which has no domain left."""
    ended = []
    for war in ongoing(realm):
        if loser_id in (war.attacker_id, war.defender_id):
            attacking = loser_id == war.defender_id
            # If a third side took it all, this war has no winner.
            winner_id = war.camp(attacking)[0] if gains(realm, war, attacking) else None
            outcome = tr("{side} has no land left.", side=realm.sides[loser_id].name)
            ended.append(finish(realm, war, winner_id=winner_id, outcome=f"{kept(realm, war)} {outcome}".strip()))
    return ended
