"""Where the GM types an order in: a few letters narrow down all that a side could order."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import msgspec
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from orxdesk.games.realm.actions.domain_actions import GiveOrders
from orxdesk.games.realm.orders import candidates, wording
from orxdesk.games.realm.orders.checking import Trial
from orxdesk.games.realm.orders.model import PlayerAction
from orxdesk.refusal import Refusal
from orxdesk.text import search_key, tr
from orxdesk_ui.theme.colours import colour
from orxdesk_ui.widgets.basics import Label, column, tip
from orxdesk_ui.widgets.item_views.row_table import RowTable
from orxdesk_ui.widgets.item_views.rows_model import RowsModel

Role = Qt.ItemDataRole


class _Candidate:
    def __init__(self, trial: Trial, action: PlayerAction, way: tuple[int, ...]) -> None:
        self._trial, self._action, self._way = trial, action, way
        self.text = wording.describe(trial.realm, action)
        self.is_standing = isinstance(action, GiveOrders)
        """Such an order has the words of an action too, and must not be taken for it."""
        self.words = _words(self.text)

    @cached_property
    def objection(self) -> str | None:
        try:
            self._trial.copy().add(self._action)
        except Refusal as refusal:
            return str(refusal)
        return None

    @cached_property
    def hint(self) -> str:
        return self.objection or wording.hint(self._trial.realm, self._action, self._way)

    @property
    def written(self) -> dict[str, Any]:
        """As a script would write it."""
        action = self._trial.as_sent(self._action)
        usual = {field.encode_name: field.default for field in msgspec.structs.fields(action)}
        return {name: value for name, value in msgspec.to_builtins(action).items() if value != usual.get(name)}


class _Model(RowsModel[_Candidate]):
    columns = 2

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, id)

    def cell(self, row: _Candidate, column: int, role: int) -> Any:
        if role == Role.ForegroundRole:
            return colour("muted") if column or row.objection else None
        if role == Role.ToolTipRole:
            return tip(row.text, row.hint)
        return (row.hint if column else row.text) if role == Role.DisplayRole else None


class OrderFinder(QWidget):
    """Lists the lawful orders first. Picking one that is not gets the rule's refusal, which the GM may overrule."""

    def __init__(self, pick: Callable[[dict[str, Any]], object]) -> None:
        super().__init__()
        self._pick, self._all = pick, list[_Candidate]()
        self.field = QLineEdit(placeholderText=tr("Type the start of some words, such as “ash fort”, and Enter"))
        self.field.setAccessibleName(tr("Find an order"))
        self.field.textChanged.connect(self._narrow)
        self.field.returnPressed.connect(self._take)
        self._model = _Model(self)
        self.table = RowTable(tr("Possible orders"), self._model, (None, None))
        self.table.horizontalHeader().hide()
        self.table.entered_on.connect(self._take)
        self.table.doubleClicked.connect(self._take)
        self._none = Label(role="muted", wrap=True)
        self.setLayout(column(self.field, self._none, (self.table, 1), gap=4))

    def offer(self, trial: Trial | None) -> None:
        """Offer what could follow the orders in this trial."""
        self._all = [_Candidate(trial, *each) for each in candidates.of_part(trial.realm, trial.part)] if trial else []
        self._narrow()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key())):
            self.table.selectRow(self.table.currentIndex().row() + step)
        else:
            super().keyPressEvent(event)

    def _narrow(self) -> None:
        typed = _words(self.field.text())
        found = [each for each in self._all if _follows(typed, each.words)]
        self._model.sync(sorted(found, key=lambda each: (each.is_standing, each.objection is not None)))
        none = tr("No order has those words. Begin with the name of a domain or a unit that is theirs to command.")
        self._none.say(none * bool(typed and not found))
        self.table.selectRow(0)
        self.table.scrollToTop()

    def _take(self) -> None:
        if (row := self.table.currentIndex().row()) >= 0:
            self._pick(self._model.rows[row].written)


def _words(text: str) -> list[str]:
    return search_key(text).replace(":", " ").replace(",", " ").split()


def _follows(typed: list[str], words: list[str]) -> bool:
    """Whether each typed word begins one of these, in the same order."""
    rest = iter(words)
    return all(any(word.startswith(start) for word in rest) for start in typed)
