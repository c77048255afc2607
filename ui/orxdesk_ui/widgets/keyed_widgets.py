"""Keeping a layout's widgets in step with a list."""

from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from typing import Generic, TypeVar

from PySide6.QtWidgets import QLayout, QWidget

from orxdesk_ui.widgets.basics import layouts_paused

W = TypeVar("W", bound=QWidget)


K = TypeVar("K")


class KeyedWidgets(Generic[K, W]):
    """One widget for each key. A widget lives as long as its key, so the focus survives a refresh."""

    def __init__(self, layout: QLayout, make: Callable[[K], W]) -> None:
        self._layout, self._make = layout, make
        self.widgets: dict[K, W] = {}

    def sync(self, keys: Iterable[K]) -> list[W]:
        """Make, reorder and delete widgets to match `keys`, and return them in that order."""
        wanted = list(keys)
        if wanted != list(self.widgets):
            old = self.widgets
            in_place = [key for key, _ in takewhile(lambda pair: pair[0] == pair[1], zip(wanted, old, strict=False))]
            self.widgets = {key: old[key] for key in in_place}
            old = {key: widget for key, widget in old.items() if key not in self.widgets}
            for widget in old.values():
                self._layout.removeWidget(widget)
            # Qt would lay all those out again for each widget that is shown.
            with layouts_paused(_layouts_around(self._layout.parentWidget())):
                for key in wanted[len(in_place) :]:
                    self.widgets[key] = old.pop(key) if key in old else self._make(key)
                    self._layout.addWidget(self.widgets[key])
                    self.widgets[key].show()
            for widget in old.values():
                discard(widget)
        return list(self.widgets.values())


def _layouts_around(widget: QWidget | None) -> Iterator[QLayout]:
    while widget and widget.isVisible() and (layout := widget.layout()) is not None:
        yield layout
        widget = widget.parentWidget()


def widgets_of(groups: Iterable[KeyedWidgets[K, W]]) -> dict[K, W]:
    """The widgets of several groups, in order, by their keys."""
    return {key: widget for group in groups for key, widget in group.widgets.items()}


def discard(widget: QWidget) -> None:
    """Hide a widget now, and delete it when control returns to the event loop."""
    widget.hide()
    widget.deleteLater()
