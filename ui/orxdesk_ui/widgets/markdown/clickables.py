"""Finds the places in a note that can be clicked, and where they lead."""

import re

from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QTextDocument
from sqlalchemy import Connection

from orxdesk.actions.link_support import BuiltInChart, LinkSupport
from orxdesk.actions.registry import registry_of
from orxdesk.lazy import lazy_imports
from orxdesk.rules.markup.clickables import Address, Clickable, Roll, Tag
from orxdesk.rules.markup.links import Link, find_links
from orxdesk.rules.markup.spans import Span, masked, outside_code
from orxdesk.text import name_key

with lazy_imports():
    from orxdesk.campaign.notes import links
    from orxdesk.rules.markup.dice import find_dice
    from orxdesk.rules.markup.pictures import find_pictures
    from orxdesk.rules.markup.tags import find_tags

_ADDRESS = re.compile(r"(?<=[(<])https?://[^\s()<>\0]+")


class ClickableDocument(QTextDocument):
    """A document that knows what each of its anchors stands for."""

    def __init__(self) -> None:
        super().__init__()
        self.spots: list[Clickable] = []
        """An anchor's address is its place in this list."""

    def spot_at(self, point: QPoint) -> Clickable | None:
        anchor = self.documentLayout().anchorAt(QPointF(point))
        return self.spots[int(anchor)] if anchor else None


def find_clickables(line: str) -> list[tuple[Span, Clickable]]:
    """The links, addresses, tags and dice in a line of Markdown source, with their spans."""
    found: list[tuple[Span, Clickable]] = [*find_links(line)]
    rest = masked(outside_code(line), (span for span, _ in (*found, *find_pictures(line))))
    found += [(Span(*address.span()), Address(address[0])) for address in _ADDRESS.finditer(rest)]
    found += [(span, Tag(name)) for span, name in find_tags(rest)]
    rest = masked(rest, (span for span, _ in found))
    return found + [(span, Roll(notation)) for span, notation in find_dice(rest)]


def chart_meant(db: Connection, link: Link) -> BuiltInChart | None:
    """The built-in chart that a link names, unless something in the campaign has that name."""
    found = (support.charts().get(name_key(link.name)) for support in registry_of(db).extensions(LinkSupport))
    chart = next(filter(None, found), None)
    return chart if chart and not links.namesakes(db, link.name) else None


def loose_links(db: Connection, source_id: int | None, text: str) -> set[tuple[str, int]]:
    """The keys of the links in `text` that lead nowhere."""
    targets = links.targets(db, source_id, text)
    return {key for key, target in targets.items() if target is None and not chart_meant(db, Link(key[0]))}
