"""The annals as a book, by reign, with maps and family trees; and where things stand, on paper."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby, pairwise

from sqlalchemy import Connection

from orxdesk.campaign import chronicle, entities, settings
from orxdesk.campaign.chronicle import Line, Tone, Weight
from orxdesk.campaign.secrecy.player_view import audience_of
from orxdesk.campaign.sentence import Sentence, say
from orxdesk.features.families.actions import queries as lives
from orxdesk.features.families.rules.family import Families
from orxdesk.features.families.rules.ruling_line import ruling_line
from orxdesk.features.families.rules.tree import fitted, founders
from orxdesk.features.families.storage import reigns
from orxdesk.games.realm import GAME, storage
from orxdesk.games.realm.actions.history import annals, war_records
from orxdesk.games.realm.actions.history.annals import Season
from orxdesk.games.realm.actions.history.prose import Prose
from orxdesk.games.realm.actions.history.standing import where_things_stand
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.storage import owners, snapshots
from orxdesk.text import capitalised, name_key, tr
from orxdesk.values import replace
from orxdesk_ui.features.families.prints import reigns_table, tree_flowables
from orxdesk_ui.features.families.tree_painter import Title, titles
from orxdesk_ui.features.printing.book import book_pages, chapter_head
from orxdesk_ui.games.realm.prints.map_pages import chart_of, map_flowables
from orxdesk_ui.printing import pagination, text
from orxdesk_ui.printing.category import Printable, PrintCategory
from orxdesk_ui.printing.chapter import Chapter, ChapterContent, section
from orxdesk_ui.printing.job import INKS, PrintJob
from orxdesk_ui.printing.paper import Frame, LogicalPage
from orxdesk_ui.printing.pen import GREY, PT, Flowable, height_of
from orxdesk_ui.widgets.markdown.inline import styled_runs

_MARGIN = 34 * PT
"""In which each year's number hangs."""
_MAP_SHARE, _TREE_SHARE = 0.52, 0.7
"""Of a page's height."""
_TREE_SCALE = 0.6 * PT
_BY_YEAR = tr("Year by year")


def _spans(sentence: Sentence, *, bold: bool = False, italic: bool = False) -> list[text.Span]:
    return [
        text.Span(run.text.replace("\n", " "), bold or look.font().bold(), italic != look.fontItalic())
        for run, look in styled_runs(sentence)
    ]


def _reigns(side_id: int | None, job: PrintJob, frame: Frame) -> ChapterContent:
    """Each reign, with a map of how it began.

    A map that does not fit where it is due waits for the next page, or gives way to the next reign's.
    """
    periods, wars = annals.periods(job.db, side_id), storage.load(job.db).wars
    flow, waiting, mapped = list[Flowable](), list[Flowable](), None
    for n, period in enumerate(periods):
        flow += section(period.title, frame, f"reign:{period.first}")
        flow += text.paragraph(_spans(period.lead, italic=True), frame.width, points=10.5) if period.lead else []
        realm = _realm_in(job.db, period.first)
        if realm.domains and (mapped is None or _has_moved(mapped, realm, side_id)):
            waiting, mapped = _map(job, frame, realm), realm
        for _, seasons in groupby(period.seasons, lambda season: season.date.year):
            if waiting and _room_after(flow, frame) >= height_of(waiting):
                flow, waiting = [*flow, *waiting], []
            flow += _year(list(seasons), wars, frame.width)
        yield (n + 1) / len(periods)
    now = storage.load(job.db)
    yield from (*flow, *waiting, *(_map(job, frame, now) if mapped and _has_moved(mapped, now, side_id) else ()))


def _room_after(flow: Sequence[Flowable], frame: Frame) -> float:
    """The height that is left on the page where a chapter's flowables end."""
    pages = pagination.paginate([*chapter_head(_BY_YEAR, _BY_YEAR, frame.width), *flow], frame.height)
    return frame.height - height_of(pages[-1])


