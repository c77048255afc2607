"""The annals: the chronicle's major lines, year by year, divided into reigns."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from msgspec import Struct
from sqlalchemy import Connection

from orxdesk.campaign import chronicle
from orxdesk.campaign.chronicle import Entry, Line, Subject, Tone, Weight
from orxdesk.campaign.sentence import Sentence, say
from orxdesk.features.families.actions import queries as lives
from orxdesk.features.families.rules.family import Families, Person, Tie
from orxdesk.features.families.rules.heirs import Reign
from orxdesk.features.families.storage import reigns
from orxdesk.games.realm import storage
from orxdesk.games.realm.actions.chronicle_text import conquered_in, passing
from orxdesk.games.realm.actions.history.owners import Handover, handovers, parts_of_side, side_of
from orxdesk.games.realm.actions.history.prose import Prose
from orxdesk.games.realm.rules.living.court import kin_word
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.storage import owners
from orxdesk.rules.calendar import Date
from orxdesk.text import capitalised, counted, tr
from orxdesk.values import replace

_DECADE = 40
_STILL_FOREMOST = 2 / 3
"""The annals of the whole realm go on by one side's reigns while it has this share of the largest side's land."""


class Season(Struct, frozen=True):
    date: Date
    lines: Sequence[Line]


class Period(Struct, frozen=True):
    """A reign or, where nobody reigns, up to ten years. It includes the quarters `first` and `last`."""

    title: str
    first: int
    last: int
    lead: Sentence
    """Who the ruler was, and what the reign came to."""
    seasons: Sequence[Season]


def periods(db: Connection, side_id: int | None = None) -> list[Period]:
    """The annals of one side by its reigns, or of the whole campaign by those of whichever side is foremost."""
    realm, families = storage.load(db), lives.load(db)
    prose, sizes = Prose(realm), _Sizes(db)
    seasons = _seasons(db, realm, side_id, prose)
    ruled = [r for r in reigns.everywhere(db) if r.seat.id in (realm.sides if side_id is None else (side_id,))]
    starts = [*(each.date.quarter for each in seasons[:1]), *(reign.began for reign in ruled)]
    found = []
    reign: Reign | None = None
    first, end = min(starts, default=realm.date.quarter), realm.date.quarter
    while first <= end:
        before, reign = reign, _foremost(ruled, sizes.at(first), first, reign)
        last = min(end, _last_quarter(reign, ruled, first, end))
        own = [each for each in seasons if first <= each.date.quarter <= last]
        years = realm.date.calendar.years_name(first, last)
        if reign:
            lead = _lead(realm, families, reign, sizes)
            if before and before.seat != reign.seat:
                lead = say("From here the years are counted by the rulers of {side}.", side=reign.seat).then(lead)
            found.append(Period(f"{reign.ruler}, {years}", first, last, prose(lead), own))
        elif own:
            found.append(Period(capitalised(years), first, last, Sentence(), own))
        first = last + 1
    return found


class _Sizes:
    """How many domains each side held as any quarter began."""

    def __init__(self, db: Connection) -> None:
        self._tenures = [each for line in owners.tenures(db).values() for each in line]

    def greatest(self, side_id: int, first: int, last: int) -> int:
        """The most that a side held at the end of any quarter from the first to the last."""
        gains = {each.began for each in self._tenures if each.side_id == side_id and first <= each.began <= last}
        return max((self.at(quarter + 1)[side_id] for quarter in gains), default=0)

    def at(self, quarter: int) -> Counter[int]:
        begun = (each for each in self._tenures if each.began < quarter or each.began == 0)
        return Counter(each.side_id for each in begun if each.ended is None or quarter <= each.ended)


def _foremost(ruled: Sequence[Reign], sizes: Counter[int], quarter: int, before: Reign | None) -> Reign | None:
    """The reign by which a period that begins in this quarter is dated."""
    current = [r for r in ruled if r.began <= quarter and (r.ended is None or quarter <= r.ended)]
    most = max((sizes[reign.seat.id] for reign in current), default=0)

    def rank(reign: Reign) -> tuple[bool, int]:
        size = sizes[reign.seat.id]
        return before is not None and reign.seat == before.seat and size >= most * _STILL_FOREMOST, size

    return max(current, key=rank, default=None)


def _last_quarter(reign: Reign | None, ruled: Sequence[Reign], first: int, end: int) -> int:
    if reign:
        return end if reign.ended is None else reign.ended
    return min([(first // _DECADE + 1) * _DECADE, *(each.began for each in ruled if each.began > first)]) - 1


def _lead(realm: Realm, families: Families, reign: Reign, sizes: _Sizes) -> Sentence:
    person, began = families.people.get(reign.ruler_id or 0), realm.date.at(reign.began)
    parents = families.kin(person.id, Tie.PARENT) if person else []
    child = kin_word(tr("child"), realm.nobles.get(reign.ruler_id or 0))
    who = say(
        "{name}, {child} of {parents}," if parents else "{name}",
        name=person or reign.ruler,
        child=child,
        parents=parents,
    )
    age = person and _age_in(person, reign.began, realm.date.quarter)
    template = "{who} came to rule {side} in {date}" + (", aged {age}" if age else "")
    told = say(template, who=who, side=reign.seat, date=began.phrase, age=age)
    if person and (spouses := families.kin(person.id, Tie.SPOUSE)):
        children = len(families.kin(person.id, Tie.CHILD))
        issue = counted(children, "one child", "{n} children") if children else tr("no children")
        told = say("{told}; married {spouses}; and had {issue}", told=told, spouses=spouses, issue=issue)
    return say("{told}. {fortunes}", told=told, fortunes=_fortunes(reign, sizes, realm.date.quarter))


def _fortunes(reign: Reign, sizes: _Sizes, today: int) -> Sentence:
    """How long a reign lasted, and how the side grew or shrank in it."""
    side, last = reign.seat, today if reign.ended is None else reign.ended
    years = (last - reign.began) // 4
    length = counted(years, "a year", "{n} years") if years else tr("less than a year")
    was, now = sizes.at(reign.began + 1)[side.id], sizes.at(last + 1)[side.id]
    if not now:
        template = "After {length} the reign ended, and {side} with it"
    else:
        same = "stands where it began, with" if reign.ended is None else "ended as it began, with"
        change = same if was == now else "grew from {was} to" if was < now else "shrank from {was} to"
        opening = "In {length} so far" if reign.ended is None else "In a reign of {length}"
        template = f"{opening}, {{side}} {change} {{now}}"
    most = sizes.greatest(side.id, reign.began, last)
    template += ", though at its height it held {most}." if most > max(was, now) + 1 else "."
    size = counted(now, "{n} domain", "{n} domains")
    return say(template, length=length, side=side, was=was, now=size, most=most)


def _age_in(person: Person, quarter: int, today: int) -> int | None:
    """Everybody grows a year older as winter begins."""
    until = today if person.died is None else person.died
    return None if person.age is None else max(0, person.age - (until + 1) // 4 + (quarter + 1) // 4)


def _seasons(db: Connection, realm: Realm, side_id: int | None, prose: Prose) -> list[Season]:
    """Each season's major lines, with its changes of hands told briefly and together."""
    involving = () if side_id is None else ((Subject(side_id), *parts_of_side(db, side_id)),)
    entries, moves = defaultdict(list), defaultdict(list)
    for entry in chronicle.read(db, chronicle.Filter(weight=Weight.MAJOR, involving=involving)):
        entries[entry.date.quarter].append(entry)
    for key, line in owners.tenures(db).items():
        if any(side_id in (None, a.side_id, b.side_id) for a, b in pairwise(line)):
            for move in handovers(db, key):
                # Land that a GM deals out as the map is made has no history yet.
                is_dealt = move.entry is None and move.lost.began == move.lost.ended
                if side_id in (None, move.lost.side_id, move.gained.side_id) and not is_dealt:
                    moves[move.gained.began].append(move)
    told = ((each, list(_lines(realm, entries[each], moves[each]))) for each in sorted({*entries, *moves}))

    def reworded(line: Line) -> Line:
        return line if line.tone is Tone.NARRATION else replace(line, sentence=prose(line.sentence))

    return [Season(realm.date.at(quarter), list(map(reworded, lines))) for quarter, lines in told if lines]


