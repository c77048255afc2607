"""Battles: named by the GM, or fought blow by blow as Into the Odd Detachments."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from orxdesk.games.odd.rules.blow import Strike, absorb, strike
from orxdesk.games.odd.rules.saves import SAVE_DIE, save_chance
from orxdesk.games.odd.rules.vitals import HIGHEST_SCORE, Harm, Scores, Vitals
from orxdesk.games.odd.rules.weapons import Weapon
from orxdesk.games.realm.rules import events, units
from orxdesk.games.realm.rules.model import Domain, Figures, Unit
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.ruleset.structs import Role, TroopDef
from orxdesk.games.realm.rules.terms import FORTIFICATION
from orxdesk.refusal import Refusal
from orxdesk.rules.referee import Referee
from orxdesk.text import tr

ROUNDS = 10


class Force(Struct, frozen=True):
    """A unit as it would fight in one place."""

    figures: Figures
    armour: int
    misses: int
    """How many damaging blows its walls will turn."""

    def vitals(self, hp: int | None = None) -> Vitals:
        return _fresh(self.figures.strength, self.figures.hp if hp is None else hp, self.armour)

    def blow(self, name: str = "") -> Strike:
        return _strike(name, self.figures.die)


@lru_cache(maxsize=256)
def _fresh(strength: int, hp: int, armour: int) -> Vitals:
    # Only STR and HP come into it.
    return Vitals.fresh(Scores(strength, 10, 10, hp), armour, detachment=True)


@lru_cache(maxsize=256)
def _strike(name: str, die: int) -> Strike:
    return Strike(Weapon(name=name, dice=(die,)), by_detachment=True)


def force(realm: Realm, unit: Unit, *, walls: bool, at_id: int | None = None) -> Force:
    """How a unit would fight where it stands, or in `at_id`. With `walls` it has a friendly domain's fortification."""
    at = realm.domains[at_id or unit.at_id]
    troops = fights_as(realm, unit, at)
    fortification = realm.held(at, FORTIFICATION) if walls and realm.friendly(unit.side_id, at.side_id) else 0
    armour = troops.armour + (0 if troops.unarmed else unit.arms) + (fortification > 0)
    return Force(
        Figures(troops.strength, troops.hp, troops.die), armour, min(ROUNDS, blows_turned(realm, fortification))
    )


def fights_as(realm: Realm, unit: Unit, at: Domain) -> TroopDef:
    """The troops whose figures a unit has in a domain."""
    troops = realm.rules.troops
    for perk in realm.perks_of(at):
        if perk.fights_as:
            return troops[perk.fights_as]
    own, in_city = troops[unit.kind], at.id == unit.home_id and realm.is_city(at)
    free = unit.rioting or (own.role is Role.LEVY and realm.domains[unit.home_id].free_city)
    return troops[own.free_in_city * (free and in_city) or own.when_free * free or own.in_city * in_city or own.key]


def blows_turned(realm: Realm, fortification: int) -> int:
    return fortification // realm.rules.figure("walls_for_a_miss")


def forces(realm: Realm, attacker: Unit, defender: Unit, *, from_walls: bool = False) -> tuple[Force, Force]:
    """The forces of an attacker and a defender. The attacker has walls only when it answers a Sap or a Seize."""
    at_id = defender.at_id
    return force(realm, attacker, walls=from_walls, at_id=at_id), force(realm, defender, walls=True)


