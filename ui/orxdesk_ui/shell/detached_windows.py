"""The pages and sheets that have come off into windows of their own."""

from collections.abc import Iterable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from orxdesk.campaign import entities
from orxdesk.campaign.rowlog import ChangeSet
from orxdesk.lazy import lazy_imports
from orxdesk_ui.desk import Desk
from orxdesk_ui.manifest import all_specs, spec_of
from orxdesk_ui.widgets.page import Page

with lazy_imports():
    from orxdesk.sheets.catalogue import sheet_kinds
    from orxdesk_ui.features.sheets.sheet_page import SheetPage
    from orxdesk_ui.shell.page_window import PageWindow


class DetachedWindows(QObject):
    """The open windows, by their page's key or by the id of the entity whose sheet they show."""

    def __init__(self, desk: Desk, workspace: QWidget) -> None:
        super().__init__(workspace)
        self._desk, self._workspace = desk, workspace
        self.windows: dict[str | int, PageWindow] = {}
        desk.window_wanted.connect(self.open_sheet)
        desk.changed.connect(self._follow_renames)

    def open_page(self, key: str, selected: int | None = None) -> None:
        if key not in self.windows:
            spec = spec_of(self._desk.registry, key)
            self._add(key, key, spec.title, spec.make(self._desk))
        self._raise(key)
        if selected is not None:
            self.windows[key].page.reveal(selected)

    def open_sheet(self, entity_id: int) -> None:
        if (entity := self._desk.read(entities.get, entity_id)) and entity.kind in sheet_kinds(self._desk.registry):
            if entity_id not in self.windows:
                self._add(entity_id, "sheet", entity.name, SheetPage(self._desk, entity_id))
            self._raise(entity_id)

    def reopen(self, keys: Iterable[str | int]) -> None:
        for key in keys:
            if isinstance(key, int):
                self.open_sheet(key)
            elif key in all_specs(self._desk.registry):
                self.open_page(key)

    def close_all(self) -> list[str | int]:
        """Close every window, and return their keys for `reopen`."""
        keys = list(self.windows)
        for key in keys:
            self.windows[key].forced = True
            self.windows[key].close()
        return keys

    def _follow_renames(self, changes: ChangeSet) -> None:
        for key, window in self.windows.items():
            if isinstance(key, int) and changes.touches_entity(key) and (entity := self._desk.read(entities.get, key)):
                window.retitle(entity.name)

    def _add(self, key: str | int, geometry_name: str, title: str, page: Page) -> None:
        def forget() -> None:
            if self._desk.front is self.windows.pop(key, None):
                self._desk.front = self._workspace.window()

        spec = spec_of(self._desk.registry, key if isinstance(key, str) else "characters")
        self.windows[key] = PageWindow(self._desk, geometry_name, title, page, spec.manual)
        # Owned here, so that it outlives this dictionary until Qt has finished closing it.
        self.windows[key].setParent(self._workspace, self.windows[key].windowFlags())
        self.windows[key].closed.connect(forget)

    def _raise(self, key: str | int) -> None:
        self.windows[key].show()
        self.windows[key].raise_()
        self.windows[key].activateWindow()
