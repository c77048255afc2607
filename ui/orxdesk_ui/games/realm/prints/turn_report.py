"""A player's turn report on paper."""

from collections.abc import Iterator
from functools import partial

from sqlalchemy import Connection

from orxdesk.actions.secrecy import player_view
from orxdesk.campaign.audience import Audience
from orxdesk.campaign.secrecy.player_view import audience_of
from orxdesk.games.realm import GAME
from orxdesk.games.realm.orders import form_builder, report, senders
from orxdesk.games.realm.orders.report import Section
from orxdesk.text import tr
from orxdesk_ui.games.realm.prints.map_pages import chart_of, map_flowables
from orxdesk_ui.games.realm.prints.order_form import form_flowables
from orxdesk_ui.printing import pagination, text
from orxdesk_ui.printing.category import Printable, PrintCategory
from orxdesk_ui.printing.job import INKS, PrintJob
from orxdesk_ui.printing.paper import LogicalPage
from orxdesk_ui.printing.pen import GREY, PT, Flowable
from orxdesk_ui.printing.sheet import credit_line
from orxdesk_ui.printing.text import Span

_MAP_SHARE = 0.62
"""Of the first page's height."""


def _logical_pages(player_id: int, job: PrintJob) -> list[LogicalPage]:
    if not audience_of(job.db).is_gm:
        return _pages(job)
    # The GM's copy of a report is still what that player knows.
    own = PrintJob(job.choices)
    with player_view(job.db, Audience(player_id=player_id)) as view, view.read() as own.db:
        return _pages(own)


def _pages(job: PrintJob) -> list[LogicalPage]:
    if (turn := report.read(job.db)) is None:
        return []
    frame, realm = job.choices.frame, turn.realm
    flow = [
        *text.title(turn.kicker, turn.title, frame.width),
        *map_flowables(chart_of(job, realm), frame.width, _MAP_SHARE * frame.height),
        *(each for section in turn.sections for each in _section(section, frame.width)),
    ]
    pages = pagination.paginate(flow, frame.height)
    for blank in form_builder.own_forms(job.db):
        head = text.title(
            tr("Orders of {player} for {date}", player=turn.player, date=realm.date), blank.side, frame.width
        )
        advice = tr("Tick one action for each domain. If one order must come before another, number them.")
        lead = text.paragraph([Span(advice, italic=True)], frame.width, points=10, ink=GREY)
        pages += pagination.on_fewest_pages([*head, *lead, *form_flowables(blank, frame.width)], frame.height)
    footer = f"{turn.title} · {realm.date}"
    return pagination.numbered(frame, pages, footer, credit_line(job.db, GAME.credit), form=job.choices.fillable)


def _section(section: Section, width: float) -> Iterator[Flowable]:
    yield from text.heading(section.title, width)
    yield text.head_rule(width)
    if section.rows:
        yield from text.table(section.headings, section.rows, width, points=10, centred=section.figures)
    if section.runs_on:
        yield from text.paragraph(" ".join(map(str, section.sentences)), width, points=10)
    for sentence in () if section.runs_on else section.sentences:
        yield from text.paragraph(str(sentence), width, points=10, indent=10 * PT, marker="•")
    if section.note:
        yield from text.paragraph([Span(section.note, italic=True)], width, points=10, ink=GREY)


def printables(db: Connection) -> list[Printable]:
    """On the GM's connection every player's report, and on a player's their own."""
    return [
        Printable(
            str(player.id), tr("Turn report for {player}", player=player.name), partial(_logical_pages, player.id)
        )
        for player in senders.rivals(db)
    ]


CATEGORY = PrintCategory(
    key="reports", title=tr("Turn reports"), order=40, printables=printables, settings=[INKS], game=GAME.key
)