def _year(seasons: Sequence[Season], wars: Container[int], width: float) -> Iterator[Flowable]:
    yield Flowable(6 * PT, gap=True)
    for season in seasons:
        spans = [text.Span(f"{capitalised(season.date.season_name)}.", italic=True)]
        for line in season.lines:
            spans += [text.Span(" "), *_spans_of_line(line, wars)]
        marker = f"{season.date.year} " if season is seasons[0] else ""
        yield from text.paragraph(spans, width, points=10.5, indent=_MARGIN, marker=marker)


def _spans_of_line(line: Line, wars: Container[int]) -> list[text.Span]:
    """A great line has the names of its wars in bold or, if it names none, its first sentence."""
    spans = _spans(line.sentence, italic=line.tone is Tone.NARRATION)
    if line.weight is not Weight.GREAT:
        return spans
    named = [run.entity_id in wars for run, _ in styled_runs(line.sentence)]
    if any(named):
        return [replace(span, bold=is_war) for span, is_war in zip(spans, named, strict=True)]
    for n, span in enumerate(spans):
        end, stop, rest = span.text.partition(". ")
        spans[n] = replace(span, text=end + stop, bold=True)
        if stop:
            return [*spans[: n + 1], replace(span, text=rest), *spans[n + 1 :]]
    return spans


def _realm_in(db: Connection, quarter: int) -> Realm:
    """The realm in the first recorded season from this quarter on, or else as it is."""
    moment = next((each for each in snapshots.past_seasons(db) if each.date.quarter >= quarter), None)
    return snapshots.recall(db, moment.id) if moment else storage.load(db)


def _has_moved(before: Realm, after: Realm, side_id: int | None) -> bool:
    """Whether any domain has changed hands or, given a side, whether that has won or lost one."""
    pairs = ((before.domains.get(key, now).side_id, now.side_id) for key, now in after.domains.items())
    return any(was != now and side_id in (None, was, now) for was, now in pairs)


def _map(job: PrintJob, frame: Frame, realm: Realm) -> list[Flowable]:
    title = text.Span(tr("The borders in {date}", date=realm.date.phrase), italic=True)
    head = [Flowable(10 * PT), *text.paragraph([title], frame.width, points=10, ink=GREY)]
    drawn = map_flowables(chart_of(job, realm), frame.width, frame.height * _MAP_SHARE, signs=False)
    return pagination.together([*head, *drawn, Flowable(6 * PT)])


def _wars(side_id: int | None, job: PrintJob, frame: Frame) -> ChapterContent:
    realm = storage.load(job.db)
    prose = Prose(realm)
    for war in realm.wars.values():
        if side_id is None or side_id in war.side_ids:
            yield from text.heading(war.name, frame.width, points=11, above=8)
            yield from text.paragraph(_spans(prose(war_records.summary(realm, war))), frame.width, points=10)


def _houses(side_id: int | None, job: PrintJob, frame: Frame) -> ChapterContent:
    """Each side's line of rulers with their family trees, and then those of the domains that have had several."""
    sides, everywhere, families = storage.load(job.db).sides, reigns.everywhere(job.db), lives.load(job.db)
    ruled, lines = titles(everywhere), defaultdict(list)
    for reign in everywhere:
        lines[reign.seat].append(reign)
    has_sides = any(seat.id in sides for seat in lines)
    seats = [seat for seat, line in lines.items() if seat.id in sides or len(line) > 1 or not has_sides]
    seats = sorted((seat for seat in seats if side_id in (None, seat.id)), key=lambda seat: seat.id not in sides)
    for n, seat in enumerate(seats):
        head = [*section(seat.name, frame, f"seat:{seat.id}"), *reigns_table(lines[seat], frame.width)]
        rulers = list(dict.fromkeys(reign.ruler_id or 0 for reign in lines[seat] if reign.ruler_id in families.people))
        for drawn in _trees(families, rulers, ruled, frame) if seat.id in sides or not has_sides else ():
            yield from pagination.together([*head, text.gap(10), drawn])
            head = []
        yield from head
        yield (n + 1) / len(seats)


