"""Where the living world joins in: the end of a season, a death and a new realm."""

from collections.abc import Sequence

from sqlalchemy import Connection

from orxdesk.actions.context import Context
from orxdesk.campaign import settings
from orxdesk.features.families.actions import queries as lives
from orxdesk.features.families.rules.family import Person
from orxdesk.features.families.rules.heirs import Claim, Seat
from orxdesk.features.families.storage import reigns
from orxdesk.games.realm import storage
from orxdesk.games.realm.actions.living.court import holding_court
from orxdesk.games.realm.actions.living.questions import announce
from orxdesk.games.realm.rules.house_rules import LIVING
from orxdesk.games.realm.rules.living import household, laws, questions, rise_and_fall, succession
from orxdesk.games.realm.rules.living.world import World
from orxdesk.games.realm.storage import politics


def finish_season(context: Context) -> None:
    """Once the realm's season has closed, play the houses' and announce its questions for the GM."""
    _play_houses(context)
    announce(context)


def _play_houses(context: Context) -> None:
    """Give every side a house, and let the houses live."""
    db, realm = context.db, storage.load(context.db)
    if not household.has_work(World(realm, context.referee)):
        return
    empty = [side.id for side in realm.standing_sides() if side.ruler_id is None]
    last = {key: reign for key in empty for reign in reigns.of_seat(db, key)[-1:]}
    rulers = {key: reign.ruler_id or 0 for key, reign in last.items()}
    with holding_court(context) as court:
        household.play(court, rulers, [key for key, reign in last.items() if reign.awaits_heir])


def wake_if_first(db: Connection) -> None:
    """Turn the living world on for a realm that is about to be made, unless the campaign has one already."""
    if not storage.load(db).domains:
        settings.set_option(db, LIVING.key, True)


def seat_first_rulers(context: Context) -> None:
    """Give the sides of a new realm their seats and, where stewards play them, their houses."""
    if storage.load(context.db).living:
        with holding_court(context) as court:
            rise_and_fall.keep_seats(court.world)
            for side in court.world.landed():
                if court.realm.living_houses and court.world.automatic(side.id) and side.ruler_id is None:
                    household.seat_ruler(court, side)


def unattended(db: Connection) -> set[int]:
    made = {key for key, noble in politics.nobles(db).items() if noble.generated}
    return made - politics.played(db) if made else made


def claims(db: Connection, late: Person, seats: Sequence[Seat]) -> list[Claim] | None:
    realm = storage.load(db)
    side = next((realm.sides[seat.id] for seat in seats if seat.id in realm.sides), None)
    return laws.claims_to(realm, lives.load(db), side, late.id) if side else None


def succeed(context: Context, late: Person, seats: Sequence[Seat]) -> Sequence[Seat]:
    db, realm = context.db, storage.load(context.db)
    if not (realm.living and realm.living_houses):
        return seats
    began = {reign.seat.id: reign.began for reign in reigns.of_ruler(db, late.id)}
    topic, context.topic = context.topic, "realm"
    filled = []
    with holding_court(context) as court:
        questions.drop_about(court.realm, late.id)
        for seat in seats:
            if side := court.realm.sides.get(seat.id):
                done = succession.succeed(court, side, late, (realm.date.quarter - began[seat.id]) // 4)
            else:
                done = succession.pass_lordship(court, court.realm.domains[seat.id], late)
            filled += [seat.id] * done
    context.topic = topic
    reigns.stop_waiting(db, filled)
    return [seat for seat in seats if seat.id not in filled]
