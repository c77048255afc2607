"""The timeline as a list, with a line for adding an event to it."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFontMetrics, QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from orxdesk.actions.action import Reply
from orxdesk.actions.dates import When
from orxdesk.campaign import settings
from orxdesk.features.calendar.actions.timeline import Sort, TimelineItem
from orxdesk.features.journal.actions.notes import CreateNote
from orxdesk.rules.calendar import Date
from orxdesk.rules.naming import LONGEST_NAME
from orxdesk.rules.typed_dates import how_to_type
from orxdesk.text import capitalised, counted, one_line, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.theme.colours import colour
from orxdesk_ui.theme.fonts import px, sans
from orxdesk_ui.theme.icons import icon
from orxdesk_ui.widgets.basics import Label, Panel, column, row, tip
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.date_prompt import typed_date
from orxdesk_ui.widgets.fields import Segments
from orxdesk_ui.widgets.form_draft import FormDraft
from orxdesk_ui.widgets.item_views.row_table import RowTable
from orxdesk_ui.widgets.item_views.rows_model import RowsModel

Role = Qt.ItemDataRole
_ICONS = {
    Sort.FEAST: "star",
    Sort.NOTE: "note-text-outline",
    Sort.NIGHT: "script-text-outline",
    Sort.GREAT_EVENT: "flag-variant",
}
_FILTERS = {
    None: tr("All"),
    Sort.NOTE: tr("Events"),
    Sort.NIGHT: tr("Game nights"),
    Sort.GREAT_EVENT: tr("Great events"),
}
_MOST_MEASURED = 100
_Row = TimelineItem | Date
"""An item, or today's mark among them."""


class _Rows(RowsModel[tuple[int, _Row]]):
    columns = 3
    headings = (tr("When"), tr("What"), tr("From today"))

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, lambda row: row[0])
        self.today = Date.of_quarter(0)

    def cell(self, row: tuple[int, _Row], column: int, role: int) -> Any:
        item = row[1]
        if isinstance(item, Date):
            look = {
                Role.FontRole: sans(bold=True),
                Role.ForegroundRole: colour("accent"),
                Role.BackgroundRole: colour("chosen"),
            }
            return (
                (capitalised(item.phrase), tr("Now"), "")[column] if role == Role.DisplayRole else look.get(Role(role))
            )
        match role:
            case Role.DisplayRole if column == 2:
                return _distance(item.date, self.today)
            case Role.DisplayRole:
                return one_line(item.text) if column else capitalised(item.date.phrase)
            case Role.DecorationRole if column == 1:
                return icon("eye-off-outline" if item.secret else _ICONS[item.sort], "muted")
            case Role.ToolTipRole | Role.AccessibleDescriptionRole:
                return tip(item.text, str(item.date), item.sort.label + tr(", secret") * item.secret)
            case Role.ForegroundRole if column != 1:
                return colour("muted")
        return None


