"""The legend of a printed map."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from orxdesk.games.realm.rules.map.drawing import DrawingKind
from orxdesk.games.realm.rules.model import Side
from orxdesk.text import counted, tr
from orxdesk_ui.games.realm.map.domain_item import signs_of
from orxdesk_ui.games.realm.map.link_lines import kinds_in_use, paint_link
from orxdesk_ui.games.realm.map.scenery import Scenery
from orxdesk_ui.games.realm.prints.chart import SHADE, RealmChart, paint_scenery
from orxdesk_ui.games.realm.prints.lettering import Lettering, paint_seat, paint_siege
from orxdesk_ui.printing import pen, text
from orxdesk_ui.printing.pen import BLACK, GREY, PT, Flowable, paint_tag
from orxdesk_ui.theme.icons import paint_icon

_SIGN = QRectF(0, 2 * PT, 26 * PT, 13 * PT)
_MIDDLE = _SIGN.center()
_Sign = Callable[[QPainter], object]


def legend(chart: RealmChart, lettering: Lettering, width: float, *, signs: bool = True) -> list[Flowable]:
    held = Counter(domain.side_id for domain in chart.realm.domains.values())
    sides: list[tuple[_Sign, str]] = [
        (partial(_swatch, chart, side), f"{side.name} ({held[side.id]})") for side in chart.sides
    ]
    sides += [(_shaded, tr("Changed hands"))] * bool(chart.changed)
    flowables = [text.gap(4), *_in_columns(sides, width, 160 * PT)]
    if signs:
        flowables += _in_columns(list(_signs(chart, lettering)), width, 112 * PT)
        for n, pin in enumerate(lettering.pins, 1):
            flowables += _entry(partial(paint_tag, at=_MIDDLE, words=str(n), radius=6 * PT, dark=True), pin.text, width)
    if lettering.left_out and signs:
        names = counted(lettering.left_out, "{n} name has no room", "{n} names have no room")
        flowables += text.paragraph(
            tr("{names} at this size. A larger poster shows more.", names=names), width, points=9, ink=GREY
        )
    return flowables


def _signs(chart: RealmChart, lettering: Lettering) -> Iterator[tuple[_Sign, str]]:
    realm, radius = chart.realm, 6 * PT if lettering.detailed else 2 * PT
    domains = realm.domains.values()
    for kind in (kind for kind in realm.rules.types.values() if any(domain.type == kind.key for domain in domains)):
        yield partial(paint_seat, at=_MIDDLE, radius=radius, kind=kind), kind.label
    for (ink, words), drawing in chart.signs(lettering.scale).items():
        sample = Scenery(replace(drawing, points="0,0" if words else "-250,0 250,0"))
        size = (0.3 if ink is DrawingKind.SITES else 0.45) * PT
        placing = QTransform.fromTranslate(*_MIDDLE.toTuple()).scale(size, size)
        yield partial(paint_scenery, sample, placing), tr("water" if words == "wave" else words or ink).capitalize()
    for link in kinds_in_use(realm):
        yield partial(_link, link.line), link.label if realm.link_kinds else tr("Link")
    if any(map(realm.besieged, domains)):
        yield partial(paint_siege, at=_MIDDLE, radius=4.6 * PT), tr("Besieged")
    if lettering.detailed:
        icons = {"close": tr("Razed")} if any(domain.razed for domain in domains) else {}
        icons |= {each.icon: each.label for each in (realm.rules.troops[u.kind] for u in realm.units.values())}
        icons |= {perk.icon: perk.label for domain in domains for perk in signs_of(realm.rules, domain)}
        rect = QRectF(_MIDDLE.x() - 5.5 * PT, _MIDDLE.y() - 5.5 * PT, 11 * PT, 11 * PT)
        yield from ((partial(paint_icon, name=icon, rect=rect, fill=BLACK), label) for icon, label in icons.items())


def _in_columns(entries: Sequence[tuple[_Sign, str]], width: float, narrowest: float) -> list[Flowable]:
    across = max(1, int(width // narrowest))
    cells = [pen.stacked(_entry(sign, words, width / across)) for sign, words in entries]
    return [pen.beside(cells[n : n + across], width / across) for n in range(0, len(cells), across)]


def _entry(sign: _Sign, words: str, width: float) -> list[Flowable]:
    lines = text.paragraph(words, width - 2 * PT, points=9.5, indent=_SIGN.width() + 4 * PT)
    return [Flowable(2.5 * PT, sign, keep_with_next=True), *lines, text.gap(2)]


def _swatch(chart: RealmChart, side: Side, painter: QPainter) -> None:
    area = QPainterPath()
    area.addRect(_SIGN)
    chart.paint_ground(painter, area, side)
    pen.box(painter, _SIGN)
    paint_tag(painter, QPointF(_SIGN.right() - 5.5 * PT, _MIDDLE.y()), chart.letter(side.id), 4 * PT)


def _shaded(painter: QPainter) -> None:
    painter.fillRect(_SIGN, SHADE)
    pen.box(painter, _SIGN)


def _link(line: str, painter: QPainter) -> None:
    ends = QPointF(3 * PT, _MIDDLE.y()), QPointF(_SIGN.right() - 3 * PT, _MIDDLE.y())
    paint_link(painter, line, *ends, BLACK, 0.8 * PT)
