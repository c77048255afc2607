"""Stewards play units. They take a domain only after a siege, which gives whoever plays it a season to answer."""

from functools import lru_cache

from orxdesk.games.realm.rules import battle, occupation, units, upkeep
from orxdesk.games.realm.rules.ai.stewards import STRATEGIES, dominant_sides
from orxdesk.games.realm.rules.living import posture
from orxdesk.games.realm.rules.model import Domain, Unit
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.ruleset.structs import Role
from orxdesk.games.realm.rules.terms import ARMS, FOOD, Occupation, Temperament, Unrest
from orxdesk.rules.referee import Referee
from orxdesk.text import tr

_SIGHT = 3
"""How many links away it looks for something to do."""
_LONGEST_SIEGE = 3
_FAIR_ODDS = 0.5


def play(realm: Realm, referee: Referee) -> None:
    """Fight any waiting riots, and then play the season of every unit that has a steward."""
    battle.fight_riots(realm, referee)
    content = dominant_sides(realm)
    for key in list(realm.units):
        if key in realm.units and (steward := realm.captain_of(realm.units[key])):
            why = _Captain(realm, referee, key, steward, realm.units[key].side_id not in content).lead()
            if key in realm.units:
                realm.change_unit(realm.units[key], reason=why)


def may_storm(realm: Realm, unit: Unit, domain: Domain) -> bool:
    """Whether a unit's siege has lasted for as long as a steward waits before it seizes."""
    return unit.siege > min(
        _LONGEST_SIEGE, 1 + realm.is_city(domain) + battle.blows_turned(realm, domain.fortification)
    )


def attempt(realm: Realm, referee: Referee, unit: Unit, action: Occupation) -> None:
    """Act against a domain whose player is not there to answer.

    The best defender answers any Seize or Raze, and anything else that it has fair odds of stopping.
    """
    answer = None
    if foes := occupation.defenders(realm, unit):
        odds = {
            foe: occupation.answer_chance(realm, unit, foe, action) for foe in sorted(foes, key=lambda foe: foe.name)
        }
        best = max(odds, key=odds.__getitem__)
        answer = best if action in (Occupation.SEIZE, Occupation.RAZE) or odds[best] >= _FAIR_ODDS else None
    feed = action is Occupation.PILLAGE and realm.held(realm.domains[unit.at_id], FOOD) > 0
    if occupation.occupy(realm, referee, unit, action, feed=feed, defender=answer) is Unrest.RIOT:
        battle.fight_riots(realm, referee)


@lru_cache(maxsize=4096)
def _chance(attacker: battle.Force, defender: battle.Force) -> float:
    return float(battle.chance(attacker, defender))


