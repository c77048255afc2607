"""The orcs' cards, side by side at the foot of the board."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea

from orxdesk_ui.games.orx.orc_card import NARROWEST, OrcCard
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import boxed, row
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets

_GAP, _WIDEST, _LEAST_HEIGHT, _SCROLL_BAR = 6, 420, 130, 10


class OrcCardArea(QScrollArea):
    """Shares its width equally among the orcs' cards, and scrolls only when they do not fit."""

    _resized = Signal()

    def __init__(self, make_card: Callable[[int], OrcCard]) -> None:
        super().__init__()
        self._row = row(gap=_GAP)
        self._row.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.cards = KeyedWidgets[int, OrcCard](self._row, make_card)
        content = boxed(self._row)
        content.setObjectName("scrolled")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidgetResizable(True)
        self.setWidget(content)
        self._resized.connect(self.fit)

    def fit(self) -> None:
        cards = self.cards.widgets.values()
        share = (self.viewport().width() + _GAP) // max(1, len(cards)) - _GAP
        width = max(px(NARROWEST), min(px(_WIDEST), share))
        height = max((card.fit(width) for card in cards), default=0) + _SCROLL_BAR * (width > share)
        self.setMinimumHeight(min(height, px(_LEAST_HEIGHT)))
        self.setMaximumHeight(height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._resized.emit()
