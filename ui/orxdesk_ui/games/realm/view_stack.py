"""The middle of the Domains page: the map or, in its place, the table, the ledger or an empty map's first steps."""

from functools import cached_property
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from orxdesk.lazy import lazy_imports
from orxdesk_ui.desk import Desk
from orxdesk_ui.games.realm.map.view import DomainMapView
from orxdesk_ui.widgets.basics import column

with lazy_imports():
    from orxdesk_ui.games.realm.domain_table import DomainTable
    from orxdesk_ui.games.realm.first_steps import FirstSteps
    from orxdesk_ui.games.realm.ledger_view import LedgerView

W = TypeVar("W", bound=QWidget)


class ViewStack(QWidget):
    """Shows one of the page's views at a time. All but the map are built when first needed."""

    picked = Signal(object)
    domain_wanted = Signal(object)
    """Its type."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self.map = desk, DomainMapView(desk)
        self.front: QWidget = self.map
        self._column = column(self.map)
        self.setLayout(self._column)
        self.map.picked.connect(self.picked)

    @cached_property
    def table(self) -> "DomainTable":
        table = self._added(DomainTable(self._desk))
        table.picked.connect(self.picked.emit)
        return table

    @cached_property
    def ledger(self) -> "LedgerView":
        ledger = self._added(LedgerView(self._desk))
        ledger.picked.connect(self.picked.emit)
        return ledger

    @cached_property
    def first_steps(self) -> "FirstSteps":
        return self._added(FirstSteps(self._desk, self.domain_wanted.emit))

    def bring(self, view: QWidget) -> bool:
        """Show a view, and return whether another was in front."""
        old, self.front = self.front, view
        if old is not view:
            old.hide()
            view.show()
        return old is not view

    def _added(self, view: W) -> W:
        view.hide()
        self._column.addWidget(view)
        return view
