"""The houses' part in the end of a season."""

from collections.abc import Collection, Mapping

from orxdesk.games.realm.rules.living import events, family_life, houses, laws, questions
from orxdesk.games.realm.rules.living.court import Court
from orxdesk.games.realm.rules.living.world import World
from orxdesk.games.realm.rules.model import Side
from orxdesk.games.realm.rules.politics import Matter
from orxdesk.rules.calendar import Season


def has_work(world: World) -> bool:
    """Whether this season needs the families, which are slow to read."""
    realm = world.realm
    if not (realm.living and realm.living_houses):
        return False
    unsettled = (
        side.founded == world.now or (side.ruler_id not in realm.nobles and (side.ruler_id or world.automatic(side.id)))
        for side in world.landed()
    )
    return realm.date.season is Season.SUMMER or any(unsettled)


def play(court: Court, last_rulers: Mapping[int, int], awaiting_heirs: Collection[int]) -> None:
    """Give every side a house and, once a year, let each house live. `last_rulers` is by side."""
    world = court.world
    for side in world.landed():
        if side.id not in awaiting_heirs:
            seat_ruler(court, side, last_rulers.get(side.id))
    if court.realm.date.season is Season.SUMMER:
        for side in world.landed():
            if side.ruler_id in court.families.people:
                family_life.pass_year(court, side)


def seat_ruler(court: Court, side: Side, last_ruler: int | None = None) -> None:
    """See that a side has a ruler with a house, and a regent if it needs one."""
    world, realm = court.world, court.realm
    if side.ruler_id is None:
        if not world.automatic(side.id):
            if last_ruler is None:
                questions.ask(world, Matter.HOUSE, side.id, "")
            return
        if (exile := _exile(court, side, last_ruler)) is None:
            houses.found(court, side)
            return
        side = world.change(side.id, ruler_id=court.appoint(exile))
        world.referee.note(events.HouseFounded(side, court.someone(exile), "returned"))
    elif side.ruler_id not in realm.nobles:
        houses.adopt(court, side, side.ruler_id)
    elif side.founded == world.now and realm.house_of(side) != realm.domains[side.seat_id or 0].name:
        houses.found_cadet_house(court, side)
    houses.end_regency(court, side)
    if world.automatic(side.id) and (regent := houses.appoint_regent(court, side)):
        world.referee.note(events.RegencyBegan(side, court.someone(side.ruler_id or 0), regent))


def _exile(court: Court, side: Side, last_ruler: int | None) -> int | None:
    """Who returns to a side that has just been restored: its last ruler, or that ruler's heir."""
    if side.founded != court.world.now or last_ruler is None or last_ruler not in court.realm.nobles:
        return None
    line = laws.line_of_succession(court.realm, court.families, last_ruler, laws.law_of(court.realm, side))
    people = (court.person(last_ruler), *(claim.person for claim in line))
    free = (
        each.id for each in people if each.alive and each.id in court.realm.nobles and each.id not in court.realm.played
    )
    return next((key for key in free if not court.side_ruled_by(key)), None)
