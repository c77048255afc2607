"""Seasons, forecasts and the file's growth. With the argument `stewards`, how well they play instead.

With `living`, only the living world's figures. With `rules`, only the seasons under a GM's own rules.
"""

import gc
import random
import shutil
import sys
import tempfile
from collections import Counter, deque
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from orxdesk.actions.seasons import EndSeason
from orxdesk.campaign.campaign import Campaign
from orxdesk.games.realm.actions.map_editing import Generate
from orxdesk.games.realm.actions.rule_editing import ReadRules
from orxdesk.games.realm.actions.rule_file import read_rules, rules_text, shipped_text
from orxdesk.games.realm.rules import battle, domain_actions, occupation, season, shipping, sides, units
from orxdesk.games.realm.rules.ai.forecast import forecasts
from orxdesk.games.realm.rules.map import generator
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.ruleset.rule_set import rule_set
from orxdesk.games.realm.rules.terms import Occupation
from orxdesk.refusal import Refusal
from orxdesk.rules.dice.source import RandomDice
from orxdesk.rules.referee import Referee
from orxdesk_ui.entry import collect_garbage_seldom
from orxdesk_ui.registry import REGISTRY
from tests.benchmarks import campaigns
from tests.benchmarks.figures import Took, median, report, timed
from tests.games.realm.ruleset.random_rules import random_rules


def seasons(campaign, years, seed=1):
    end = partial(EndSeason().perform, campaign, RandomDice(seed))
    return [timed(end) for _ in range(4 * years)]


def generated(domains, years, rules=None):
    """Each season's time in a campaign that has a realm and nothing else, and the megabytes that they added."""
    with tempfile.TemporaryDirectory() as folder, Campaign.create(Path(folder, "c.orxdesk"), REGISTRY) as campaign:
        if rules:
            ReadRules(text=rules_text(rules)).perform(campaign)
        Generate(domains=domains, sides=4, seed=1).perform(campaign)
        before = campaign.path.stat().st_size
        return seasons(campaign, years), (campaign.path.stat().st_size - before) / 1e6


def own_rules():
    more = random_rules(random.Random(1), resources=10, actions=30, others=0)
    for title, rules, target in (
        ("the book's rules", None, 250),
        ("10 more resources and 30 more actions", more, 500),
        *((f"the rules “{key}”", read_rules(shipped_text(key), rule_set()), 500) for key in ("coin", "gangs")),
    ):
        report(f"A season, 500 domains alone, {title}", median(generated(500, 3, rules)[0][4:]), target)


def mean(times):
    return Took(*(sum(each) / len(each) for each in zip(*times, strict=True)))


def century(folder):
    """Copies of a realm of 50 domains as years 1 and 90 begin, and the megabytes that the century adds."""
    path, dice, copies = Path(folder, "c.orxdesk"), RandomDice(1), {}
    with Campaign.create(path, REGISTRY) as campaign:
        Generate(domains=50, sides=4, seed=1).perform(campaign)
        for year in range(1, 101):
            if year in (1, 90):
                copies[year] = Path(shutil.copy(path, Path(folder, f"{year}.orxdesk")))
            for _ in range(4):
                EndSeason().perform(campaign, dice)
    return copies, (path.stat().st_size - copies[1].stat().st_size) / 1e6


def replayed(copies, seed):
    """Each season's time in the first decade and in the last, after a year of each that fills the caches.

    Year 2 is played straight after year 100, so that a change in the machine's speed falls on both.
    """
    first, last = (Path(shutil.copy(path, path.with_stem(f"replay {year}"))) for year, path in copies.items())
    with Campaign(first, REGISTRY) as early, Campaign(last, REGISTRY) as late:
        for campaign in (early, late):
            EndSeason(count=4).perform(campaign, RandomDice(100 + seed))
        late_times = seasons(late, 10, seed)
        gc.collect()  # Or the garbage of the last decade would often be counted to year 2.
        return seasons(early, 10, seed), late_times


def living_large():
    """Means, since a year's seasons differ: houses marry as summer ends, and age as autumn does."""
    times = generated(500, 100)[0]
    report("A living season, 500 domains, year 2", mean(times[4:8]), 350)
    report("A living season, 500 domains, years 17 to 20", mean(times[64:80]), 350)
    decades = [mean(times[start : start + 40]) for start in range(0, len(times), 40)]
    report("A living season, 500 domains, the slowest decade of a century", max(decades), 350)


