"""The main window's pages, of which one is in front. Each is made when it is first wanted, or made ready before."""

from collections.abc import Callable, Iterable, Iterator

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from orxdesk_ui.desk import Desk
from orxdesk_ui.manifest import spec_of
from orxdesk_ui.theme.style import forget_matched_rules
from orxdesk_ui.widgets.buttons import ENTER_KEYS
from orxdesk_ui.widgets.detail_pane import DetailPane
from orxdesk_ui.widgets.empty_state import EmptyState
from orxdesk_ui.widgets.page import Page, PageSpec

_MOST_STYLED = 5
"""After this many different pages, the memory that styling took for them is given back."""


class PageStack(DetailPane):
    moved = Signal()
    """As `Page.moved`, for any of them."""

    def __init__(self, desk: Desk, make: Callable[[PageSpec], Page] | None = None) -> None:
        super().__init__()
        self._desk, self._make = desk, make or (lambda spec: spec.make(desk))
        self.made: dict[str, Page] = {}
        self._steps_left: dict[str, Iterator[bool]] = {}
        self.front = ""
        self._styled: set[str] = set()

    def page(self, key: str) -> Page:
        if key not in self.made:
            self.made[key] = page = self._make(spec_of(self._desk.registry, key))
            self.hold(page)
            page.moved.connect(self.moved)
        return self.made[key]

    def bring_forward(self, key: str) -> None:
        if len(self._styled | {key}) > _MOST_STYLED:
            forget_matched_rules(self.window())
            self._styled.clear()
        self._styled.add(key)
        page = self.page(key)
        self._steps_left[key] = iter(())
        self.front = key
        self.put(page, keep=True)
        page.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter on an empty page takes the first step that it offers."""
        if event.key() in ENTER_KEYS and isinstance(focus := QApplication.focusWidget(), Page | EmptyState):
            empty = (each for each in (focus, *focus.findChildren(EmptyState)) if isinstance(each, EmptyState))
            if step := next((each.first_step for each in empty if each.isVisible() and each.first_step), None):
                step.click()
                return
        super().keyPressEvent(event)

    def prepare(self, keys: Iterable[str]) -> bool:
        """Do the next short step of making, filling and laying out these pages. False if none is left."""
        return any(next(self._steps_left.setdefault(key, self._steps(key)), False) for key in keys)

    def _steps(self, key: str) -> Iterator[bool]:
        page = self.page(key)
        yield True
        page.resize(self.size())
        page.catch_up()
        yield True
        for inner in page.findChildren(Page):
            inner.catch_up()
            yield True
        page.grab()
        yield True
