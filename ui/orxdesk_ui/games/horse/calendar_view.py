"""What is due when: a row for each horse, and a column for each of the coming seasons."""

from msgspec import Struct
from PySide6.QtCore import QModelIndex, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from orxdesk.games.horse.rules import breeding, schedule
from orxdesk.games.horse.rules.horse import Horse
from orxdesk.games.horse.rules.schedule import DueEvent, Occasion
from orxdesk.games.horse.rules.stud import Stud
from orxdesk.rules.calendar import Date
from orxdesk.text import capitalised, tr
from orxdesk_ui.games.horse.painting import paint_emblem, write_line
from orxdesk_ui.theme.colours import blend, colour, colours
from orxdesk_ui.theme.fonts import px, title
from orxdesk_ui.theme.icons import paint_icon
from orxdesk_ui.widgets.basics import IconLabel, Label, Panel, boxed, column, row, tip
from orxdesk_ui.widgets.flow_layout import FlowLayout
from orxdesk_ui.widgets.item_views.row_table import make_plain
from orxdesk_ui.widgets.item_views.rows_model import Index, RowsModel

_SEASONS = 13
"""How many seasons are shown: the current one, and enough more to see a newborn graded."""
_MARKS: dict[Occasion, tuple[str, str, str]] = {
    "receptive": ("heart-outline", "line", tr("can be bred")),
    "conceiving": ("link-variant", "hurt", tr("standing pairing")),
    "pregnancy": ("dice-multiple-outline", "foe", tr("Pregnancy roll")),
    "birth": ("horse", "own", tr("birth")),
    "growth": ("arrow-up-bold", "own", tr("growth")),
    "grading": ("horseshoe", "fate", tr("grading")),
    "retiring": ("grass", "line", tr("retires")),
}


class _Row(Struct, frozen=True):
    horse: Horse
    seasons: tuple[tuple[DueEvent, ...], ...]


class _CalendarModel(RowsModel[_Row]):
    columns = 1 + _SEASONS
    dates: tuple[Date, ...] = ()

    def cell(self, row: _Row, column: int, role: int) -> object:
        texts = [due.text for due in row.seasons[column - 1]] if column else [row.horse.name]
        if role == Qt.ItemDataRole.ToolTipRole and texts:
            return tip(str(self.dates[column - 1]) if column else "", *texts)
        return "; ".join(texts) if role == Qt.ItemDataRole.DisplayRole else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if orientation is not Qt.Orientation.Horizontal or role != Qt.ItemDataRole.DisplayRole:
            return None
        if not 0 < section <= len(self.dates):
            return ""
        date = self.dates[section - 1]
        new_year = section > 1 and date.year != self.dates[section - 2].year
        year = str(date.year) if date.year > 99 else tr("Y{n}", n=date.year)
        above = tr("Now") if section == 1 else year if new_year else ""
        return f"{above}\n{capitalised(date.season_name)[:3]}"


class _CalendarDelegate(QStyledItemDelegate):
    def __init__(self, view: QTableView, model: _CalendarModel) -> None:
        super().__init__(view)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, rect, at = self._model.rows[index.row()], QRectF(option.rect), index.column() - 1
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(rect, colour("chosen"))
        elif at >= 0 and (self._model.dates[at].year - self._model.dates[0].year) % 2:
            painter.fillRect(rect, colour("hover", 0.6))
        painter.fillRect(QRectF(rect.left(), rect.top(), rect.width(), 1), colour("line"))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if at < 0:
            emblem = QRectF(rect.left() + 4, rect.top() + 5, px(24), rect.height() - 9)
            paint_emblem(painter, emblem, line.horse.level)
            write_line(painter, rect.adjusted(px(34), 0, 0, 0), line.horse.name, title(13))
        else:
            self._paint_season(painter, rect, line, at)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(colour("accent"))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(rect.adjusted(1, 2, -1, -1), 4, 4)
        painter.restore()

    def _paint_season(self, painter: QPainter, rect: QRectF, line: _Row, at: int) -> None:
        awaited = [n for n, dues in enumerate(line.seasons) if any(d.occasion in ("birth", "grading") for d in dues)]
        if awaited and at <= awaited[-1]:
            length = rect.width() / (2 if at == awaited[-1] else 1)
            painter.fillRect(QRectF(rect.left(), rect.center().y() - 1, length, 2), colour("ghost", 0.6))
        dues = line.seasons[at]
        size = min(px(26), (rect.width() - 2) / max(1, len(dues)))
        for n, due in enumerate(dues):
            icon, tint, _ = _MARKS[due.occasion]
            disc = QRectF(rect.center().x() + (n - len(dues) / 2) * size, rect.center().y() - size / 2, size, size)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(blend(colour("card"), colour(tint), 0.45 if colours().dark else 0.7))
            painter.drawEllipse(disc)
            paint_icon(painter, icon, disc.adjusted(size / 6, size / 6, -size / 6, -size / 6), colour("ink"))


class CalendarView(QWidget):
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.table = QTableView()
        self._calendar = _CalendarModel(self, lambda each: each.horse.id)
        self.table.setModel(self._calendar)
        self.table.setItemDelegate(_CalendarDelegate(self.table, self._calendar))
        self.table.setAccessibleName(tr("What is due"))
        self.table.setProperty("role", "calendar")
        make_plain(self.table, row_height=36)
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        header = self.table.horizontalHeader()
        header.setMinimumSectionSize(px(30))
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
        header.resizeSection(0, px(150))
        self.table.selectionModel().selectionChanged.connect(self._report)
        marks = (
            boxed(row(IconLabel(icon, size=14), Label(text, "small"), 6, gap=3)) for icon, _, text in _MARKS.values()
        )
        self.setLayout(column((Panel("card", column(self.table, margin=6)), 1), FlowLayout(*marks, gap=4)))

    def show_stud(self, stud: Stud, selected: int | None) -> None:
        dates = tuple(stud.season_after(n * 4 // stud.seasons_a_year) for n in range(_SEASONS))
        rows, mates = [], breeding.mates(stud)
        for horse in stud.kept():
            dues = schedule.due_for(stud, horse, mates)
            rows.append(_Row(horse, tuple(tuple(due for due in dues if due.date == date) for date in dates)))
        busy = [each for each in rows if any(each.seasons)]
        busy.sort(key=lambda each: (each.horse.pregnancy is None, each.horse.adult))
        with QSignalBlocker(self):
            self._calendar.dates = dates
            self._calendar.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, _SEASONS)
            self._calendar.sync(busy)
            if not (index := self._calendar.index_of(selected)).isValid():
                self.table.clearSelection()
            elif not self.table.selectionModel().isRowSelected(index.row(), QModelIndex()):
                self.table.setCurrentIndex(index)

    def _report(self) -> None:
        for index in self.table.selectionModel().selectedRows():
            self.picked.emit(self._calendar.rows[index.row()].horse.id)
