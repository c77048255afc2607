"""`orxdesk print`, which needs no display."""

import argparse
import sys

from PySide6.QtGui import QGuiApplication
from sqlalchemy import Connection

from orxdesk.actions.check import open_playable
from orxdesk.actions.games import find
from orxdesk.campaign import entities
from orxdesk.campaign.entities import Entity
from orxdesk.refusal import Refusal
from orxdesk.sheets.catalogue import blank_sheet, roster, sheet_of
from orxdesk.text import tr
from orxdesk_ui.printing.output import glyph_warning, save_pdf, usual_paper
from orxdesk_ui.printing.pages import Printable
from orxdesk_ui.theme.fonts import load_fonts


def print_command(arguments: argparse.Namespace) -> int:
    with open_playable(arguments.file) as campaign, campaign.read() as db:
        printables = _gather(db, arguments.name, arguments.blank)
    if arguments.output.exists() and arguments.output.samefile(arguments.file):
        raise Refusal(tr("{file} is the campaign itself. Save the PDF under another name.", file=arguments.output))
    if QGuiApplication.instance() is None:
        QGuiApplication(["orxdesk", "-platform", "offscreen"])
    load_fonts()
    save_pdf(arguments.output, printables, arguments.paper or usual_paper())
    if warning := glyph_warning(printables):
        print(f"orxdesk: {warning}", file=sys.stderr)
    return 0


def _gather(db: Connection, names: list[str], blank: str | None) -> list[Printable]:
    chosen = [_named(db, name) for name in names]
    if not names and not blank:
        chosen = [character.entity for character in roster(db) if character.standing.alive]
    sheets = [*(sheet_of(db, entity) for entity in chosen), *([blank_sheet(db, blank)] if blank else [])]
    if not sheets:
        raise Refusal(tr("There is no living character to print. For an empty sheet, use --blank."))
    return [Printable.of(db, sheet) for sheet in sheets]


def _named(db: Connection, name: str) -> Entity:
    is_id = name.isdecimal() and len(name) < 18 and not entities.matching(db, name)
    return find(db, int(name) if is_id else name)
