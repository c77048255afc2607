"""The living world's part in the end of a season, so far as it needs only the realm. Forecasts play it too."""

from orxdesk.games.realm.rules import treaties
from orxdesk.games.realm.rules.living import diplomacy, grievances, motives, peace, questions, rise_and_fall, secession
from orxdesk.games.realm.rules.living.world import World
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.rules.calendar import Season
from orxdesk.rules.referee import Referee


def play(realm: Realm, referee: Referee) -> None:
    """Let treaties run out and, in a living world, play the season's politics.

    Revolts come as summer ends, and wars are declared as winter does, in time for the spring's armies.
    """
    treaties.lapse(realm, referee)
    if not realm.living:
        return
    world = World(realm, referee)
    rise_and_fall.mark_the_fallen(world)
    rise_and_fall.keep_seats(world)
    questions.expire(world)
    if realm.living_motives:
        peace.tire(world)
        peace.seek_peace(world)
    if realm.date.season is Season.SUMMER and realm.living_new_sides:
        secession.stir(world)
    if realm.date.season is Season.WINTER:
        grievances.fade(world)
        realm.ruin = {key: points - 1 for key, points in realm.ruin.items() if points > 1}
        if realm.living_new_sides:
            rise_and_fall.absorb_the_small(world)
        if realm.living_diplomacy:
            diplomacy.seek_alliances(world)
        if realm.living_motives:
            motives.consider_wars(world)