def _lines(realm: Realm, entries: Sequence[Entry], moves: Sequence[Handover]) -> Iterator[Line]:
    """Conquests between the same two sides become one line, in the place of the first."""
    kept = {entry.id for entry in entries if conquered_in(entry.line) and entry.line.weight < Weight.GREAT}
    conquests = [move for move in moves if move.entry and move.entry.id in kept]
    conquests.sort(key=lambda move: move.entry.id if move.entry else 0)
    lines = {entry.id: entry.line for entry in entries if entry.id not in kept}
    for group in _by_sides(conquests):
        lines[min(move.entry.id for move in group if move.entry)] = _taken(realm, group)
    yield from (lines[key] for key in sorted(lines))
    for group in _by_sides([move for move in moves if move.entry is None]):
        domains = [realm.domains[move.gained.domain_id] for move in group]
        lost, gained = side_of(realm, group[0].lost), side_of(realm, group[0].gained)
        yield Line(passing(domains, lost, gained), weight=Weight.MAJOR)


def _by_sides(moves: Sequence[Handover]) -> list[list[Handover]]:
    def sides(move: Handover) -> tuple[int, int]:
        return move.lost.side_id, move.gained.side_id

    return [list(group) for _, group in groupby(sorted(moves, key=sides), sides)]


def _taken(realm: Realm, group: Sequence[Handover]) -> Line:
    template = "{gained} takes {domains} from {lost}."
    if all(move.regained for move in group):
        template = "{gained} wins back {domains} from {lost}."
    if len(group) == 1 and (entry := group[0].entry) and entry.line.dice:
        template = "{domains} throws its council from the windows, and goes over from {lost} to {gained}."
    lost, gained = side_of(realm, group[0].lost), side_of(realm, group[0].gained)
    domains = [realm.domains[move.gained.domain_id] for move in group]
    return Line(say(template, domains=domains, lost=lost, gained=gained), Tone.PLAIN, weight=Weight.MAJOR)
