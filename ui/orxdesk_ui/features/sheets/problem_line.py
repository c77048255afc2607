"""A line to type a formula in, which underlines a mistake and says under itself what is wrong."""

import re

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QLineEdit, QWidget

from orxdesk.features.definitions.rules.checking import Unsound
from orxdesk.refusal import Refusal
from orxdesk.rules.dice.notation import NotationError
from orxdesk_ui.theme.colours import colour
from orxdesk_ui.widgets.basics import Label, column

_TOKEN = re.compile(r"[\w.]+|.?")


class _UnderlinedLine(QLineEdit):
    def __init__(self) -> None:
        super().__init__()
        self.wrong: tuple[int, int] | None = None
        """Where the mistake begins and ends in the text."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.wrong is None:
            return
        advance, text = self.fontMetrics().horizontalAdvance, self.text()
        # The cursor's place tells how far the text is scrolled.
        origin = self.cursorRect().center().x() - advance(text[: self.cursorPosition()])
        left, right = (origin + advance(text[:at]) for at in self.wrong)
        y = self.cursorRect().bottom() + 1
        points = [QPointF(x, y + n % 2 * 2) for n, x in enumerate(range(left, max(right, left + 8) + 2, 2))]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colour("bad"), 1.4, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(QPolygonF(points))


class ProblemLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.line, self.message = _UnderlinedLine(), Label("", "problem", wrap=True)
        self.setLayout(column(self.line, self.message, gap=2))
        self.setFocusProxy(self.line)
        self.message.hide()

    def show_problem(self, refusal: Refusal | None) -> None:
        """Say what is wrong, or with None that nothing is. A mistake in this line's own text is underlined."""
        mistake = refusal.mistake if isinstance(refusal, Unsound) else refusal
        text, self.line.wrong = self.line.text(), None
        words = str(refusal or "")
        if isinstance(mistake, NotationError) and mistake.text in text:
            start = text.index(mistake.text) + mistake.position
            self.line.wrong, words = (
                (start, token.end() if (token := _TOKEN.match(text, start)) else start),
                mistake.problem,
            )
        elif isinstance(refusal, Unsound) and not isinstance(mistake, NotationError):
            words = refusal.problem
        self.message.say(words)
        self.line.setAccessibleDescription(words)
        self.line.update()
