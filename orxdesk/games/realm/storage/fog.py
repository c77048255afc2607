"""What an audience sees of the realm through the fog. It reads whole tables, on the filter's connection."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache, cached_property
from typing import Any

from sqlalchemy import Connection

from orxdesk.campaign import file
from orxdesk.campaign.audience import ALL_PLAYERS
from orxdesk.campaign.query_cache import cached_query
from orxdesk.campaign.secrecy import knowledge
from orxdesk.campaign.secrecy.declarations import Scope
from orxdesk.games.realm.rules.fog import Sight, Viewer
from orxdesk.games.realm.rules.house_rules import FOG
from orxdesk.games.realm.rules.politics import Stance

_rows = cached_query(file.query)
"""The fog is worked out for each player in turn."""
Camp = tuple[int, int]
"""A unit's side, and the domain where it stands."""


class Fog:
    """The fog for one audience in one state of the campaign. Several players see only what each of them sees."""

    def __init__(self, scope: Scope) -> None:
        self._db, self._hidden = scope.db, scope.hidden
        self._told = knowledge.known_to(scope.db, scope.audience)
        self._owners: dict[int, int] = dict(self._read("SELECT id, side_id FROM main.realm_domain"))
        stewards = dict(self._read("SELECT id, steward FROM main.realm_side"))
        self._sides = stewards.keys()
        anyone_plays = frozenset[int]().union(*knowledge.roles_of(scope.db, ALL_PLAYERS))
        is_table = scope.audience.role_id is None and (bool(scope.viewers) or scope.audience == ALL_PLAYERS)
        has_rivals = not is_table or not anyone_plays.isdisjoint({*self._sides, *self._owners})
        self._rivals = (scope.viewers or [frozenset()]) if has_rivals else []
        """What each player of the audience plays, if players have sides of their own."""
        played = [{self._owners.get(key, key) for key in roles} & self._sides for roles in self._rivals]
        # With no rivals to tell apart, the table is taken to play every side that has no steward.
        played = played or [{key for key, steward in stewards.items() if not steward}]
        is_on = self._read("SELECT value FROM main.option WHERE key = ?", FOG.key) != [("false",)]
        viewers = {Viewer(frozenset(own), self._with_friends(own)) for own in played} if is_on else ()
        self._viewers = [each for each in viewers if not each.friends >= self._sides - self._hidden]
        self.sight_in: Callable[[int, int], Sight] = cache(self._sight_in)
        """How a domain was seen in a quarter."""

    @property
    def is_clear(self) -> bool:
        """Whether it hides nothing."""
        return not self._viewers

    def is_open(self, side_id: int) -> bool:
        """Whether a side's affairs, past and present, are known."""
        return all(side_id in viewer.friends for viewer in self._viewers)

    @cached_property
    def sights(self) -> dict[int, Sight]:
        """Today's, for each domain and side that is not seen in full."""
        links = self._read("SELECT a_id, b_id FROM main.realm_link")
        return self.sights_on(self._sides, self._owners, links, self._camps.values())

    @cached_property
    def unseen_units(self) -> set[int]:
        return {key for key, camp in self._camps.items() if not self.sees_unit(key, camp, self.sights)}

    @cached_property
    def unseen_adventures(self) -> set[int]:
        """Those in domains that are not seen in full, unless the audience went on them or was told of them."""
        parties = defaultdict(set)
        for key, character_id in self._read("SELECT adventure_id, character_id FROM main.realm_adventurer"):
            parties[key].add(character_id)
        return {
            key
            for key, domain_id in self._read("SELECT id, domain_id FROM main.realm_adventure")
            if domain_id in self.sights and key not in self._told and any(map(parties[key].isdisjoint, self._rivals))
        }

    def follows_unit(self, unit_id: int) -> bool:
        """Whether a unit's doings are known wherever it is: it is a friend's, or a secret that has been revealed."""
        return unit_id in self._told or self.is_open(self._camps.get(unit_id, (0, 0))[0])

    def sees_unit(self, unit_id: int, camp: Camp, sights: Mapping[int, Sight]) -> bool:
        return unit_id in self._told or self.is_open(camp[0]) or sights.get(camp[1]) is not Sight.COMMON

    def sights_on(
        self, sides: Iterable[int], owners: Mapping[int, int], links: Iterable[Collection[int]], camps: Iterable[Camp]
    ) -> dict[int, Sight]:
        """As `sights`, on the map of any season."""
        found = {key: Sight.COMMON for key in sides if not self.is_open(key)}
        near, camped = self._near(links), list(camps)
        for viewer in self._viewers:
            visited = {at for side_id, at in camped if side_id in viewer.own}
            friendly = {key for key, side_id in owners.items() if side_id in viewer.friends}
            within_reach = friendly.union(visited, *(near[key] for key in friendly)) & owners.keys()
            found |= dict.fromkeys(owners.keys() - within_reach, Sight.COMMON)
            for key in within_reach:
                seen = viewer.sight(key, lambda each: (owners[each],), near[key])
                if seen is not Sight.FULL:
                    found[key] = min(Sight.OUTLINE if key in visited else seen, found.get(key, Sight.FULL))
        return found

    def _sight_in(self, domain_id: int, quarter: int) -> Sight:
        def owners(key: int) -> list[int]:
            tenures = self._former_owners.get(key, ())
            later = (side_id for side_id, ended in tenures if ended > quarter)
            return [*(side_id for side_id, ended in tenures if ended == quarter), next(later, self._owners[key])]

        near = self._links_today[domain_id]
        return min((viewer.sight(domain_id, owners, near) for viewer in self._viewers), default=Sight.FULL)

    @cached_property
    def _camps(self) -> dict[int, Camp]:
        rows = self._read("SELECT id, side_id, at_id FROM main.realm_unit")
        return {key: (side_id, at_id) for key, side_id, at_id in rows if key not in self._hidden}

    @cached_property
    def _links_today(self) -> Mapping[int, list[int]]:
        return self._near(self._read("SELECT a_id, b_id FROM main.realm_link"))

    @cached_property
    def _former_owners(self) -> Mapping[int, list[tuple[int, int]]]:
        found = defaultdict(list)
        for key, side_id, ended in self._read(
            "SELECT domain_id, side_id, ended FROM main.realm_former_owner ORDER BY id"
        ):
            found[key].append((side_id, ended))
        return found

    def _near(self, links: Iterable[Collection[int]]) -> Mapping[int, list[int]]:
        near = defaultdict(list)
        for a, b in (link for link in links if self._hidden.isdisjoint(link)):
            near[a].append(b)
            near[b].append(a)
        return near

    def _with_friends(self, own: Collection[int]) -> frozenset[int]:
        in_force = {frozenset(pair): kind for *pair, kind in self._treaties}
        bound = (pair for pair, kind in in_force.items() if kind in (Stance.ALLIANCE, Stance.VASSAL))
        return frozenset(own).union(*(pair for pair in bound if not pair.isdisjoint(own)))

    @cached_property
    def _treaties(self) -> list[tuple[int, int, str]]:
        return self._read("SELECT a_id, b_id, kind FROM main.realm_treaty ORDER BY position")

    def _read(self, sql: str, *values: object) -> list[Any]:
        return _rows(self._db, sql, *values)


def sights(db: Connection) -> dict[int, Sight]:
    """How a connection sees each domain and side that it does not see in full. The GM's has none."""
    return db.info[Scope].once(Fog).sights if Scope in db.info else {}