def living_long():
    """The first and the last decade are replayed in turn, with other dice each time, since a year of war costs more."""
    with tempfile.TemporaryDirectory() as folder:
        copies, growth = century(folder)
        runs = [replayed(copies, seed) for seed in range(9)]
    for first, last, opening, closing in (
        ("year 2", "year 100", slice(4), slice(-4, None)),
        ("2-11", "years 91-100", slice(None), slice(None)),
    ):
        pairs = [(mean(early[opening]), mean(late[closing])) for early, late in runs]
        ratio = median([Took(late.wall / early.wall, late.cpu / early.cpu) for early, late in pairs])
        report(f"A living season, 50 domains, {last} against {first}", ratio, 1.5, unit="×")
    report("A living season, 50 domains, year 2", median([mean(run[:4]) for run, _ in runs]))
    report("A living season, 50 domains, years 91 to 100", median([mean(run) for _, run in runs]))
    report("File growth in a living century, 50 domains, with all history", growth, 20, unit="MB")


def living():
    living_long()
    living_large()


def speed():
    for size in campaigns.sizes():
        with campaigns.copy_of(size) as path, Campaign(path, REGISTRY) as campaign:
            report(f"A season, with its ageing and horses, {size}", median(seasons(campaign, 4)), 250)
    own_rules()
    report("A season, 5,000 domains alone, year 2", median(generated(5000, 2)[0][4:]))
    living()
    generator.generate(realm := Realm(), 50, 4, 1)
    runs = [timed(lambda: deque(forecasts(realm, 4, 200, 1), 1)) for _ in range(3)]
    report("A forecast of 200 runs of a year, 50 domains", median(runs), 3000)


def play_at_random(realm, referee, side_id, chance):
    """Each domain takes a lawful action and tries a shipment; each unit marches, fights and occupies by lot."""

    def attempt(rule, *arguments, **options):
        try:
            rule(realm, referee, *arguments, **options)
        except Refusal:
            return False
        return True

    for key in [key for key, domain in realm.domains.items() if domain.side_id == side_id]:
        if deeds := [
            deed for deed in realm.rules.actions if not domain_actions.why_not(realm, realm.domains[key], deed)
        ]:
            attempt(
                domain_actions.act,
                realm.domains[key],
                chance.choice(deeds),
                make=chance.choice(("goods", "arms")),
            )
        to = chance.choice(realm.neighbours(realm.domains[key]))
        attempt(shipping.ship, realm.domains[key], to, chance.choice(("goods", "food", "arms")), 1)
    for key in [key for key, unit in realm.units.items() if unit.side_id == side_id]:
        unit = realm.units[key]
        if (to := chance.choice([None, *units.reach(realm, unit)])) is not None:
            attempt(units.march, unit, realm.domains[to])
        unit = realm.units[key]
        if chance.random() < 0.2:
            attempt(units.disband, unit)
        elif foes := realm.enemies_at(unit.at_id, side_id):
            attempt(battle.fight, unit, foes[0])
        else:
            attempt(occupation.occupy, unit, chance.choice(list(Occupation)))


def quarter_century(seed, random_sides):
    generator.generate(realm := Realm(), 60, 4, seed)
    start, referee, chance = realm.copy(), Referee(RandomDice(seed)), random.Random(seed)
    by_lot = [list(realm.sides)[(seed + n) % 4] for n in range(random_sides)]
    realm.sides |= {key: replace(realm.sides[key], steward=None) for key in by_lot}
    for _ in range(100):
        for key in by_lot:
            play_at_random(realm, referee, key, chance)
        season.play(realm, referee)
        referee.take_events()
    return start, realm, by_lot


def stewards(realms=20):
    for random_sides in (0, 2, 4):
        sums = Counter()
        for seed in range(realms):
            start, end, by_lot = quarter_century(seed, random_sides)
            prestige = sides.total(end, "prestige")
            sums["Prestige at the start"] += sum(sides.total(start, "prestige").values())
            sums["Prestige of stewards"] += sum(n for key, n in prestige.items() if key not in by_lot)
            sums["Prestige of random play"] += sum(prestige[key] for key in by_lot)
            sums["domains of stewards"] += sum(d.side_id not in by_lot for d in end.domains.values())
            sums["changed hands"] += sum(d.side_id != start.domains[d.id].side_id for d in end.domains.values())
            sums["a steward leads"] += max(prestige, key=prestige.get) not in by_lot
        print(f"{random_sides} of 4 sides at random:", "; ".join(f"{k} {n / realms:.2f}" for k, n in sums.items()))


if __name__ == "__main__":
    collect_garbage_seldom()
    parts = {"stewards": stewards, "rules": own_rules, "living": living}
    next((part for name, part in parts.items() if name in sys.argv), speed)()
