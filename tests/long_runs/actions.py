"""A state machine over every registered action, with undo, redo, going back and reopening.

`count` is how many campaigns are played. In a run of 80 or more, every action must succeed at least once.
"""

import itertools
import json
import os
import random
import shutil
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import wraps
from typing import NamedTuple

from hypothesis import seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from orxdesk.actions.check import faults, open_playable
from orxdesk.actions.sample import create_sample
from orxdesk.actions.secrecy import read_as
from orxdesk.campaign import entities, file, players
from orxdesk.campaign.audience import ALL_PLAYERS, Audience
from orxdesk.campaign.campaign import Campaign
from orxdesk.campaign.file import FileProblem
from orxdesk.campaign.notes import links, search
from orxdesk.features.players.knowers import knowers
from orxdesk.refusal import Refusal
from orxdesk.sheets.catalogue import sheet_kinds, sheet_of
from orxdesk_ui.features.characters.roster_rows import roster_rows
from orxdesk_ui.features.printing.catalogue import listing
from orxdesk_ui.registry import REGISTRY
from tests import cache_audit, seeded
from tests.long_runs import arguments, fingerprint, scratch_folder
from tests.long_runs.drawing import Drawing
from tests.long_runs.tour import play_tour
from tests.playing import Player

USUAL_COUNT = 200
WHOLE_ROUND = 80
"""In so many campaigns, every action and every stop of the tour has begun one."""
TOURED_IN_A_ROUND = WHOLE_ROUND - WHOLE_ROUND // 8
BATCH = 40
STEPS = 16
TRIES = 8
RUN_OF_ACTIONS = 8
TRAVELS = {"undo", "redo", "history.back"}
PLAYED = sorted(REGISTRY.actions.keys() - TRAVELS)
SEEDS = st.integers(0, 2**32)


def reporting(move):
    """A fault ends its own campaign only, so that one run finds them all."""

    @wraps(move)
    def reported(desk, **given):
        if desk.failed:
            return
        try:
            move(desk, **given)
        except Exception as error:
            desk.failed = True
            where = traceback.extract_tb(error.__traceback__)[-1]
            desk.tally.faults[f"{where.filename}:{where.lineno}"] += 1
            print(f"In campaign {desk.starts.number}:", "".join(traceback.format_exception(error)), flush=True)

    return reported


class Tally(NamedTuple):
    """Tries and successes by action, and faults by the line that raised."""

    tried: Counter
    done: Counter
    faults: Counter


