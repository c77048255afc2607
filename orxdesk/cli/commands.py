"""The commands that need no Qt. Each returns its exit code or raises a `Refusal`."""

import argparse
import io
import json
import sys
from collections.abc import Callable, Iterable
from typing import cast

from orxdesk.actions.check import faults_of_file
from orxdesk.actions.sample import EVERYTHING, create_sample
from orxdesk.actions.script import parse_line
from orxdesk.campaign.campaign import Campaign
from orxdesk.cli.opening import opened, warn_if_replaced
from orxdesk.cli.script_lines import script_lines
from orxdesk.lazy import lazy_imports
from orxdesk.refusal import Refusal
from orxdesk.registry import REGISTRY
from orxdesk.rules.dice import evaluation, notation
from orxdesk.rules.dice.source import RandomDice
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.actions import salvage as salvaging
    from orxdesk.cli.exporting import export_campaign
    from orxdesk.cli.importing import import_files
    from orxdesk.rules.dice.distribution import distribution


def new(arguments: argparse.Namespace) -> int:
    if arguments.sample or arguments.only is not None:
        create_sample(arguments.file, REGISTRY, EVERYTHING if arguments.only is None else arguments.only).close()
    else:
        Campaign.create(arguments.file, REGISTRY).close()
    return 0


def play(arguments: argparse.Namespace) -> int:
    with opened(arguments.file, REGISTRY) as campaign:
        stream = cast(io.BufferedReader, sys.stdin.buffer)
        if arguments.script is not None and str(arguments.script) != "-":
            try:
                stream = arguments.script.open("rb")
            except OSError as error:
                raise Refusal(tr("{file} cannot be read: {why}.", file=arguments.script, why=error.strerror)) from error
        return _play_lines(campaign, script_lines(stream))


def _play_lines(campaign: Campaign, lines: Iterable[str | Refusal]) -> int:
    exit_code = 0
    for line in lines:
        try:
            if isinstance(line, Refusal):
                raise line
            reply = {"ok": True, **parse_line(line, REGISTRY).perform(campaign)}
        except Refusal as refusal:
            reply, exit_code = {"ok": False, "error": str(refusal)}, 1
        print(json.dumps(reply), flush=True)
    return exit_code


def check(arguments: argparse.Namespace) -> int:
    warn_if_replaced(arguments.file)
    if found := faults_of_file(arguments.file, REGISTRY):
        raise Refusal("\n  ".join([tr("{file} has faults:", file=arguments.file), *found]))
    print(tr("{file} is sound.", file=arguments.file))
    return 0


def salvage(arguments: argparse.Namespace) -> int:
    print(salvaging.salvage(arguments.file, arguments.out, REGISTRY).report(REGISTRY))
    return 0


def roll(arguments: argparse.Namespace) -> int:
    print(evaluation.roll(notation.parse(" ".join(arguments.notation)), RandomDice().roll)[0])
    return 0


def odds(arguments: argparse.Namespace) -> int:
    chances = distribution(notation.parse(" ".join(arguments.notation)))
    sys.set_int_max_str_digits(0)  # A thousand exploding dice have very long fractions.
    if arguments.json:
        print(json.dumps({str(total): str(chance) for total, chance in chances.items()}))
    else:
        print("\n".join(f"{total:>6} {float(chance):8.2%}  {chance}" for total, chance in chances.items()))
    return 0


COMMANDS: dict[str, Callable[[argparse.Namespace], int]] = {
    "import": import_files,
    "export": export_campaign,
    **{command.__name__: command for command in (new, play, check, salvage, roll, odds)},
}
