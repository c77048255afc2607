"""The place for a game's cue card, which is not made until the campaign has something prepared."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from orxdesk.campaign import entities
from orxdesk.lazy import lazy_imports
from orxdesk_ui.desk import Desk
from orxdesk_ui.widgets.basics import column

with lazy_imports():
    from orxdesk.features.prep import storage
    from orxdesk_ui.features.prep.cue_card import CueCard


class CueCardSlot(QWidget):
    def __init__(self, desk: Desk, game: str, margin: int = 0) -> None:
        super().__init__()
        self._desk, self._game, self._layout = desk, game, column()
        self._card: CueCard | None = None
        self._layout.setContentsMargins(margin, margin, margin, 0)
        self.setLayout(self._layout)
        self.hide()

    @property
    def commands(self) -> list[QAction]:
        return self._card.actions() if self._card else []

    def refresh(self) -> None:
        if self._card is None and storage.KIND in self._desk.read(entities.kinds_in_use):
            self._card = CueCard(self._desk, self._game)
            self._layout.addWidget(self._card)
        if self._card:
            self._card.refresh()
            self.setHidden(self._card.isHidden())
