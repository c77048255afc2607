"""Prep set compactly for the table: in two columns, with foes, tables and maps where it names them."""

from collections.abc import Callable, Iterable, Sequence

from orxdesk.actions.registry import registry_of
from orxdesk.campaign import entities
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.notes import links
from orxdesk.campaign.secrecy.player_view import has_sheet
from orxdesk.sheets.catalogue import card_kinds, card_of
from orxdesk.text import tr
from orxdesk.values import replace
from orxdesk_ui.printing import lists, pagination, pen, text
from orxdesk_ui.printing.job import PrintJob
from orxdesk_ui.printing.marks import Anchor, entity_key
from orxdesk_ui.printing.note import barred, note_flowables
from orxdesk_ui.printing.pagination import Figure
from orxdesk_ui.printing.paper import Frame, LogicalPage
from orxdesk_ui.printing.pen import PT, Flowable
from orxdesk_ui.printing.text import Span
from orxdesk_ui.widgets.markdown.inline import plain_words

POINTS = 10
_COLUMNS = 2
_INDENT = 7 * PT


class CompactText:
    """Collects one print's text. A stat line is repeated wherever it is needed; all else is set once."""

    def __init__(
        self, job: PrintJob, frame: Frame, inserts: Iterable[tuple[str, Callable[["CompactText", Entity], None]]]
    ) -> None:
        self.job, self.frame, self.width = job, frame, pagination.column_of(frame, _COLUMNS).width
        self.places: dict[int, str] = {}
        """By id, what is in the print, with the words that lead a reader to it."""
        self._inserts = dict(inserts)
        self._flow: list[Flowable] = []
        self._figures: list[Figure] = []

    def add(self, flowables: Iterable[Flowable]) -> None:
        self._flow += flowables

    def add_figure(self, flowables: Sequence[Flowable]) -> None:
        """Add something as wide as the page, to stand at the top of the page that has what is added next."""
        self._flow.append(marker := Flowable(0, keep_with_next=True))
        self._figures.append(Figure(marker, flowables))

    def add_heading(self, words: str, entity_id: int | None = None) -> None:
        """Add a ruled heading, which is a bookmark. Links to the entity lead to it."""
        anchor = Anchor("" if entity_id is None else entity_key(entity_id), words)
        self.add([*text.heading(words, self.width, points=12, above=9, anchor=anchor), text.head_rule(self.width)])

    def add_lead(self, spans: Sequence[Span], anchor: Anchor | None = None) -> None:
        """Add a line that begins an entry, and stays with what follows it."""
        first, *rest = text.paragraph(spans, self.width, points=POINTS + 1)
        self.add(replace(line, keep_with_next=True) for line in (replace(first, anchor=anchor), *rest))

    def add_paragraph(self, *spans: Span) -> None:
        self.add([*text.paragraph(spans, self.width, points=POINTS), text.gap(3)])

    def add_notes(self, markdown: str, source_id: int) -> None:
        self.add(self._notes(markdown, source_id, self.width))

    def linked(self, source_id: int, *texts: str) -> list[Entity]:
        """What the texts of an entity link to, in order."""
        found = (target for each in texts for target in links.targets(self.job.db, source_id, each).values())
        return [entity for key in dict.fromkeys(found) if key and (entity := entities.get(self.job.db, key))]

    def add_named(self, named: Iterable[Entity]) -> None:
        """Add the stat lines, and then the tables and maps, among things that were named. Players have their sheets."""
        named = list(named)
        for entity in named:
            if self.has_stat_line(entity) and not entity.player:
                self.add_stat_line(entity)
        for entity in named:
            if entity.kind in self._inserts and entity.id not in self.places:
                self.places[entity.id] = entity.name
                self._inserts[entity.kind](self, entity)

    def has_insert(self, entity: Entity) -> bool:
        return entity.kind in self._inserts

    def has_stat_line(self, entity: Entity) -> bool:
        return entity.kind in card_kinds(registry_of(self.job.db)) and has_sheet(self.job.db, entity.id)

    def add_stat_line(self, entity: Entity, count: str = "1", *, notes: bool = False) -> None:
        """Add what its card says, as a paragraph. The first time, its notes follow if asked for or on its card."""
        card, is_first, width = card_of(self.job.db, entity), entity.id not in self.places, self.width - _INDENT
        self.places.setdefault(entity.id, entity.name)
        scores = [f"{label}\N{NO-BREAK SPACE}{value}" for label, value in card.figures if value not in (None, "")]
        spans = [Span(f"{count} × " * (count != "1") + card.title, bold=True), Span(f" {card.kicker}. ", italic=True)]
        spans.append(Span(_sentence(", ".join(scores))))
        for lead, words in (line for line in card.lines if line[1]):
            spans += [Span(lead and f"{lead}\N{NO-BREAK SPACE}", bold=True), Span(_sentence(plain_words(words)))]
        lines = text.paragraph([span for span in spans if span.text], width, points=POINTS - 0.5)
        lines = [replace(line, keep_with_next=line is not lines[-1]) for line in lines]
        if is_first and (notes or card.notes):
            lines += self._notes(entity.notes, entity.id, width, POINTS - 0.5)[:-1]
        self.add([*(barred(line, _INDENT, dashed=False) for line in lines), text.gap(5)])

    def pages(self, kicker: str, title: str, credit: str, *, ruled: bool = False) -> list[LogicalPage]:
        """The finished pages. If `ruled`, what is left of the last has lines for notes."""
        head = [*text.title(kicker, title, self.frame.width), text.gap(4)]
        pages = pagination.in_columns(head, self._flow, self.frame, _COLUMNS, self._figures)
        if ruled:
            pages[-1] += lists.notes_in(self.frame.height - pen.height_of(pages[-1]), self.frame.width)
        return pagination.numbered(self.frame, pages, title, credit)

    def _notes(self, markdown: str, source_id: int, width: float, points: float = POINTS) -> list[Flowable]:
        return note_flowables(self.job.db, markdown, width, source_id, points=points, tallest=self.frame.height / 4)


def _sentence(words: str) -> str:
    return words and (f"{words} " if words.endswith((".", "!", "?", "…")) else tr("{words}. ", words=words))