class Desk(RuleBasedStateMachine):
    """The model is a list of fingerprints for each stack, and one for each step."""

    def __init__(self, starts, tally):
        super().__init__()
        self.starts, self.tally, self.do, self.failed = starts, tally, None, False
        self.dice = ExitStack()

    @initialize()
    @reporting
    def open(self):
        """Each campaign begins with the next few stops and actions in turn, so that a run leaves none out."""
        number, folder, stops = self.starts.number, self.starts.folder, self.starts.stops
        self.dice.enter_context(seeded.loaded_dice(f"{self.starts.seed} {number}"))
        self.toured = number % 8 != 7
        self.do = Player(opened(shutil.copy(folder / ("toured" if self.toured else "empty"), folder / "played")))
        self.past, self.future = [fingerprint(self.do.campaign)], []
        self.after_step = (self.starts.after_step if self.toured else {}) | {self.newest: self.past[-1]}
        chance = self.chance(0)
        self.play([(PLAYED[(4 * number + n) % len(PLAYED)], None) for n in range(4)], chance)
        if self.toured:
            for first in range((number - number // 8) % TOURED_IN_A_ROUND, len(stops), TOURED_IN_A_ROUND):
                self.play_from(first, chance)

    @property
    def newest(self):
        return self.do.campaign.landmark.id if self.do.campaign.landmark else 0

    @rule(seed=SEEDS)
    @reporting
    def play_from_a_stop(self, seed):
        if self.toured:
            chance = self.chance(seed)
            self.play_from(chance.randrange(len(self.starts.stops)), chance)

    @rule(seed=SEEDS)
    @reporting
    def play_one_game(self, seed):
        chance = self.chance(seed)
        self.play(self.akin_to(chance.choice(PLAYED), chance), chance)

    @rule(seed=SEEDS)
    @reporting
    def play_anything(self, seed):
        chance = self.chance(seed)
        names = [*chance.choices(PLAYED, k=RUN_OF_ACTIONS), "set", "set", "delete", "season.end"]
        self.play([(name, None) for name in names], chance)

    @rule(undos=st.integers(1, 12), redos=st.integers(0, 12))
    @reporting
    def undo_and_redo(self, undos, redos):
        for _ in range(min(undos, len(self.past) - 1)):
            self.future.append(self.past.pop())
            self.travel("undo")
        for _ in range(min(redos, len(self.future))):
            self.past.append(self.future.pop())
            self.travel("redo")
        assert cache_audit.stale_results(self.do.campaign) == []

    @rule(seed=SEEDS)
    @reporting
    def go_back_and_reopen(self, seed):
        self.go_back(self.chance(seed).choice(list(self.after_step)[-40:]))
        assert cache_audit.stale_views(self.do.campaign) == []
        self.do.campaign.close()
        self.do.campaign = opened(self.do.campaign.path)
        assert fingerprint(self.do.campaign) == self.past[-1]

    def go_back(self, step):
        if self.after_step[step] != self.past[-1]:
            self.past.append(self.after_step[step])
            self.future.clear()
            self.travel("history.back", step=step)

    def play_from(self, first, chance):
        """A stop's action is tried with drawn arguments, and then with the tour's own. So are the few after it."""
        stops = self.starts.stops[first : first + 3]
        self.go_back(stops[0].step)
        self.play([*((stop.name, stop.given) for stop in stops), *self.akin_to(stops[0].name, chance)[:4]], chance)

    def akin_to(self, name, chance):
        """Many actions can only follow others of their own game."""
        family = [other for other in PLAYED if other.rpartition(".")[0] == name.rpartition(".")[0]]
        game = [other for other in PLAYED if other.partition(".")[0] == name.partition(".")[0]]
        return [(chance.choice(chance.choice([family, game])), None) for _ in range(RUN_OF_ACTIONS)]

    def chance(self, seed):
        # Hypothesis is fond of small seeds and of its earlier runs, which alone would repeat the same few actions.
        return random.Random(f"{self.starts.seed} {self.starts.number} {seed} {self.newest} {len(self.after_step)}")

    def travel(self, action, **given):
        self.do(action, **given)
        self.tally.tried[action] += 1
        self.tally.done[action] += 1
        self.after_step[self.newest] = fingerprint(self.do.campaign)
        assert self.after_step[self.newest] == self.past[-1]

    def play(self, moves, chance):
        """A move is an action's name, and arguments to fall back on or None."""
        lines = []
        try:
            for name, known in moves:
                examples = [stop.given for stop in self.starts.stops if stop.name == name]
                self.attempt(name, Drawing(self.do, name, chance, examples), known, lines)
            self.look_at_everything(chance)
        except Exception as error:
            error.add_note("After:\n" + "\n".join(json.dumps(line)[:500] for line in lines))
            raise

    def attempt(self, name, drawing, known, lines):
        before = self.newest
        for tries in range(1, TRIES + 1):
            given = known if known is not None and tries == TRIES else drawing.arguments()
            lines.append({"do": name, **given})
            self.tally.tried[name] += 1
            try:
                json.dumps(self.do(name, **given))
            except Refusal as refusal:
                assert not isinstance(refusal, FileProblem), refusal
                assert "FOREIGN KEY" not in str(refusal), refusal
                assert self.newest == before
                drawing.hear(refusal)
                lines.pop()
            else:
                self.tally.done[name] += 1
                break
        now = self.after_step[self.newest] if self.newest == before else None
        self.after_step[self.newest] = fingerprint(self.do.campaign)
        if now is not None:
            assert self.after_step[self.newest] == now, f"{name} changed rows without a step"
            return
        with self.do.campaign.read() as db:
            if db.exec_driver_sql("SELECT undoable_id < id FROM step ORDER BY id DESC LIMIT 1").scalar():
                self.past.pop()  # It carries on from the step before, and Undo takes both.
        self.past.append(self.after_step[self.newest])
        self.future.clear()

    def look_at_everything(self, chance):
        assert cache_audit.stale_results(self.do.campaign) == []
        assert faults(self.do.campaign) == []
        with self.do.campaign.read() as db:
            assert not search.stale_entries(db)
            things = entities.of_kinds(db, REGISTRY.kinds)
            for thing in chance.sample(things, min(6, len(things))):
                json.dumps(self.do.show(thing.id))
                links.backlinks(db, thing.id)
                knowers(db, thing)
                if thing.kind in sheet_kinds(REGISTRY):
                    sheet_of(db, thing)
            for part in REGISTRY.features:
                list(part.due(db))
            listing(db)
            roster_rows(db)
            audience = chance.choice([ALL_PLAYERS, *(Audience(player_id=key) for key in list(players.plays(db))[:1])])
        with read_as(self.do.campaign, audience) as db:
            for part in REGISTRY.features:
                part.load(db)

    def teardown(self):
        self.dice.close()
        if self.do:
            self.do.campaign.close()
        self.starts.number += 1


def opened(path):
    campaign = open_playable(path, REGISTRY)
    # Waiting for the disk would be half of the run, and the kills are what test it.
    file.query(campaign._db, "PRAGMA synchronous = OFF")
    return campaign


class Starts:
    """The campaigns that play starts from: an empty one, and the sample after the tour."""

    def __init__(self, folder, seed, number):
        self.folder, self.seed, self.number, self.after_step = folder, seed, number, {}
        Campaign.create(folder / "empty", REGISTRY).close()
        create_sample(folder / "toured", REGISTRY).close()
        with opened(folder / "toured") as campaign:
            stops = play_tour(campaign, lambda: self.after_step.update({campaign.landmark.id: fingerprint(campaign)}))
        self.stops = [stop for stop in stops if stop.name not in TRAVELS]


def play_batch(numbers, start_seed):
    tally = Tally(Counter(), Counter(), Counter())
    seeded.make_repeatable()
    seeded.import_whole_program()
    how = settings(max_examples=len(numbers), stateful_step_count=STEPS)
    with scratch_folder() as folder, seeded.loaded_dice(0):
        starts = Starts(folder, start_seed, numbers[0])
        machine = seed(f"{start_seed} {numbers[0]}")(lambda: Desk(starts, tally))
        run_state_machine_as_test(machine, settings=how)
    print(f"Played campaigns {numbers[0]} to {numbers[-1]}.", flush=True)
    assert starts.number >= numbers.stop, "Hypothesis played fewer campaigns than were asked for"
    return tally


def run(count, start_seed):
    """The batches are the same however many cores share them."""
    batches = [range(count)[start : start + BATCH] for start in range(0, count, BATCH)]
    with ProcessPoolExecutor(min(len(batches), os.cpu_count() or 1)) as pool:
        tallies = list(pool.map(play_batch, batches, itertools.repeat(start_seed)))
    tried, done, failed = (sum(counts, Counter()) for counts in zip(*tallies, strict=True))
    print(f"{tried.total()} tries and {done.total()} successes, of {len(done)} of the {len(REGISTRY.actions)} actions.")
    fewest = sorted(REGISTRY.actions, key=done.__getitem__)[:12]
    print("Fewest successes:", ", ".join(f"{name} {done[name]}" for name in fewest))
    if failed:
        sys.exit(f"Faults, by where they were raised: {dict(failed)}")
    if count >= WHOLE_ROUND and (never := [name for name in REGISTRY.actions if not done[name]]):
        sys.exit(f"These never succeeded, so add them to tour.py: {', '.join(never)}")


if __name__ == "__main__":
    given = arguments(__doc__, USUAL_COUNT)
    run(given.count, given.seed)