def _distance(date: Date, today: Date) -> str:
    """Such as "in 3 days" or "2 years ago", in the largest unit that has a whole one."""
    calendar, days = today.calendar, date.ordinal - today.ordinal
    if today.ordinal in date.days:
        return tr("today") if date.is_day else tr("this season")
    count, unit = abs(days) // calendar.year_days, ("{n} year", "{n} years")
    if not count and date.is_day:
        count, unit = abs(days), ("{n} day", "{n} days")
    elif not count:
        step = 4 // calendar.seasons_a_year
        count, unit = abs(date.quarter // step - today.quarter // step), ("{n} season", "{n} seasons")
    return tr("in {time}" if days > 0 else "{time} ago", time=counted(count, *unit))


class TimelineView(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._rows = desk, _Rows(self)
        self._items: Sequence[TimelineItem] = ()
        self.table = RowTable(tr("Timeline"), self._rows, (190, None, 120))
        self.table.entered_on.connect(self._open)
        self.table.doubleClicked.connect(self._open)
        self._filter = Segments(_FILTERS, lambda _: self._fill(), role="chip")
        self._hint = Label(
            tr("Dated notes, the adventures that you play and the realm’s great events gather here."),
            "muted",
            wrap=True,
        )
        self.what, self.when = QLineEdit(), QLineEdit()
        for field, name in ((self.what, tr("Event")), (self.when, tr("When"))):
            field.setAccessibleName(name)
            field.setMaxLength(LONGEST_NAME)
            field.returnPressed.connect(self._add)
        self.what.setPlaceholderText(tr("An event, past or to come"))
        self.when.setFixedWidth(px(170))
        self._secret = Button(tr("Secret"), icon="eye-off-outline", hint=tr("Players are not told of a secret event."))
        self._secret.setCheckable(True)
        self._secret.setChecked(True)
        self._secret.toggled.connect(self._show_secrecy)
        adding = row(
            (self.what, 1), self.when, self._secret, Button(tr("Add"), self._add, icon="plus").editing(desk), gap=6
        )
        card = Panel("card", column(self._filter, (self.table, 1), self._hint, gap=4, margin=(12, 8)))
        self.setLayout(column((card, 1), adding))
        for each in (self.what, self.when, self._secret):
            each.setEnabled(desk.audience.is_gm)
        FormDraft(desk, "new event", self)

    def show_items(self, items: Sequence[TimelineItem], today: Date) -> None:
        has_moved = today != self._rows.today or not self._rows.rows
        self._items, self._rows.today = items, today
        self.when.setPlaceholderText(tr("Today") if today.is_day else tr("This season"))
        self.when.setToolTip(tip(how_to_type(today)))
        self._hint.setVisible(not items)
        self._fill(to_today=has_moved)

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(0, self, self._scroll_to_today)

    def _fill(self, *, to_today: bool = True) -> None:
        today = self._rows.today
        shown = [item for item in self._items if self._filter.chosen in (None, item.sort)]
        past = sum(item.date.ordinal <= today.ordinal for item in shown)
        rows: list[_Row] = [*shown[:past], today, *shown[past:]]
        self._rows.sync(list(enumerate(rows)))
        phrases = {today.phrase, *(item.date.phrase for item in shown[-_MOST_MEASURED:])}
        widest = max(map(QFontMetrics(sans(bold=True)).horizontalAdvance, phrases))
        self.table.setColumnWidth(0, min(widest + px(28), px(300)))
        self.table.viewport().update()
        if to_today:
            self._scroll_to_today()

    def _scroll_to_today(self) -> None:
        at = next((n for n, item in self._rows.rows if isinstance(item, Date)), 0)
        self.table.scrollTo(self._rows.index(at, 0), RowTable.ScrollHint.PositionAtCenter)

    def _open(self) -> None:
        if (index := self.table.currentIndex()).isValid():
            item = self._rows.rows[index.row()][1]
            if isinstance(item, TimelineItem) and item.about is not None:
                self._desk.entity_wanted.emit(item.about)

    def _show_secrecy(self, secret: bool) -> None:
        self._secret.set_icon("eye-off-outline" if secret else "eye-outline")

    def _add(self) -> None:
        """Make the event as a dated note. One whose date has come already is history, and so is not due."""
        if not self.what.text().strip():
            self._desk.refuse(tr("Say what happens first."))
            self.what.setFocus()
        elif date := typed_date(self._desk, self.when.text().strip() or "today"):
            done = date.ordinal <= self._desk.read(settings.today).ordinal
            secret = self._secret.isChecked()
            note = CreateNote(name=self.what.text(), folder=tr("Events"), secret=secret, date=When.of(date), done=done)
            if self._desk.run(note, self._select):
                self._desk.say(tr("{name} is set for {date}.", name=one_line(note.name), date=date))
                self.what.clear()
                self.when.clear()
                self.what.setFocus()

    def _select(self, reply: Reply) -> None:
        for n, item in self._rows.rows:
            if isinstance(item, TimelineItem) and item.about == reply["id"]:
                self.table.selectRow(n)
