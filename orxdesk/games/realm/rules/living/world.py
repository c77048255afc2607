"""What every rule of the living world works with: the realm, its figures, the dice, and who borders whom."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from functools import cached_property
from typing import TypeVar

from msgspec.structs import replace

from orxdesk.games.realm.rules import sides, wars
from orxdesk.games.realm.rules.living import figures
from orxdesk.games.realm.rules.model import Domain, Side
from orxdesk.games.realm.rules.politics import ClaimBasis, Temper, War
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.terms import Temperament
from orxdesk.rules.referee import Referee

T = TypeVar("T")
_STEWARDS_TEMPER = {Temperament.WARLORD: Temper.WARLIKE, Temperament.TRADER: Temper.GRASPING}


class World:
    """One step's view of a realm, which it changes in place. Moving domains by `hand_over` keeps it true."""

    def __init__(self, realm: Realm, referee: Referee) -> None:
        self.realm, self.referee, self.figures = realm, referee, figures.of(realm)
        self.now = realm.date.quarter

    def roll(self, sides: int) -> int:
        with self.referee.own_dice():
            return self.referee.roll(sides, "")

    def chance(self, percent: int) -> bool:
        return percent > 0 and self.roll(100) <= percent

    def pick(self, among: Sequence[T]) -> T:
        return among[self.roll(len(among)) - 1] if len(among) > 1 else among[0]

    def is_recent(self, quarter: int | None) -> bool:
        """Whether less than half of a truce's term has passed since a quarter."""
        return quarter is not None and self.now - quarter < 2 * self.figures.truce_years

    def in_years(self, years: int) -> int:
        """The quarter that is so many years after this season ends."""
        return self.realm.date.next(self.realm.seasons_a_year).quarter + 4 * years

    def year_name(self, quarter: int) -> str:
        return self.realm.date.at(quarter).year_name

    def change(self, side_id: int, **values: object) -> Side:
        self.realm.sides[side_id] = changed = replace(self.realm.sides[side_id], **values)
        return changed

    def automatic(self, side_id: int) -> bool:
        """Whether a side may be decided for: a steward has it, and no player has it, its ruler or its regent."""
        side = self.realm.sides[side_id]
        return side.steward is not None and self.realm.played.isdisjoint((side.id, side.ruler_id, side.regent_id))

    def movable(self, domain: Domain) -> bool:
        """Whether a domain may change sides with no fight and without the GM's word."""
        return self.automatic(domain.side_id) and self.realm.played.isdisjoint((domain.id, domain.ruler_id))

    def temper(self, side: Side) -> Temper:
        """That of its regent or ruler or, with neither, the one nearest to its steward's."""
        if noble := self.realm.nobles.get(side.regent_id or side.ruler_id or 0):
            return noble.temper
        return _STEWARDS_TEMPER.get(side.steward or Temperament.BUILDER, Temper.CAUTIOUS)

    def leader(self, side: Side) -> str:
        """The name of its regent or ruler, or else its own."""
        return self.realm.people.get(side.regent_id or side.ruler_id or 0, side.name)

    def landed(self) -> list[Side]:
        return [side for side in self.realm.sides.values() if self.held.get(side.id)]

    def size(self, side_id: int) -> int:
        return len(self.held.get(side_id, ()))

    def is_feared(self, side_id: int) -> bool:
        """Whether a side holds so much of the map that its neighbours may unite against it."""
        return 100 * self.size(side_id) >= self.figures.coalition_share * sum(map(len, self.held.values()))

    def wars_of(self, side_id: int) -> list[War]:
        return wars.fought_by(self.realm, side_id)

    @cached_property
    def contested(self) -> set[int | None]:
        """The domains that ongoing wars are about."""
        return {war.goal_id for war in wars.ongoing(self.realm)}

    @cached_property
    def failures(self) -> Counter[tuple[int, int | None]]:
        """By a side and a domain, the wars that it began for that and did not win, for as long as a claim lasts."""
        since = self.now - 4 * self.figures.claim_years
        lately = (war for war in self.realm.wars.values() if war.ended is not None and war.ended >= since)
        return Counter((war.attacker_id, war.goal_id) for war in lately if war.winner_id != war.attacker_id)

    @cached_property
    def last_at_war(self) -> dict[int, int]:
        """By side, the quarter in which the last of its ended wars ended."""
        found: dict[int, int] = {}
        for war in self.realm.wars.values():
            for key in war.side_ids:
                found[key] = max(found.get(key, 0), war.ended or 0)
        return found

    @cached_property
    def held(self) -> dict[int, list[int]]:
        """By side, the ids of its domains that are not razed."""
        found = defaultdict(list)
        for key, domain in self.realm.domains.items():
            if not domain.razed:
                found[domain.side_id].append(key)
        return dict(found)

    @cached_property
    def conquered(self) -> set[int]:
        """The domains that some other side has lost in war, and still claims."""
        lost = (each for each in self.realm.claims if each.basis is ClaimBasis.LOST)
        return {each.domain_id for each in lost if each.side_id != self.realm.domains[each.domain_id].side_id}

    def borders(self, side_id: int) -> dict[int, list[int]]:
        """By each neighbouring side, the ids of its domains that are linked to one of this side's."""
        if side_id not in self._borders:
            found: dict[int, list[int]] = defaultdict(list)
            linked = {there for here in self.held.get(side_id, ()) for there in self.realm.roads(here)}
            for there in sorted(linked, key=self.realm.place):
                if (domain := self.realm.domains[there]).side_id != side_id and not domain.razed:
                    found[domain.side_id].append(there)
            self._borders[side_id] = dict(found)
        return self._borders[side_id]

    @cached_property
    def _borders(self) -> dict[int, dict[int, list[int]]]:
        return {}

    def distances(self, start: int, within: Collection[int]) -> dict[int, int]:
        """The links from a domain to each of `within` that can be reached through them, nearest first."""
        found, edge = {start: 0}, [start]
        for here in edge:
            for there in self.realm.roads(here):
                if there not in found and there in within:
                    found[there] = found[here] + 1
                    edge.append(there)
        return found

    def hand_over(self, domain_ids: Collection[int], side_id: int) -> None:
        """Pass domains to a side with no fight. Their lords and the units that they have raised go with them."""
        realm = self.realm
        for key in domain_ids:
            domain = realm.domains[key]
            for unit in realm.units_of(key):
                if unit.side_id == domain.side_id:
                    realm.change_unit(unit, side_id=side_id, siege=0)
            sides.hand_over(realm, domain, side_id, keep_ruler=True)
            realm.discontent.pop(key, None)
        for name in ("held", "conquered", "_borders"):
            vars(self).pop(name, None)
