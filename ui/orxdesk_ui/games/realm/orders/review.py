"""One sender's orders, for the GM to strike out, change or add to."""

from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QSizePolicy, QWidget
from sqlalchemy import Connection

from orxdesk.games.realm.orders import actions
from orxdesk.games.realm.orders.checking import Trial
from orxdesk.games.realm.orders.fate import Fate
from orxdesk.games.realm.orders.storage import Entry
from orxdesk.refusal import Refusal
from orxdesk.text import one_line, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.games.realm.orders.order_finder import OrderFinder
from orxdesk_ui.games.realm.orders.roster import Line
from orxdesk_ui.theme.colours import colour
from orxdesk_ui.widgets.basics import ElidedLabel, Label, boxed, caption, column, row, tip
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.commands import command, page_button
from orxdesk_ui.widgets.flow_layout import FlowLayout
from orxdesk_ui.widgets.item_views.row_table import RowTable
from orxdesk_ui.widgets.item_views.rows_model import RowsModel

Role = Qt.ItemDataRole
_LONGEST_SHOWN = 400


class _OrdersModel(RowsModel[tuple[int, Entry]]):
    columns = 3
    headings = (tr("NO."), tr("ORDER"), tr("FATE"))

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, lambda each: each[0])

    def cell(self, row: tuple[int, Entry], column: int, role: int) -> Any:
        number, entry = row
        fate = tr("Waiting, by your ruling") if entry.order and entry.order.overruled else entry.fate.label
        fate = entry.fate.label if entry.fate is Fate.STRUCK else fate
        text = (str(number), entry.text, f"{fate}. {entry.reason}" if entry.reason else fate)[column]
        if role == Role.FontRole and column == 1 and entry.fate is Fate.STRUCK:
            (font := QFont()).setStrikeOut(True)
            return font
        if role == Role.ForegroundRole and (column != 1 or entry.fate is Fate.STRUCK):
            return colour("bad" if entry.fate is Fate.FAILED and column == 2 else "muted")
        return text if role == Role.DisplayRole else tip(text) if role == Role.ToolTipRole else None


class Review(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._line: Line | None = None
        self._editable = False
        self._changing: int | None = None
        """The number of the order that the next one picked will replace."""
        self._title, self._message = ElidedLabel(role="name"), Label(role="flavour", wrap=True)
        self._orders = _OrdersModel(self)
        self.table = RowTable(tr("Orders"), self._orders, (48, None, None))
        self.table.selectionModel().currentRowChanged.connect(self._show_commands)
        self._none = Label(role="muted", wrap=True)
        self._none.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._strike = command(self, tr("Strike Out"), self._strike_out, "X", "close")
        self._change = command(self, tr("Change"), self._begin_change, "F2", "pencil-outline")
        self._erase = command(self, tr("Erase"), partial(self._run_strike, erase=True), "Del", "delete-outline")
        self._withdraw = command(self, tr("Withdraw All"), self._withdraw_all, icon="undo")
        self.finder, self._adding = OrderFinder(self._add), caption("")
        self._keep = Button(tr("Keep it as it is"), self._end_change, role="chip")
        self.commands = [
            command(self, tr("Type an Order"), self.finder.field.setFocus, "Ctrl+Shift+A"),
            *(of_orders := (self._strike, self._change, self._erase, self._withdraw)),
        ]
        for table in (self.table, self.finder.table):
            table.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self._buttons = boxed(FlowLayout(*(page_button(each) for each in of_orders), gap=6))
        self._adder = boxed(column(row((self._adding, 1), self._keep), (self.finder, 1), gap=4))
        parts = (self.table, 1), (self._none, 1), self._buttons, 4, (self._adder, 1)
        self.setLayout(column(self._title, self._message, *parts, margin=16))

    def show_line(self, line: Line | None, *, editable: bool) -> None:
        if line != self._line:
            self._changing = None
        self._line, self._editable = line, editable and line is not None
        sent = line.sent if line else None
        self._title.say(" · ".join(filter(None, (line.player, line.side))) if line else "")
        message = one_line(sent.message) if sent else ""
        self._message.say(f"“{message[:_LONGEST_SHOWN]}{'…' * (len(message) > _LONGEST_SHOWN)}”" * bool(message))
        self._message.setToolTip(tip(message))
        self._orders.sync(list(enumerate(sent.entries if sent else (), 1)))
        if self.table.currentIndex().row() < 0:
            self.table.selectRow(0)
        self.table.setVisible(bool(self._orders.rows))
        self._none.say("" if self._orders.rows else self._why_empty())
        self._buttons.setVisible(self._editable and sent is not None)
        self._adder.setVisible(self._editable)
        self._show_commands()
        self._show_adder()

    def _why_empty(self) -> str:
        if self._line is None:
            return tr("No sealed orders were sent last season.")
        if self._line.sent:
            return tr("They sent word, and no orders.")
        return tr("Nothing has come. Drop their file on the window, paste their text, or type their orders below.")

    @property
    def _current(self) -> tuple[int, Entry] | None:
        at = self.table.currentIndex().row()
        return self._orders.rows[at] if self._editable and 0 <= at < len(self._orders.rows) else None

    @property
    def _whose(self) -> dict[str, Any]:
        assert self._line
        return {"side": self._line.sender.side_id, "player": self._line.sender.player_id}

    def _show_commands(self) -> None:
        current = self._current
        for each in (self._strike, self._change, self._erase):
            each.setEnabled(current is not None)
        self._strike.setText(tr("Let It Stand") if current and current[1].fate is Fate.STRUCK else tr("Strike Out"))
        self._withdraw.setEnabled(bool(self._editable and self._line and self._line.sent))

    def _show_adder(self) -> None:
        words = tr("In place of order {n}", n=self._changing) if self._changing else tr("Add an order")
        self._adding.setText(words.upper())
        self._keep.setVisible(self._changing is not None)
        self.finder.offer(self._desk.read(self._trial) if self._editable else None)

    def _trial(self, db: Connection) -> Trial | None:
        assert self._line
        earlier = self._line.sent.entries[: self._changing and self._changing - 1] if self._line.sent else ()
        try:
            trial = actions.start_trial(db, self._line.sender)
        except Refusal as refusal:
            self._adding.setText(str(refusal))
            return None
        trial.assume(actions.live_orders(earlier))
        return trial

    def _add(self, order: dict[str, Any]) -> None:
        adding = actions.AddOrder(**self._whose, order=order, instead_of=self._changing)
        self._desk.run(adding, lambda _: self._show_added(adding.instead_of or len(self._orders.rows)))

    def _show_added(self, number: int) -> None:
        self.finder.field.clear()
        self.table.selectRow(number - 1)

    def _strike_out(self) -> None:
        if (current := self._current) and current[1].fate is Fate.STRUCK:
            self._run_strike(remove=True)
        elif current:
            strike = partial(actions.Strike, **self._whose, order=current[0])
            prompt = tr("Why is it struck out? The player will read this, and it may be empty.")
            self._desk.ask(prompt, lambda reason: self._desk.run(strike(reason=reason)))

    def _run_strike(self, **how: Any) -> None:
        if current := self._current:
            self._desk.run(actions.Strike(**self._whose, order=current[0], **how))

    def _begin_change(self) -> None:
        if current := self._current:
            self._changing = current[0]
            self._show_adder()
            self.finder.field.setText(f"{current[1].text.partition(': ')[0]} ")
            self.finder.field.setFocus()

    def _end_change(self) -> None:
        self._changing = None
        self.finder.field.clear()
        self._show_adder()

    def _withdraw_all(self) -> None:
        self._desk.run(actions.Withdraw(**self._whose))
