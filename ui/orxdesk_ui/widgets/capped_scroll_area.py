"""A scroll area that scrolls only once its content has outgrown a height."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QScrollArea, QWidget

from orxdesk_ui.widgets.basics import scrolled


class CappedScrollArea(QScrollArea):
    def __init__(self, content: QWidget, tallest: int) -> None:
        super().__init__()
        self._tallest = tallest
        scrolled(content, self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A scroll area already filters its content's events.
        if (
            event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show)
            and isinstance(watched, QWidget)
            and watched is self.widget()
        ):
            self.setFixedHeight(min(self._tallest, watched.sizeHint().height()))
        return super().eventFilter(watched, event)
