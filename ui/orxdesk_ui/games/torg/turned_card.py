"""The card that is turned for the round."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from orxdesk.games.torg.rules import glossary
from orxdesk.games.torg.rules.glossary import ROUND_EFFECTS, Side
from orxdesk.games.torg.rules.state import TorgState
from orxdesk.text import tr
from orxdesk_ui.theme.colours import colour
from orxdesk_ui.theme.fonts import px, sans, title
from orxdesk_ui.theme.icons import paint_icon
from orxdesk_ui.widgets.basics import tip


class TurnedCardView(QWidget):
    """Draws the card turned for this round, or a card's back until one is turned."""

    def __init__(self) -> None:
        super().__init__()
        self.heading, self._tint = "", ""
        self.lines: list[tuple[str, str, str]] = []
        self.setAccessibleName(tr("The turned card"))
        self.setFixedHeight(px(92))

    def show_card(self, state: TorgState) -> None:
        turned, self.lines = state.turned, []
        if turned is None:
            self.heading = tr("Turn a card to start a round") if state.story.in_scene else tr("No Scene is under way")
        else:
            self.heading = tr("Round {n}: {side} first", n=state.story.round, side=tr(turned.first.value))
            self._tint = "own" if turned.first is Side.HEROES else "hurt"
            for side in sorted(Side, key=lambda side: side is not turned.first):
                effect = turned.effect_on(side)
                tint = "muted" if effect is None else "good" if effect.helps else "bad"
                self.lines.append((side.label, ROUND_EFFECTS[effect] if effect else "–", tint))
            self.lines.append((tr("Approved"), ", ".join(turned.approved_labels) or "–", "text"))
        said = [self.heading, *(f"{name}: {text}" for name, text, _ in self.lines)]
        if ". ".join(said) != self.accessibleDescription():
            self.setAccessibleDescription(". ".join(said))
            self.setToolTip(tip(*said, glossary.APPROVED))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        frame, shape = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), QPainterPath()
        shape.addRoundedRect(frame, 9, 9)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(shape, colour("card" if self.lines else "chosen"))
            (self._paint_face if self.lines else self._paint_back)(painter, frame, shape)
            painter.strokePath(shape, colour("ghost"))

    def _paint_back(self, painter: QPainter, frame: QRectF, shape: QPainterPath) -> None:
        painter.setPen(colour("accent", 0.5))
        painter.drawRoundedRect(frame.adjusted(5, 5, -5, -5), 6, 6)
        paint_icon(
            painter, "weather-lightning", QRectF(frame.center().x() - px(17), px(14), px(34), px(34)), colour("accent")
        )
        painter.setPen(colour("text"))
        painter.drawText(frame.adjusted(0, px(44), 0, -5), Qt.AlignmentFlag.AlignCenter, self.heading)

    def _paint_face(self, painter: QPainter, frame: QRectF, shape: QPainterPath) -> None:
        band = QRectF(frame.left(), frame.top(), frame.width(), px(28))
        painter.setClipPath(shape)
        painter.fillRect(band, colour(self._tint))
        painter.setClipping(False)
        painter.setFont(title(14))
        painter.setPen(colour("on_die"))
        painter.drawText(band, Qt.AlignmentFlag.AlignCenter, self.heading)
        for n, (name, text, tint) in enumerate(self.lines):
            line = QRectF(px(9), band.bottom() + px(4 + 19 * n), frame.width() - px(12), px(19))
            painter.setFont(sans(11))
            painter.setPen(colour("muted"))
            painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, name)
            line.setLeft(px(70))
            painter.setFont(sans(12, bold=tint != "muted"))
            painter.setPen(colour(tint))
            fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(line.width()))
            painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, fitted)
