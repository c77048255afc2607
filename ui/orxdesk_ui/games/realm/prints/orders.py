"""An order sheet, on which a domain's player writes what it is to do this season."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from sqlalchemy import Connection

from orxdesk.campaign import entities
from orxdesk.campaign.secrecy.player_view import is_obscured
from orxdesk.games.realm import GAME, storage
from orxdesk.games.realm.rules import domain_actions, perks, shipping, standing_orders, units
from orxdesk.games.realm.rules.model import Domain, Unit
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.ruleset.describing import amounts_in_words, describe, noun
from orxdesk.games.realm.rules.ruleset.structs import Role
from orxdesk.games.realm.rules.terms import ARMS, ROAD, Occupation
from orxdesk.games.realm.sheets.sheet import holdings, kicker
from orxdesk.sheets import blocks as b
from orxdesk.text import listed, tr
from orxdesk.values import replace
from orxdesk_ui.printing import lists, pagination, pen, text
from orxdesk_ui.printing.blocks import flowables, titled
from orxdesk_ui.printing.category import Printable, PrintCategory
from orxdesk_ui.printing.job import PrintJob
from orxdesk_ui.printing.paper import LogicalPage
from orxdesk_ui.printing.pen import BLACK, BOX, GREY, LINE, PT, Flowable, box, entry, rule, serif, write
from orxdesk_ui.printing.sheet import credit_line, filled_out
from orxdesk_ui.printing.text import Span

_MOST_BOXES = 4


def _logical_pages(domain_id: int, job: PrintJob) -> list[LogicalPage]:
    realm, frame = storage.load(job.db), job.choices.frame
    if (domain := realm.domains.get(domain_id)) is None:
        return []
    width, standing = frame.width, standing_orders.describe(realm, domain)
    heading = tr("Orders for {date} · {domain}", date=str(realm.date).lower(), domain=kicker(realm, domain))
    limit = shipping.limit(realm, domain)
    markets = [each.label for each in realm.rules.actions_of(domain.type) if each.trade_limit or each.free_trade]
    usual = "{n} each way, or more with {actions}" if markets else "{n} each way"
    room = tr("no limit this season") if limit is None else tr(usual, n=limit, actions=tr(" or ").join(markets))
    action = b.Block(title=tr("Action"), note=tr("tick one"))
    troops = [flowable for unit in realm.units_of(domain.id) for flowable in _unit(realm, unit, width)]
    sheet = [
        *text.title(heading, domain.name, width),
        *(each for row in holdings(realm, domain) for each in flowables(row, width)),
        *titled(action, width, _actions(realm, domain, width)),
        *text.paragraph(
            [Span(tr("If you tick none: {orders}.", orders=standing) * bool(standing), italic=True)], width
        ),
        *titled(b.Block(title=tr("Shipments"), note=room), width, _shipments(realm, domain, width)),
        *(titled(b.Block(title=tr("Units")), width, troops) if troops else []),
    ]
    pages = pagination.paginate(sheet, frame.height)
    pages[-1] = filled_out(pages[-1], frame, tr("Messages and plans"))
    return pagination.numbered(frame, pages, domain.name, credit_line(job.db, GAME.credit), form=job.choices.fillable)


def _actions(realm: Realm, domain: Domain, width: float) -> list[Flowable]:
    plain = (each for each in domain_actions.offers(realm, domain) if not (each.spend or each.armed))
    options = [(each.label, domain_actions.why_not(realm, domain, each.action), each.help) for each in plain]
    extras = _extras(realm, domain)
    perked = [(tr("Use {perk}", perk=p.label), None, describe(realm.rules, p)) for p in perks.usable(realm, domain)]
    rules = realm.rules
    levy = next((each for each in rules.actions_of(domain.type) if rules.role_raised(each) is Role.LEVY), None)
    idle = domain_actions.why_idle(realm, domain, levy)
    besides = [_option(*each, width) for each in (perked if idle else (*extras, *perked))]
    lead = text.paragraph([Span(tr("Besides, if you wish:"), italic=True)], width, points=10, ink=GREY)
    return [
        *(_option(*each, width) for each in ([(tr("None"), idle, "")] if idle else options)),
        *([text.gap(6), *lead, *besides] if besides else []),
    ]


def _extras(realm: Realm, domain: Domain) -> list[tuple[str, None, str]]:
    """What it has the stock to spend on top of an action."""
    rules, every = realm.rules, domain_actions.offers(realm, domain)
    costly = [rules.actions[each.action] for each in every if each.spend]
    found = [
        (
            tr("Spend {cost}", cost=amounts_in_words(rules, each.extra_cost)),
            None,
            tr("With {action}.", action=each.label),
        )
        for each in costly
        if all(realm.held(domain, what) for what in each.extra_cost)
    ]
    armed = realm.held(domain, ARMS) > 0 and any(each.armed for each in every)
    return found + [(rules.in_own_words(tr("Spend 1 Arms")), None, tr("If you raise troops."))] * armed


def _option(label: str, objection: str | None, does: str, width: float) -> Flowable:
    """An action with a box to tick. One that the rules refuse has the reason and no box."""
    words = pen.stacked(
        text.paragraph([Span(objection or does, italic=bool(objection))], width - 130 * PT, points=10.5)
    )

    ink = GREY if objection else BLACK
    name = pen.stacked(text.paragraph([Span(label, bold=not objection)], 106 * PT, points=11, ink=ink))

    def paint(painter: QPainter) -> None:
        if not objection:
            box(painter, QRectF(0, 5 * PT, BOX, BOX), crossed=False, name=label)
        name.paint_at(painter, 18 * PT, 3 * PT)
        words.paint_at(painter, 130 * PT, 3.5 * PT)

    return Flowable(max(words.height, name.height) + 5 * PT, paint)


def _shipments(realm: Realm, domain: Domain, width: float) -> list[Flowable]:
    """A box for each resource, each way. With more resources than there is room for, a line to write them on."""
    names = [each.label for each in realm.rules.shipped]
    in_boxes = len(names) <= _MOST_BOXES
    names = names if in_boxes else [tr("what, and how much")]
    cell = (max(40, 140 / max(1, len(names))) if in_boxes else 170) * PT
    columns = [(way, what) for way in (tr("Send"), tr("Ask for")) for what in names]

    def left_of(n: int) -> float:
        return width - (len(columns) - n) * cell - 14 * PT * (n < len(names))

    def head(painter: QPainter) -> None:
        small = serif(10, italic=True)
        for n, (way, what) in enumerate(columns):
            if n % len(names) == 0:
                write(painter, left_of(n) + cell * len(names) / 2, 10 * PT, way, serif(10, bold=True), align=0.5)
            write(painter, left_of(n) + cell / 2, 21 * PT, pen.fitted(what, small, cell), small, ink=GREY, align=0.5)

    def line(other: Domain) -> lists.Line:
        def end(painter: QPainter) -> None:
            for n, (way, what) in enumerate(columns):
                frame = QRectF(left_of(n) - left_of(0) + 6 * PT, 3 * PT, cell - 12 * PT, LINE - 6 * PT)
                if in_boxes:
                    pen.figure_box(painter, frame, None, name=f"{way} {what}, {other.name}", points=11)
                else:
                    entry(painter, frame, "", serif(), name=f"{way}, {other.name}")
                    pen.box(painter, frame)

        foreign = f" ({realm.sides[other.side_id].name})" * (other.side_id != domain.side_id)
        link = realm.link_kind(domain.id, other.id)
        by = tr(", by {link}", link=noun(link)) * (link.key != ROAD)
        return lists.Line(other.name + foreign + by, width - left_of(0), end, fixed=True)

    if not names:
        return text.paragraph(tr("Nothing can be shipped."), width)
    if not (neighbours := realm.neighbours(domain)):
        return text.paragraph(tr("{domain} is linked to nowhere.", domain=domain.name), width)
    headings, rows = Flowable(23 * PT, head, keep_with_next=True), lists.listed(list(map(line, neighbours)), width)
    return [headings, *(replace(row, continued=headings) for row in rows)]


def _unit(realm: Realm, unit: Unit, width: float) -> list[Flowable]:
    reach = listed(realm.domains[key].name for key in units.reach(realm, unit) if key != unit.at_id)
    place = tr(", in {place}. ", place=realm.domains[unit.at_id].name)
    way = tr("It can reach {places}.", places=reach) if reach else units.why_stuck(realm, unit) or ""
    deeds = [tr("Attack"), *(each.label for each in Occupation), tr("Disband")]

    def paint(painter: QPainter) -> None:
        write(painter, 0, lists.BASELINE, tr("March to"), serif(10, italic=True), ink=GREY)
        entry(painter, QRectF(40 * PT, 2 * PT, 100 * PT, LINE - 4 * PT), "", serif(), name=f"{unit.name} marches to")
        rule(painter, 40 * PT, 140 * PT, LINE - 3 * PT)
        for n, deed in enumerate(deeds):
            left = 150 * PT + n * (width - 150 * PT) / len(deeds)
            box(painter, QRectF(left, 6 * PT, BOX, BOX), crossed=False, name=f"{unit.name}, {deed}")
            write(painter, left + BOX + 3 * PT, lists.BASELINE, deed, serif(10))

    about = text.paragraph([Span(unit.name, bold=True), Span(place + way)], width, points=10.5)
    return [text.gap(3), *about, Flowable(LINE, paint)]


def _printables(db: Connection) -> list[Printable]:
    """A domain that the fog covers has none, since its lawful actions are unknown."""
    named = entities.names(db, "domain").items()
    return [Printable(str(key), name, partial(_logical_pages, key)) for key, name in named if not is_obscured(db, key)]


CATEGORY = PrintCategory(key="orders", title=tr("Order sheets"), order=40, printables=_printables, game="realm")