def _trees(families: Families, rulers: Sequence[int], ruled: Mapping[int, Title], frame: Frame) -> Iterator[Flowable]:
    """The rulers' family trees. A line that is too long for a page is drawn in parts, which share a ruler."""
    kin, height, drawn = ruling_line(families, rulers), frame.height * _TREE_SHARE, list[Flowable]()
    undrawn, is_cut = set(rulers), False
    for founder, members in founders(kin):
        if members & undrawn:
            undrawn -= members
            tree = fitted(kin, founder, frame.width / _TREE_SCALE, height / _TREE_SCALE)
            drawn += (tiles := tree_flowables(tree, ruled, frame.width, height, _TREE_SCALE))
            is_cut = is_cut or len(tiles) > 1
    if is_cut and len(rulers) > 2:
        middle = len(rulers) // 2
        for part in (rulers[: middle + 1], rulers[middle:]):
            yield from _trees(families, part, ruled, frame)
    else:
        yield from drawn


def _owners(side_id: int | None, job: PrintJob, frame: Frame) -> ChapterContent:
    realm = storage.load(job.db)
    for domain in sorted(realm.domains.values(), key=lambda each: name_key(each.name)):
        line = owners.of_domain(job.db, domain.id)
        if len(line) > 1 and any(side_id in (None, tenure.side_id) for tenure in line):
            later = (f"{b.side} ({realm.date.at(b.began).year})" for _, b in pairwise(line))
            held = tr("{first}, then {later}.", first=line[0].side, later=", ".join(later))
            yield Flowable(3 * PT, gap=True)
            yield from text.paragraph(
                [text.Span(f"{domain.name}. ", bold=True), text.Span(held)], frame.width, points=10
            )


def _book(side_id: int | None, title: str, job: PrintJob) -> Iterator[LogicalPage | float]:
    chapters = [
        Chapter(1, _BY_YEAR, partial(_reigns, side_id)),
        Chapter(2, tr("The wars"), partial(_wars, side_id), columns=2),
        Chapter(3, tr("Who held each domain"), partial(_owners, side_id), columns=2),
        Chapter(4, tr("Rulers and their families"), partial(_houses, side_id)),
    ]
    return book_pages(job, chapters, title)


def _standing(job: PrintJob) -> list[LogicalPage]:
    frame, title, flow = job.choices.frame, tr("Where things stand"), list[Flowable]()
    for topic in where_things_stand(job.db):
        flow += text.heading(topic.title, frame.width)
        for fact in topic.facts:
            heading = _spans(say("{heading}. ", heading=fact.heading), bold=True) if fact.heading else []
            flow += [*text.paragraph([*heading, *_spans(fact.text)], frame.width, points=10.5), text.gap(3)]
        flow += [] if topic.facts else text.paragraph(topic.nothing, frame.width, points=10.5, ink=GREY)
    head = text.title(f"{settings.title(job.db)} · {settings.today(job.db)}", title, frame.width)
    return pagination.flowed(frame, [*head, *flow], title, GAME.credit)


def _has_annals(db: Connection) -> bool:
    return bool(chronicle.read(db, chronicle.Filter(weight=Weight.MAJOR), 1) or reigns.everywhere(db))


def _whole(db: Connection) -> list[Printable]:
    title = tr("The annals")
    return [Printable("whole", title, partial(_book, None, title))] if _has_annals(db) else []


def _of_sides(db: Connection) -> Iterator[Printable]:
    for key, name in entities.names(db, "side").items() if _has_annals(db) else ():
        title = tr("The annals of {side}", side=name)
        yield Printable(str(key), title, partial(_book, key, title))


def _for_the_gm(db: Connection) -> list[Printable]:
    is_offered = audience_of(db).is_gm and "domain" in entities.kinds_in_use(db)
    return [Printable("now", tr("Where things stand"), _standing)] if is_offered else []


PRINT_CATEGORIES = [
    PrintCategory(key="standing", title=tr("Where things stand"), order=76, printables=_for_the_gm, game=GAME.key),
    PrintCategory(key="annals", title=tr("The annals"), order=77, printables=_whole, settings=[INKS]),
    PrintCategory(
        key="side-annals",
        title=tr("Annals of each side"),
        order=78,
        printables=_of_sides,
        settings=[INKS],
        game=GAME.key,
    ),
]
