"""Torg's tables, to be read, corrected for this campaign, and put back."""

from typing import Any

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent
from PySide6.QtWidgets import QComboBox, QListView, QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from orxdesk.games.torg import storage
from orxdesk.games.torg.actions.charts import Correct, PutBack
from orxdesk.games.torg.rules.charts import CHARTS, Chart, Row
from orxdesk.games.torg.rules.state import TorgState
from orxdesk.sheets.blocks import Offer
from orxdesk.sheets.checked_offer import checked_offer
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.theme.colours import colour
from orxdesk_ui.theme.fonts import px, sans
from orxdesk_ui.widgets.basics import STRETCH, Label, Panel, column, row, tip
from orxdesk_ui.widgets.buttons import ENTER_KEYS, Button, OfferButton
from orxdesk_ui.widgets.item_views.editing_table import EditingTable
from orxdesk_ui.widgets.item_views.row_table import make_plain
from orxdesk_ui.widgets.item_views.rows_model import Index, RowsModel
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets
from orxdesk_ui.widgets.page import Page

Role = Qt.ItemDataRole
Named = tuple[str, Row]


class ChartModel(RowsModel[Named]):
    """The cells of one rules table. The first column is the row's name."""

    def __init__(self, view: QTableView, desk: Desk, chart: Chart) -> None:
        super().__init__(view, lambda named: named[0])
        self._desk, self.chart, self.columns = desk, chart, len(chart.columns) + 1
        self.headings = [chart.row_title, *(each.title for each in chart.columns)]

    def cell(self, row: Named, column: int, role: int) -> Any:
        name, cells = row
        if column == 0:
            return {Role.DisplayRole: name, Role.FontRole: sans(bold=True)}.get(Role(role))
        key = self.chart.columns[column - 1].key
        text, shipped = cells[key], self.chart.shipped.get(name, {}).get(key)
        corrected = text != shipped
        unconfirmed = bool(text) and not corrected and self.chart.unconfirmed(name, key)
        match role:
            case Role.EditRole:
                return text
            case Role.DisplayRole:
                return text + " †" * unconfirmed + " *" * (corrected and bool(text or shipped))
            case Role.ForegroundRole if corrected:
                return colour("accent")
            case Role.ToolTipRole if corrected:
                return tip(tr("Added by you.") if shipped is None else tr("Corrected. It was “{old}”.", old=shipped))
            case Role.ToolTipRole if unconfirmed:
                return tip(tr("Unconfirmed. If your rulebook differs, correct it here."))
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if index.isValid() and index.column() else flags

    def setData(self, index: Index, new: Any, role: int = Role.EditRole) -> bool:
        if not index.isValid() or not index.column() or new == self.data(index, Role.EditRole):
            return False
        cells = {self.chart.columns[index.column() - 1].key: new}
        return self._desk.run(Correct(table=self.chart.key, row=self.rows[index.row()][0], cells=cells))


class _Choices(QStyledItemDelegate):
    def __init__(self, view: QTableView, choices: list[str]) -> None:
        super().__init__(view)
        self._choices = choices

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        box = QComboBox(parent)
        box.addItems(self._choices)
        box.activated.connect(lambda: self.commitData.emit(box))
        box.activated.connect(lambda: self.closeEditor.emit(box))
        return box


class ChartView(EditingTable):
    def __init__(self, desk: Desk, chart: Chart) -> None:
        super().__init__(desk)
        self.cells = ChartModel(self, desk, chart)
        self.setModel(self.cells)
        self.setAccessibleName(chart.title)
        self.setProperty("role", "lines")
        make_plain(self, row_height=28)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setStretchLastSection(True)
        for n, each in enumerate(chart.columns, 1):
            if each.choices:
                self.setItemDelegateForColumn(n, _Choices(self, list(each.choices)))

    @property
    def current_row(self) -> str | None:
        return self.cells.rows[self.currentIndex().row()][0] if self.currentIndex().isValid() else None

    def show_rows(self, rows: list[Named]) -> None:
        self.cells.sync(rows)
        metrics = QFontMetrics(sans(bold=True))
        for at in range(self.cells.columns):
            texts = [
                self.cells.headerData(at, Qt.Orientation.Horizontal),
                *(self.cells.cell(each, at, Role.DisplayRole) for each in rows),
            ]
            self.setColumnWidth(at, max(map(metrics.horizontalAdvance, texts)) + px(24))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if event.key() in ENTER_KEYS and index.column() > 0 and self.state() != QTableView.State.EditingState:
            self.edit(index)
        else:
            super().keyPressEvent(event)


class TablesPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._state, self.chart = TorgState(), next(iter(CHARTS.values()))
        self.charts = QListView()
        self._titles = RowsModel[tuple[str, str]](self, lambda each: each[0], lambda each: each[1])
        self.charts.setModel(self._titles)
        self.charts.setProperty("role", "places")
        self.charts.setAccessibleName(tr("Tables"))
        self._title, self._help = Label("", "title"), Label("", "muted", wrap=True)
        self.add = Button("", self._ask_for_row, icon="plus")
        self.restore_row, self.restore_all = OfferButton(desk), OfferButton(desk, icon="undo")
        holder = column(margin=(12, 8))
        self._views = KeyedWidgets[str, ChartView](holder, self._view)
        legend = Label(
            tr("Double-click a cell, or press Enter, to correct it for this campaign.   † unconfirmed   * corrected"),
            "small",
        )
        side = Panel("left", column(self.charts, margin=6))
        side.setFixedWidth(px(180))
        heading = row(self._title, STRETCH, self.add, self.restore_row, self.restore_all, gap=6)
        self.setLayout(
            row(side, (column(heading, self._help, (Panel("card", holder), 1), legend, margin=16), 1), gap=0)
        )
        self.charts.selectionModel().currentChanged.connect(self._pick)

    @property
    def view(self) -> ChartView:
        return self._views.widgets[self.chart.key]

    def refresh(self) -> None:
        self._state = self.desk.read(storage.load)
        corrected = {each.chart for each in self._state.book.corrections}
        self._titles.sync([(key, chart.title + " *" * (key in corrected)) for key, chart in CHARTS.items()])
        self.charts.setCurrentIndex(self._titles.index_of(self.chart.key))
        self._show_chart()

    def _view(self, key: str) -> ChartView:
        view = ChartView(self.desk, CHARTS[key])
        view.selectionModel().currentChanged.connect(self._show_offers)
        return view

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid():
            self.desk.save_fields()
            self.chart = CHARTS[self._titles.rows[index.row()][0]]
            self._show_chart()

    def _show_chart(self) -> None:
        self._title.setText(self.chart.title)
        self._help.setText(self.chart.help)
        self.add.set_label(tr("Add a {what}…", what=self.chart.row_title.lower()))
        self.add.setVisible(self.chart.extensible)
        self._views.sync([self.chart.key])
        self.view.show_rows(list(self._state.book.rows(self.chart.key).items()))
        self._show_offers()

    def _show_offers(self) -> None:
        name = self.view.current_row
        put_back = PutBack(table=self.chart.key, row=name)
        if name is None:
            self.restore_row.offer(Offer(tr("Put the row back"), put_back, tr("Pick a row first.")))
        else:
            label = tr("Put the row back") if name in self.chart.shipped else tr("Remove the row")
            self.restore_row.offer(checked_offer(self._state, label, put_back))
        self.restore_row.setEnabled(name is not None)
        self.restore_all.offer(checked_offer(self._state, tr("Put the table back"), PutBack(table=self.chart.key)))

    def _ask_for_row(self) -> None:
        chart = self.chart

        def add(name: str) -> None:
            if self.desk.run(Correct(table=chart.key, row=name)) and chart is self.chart:
                index = self.view.cells.index_of(self._state.book.row_named(chart.key, name))
                self.view.setCurrentIndex(index.siblingAtColumn(1))
                self.view.setFocus()

        self.desk.ask(tr("The new {what}’s name", what=chart.row_title.lower()), add)
