"""One table: its name and die, its rows, what is amiss in it, and its latest roll."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget
from shiboken6 import isValid

from orxdesk.actions.action import Reply
from orxdesk.actions.things import Set
from orxdesk.features.roll_tables.actions.editing import CopyTable
from orxdesk.features.roll_tables.actions.lookup import any_table, flaws_in
from orxdesk.features.roll_tables.actions.rolls import RollOnTable
from orxdesk.features.roll_tables.rules import reshaping
from orxdesk.features.roll_tables.rules.charts import charts
from orxdesk.sheets.blocks import Value
from orxdesk.text import name_key, one_line, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.journal.entity_notes import EntityNotes
from orxdesk_ui.features.roll_tables.flaws_panel import FlawsPanel
from orxdesk_ui.features.roll_tables.grid import Grid
from orxdesk_ui.features.roll_tables.grid_editor import GridEditor
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import (
    ElidedLabel,
    IconLabel,
    Label,
    LayoutItem,
    Panel,
    boxed,
    column,
    row,
    scrolled,
)
from orxdesk_ui.widgets.buttons import Button, MoreButton
from orxdesk_ui.widgets.fields import CheckField, LineField
from orxdesk_ui.widgets.flow_layout import FlowLayout
from orxdesk_ui.widgets.markdown.inline_label import InlineLabel
from orxdesk_ui.widgets.menus import add_entry
from orxdesk_ui.widgets.thing_entries import add_copy_and_delete


class _Outcome(Panel):
    def __init__(self, desk: Desk) -> None:
        self.total, self.words = Label("", "figure"), InlineLabel(desk)
        self.words.setAccessibleName(tr("Result"))
        self._area = scrolled(boxed(column(self.words)))
        copy = Button("", self._copy, icon="content-copy", role="flat", hint=tr("Copy the result"))
        # Without it, a 1 that gives "5 wolves" reads as fifteen.
        arrow = IconLabel("chevron-right", "muted", 18)
        super().__init__("card", row(self.total, arrow, (self._area, 1), copy, gap=8, margin=(12, 6)))
        self.setProperty("marked", True)

    def show_roll(self, titles: tuple[str, ...], reply: Reply) -> None:
        cells = [(title, cell) for title, cell in zip(titles, reply["linked"], strict=False) if cell]
        lines = [f"{title}: {cell}" if title and len(cells) > 1 else cell for title, cell in cells]
        self.total.setText(" · ".join(map(str, reply["totals"][:4])) + " …" * (len(reply["totals"]) > 4))
        self.words.show_text("\n".join(lines) or tr("That row is empty."))
        self.show()
        parent = self.parentWidget()
        width = (parent or self).width() - self.total.sizeHint().width() - px(150)
        self._area.setFixedHeight(min(px(150), max(px(28), self.words.heightForWidth(width))))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.words.whole)


class TableView(QWidget):
    """Shows one of the campaign's tables by its id, or a built-in chart by its name."""

    copied = Signal(int)

    def __init__(self, desk: Desk, key: int | str) -> None:
        super().__init__()
        self._desk, self.key = desk, key
        self._table = desk.read(any_table, key)
        self._rolled: list[int] = []
        self._outcome = _Outcome(desk)
        self._roll = Button("", self.roll, icon="dice-multiple-outline", role="primary", hint="Ctrl+R").editing(desk)
        self._more = MoreButton(self._offer_more).editing(desk)
        self._editing = GridEditor(self, desk, lambda: self._table) if isinstance(key, int) else None
        if self._editing:
            self._lay_out_own(self._editing)
        else:
            self._lay_out_chart()
        self._outcome.hide()

    @property
    def paper(self) -> int | str:
        return self.key if isinstance(self.key, int) else f"charts:{charts()[name_key(self.key)].slug}"

    def refresh(self) -> None:
        before, self._table = self._table, self._desk.read(any_table, self.key)
        table, found = self._table, self._desk.read(flaws_in, self._table)
        if table.rows != before.rows:
            self._rolled = []
        self.grid.show_table(table, found, self._rolled)
        self._flaws.show_flaws(found)
        self._roll.set_label(tr("Roll {die}", die=table.die), widest=130)
        self._apart.setVisible(len(table.columns) > 1)
        if self._editing:
            self._name.binding.show(Value(table.name, lambda name: Set(name=table.id, values={"name": name})))
            self._die.binding.show(Value(table.die, lambda die: Set(name=table.id, values={"die": die})))
            self._apart.binding.show(Value(table.apart, lambda apart: Set(name=table.id, values={"apart": apart})))
            crossing = Value(table.cross_off, lambda on: Set(name=table.id, values={"cross_off": on}))
            self._cross_off.binding.show(crossing)
            self._reset.set_label(tr("Reset ({n} used)", n=len(table.crossed)))
            self._reset.setVisible(bool(table.crossed))
            self._notes.refresh()

    def roll(self) -> None:
        self._desk.run(RollOnTable(name=self.key, apart=self._apart.isChecked()), self._show_roll)

    def _lay_out_own(self, editing: GridEditor) -> None:
        desk, self.grid = self._desk, editing.grid
        self._name = LineField(desk, tr("Table name"), role="title", bare=True)
        self._die = LineField(desk, tr("Die"))
        self._die.setFixedWidth(px(80))
        self._notes = EntityNotes(desk, self._table.id, tr("Notes on this table"), lines=1)
        self._flaws = FlawsPanel(
            Button(tr("Share the die among the rows"), lambda: editing.change(reshaping.shared_out)),
            Button(tr("Fit the die to the rows"), lambda: editing.change(reshaping.with_fitting_die)),
        )
        self._cross_off = CheckField(desk, tr("Cross off when rolled"), tr("No row comes up twice until a reset."))
        hint = tr("Bring back every row that is crossed off.")
        self._reset = Button("", editing.reset, icon="backup-restore", role="flat", hint=hint).editing(self._desk)
        tools = (
            Button(tr("Add a row"), editing.add_row, icon="plus", role="flat", hint="Insert").editing(self._desk),
            Button(tr("Add a column"), editing.add_column, icon="plus", role="flat").editing(self._desk),
            self._reset,
            self._cross_off,
        )
        self._lay_out([(self._name, 1), Label(tr("Die"), "muted"), self._die], tools, self._notes)

    def _lay_out_chart(self) -> None:
        self.grid, self._flaws = Grid(self._desk, tr("Rows")), FlawsPanel()
        hint = tr("Your copy takes this chart’s place in this campaign.")
        copy = Button(tr("Copy to edit"), self._copy, icon="pencil-outline", hint=hint).editing(self._desk)
        blurb = Label(charts()[name_key(self._table.name)].blurb, "muted", wrap=True)
        self._lay_out([(ElidedLabel(self._table.name, "title"), 1), copy], (), blurb)

    def _lay_out(self, heading: list[LayoutItem], tools: tuple[QWidget, ...], words: QWidget) -> None:
        self._apart = CheckField(self._desk, tr("Roll each column by itself"))
        rows = Panel("card", column((self.grid, 1), FlowLayout(*tools, self._apart, gap=10), gap=4, margin=(12, 8)))
        top = row(*heading, self._roll, self._more, gap=6)
        self.setLayout(column(top, words, self._outcome, self._flaws, (rows, 1), margin=16))

    def _show_roll(self, reply: Reply) -> None:
        # Real dice may be answered after the GM has moved on.
        if isValid(self):
            rows = [row for total in reply["totals"] if (row := self._table.row_for(total)) is not None]
            self._rolled = rows * len(self._table.columns) if len(rows) == 1 else rows
            self._outcome.show_roll(self._table.columns, reply)
            self.refresh()
            self.grid.scrollTo(self.grid.cells.index(rows[0], 0))

    def _copy(self) -> None:
        self._desk.run(CopyTable(name=self.key), lambda reply: self.copied.emit(reply["id"]))

    def _copy_as_text(self) -> None:
        table = self._table
        lines = [(table.die, *table.columns), *((str(row.range), *row.cells) for row in table.rows)]
        QGuiApplication.clipboard().setText("\n".join("\t".join(map(one_line, line)) for line in lines))
        self._desk.say(tr("The table is on the clipboard."))

    def _offer_more(self, menu: QMenu) -> None:
        add_entry(menu, tr("Show to the players"), partial(self._desk.showing_wanted.emit, self.paper), "F8")
        add_entry(menu, tr("Print"), partial(self._desk.print_wanted.emit, self.paper))
        add_entry(menu, tr("Copy as text"), self._copy_as_text)
        if self._editing:
            menu.addMenu(tr("Rows and columns")).addActions(self._editing.commands)
            add_copy_and_delete(menu, self._desk, self._table.id)