def fight(
    realm: Realm,
    referee: Referee,
    attacker: Unit,
    defender: Unit,
    *,
    winner: Unit | None = None,
    falls_back: bool = False,
    from_walls: bool = False,
) -> Unit:
    """Settle a battle, and return the winner. `falls_back` spares the loser of a battle whose `winner` is named."""
    if attacker.id == defender.id:
        raise Refusal(tr("{unit} cannot fight itself.", unit=attacker.name))
    if winner and winner.id not in (attacker.id, defender.id):
        raise Refusal(tr("{unit} is not in this battle.", unit=winner.name))
    if falls_back and not winner:
        raise Refusal(tr("“falls_back” needs a named “winner”."))
    if attacker.at_id != defender.at_id:
        referee.forbid(tr("{a} and {b} are not in the same domain.", a=attacker.name, b=defender.name))
    if not realm.hostile(attacker.side_id, defender.side_id):
        referee.forbid(tr("{a} and {b} are not enemies.", a=attacker.name, b=defender.name))
    if (riot := realm.riot_of(attacker)) and riot == realm.riot_of(defender):
        realm.change_unit(riot.levy, riot_foe_id=None)
    for unit in (attacker, defender):
        units.require_no_riot(realm, referee, unit)
    if winner is None:
        winner = _trade_blows(referee, (attacker, defender), forces(realm, attacker, defender, from_walls=from_walls))
        winner, falls_back = winner or defender, winner is None
    loser = defender if winner.id == attacker.id else attacker
    # A sortie that fails has its own gates to fall back to.
    sortie = loser is attacker and loser.at_id == loser.home_id
    retreat = units.retreat(realm, loser) if falls_back and not sortie else None
    referee.note(events.Fought(realm.domains[defender.at_id], winner, loser, not falls_back, retreat))
    if falls_back:
        units.fall_back(realm, referee, loser, retreat)
    else:
        units.destroy(realm, referee, loser)
    units.press_on(realm, winner)
    return winner


def fight_riots(realm: Realm, referee: Referee) -> None:
    """Fight every riot that is still waiting for its battle, with the program's own dice."""
    for levy in [unit for unit in realm.units.values() if unit.riot_foe_id]:
        if riot := realm.riot_of(levy):
            with referee.own_dice():
                fight(realm, referee, *riot)
        elif levy.id in realm.units:
            realm.change_unit(levy, riot_foe_id=None)


def _trade_blows(referee: Referee, fighting: tuple[Unit, Unit], both: tuple[Force, Force]) -> Unit | None:
    vitals, misses = [each.vitals() for each in both], [each.misses for each in both]
    blows = [each.blow(tr("{unit}’s blow", unit=unit.name)) for each, unit in zip(both, fighting, strict=True)]
    for striker, target in ((0, 1), (1, 0)) * ROUNDS:
        # While the walls hold, it is they that are struck, and they never need a Save.
        struck = both[target].vitals(HIGHEST_SCORE) if misses[target] else vitals[target]
        blow = strike(referee, fighting[target].name, struck, [blows[striker]])
        referee.note(events.Struck(fighting[striker], fighting[target], blow, bool(misses[target] and blow.amount)))
        if misses[target]:
            misses[target] -= blow.amount > 0
        elif blow.decisive:
            return fighting[striker]
        else:
            vitals[target] = blow.after
    return None


@lru_cache(maxsize=4096)
def chance(attacker: Force, defender: Force) -> Fraction:
    """The exact chance that the attacker wins. Hurt forces strike as hard as ever, so the two are independent."""
    falls, attacker_falls = _falls(defender, attacker.blow()), _falls(attacker, defender.blow())
    return sum((falls[n] * (1 - sum(attacker_falls[:n])) for n in range(ROUNDS)), Fraction(0))


@lru_cache(maxsize=1024)
def _falls(target: Force, blow: Strike) -> tuple[Fraction, ...]:
    """The chance that it is the first, second, ... blow which breaks it."""
    (die,) = blow.dice_against(target.vitals())
    amounts = Counter(blow.amount(face, target.vitals()) for face in range(1, die + 1))
    standing, falls, all_ways = Counter({(0, target.misses): 1}), [], 1
    for _ in range(ROUNDS):
        before, standing, all_ways = standing, Counter(), all_ways * die * SAVE_DIE
        for (taken, misses), ways in before.items():
            for amount, faces in amounts.items():
                if misses:
                    standing[taken, misses - (amount > 0)] += ways * faces * SAVE_DIE
                elif saves := _faces_that_stand(target.figures, taken, amount):
                    standing[taken + amount, 0] += ways * faces * saves
        falls.append(Fraction(before.total() * die * SAVE_DIE - standing.total(), all_ways))
    return tuple(falls)


@lru_cache(maxsize=8192)
def _faces_that_stand(figures: Figures, taken: int, amount: int) -> int:
    """How many faces of the Save die leave it standing after `amount` on top of the damage `taken`."""
    hurt, _ = absorb(Force(figures, 0, 0).vitals(), Harm.DAMAGE, taken)
    after, save_due = absorb(hurt, Harm.DAMAGE, amount)
    return int(save_chance(after.now.strength) * SAVE_DIE) if save_due else SAVE_DIE * after.alive
