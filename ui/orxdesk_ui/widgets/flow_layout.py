"""A layout that wraps like text."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QEvent, QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget

from orxdesk_ui.widgets.basics import layouts_paused

_DEEPEST_NESTING = 8
_Measured = tuple[QLayoutItem, int, int]
"""An item, with the width and height that it wants."""


class FlowLayout(QLayout):
    def __init__(self, *widgets: QWidget, gap: int = 6, centred: bool = False) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._measured: list[_Measured] | None = None
        self._heights: dict[int, int] = {}
        """By width, for as long as `_measured` holds."""
        self._gap, self._centred = gap, centred
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self._measured = None

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        self._measured = None
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def invalidate(self) -> None:
        self._measured = None
        super().invalidate()

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        if self._measured is None or width not in self._heights:
            heights = [max(height for *_, height in line) for line in self._lines(width)]
            self._heights[width] = sum(heights) + self._gap * max(0, len(heights) - 1)
        return self._heights[width]

    def minimumSize(self) -> QSize:
        return QSize(0, max((height for *_, height in self._shown()), default=0))

    def sizeHint(self) -> QSize:
        width = sum(width + self._gap for _, width, _ in self._shown())
        return QSize(max(0, width - self._gap), self.minimumSize().height())

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        y = rect.y()
        for line in self._lines(rect.width()):
            tallest = max(height for *_, height in line)
            spare = rect.width() - sum(width + self._gap for _, width, _ in line) + self._gap
            x = rect.x() + (spare // 2 if self._centred else 0)
            for item, width, height in line:
                item.setGeometry(QRect(x, y + (tallest - height) // 2, width, height))
                x += width + self._gap
            y += tallest + self._gap

    def _shown(self) -> list[_Measured]:
        """The visible items with their sizes, cached because Qt asks many times between two changes."""
        if self._measured is None:
            hints = ((item, item.sizeHint()) for item in self._items if not item.isEmpty())
            self._measured = [(item, hint.width(), hint.height()) for item, hint in hints]
            self._heights = {}
        return self._measured

    def _lines(self, room: int) -> list[list[_Measured]]:
        lines: list[list[_Measured]] = []
        used = 0
        for item, wanted, height in self._shown():
            width = min(wanted, room)
            if not lines or used + width > room:
                lines.append([])
                used = 0
            lines[-1].append((item, width, height))
            used += width + self._gap
        return lines


class LayoutBarrier(QWidget):
    """Gives its content whatever room it has, and asks for none. So a change inside lays out nothing outside."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content = content
        content.setParent(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._content.resize(event.size())


def finish_layouts() -> None:
    """Apply all pending layout changes now. Qt would take one level of nesting per turn, and paint after each."""
    for _ in range(_DEEPEST_NESTING):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


@contextmanager
def laid_out_once(widget: QWidget) -> Iterator[None]:
    """Put off laying a widget out until its parts are all changed. Qt would do it for each part that is shown."""
    if (layout := widget.layout()) is None or not (layout.isEnabled() and widget.isVisible()):
        yield
        return
    try:
        with layouts_paused([layout]):
            yield
            finish_layouts()
    finally:
        QCoreApplication.postEvent(widget, QEvent(QEvent.Type.LayoutRequest))