class _Captain:
    """One unit's season. Each step returns its reason."""

    def __init__(self, realm: Realm, referee: Referee, unit_id: int, steward: Temperament, invades: bool) -> None:
        self._realm, self._referee, self._id, self._steward = realm, referee, unit_id, steward
        self._nerve, self._invades = STRATEGIES[steward].nerve, invades

    @property
    def _unit(self) -> Unit:
        return self._realm.units[self._id]

    @property
    def _here(self) -> Domain:
        return self._realm.domains[self._unit.at_id]

    @property
    def _lives(self) -> bool:
        return self._id in self._realm.units

    def lead(self) -> str:
        self._take_arms()
        realm, unit = self._realm, self._unit
        if self._occupying():
            return self._occupy()
        if realm.enemies_at(unit.at_id, unit.side_id):
            return self._defend()
        if realm.role(unit) is Role.LEVY:
            return self._go_home(tr("The danger is past, and its home has work to do."))
        broke = upkeep.is_due(realm, unit) and not upkeep.payer(realm, unit)
        if broke and not (self._steward is Temperament.WARLORD and self._target(units.reach(realm, unit))):
            return self._go_home(tr("Nobody could pay it through the {season}.", season=realm.date.season_name))
        ways = units.reach(realm, unit) if broke else units.routes(realm, unit, _SIGHT, halting=False)
        if (target := self._target(ways)) is None:
            return self._go_home(tr("There is no fight in sight that it could win."))
        self._walk(ways[target.id])
        if self._occupying():
            return self._occupy()
        if realm.enemies_at(self._unit.at_id, unit.side_id):
            return self._defend()
        return tr("It is marching on {domain}.", domain=target.name)

    def _take_arms(self) -> None:
        """Only from a steward's domain on its own side: the Arms of the players are theirs to give."""
        unit, here = self._unit, self._here
        spare = not unit.arms and self._realm.held(here, ARMS)
        ours = spare and here.side_id == unit.side_id and self._realm.steward_of(here)
        if ours and not unit.fleeting and self._realm.rules.uses_arms(unit.kind):
            units.equip(self._realm, self._referee, unit)

    def _occupying(self) -> bool:
        realm, unit = self._realm, self._unit
        here = realm.domains[unit.at_id]
        if here.razed or not realm.hostile(unit.side_id, here.side_id):
            return False
        return bool(unit.siege) or not posture.is_ruined(realm, here.id)

    def _target(self, ways: dict[int, tuple[int, ...]]) -> Domain | None:
        """An invader to throw out, or else the nearest and weakest enemy domain that no friend is besieging."""
        realm, unit = self._realm, self._unit
        best, lowest, goals = None, 0.0, posture.war_goals(realm, unit.side_id)
        for key, way in ways.items():
            if best and len(way) - 2 >= lowest:
                break  # The ways come shortest first, so no later one can cost less.
            domain, foes = realm.domains[key], realm.enemies_at(key, unit.side_id)
            if domain.side_id == unit.side_id:
                if not foes:
                    continue
                cost = len(way) - 2.0
            elif not self._invades or domain.razed or (realm.ruin and posture.is_ruined(realm, key)):
                continue
            elif realm.hostile(domain.side_id, unit.side_id) and not realm.besieged(domain):
                cost = len(way) + domain.fortification / 8 + len(foes) - min(1.0, domain.prestige / 10)
                if key in goals:
                    cost = len(way) - 1.5
            else:
                continue
            if (best is None or cost < lowest) and not (foes and min(map(self._odds, foes)) < self._nerve):
                best, lowest = domain, cost
        return best

    def _odds(self, foe: Unit) -> float:
        return _chance(*battle.forces(self._realm, self._unit, foe))

    def _walk(self, way: tuple[int, ...]) -> None:
        for step in way:
            if units.why_stuck(self._realm, self._unit):
                break
            units.move(self._realm, self._referee, self._unit, self._realm.domains[step])

    def _go_home(self, why: str) -> str:
        realm, unit = self._realm, self._unit
        if realm.role(unit) is Role.COMPANY and not realm.rules.troops[unit.kind].upkeep:
            return why
        lost = realm.hostile(unit.side_id, realm.domains[unit.home_id].side_id)
        way = (
            () if unit.at_id == unit.home_id else units.routes(realm, unit, 2 * _SIGHT, halting=False).get(unit.home_id)
        )
        if way and not lost:
            self._walk(way)
        if (
            lost
            or way is None
            or (self._unit.at_id == unit.home_id and not realm.enemies_at(unit.home_id, unit.side_id))
        ):
            units.disband(realm, self._referee, self._unit)
        return why

    def _defend(self) -> str:
        realm = self._realm
        for foe in realm.enemies_at(self._unit.at_id, self._unit.side_id):
            if not self._unit.rioting and self._odds(foe) < self._nerve:
                return tr("It stays behind the walls: {unit} is too strong.", unit=foe.name)
            if battle.fight(realm, self._referee, self._unit, foe).id != self._id:
                return tr("It attacked {unit}, and lost.", unit=foe.name)
        return tr("It attacked the invader, since the odds were good.")

    def _occupy(self) -> str:
        realm, domain = self._realm, self._here
        if may_storm(realm, self._unit, domain) and self._storm_odds() >= self._nerve:
            self._try(Occupation.SEIZE)
            if not self._lives or not self._occupying():
                return tr("The siege of {domain} had lasted long enough.", domain=domain.name)
        hungry = upkeep.is_due(realm, self._unit) and not upkeep.payer(realm, self._unit)
        plan = [Occupation.SIEGE] * (not self._unit.siege) + [Occupation.SAP] * (domain.fortification > 0)
        if hungry or (self._steward is Temperament.WARLORD and realm.is_city(domain)):
            plan.append(Occupation.PILLAGE)
        for action in plan:
            if self._lives and self._unit.at_id == domain.id and self._occupying():
                self._try(action)
        return tr("It is wearing {domain} down before it strikes.", domain=domain.name)

    def _storm_odds(self) -> float:
        realm, unit = self._realm, self._unit
        held = (
            occupation.answer_chance(realm, unit, foe, Occupation.SEIZE) for foe in occupation.defenders(realm, unit)
        )
        return 1 - float(max(held, default=0))

    def _try(self, action: Occupation) -> None:
        if not occupation.why_not(self._realm, self._unit, action):
            attempt(self._realm, self._referee, self._unit, action)
