"""What the living world's wars are called, and the causes that are proclaimed for them."""

import re
from collections.abc import Sequence

from orxdesk.games.realm.rules.living import grievances
from orxdesk.games.realm.rules.living.world import World
from orxdesk.games.realm.rules.model import Side
from orxdesk.games.realm.rules.politics import Aim
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.text import tr

_TITLES = {
    Aim.FEUD: ("{home}–{away} War",),
    Aim.CLAIM: ("War for {goal}",),
    Aim.CONQUEST: ("{goal} War", "{goal} War", "Invasion of {goal}", "{home}–{away} War", "War of the {goal} Border"),
    Aim.REVENGE: ("{home}–{away} Feud", "Reckoning with {away}"),
    Aim.COALITION: ("League against {away}",),
    Aim.REVOLT: ("{goal} Rising", "Revolt of {goal}", "{goal} Rebellion"),
    Aim.INDEPENDENCE: ("Defiance of {home}", "War of {home}’s Oath"),
    Aim.SUCCESSION: ("War of the {away} Succession",),
}
_CLAIMS_PRESSED = (
    "{claim}, and {name} means to have it.",
    "{claim}, and {name} will not let the matter rest.",
    "{claim}; {name} has waited long enough.",
    "{claim}, and its arms are still on the banner of {name}.",
    "{claim}, and the clerks of {name} have never struck it from the rolls.",
    "{claim}; {name} has sworn to dine there before the year is out.",
    "{claim}, and its exiles have the ear of {name}.",
    "{claim}; {name} has asked for it politely, and will not ask again.",
)
_VENGEANCES = (
    "{name} has sworn to avenge {wrong}.",
    "{name} wants {domain} as the price of {wrong}.",
    "{name} has talked of little but {wrong} ever since.",
)
_PRETEXTS = (
    "{name} covets {domain}, and troubles little over a pretext.",
    "A quarrel over the tolls of {domain} gives {name} an excuse.",
    "Outlaws have found shelter in {domain}, or so {name} says.",
    "Cattle were driven over the border to {domain}, and {name} wants more than the cattle back.",
    "An envoy of {name} was kept waiting at the gate of {domain}.",
    "The clerks of {name} have found a charter to {domain}, with the ink hardly dry.",
    "A faction in {domain} has sent to {name} for help.",
    "The boundary stones of {domain} were moved in the night, and each side blames the other.",
    "Merchants under the protection of {name} were robbed on the road to {domain}.",
    "{name} has knights to reward, and {domain} would do it.",
    "A debt is owed in {domain}, and {name} has stopped sending letters about it.",
    "{name} has dreamt three times of riding into {domain}.",
    "The millers of {domain} have dammed a river that {name} thinks of as a birthright.",
    "A song about {name} is being sung in {domain}, and nobody has been punished.",
    "{name} says that {domain} is badly governed, and offers to help.",
    "A dowry that included {domain} was promised long ago, and {name} has just remembered.",
    "A hunting party of {name} was turned back from the woods of {domain}.",
)
_FEARS = (
    "{side} holds {n} of the {all} domains, and its neighbours fear that they are next.",
    "With {n} of the {all} domains, {side} has grown too great for its neighbours to sleep.",
    "{side} has {n} of the {all} domains, and no neighbour believes that it wants no more.",
)


def cause(world: World, side: Side, target: Side, aim: Aim, goal_id: int) -> str:
    """The cause that the world is told for a claim, a revenge or a conquest. It says nothing of the odds."""
    realm, names = world.realm, {"name": world.leader(side), "domain": world.realm.domains[goal_id].name}
    if aim is Aim.CLAIM:
        claim = next(each for each in grievances.claims_of(realm, side.id) if each.domain_id == goal_id)
        return tr(_in_turn(world, _CLAIMS_PRESSED, aim), claim=grievances.describe_claim(realm, claim), **names)
    if aim is Aim.REVENGE:
        grudge = next(each for each in grievances.grudges_of(realm, side.id) if each.against_id == target.id)
        return tr(_in_turn(world, _VENGEANCES, aim), wrong=grievances.describe_grudge(realm, grudge), **names)
    return tr(_in_turn(world, _PRETEXTS, aim), **names)


def cause_of_coalition(world: World, great: Side) -> str:
    everything = sum(map(len, world.held.values()))
    return tr(_in_turn(world, _FEARS, Aim.COALITION), side=great.name, n=world.size(great.id), all=everything)


def _in_turn(world: World, phrasings: Sequence[str], aim: Aim) -> str:
    """The phrasing for the next war with this aim, so that none comes twice before all have come once."""
    realm = world.realm
    earlier = sum(war.aim is aim for war in realm.wars.values())
    return phrasings[(earlier + min(realm.domains) + len(realm.domains)) % len(phrasings)]


def _short_name(realm: Realm, side: Side) -> str:
    """Such as "Ash" for the Duchy of Ash or for House Ash. A side with no such name goes by its seat's."""
    if named := re.search(tr(r"(?: of |^House )(.+)"), side.name):
        return named[1].removeprefix(tr("of "))
    return realm.domains[side.seat_id].name if side.seat_id in realm.domains else side.name


def title(world: World, attacker: Side, defender: Side, aim: Aim, goal_id: int | None) -> str:
    """A war's name with no article. One that an earlier war had is preferred, so that a series is numbered."""
    realm = world.realm
    home, away = _short_name(realm, attacker), _short_name(realm, defender)
    goal = realm.domains[goal_id].name if goal_id else away
    titles = [tr(each, home=home, away=away, goal=goal) for each in _TITLES[aim]]
    used = [each for each in titles if any(war.name.endswith(f" {each}") for war in realm.wars.values())]
    return world.pick(used or titles)
