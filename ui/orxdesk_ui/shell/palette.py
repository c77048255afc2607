"""Ctrl+K: any thing, words in its notes or a command, as they are typed; or dice notation, with its odds."""

import re
from collections.abc import Iterator

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QLineEdit,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from orxdesk.actions.chronicle import RollDice
from orxdesk.lazy import lazy_imports
from orxdesk.refusal import Refusal
from orxdesk.rules.dice import notation
from orxdesk.text import one_line, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.shell.palette_results import PaletteResult, matching, new_things, search_results
from orxdesk_ui.theme.colours import colour
from orxdesk_ui.theme.fonts import px, sans
from orxdesk_ui.widgets.basics import Label, Panel, column
from orxdesk_ui.widgets.dice.distribution_chart import DistributionChart
from orxdesk_ui.widgets.item_views.rows_model import Index, RowsModel

with lazy_imports():
    from orxdesk.rules.dice.distribution import distribution

_PAUSE_MS = 400
_WORK_PER_KEY = 100_000
_LOOKS_LIKE_DICE = re.compile(r"\d\s*d|(?<![a-z])d\s*(?:[\d%]|f(?![a-z]))", re.IGNORECASE)


class Palette(Panel):
    def __init__(self, window: QWidget, desk: Desk, commands: Iterator[list[PaletteResult]], text: str = "") -> None:
        """All but the first list of `commands` may be slow to come by, so they are taken while typing pauses."""
        self._desk, self.chart = desk, DistributionChart()
        self._commands, self._more_commands = next(commands), commands
        self._offers: list[PaletteResult] = []
        self.query, self._list, self._nothing = QLineEdit(), QListView(), Label("", "muted", wrap=True)
        super().__init__("card", column(self.query, self._nothing, (self._list, 1), (self.chart, 3), margin=10))
        self.setParent(window, Qt.WindowType.Popup)
        self.setProperty("marked", True)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._take_more_commands)
        self.found = RowsModel[PaletteResult](self, id, lambda finding: f"{finding.name}   ·   {finding.what}")
        self._list.setItemDelegate(_ResultDelegate(self.found))
        self._list.setModel(self.found)
        self._list.setAccessibleName(tr("Matches"))
        self._list.setProperty("role", "places")
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.clicked.connect(self._go)
        self.query.setAccessibleName(tr("Find"))
        anything = tr("A name, words in a note, a #tag, a command, or dice such as 2d6+1")
        self.query.setPlaceholderText(anything if desk.audience.is_gm else tr("A name, a #tag or words that they know"))
        self.query.textChanged.connect(self._filter)
        self.query.returnPressed.connect(self._go_to_current)
        self.query.installEventFilter(self)
        self.query.setText(text) if text else self._filter("")
        self.resize(px(620), px(440))
        self.move(window.mapToGlobal(QPoint((window.width() - self.width()) // 2, px(6))))
        self.show()
        self.query.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() in (
            Qt.Key.Key_Up,
            Qt.Key.Key_Down,
            Qt.Key.Key_PageUp,
            Qt.Key.Key_PageDown,
        ):
            QApplication.sendEvent(self._list, event)
            return True
        return False

    def _filter(self, text: str) -> None:
        rolls, remark = self._read_as_dice(text)
        may_make = self._desk.audience.is_gm and one_line(text) and not rolls and not remark
        matches = search_results(self._desk, self._commands, text)
        self._offers = new_things(self._desk, text) if may_make else []
        self.found.sync([*rolls, *matches, *self._offers])
        self._nothing.say(remark if rolls else "" if matches else remark or tr("Nothing has those words."))
        # Enter makes a new thing only once that has been chosen.
        self._list.setCurrentIndex(self.found.index(0 if rolls or matches else -1, 0))
        if len(text) > 2 and not rolls:
            self._pause.start(_PAUSE_MS)

    def _go_to_current(self) -> None:
        # Enter may come before the pause in which the other pages' commands are taken.
        while not self._list.currentIndex().isValid() and self._take_more_commands():
            pass
        self._go(self._list.currentIndex())

    def _take_more_commands(self) -> bool:
        """Add the commands of one more page. False if there is none."""
        more = next(self._more_commands, None) if self.isVisible() else None
        if more is not None:
            self._commands += more
            if (added := matching(more, self.query.text())) and self.found.rows:
                # At the end, so that nothing moves under the GM's hand.
                self.found.sync(
                    [*(each for each in self.found.rows if each not in self._offers), *added, *self._offers]
                )
                self._nothing.say("")
                if not self._list.currentIndex().isValid():
                    self._list.setCurrentIndex(self.found.index(0, 0))
            self._pause.start(0)
        return more is not None

    def _read_as_dice(self, text: str) -> tuple[list[PaletteResult], str]:
        """The roll that the text stands for, if any, and what is wrong with it or its odds."""
        self.chart.hide()
        if not (self._desk.audience.is_gm and _LOOKS_LIKE_DICE.search(text)):
            return [], ""
        rolls = []
        try:
            expression = notation.parse(text)
            rolls = [PaletteResult(text.strip(), tr("Roll"), lambda: self._desk.run(RollDice(notation=text)))]
            self.chart.show_chances(distribution(expression, _WORK_PER_KEY))
        except Refusal as refusal:
            return rolls, str(refusal)
        self.chart.show()
        return rolls, ""

    def _go(self, index: QModelIndex) -> None:
        if index.isValid():
            finding = self.found.rows[index.row()]
            # Once closed, it could be deleted under its own key handler by a command that shows its progress.
            self.hide()
            self.deleteLater()
            finding.go()


class _ResultDelegate(QStyledItemDelegate):
    def __init__(self, found: RowsModel[PaletteResult]) -> None:
        super().__init__(found)
        self._found = found

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(px(100), px(46 if self._found.rows[index.row()].words else 30))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        finding, top = self._found.rows[index.row()], option.rect.adjusted(px(8), 0, -px(8), 0)
        painter.save()
        option.widget.style().drawControl(QStyle.ControlElement.CE_ItemViewItem, option, painter, option.widget)
        words = finding.words() if finding.words else ""
        if words:
            top.setHeight(px(28))

        def write(text: str, room: QRect, size: int, tint: str, align: Qt.AlignmentFlag) -> int:
            painter.setFont(sans(size))
            painter.setPen(colour(tint))
            shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room.width())
            painter.drawText(room, align | Qt.AlignmentFlag.AlignVCenter, shown)
            return painter.fontMetrics().horizontalAdvance(shown)

        taken = write(finding.what, top, 12, "muted", Qt.AlignmentFlag.AlignRight)
        write(finding.name, top.adjusted(0, 0, -taken - px(12), 0), 13, "text", Qt.AlignmentFlag.AlignLeft)
        write(words, top.translated(0, px(18)), 12, "muted", Qt.AlignmentFlag.AlignLeft)
        painter.restore()
