"""The map as its borders moved, as a chapter of the book."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TypeVar

from orxdesk.games.realm import storage
from orxdesk.games.realm.rules.fog import UNKNOWN, Sight
from orxdesk.games.realm.rules.model import Domain
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.terms import PRESTIGE
from orxdesk.games.realm.storage import snapshots
from orxdesk.text import counted, listed, name_key, tr
from orxdesk_ui.games.realm.prints.map_pages import chart_of, map_flowables
from orxdesk_ui.printing import pagination, pen, text
from orxdesk_ui.printing.chapter import Chapter, ChapterContent, section
from orxdesk_ui.printing.job import PrintJob
from orxdesk_ui.printing.paper import Frame
from orxdesk_ui.printing.pen import PT, Flowable

T = TypeVar("T")
_MOST_LOOKED_AT, _MOST_MAPS, _MOST_NAMED = 60, 16, 8


def _maps(job: PrintJob, frame: Frame) -> ChapterContent:
    now, turns = storage.load(job.db), list[Realm]()
    moments = _spread(snapshots.past_seasons(job.db), _MOST_LOOKED_AT)
    for n, moment in enumerate(moments):
        realm = snapshots.recall(job.db, moment.id)
        if realm.domains and (not turns or _holders(realm) != _holders(turns[-1])):
            turns.append(realm)
        yield 0.3 * n / len(moments)
    shown = [*_spread(turns, _MOST_MAPS - 1), *[now] * bool(now.domains or now.drawings)]
    for n, realm in enumerate(shown):
        title = tr("Today: {date}", date=realm.date) if realm is now else str(realm.date)
        moved = _moved(shown[n - 1], realm) if n else []
        news = " ".join(_gains(realm, moved))
        head = [*section(title, frame, f"map:{n}", points=13), *(text.paragraph(news, frame.width) if news else ())]
        head.append(text.gap(3))
        # The others go two to a page, so an odd one out has the first to itself.
        whole = realm is now or (n == 0 and len(shown) % 2 == 0)
        height = (frame.height - 74 * PT * (n < 1 + len(shown) % 2)) / (1 if whole else 2) - pen.height_of(head)
        chart = chart_of(job, realm, () if realm is now else {domain.id for domain in moved})
        flowables = map_flowables(chart, frame.width, max(height, 200 * PT), signs=whole)
        yield from pagination.together([*head, *flowables])
        yield 0.3 + 0.7 * (n + 1) / len(shown)
    if now.domains:
        yield from section(tr("The domains"), frame, "domains", points=13)
        yield from _gazetteer(now, frame.width)


def _gazetteer(realm: Realm, width: float) -> list[Flowable]:
    def row(domain: Domain) -> list[str]:
        kind = realm.rules.types[domain.type].label + tr(", razed") * domain.razed
        perks = ", ".join(perk.label for perk in realm.perks_of(domain))
        known = [str(domain.prestige), perks] if realm.sight(domain.id) >= Sight.OUTLINE else [UNKNOWN] * 2
        return [domain.name, kind, realm.sides[domain.side_id].name, *known]

    rows = sorted(map(row, realm.domains.values()), key=lambda cells: (name_key(cells[2]), name_key(cells[0])))
    headings = [tr("Domain"), "", tr("Side"), realm.rules.resources[PRESTIGE].label, tr("Perks")]
    return text.table(headings, rows, width, points=10, shares=(4, 2.5, 4.5, 2, 6), centred=[3])


def _holders(realm: Realm) -> dict[int, int]:
    return {domain.id: domain.side_id for domain in realm.domains.values()}


def _moved(before: Realm, after: Realm) -> list[Domain]:
    held = _holders(before)
    return [domain for domain in after.domains.values() if held.get(domain.id) != domain.side_id]


def _gains(realm: Realm, moved: Sequence[Domain]) -> Iterator[str]:
    gained = defaultdict(list)
    for domain in moved:
        gained[realm.sides[domain.side_id].name].append(domain.name)
    for side, names in gained.items():
        domains = listed(names) if len(names) <= _MOST_NAMED else counted(len(names), "{n} domain", "{n} domains")
        yield tr("To {side}: {domains}.", side=side, domains=domains)


def _spread(items: Sequence[T], most: int) -> Sequence[T]:
    """At most `most` of the items, evenly spaced, with the first and the last among them."""
    return items if len(items) <= most else [items[n * (len(items) - 1) // (most - 1)] for n in range(most)]


CHAPTER = Chapter(20, tr("The land and its borders"), _maps)
