"""A combatant on the board: its place in the order, its gauges, and what is the matter with it."""

from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFontMetrics, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from orxdesk.features.encounters.rules.board import Combatant, Figure, Side
from orxdesk.text import tr
from orxdesk_ui.theme.colours import colour
from orxdesk_ui.theme.fonts import px, sans
from orxdesk_ui.widgets.basics import STRETCH, row, tip
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.encounter_parts import paint_name_and_state, paint_row_card
from orxdesk_ui.widgets.score_bar import paint_score

_HEIGHT, _MORE, _BADGE, _NARROWEST_FIGURE, _WIDEST_FIGURE, _NAME = 40, 24, 20, 32, 76, 110


class Appearance(NamedTuple):
    combatant: Combatant
    place: int = 0
    """In the order of turns, from 1. It is 0 between encounters."""
    has_turn: bool = False
    part: str = ""
    """What it is in the roll that is planned."""


class CombatantRow(QWidget):
    """One combatant. All but its menu button is painted, since there may be a hundred rows."""

    picked = Signal(bool)
    """Whether Shift was down."""
    figure_picked = Signal(object)
    menu_wanted = Signal(QPoint)

    def __init__(self, combatant: Combatant) -> None:
        super().__init__()
        self.appearance = Appearance(combatant)
        self.more = Button("", lambda: self.menu_wanted.emit(self.more.below()), icon="dots-horizontal", role="tiny")
        self.more.setFixedWidth(px(_MORE))
        self.setLayout(row(STRETCH, self.more, margin=(4, 2)))
        self.setFixedHeight(px(_HEIGHT))
        self.setMouseTracking(True)
        self._describe()

    @property
    def state(self) -> str:
        return " · ".join(filter(None, (*self.appearance.combatant.states, self.appearance.part)))

    def show_appearance(self, appearance: Appearance) -> None:
        if appearance != self.appearance:
            self.appearance = appearance
            self._describe()
            self.update()

    def centre_of(self, key: str) -> QPoint:
        return next(rect for figure, rect in self._figures() if figure.key == key).center().toPoint()

    def paintEvent(self, event: QPaintEvent) -> None:
        combatant, place, _, part = self.appearance
        figures, tint = self._figures(), "own" if combatant.side is Side.PARTY else "foe"
        with QPainter(self) as painter:
            paint_row_card(painter, QRectF(self.rect()), marked=bool(part))
            if place:
                self._paint_place(painter)
            left, right = 9 + px(_BADGE + 6) * bool(place), figures[0][1].left() if figures else self.more.x()
            self._paint_words(painter, QRectF(left, px(3), right - left - 2, px(18)))
            for figure, rect in figures:
                label = _fitted_label(figure.label, rect.width())
                paint_score(painter, rect, label, figure.now, figure.full, tint, hurt=figure.is_worn)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if (figure := self._figure_at(event.position())) and figure.editable:
            self.figure_picked.emit(figure)
        else:
            self.picked.emit(bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        combatant = self.appearance.combatant
        if figure := self._figure_at(event.position()):
            self.setToolTip(tip(str(figure), tr("Click to change it.") if figure.editable else None))
        else:
            initiative = None if combatant.initiative is None else tr("Initiative {n}", n=combatant.initiative)
            self.setToolTip(tip(combatant.name, self.state, initiative))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(event.globalPos())

    def _describe(self) -> None:
        combatant = self.appearance.combatant
        words = [tr("has the turn") * self.appearance.has_turn, self.state, *map(str, combatant.figures)]
        self.setAccessibleName(combatant.name)
        self.setAccessibleDescription(", ".join(filter(None, words)))
        self.more.setAccessibleName(tr("More for {name}", name=combatant.name))

    def _paint_place(self, painter: QPainter) -> None:
        has_turn = self.appearance.has_turn
        badge = QRectF(8, (self.height() - px(_BADGE)) / 2, px(_BADGE), px(_BADGE))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour("accent" if has_turn else "hover"))
        painter.drawEllipse(badge)
        painter.setFont(sans(11, bold=has_turn))
        painter.setPen(colour("on_accent" if has_turn else "muted"))
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, str(self.appearance.place))

    def _paint_words(self, painter: QPainter, line: QRectF) -> None:
        combatant = self.appearance.combatant
        if not self.state:
            line.moveTop((self.height() - line.height()) / 2)
        standing, bad = combatant.standing, bool(combatant.states)
        paint_name_and_state(painter, line, combatant.name, self.state, standing=standing, bad=bad)

    def _figures(self) -> list[tuple[Figure, QRectF]]:
        """Those that fit beside the name, each with its place. The menu has them all."""
        right, measure = self.width() - 6 - px(_MORE), QFontMetrics(sans(9)).horizontalAdvance
        places, width = [], 0
        for figure in self.appearance.combatant.figures:
            own = min(px(_WIDEST_FIGURE), max(px(_NARROWEST_FIGURE), measure(figure.label.upper()) + 10))
            if width + own > right - px(_NAME):
                break
            places.append((figure, QRectF(width, px(3), own - 2, px(34))))
            width += own
        return [(figure, rect.translated(right - width, 0)) for figure, rect in places]

    def _figure_at(self, at: QPointF) -> Figure | None:
        return next((figure for figure, rect in self._figures() if rect.contains(at)), None)


def _fitted_label(label: str, width: float) -> str:
    return QFontMetrics(sans(9)).elidedText(label.upper(), Qt.TextElideMode.ElideRight, int(width))
