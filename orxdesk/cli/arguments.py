"""What the `orxdesk` command accepts."""

import argparse
from collections.abc import Mapping, Sequence
from pathlib import Path

from orxdesk.lazy import lazy_imports
from orxdesk.text import tr

with lazy_imports():
    from importlib import metadata

EXPORT_FORMATS = ("json", "html", "markdown", "csv", "rules", "toml", "foundry")
_USAGE = "orxdesk [FILE]\n       orxdesk COMMAND ..."


def version() -> str:
    return metadata.version("orxdesk")


class _ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object) -> None:
        print(f"orxdesk {version()}")
        parser.exit()


def parse_arguments(argv: Sequence[str]) -> argparse.Namespace:
    """Parse the command line. `command` is "window" when none is named. A wrong call exits with 2."""
    if not argv or (len(argv) == 1 and _is_a_file(argv[0])):
        return argparse.Namespace(command="window", file=Path(argv[0]) if argv else None)
    parser, _ = parsers()
    arguments = parser.parse_args(argv)
    if arguments.command is None:
        parser.error(tr("name a command or a campaign file"))
    return arguments


def _is_a_file(word: str) -> bool:
    # No command has a dot in it, so the window usually opens without the parsers being made.
    return not word.startswith("-") and ("." in word or word not in parsers()[1])


def parsers() -> tuple[argparse.ArgumentParser, Mapping[str, argparse.ArgumentParser]]:
    """The program's parser, and each command's. Flags cannot be abbreviated: a later one could begin the same way."""
    parser = argparse.ArgumentParser(
        prog="orxdesk",
        usage=_USAGE,
        allow_abbrev=False,
        description=tr("A character and campaign manager for game masters. With no command, it opens its window."),
    )
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help=tr("show the version and exit"))
    commands = parser.add_subparsers(dest="command", prog="orxdesk", title=tr("commands"), metavar="COMMAND")

    def bare_command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        added = bare_command(name, summary)
        added.add_argument("file", metavar="FILE", type=Path, help=tr("the campaign"))
        return added

    new = command("new", tr("make a campaign; never overwrites"))
    new.add_argument("--sample", action="store_true", help=tr("fill it with a sample of every game"))
    new.add_argument("--only", metavar="SAMPLE", help=tr("make one small sample, such as: dungeon, town, orx, realm"))
    play = command("play", tr("run a script of actions, one JSON object a line"))
    play.add_argument("script", metavar="SCRIPT", type=Path, nargs="?", help=tr("default: standard input"))
    sheets = command("print", tr("print sheets, cards and handouts to a PDF"))
    to = sheets.add_mutually_exclusive_group(required=True)
    to.add_argument("-o", "--output", metavar="OUT.pdf", type=Path, help=tr("the file to write"))
    to.add_argument("--list", action="store_true", help=tr("show what --what and --choose take"))
    sheets.add_argument("--name", action="append", default=[], help=tr("default: all living characters"))
    sheets.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help=tr("default: your locale's"))
    sheets.add_argument("--blank", metavar="KIND", help=tr("print an empty sheet, such as: orc"))
    sheets.add_argument(
        "--what", metavar="SHELF[:THING]", action="append", default=[], help=tr("such as: units, reference:orx")
    )
    sheets.add_argument("--tonight", action="store_true", help=tr("changed sheets and the prepared adventure"))
    sheets.add_argument(
        "--layout", type=str.lower, choices=("page", "half", "card"), default="page", help=tr("default: page")
    )
    sheets.add_argument("--fillable", action="store_true", help=tr("with fields to type in"))
    copy = sheets.add_mutually_exclusive_group()
    copy.add_argument("--gm", action="store_true", help=tr("the GM’s copy: with secrets, and marked on every page"))
    copy.add_argument("--players", action="store_true", help=tr("refuse a GM-only thing even if it is named"))
    copy.add_argument("--for", dest="player", metavar="PLAYER", help=tr("one player’s copy, with what they know"))
    sheets.add_argument("--choose", metavar="KEY=VALUE", action="append", default=[], help=tr("see --list"))
    bring = command("import", tr("bring in a map, tables, characters, notes or a campaign, as one step"))
    bring.add_argument("sources", metavar="SOURCE", type=Path, nargs="+", help=tr("a file or a folder"))
    bring.add_argument("--as", dest="kind", metavar="KIND", help=tr("default: detected"))
    bring.add_argument("--choose", metavar="KEY=VALUE", action="append", default=[], help=tr("as --preview lists them"))
    bring.add_argument("--preview", action="store_true", help=tr("say what would be made, and change nothing"))
    out = command("export", tr("write the campaign out as one JSON or HTML file, or as a folder in another format"))
    out.add_argument("out", metavar="OUT", type=Path, help=tr("the file or folder to write"))
    out.add_argument("--as", dest="format", required=True, type=str.lower, choices=EXPORT_FORMATS)
    whose = out.add_mutually_exclusive_group()
    whose.add_argument("--players", action="store_true", help=tr("the players’ copy, with no secrets; not for json"))
    whose.add_argument("--for", dest="player", metavar="PLAYER", help=tr("one player’s copy; not for json"))
    out.add_argument("--overwrite", action="store_true", help=tr("replace files that are there"))
    command("check", tr("verify a campaign without changing it"))
    rescue = command("salvage", tr("read what is left of a damaged campaign into a new one; never overwrites"))
    rescue.add_argument("out", metavar="OUT", type=Path, help=tr("the campaign to write"))
    roll = bare_command("roll", tr("roll dice notation, such as 4d6kh3+2"))
    odds = bare_command("odds", tr("print the exact distribution of dice notation"))
    for each in (roll, odds):
        each.add_argument("notation", metavar="EXPR", nargs="+", help=tr("put -- before one that starts with a minus"))
    odds.add_argument("--json", action="store_true", help=tr("as one JSON object"))
    return parser, commands.choices
