"""A layout that wraps like text, and a way to keep a layout's widgets in step with a list."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget

W = TypeVar("W", bound=QWidget)
K = TypeVar("K")


class Flow(QLayout):
    def __init__(self, *widgets: QWidget, gap: int = 6, centred: bool = False) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._gap, self._centred = gap, centred
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        lines = self._lines(width)
        return sum(max(size.height() for _, size in line) + self._gap for line in lines) - self._gap if lines else 0

    def minimumSize(self) -> QSize:
        return QSize(0, max((item.sizeHint().height() for item in self._items if not item.isEmpty()), default=0))

    def sizeHint(self) -> QSize:
        width = sum(item.sizeHint().width() + self._gap for item in self._items if not item.isEmpty())
        return QSize(max(0, width - self._gap), self.minimumSize().height())

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        y = rect.y()
        for line in self._lines(rect.width()):
            height = max(size.height() for _, size in line)
            spare = rect.width() - sum(size.width() + self._gap for _, size in line) + self._gap
            x = rect.x() + (spare // 2 if self._centred else 0)
            for item, size in line:
                item.setGeometry(QRect(x, y + (height - size.height()) // 2, size.width(), size.height()))
                x += size.width() + self._gap
            y += height + self._gap

    def _lines(self, width: int) -> list[list[tuple[QLayoutItem, QSize]]]:
        lines: list[list[tuple[QLayoutItem, QSize]]] = []
        used = 0
        for item in (item for item in self._items if not item.isEmpty()):
            size = item.sizeHint().boundedTo(QSize(width, 10_000))
            if not lines or used + size.width() > width:
                lines.append([])
                used = 0
            lines[-1].append((item, size))
            used += size.width() + self._gap
        return lines


class Keyed(Generic[K, W]):
    """One widget for each key. A widget lives as long as its key, so the focus survives a refresh."""

    def __init__(self, layout: QLayout, make: Callable[[K], W]) -> None:
        self._layout, self._make = layout, make
        self.widgets: dict[K, W] = {}

    def sync(self, keys: Iterable[K]) -> list[W]:
        wanted = list(keys)
        if wanted != list(self.widgets):
            old, self.widgets = self.widgets, {}
            for widget in old.values():
                self._layout.removeWidget(widget)
            for key in wanted:
                self.widgets[key] = old.pop(key) if key in old else self._make(key)
                self._layout.addWidget(self.widgets[key])
                self.widgets[key].show()
            for widget in old.values():
                discard(widget)
        return list(self.widgets.values())


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()
