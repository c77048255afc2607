"""Ctrl+K: any thing or command, by a few letters of its name; or dice notation, with its odds."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QListView, QWidget

from orxdesk.dice import notation
from orxdesk.refusal import Refusal
from orxdesk.text import search_key, tr
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import Label, Panel, column
from orxdesk_ui.widgets.distribution_chart import DistributionChart
from orxdesk_ui.widgets.rows_model import RowsModel

_MOST_SHOWN = 50
_WORK_PER_KEY = 100_000
_LOOKS_LIKE_DICE = re.compile(r"\d\s*d|(?<![a-z])d\s*[\d%]", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Finding:
    name: str
    what: str
    go: Callable[[], object]


class Palette(Panel):
    def __init__(self, window: QWidget, findings: Sequence[Finding], roll: Callable[[str], object]) -> None:
        self._roll, self.chart = roll, DistributionChart()
        self.query, self._list, self._nothing = QLineEdit(), QListView(), Label("", "muted", wrap=True)
        super().__init__("card", column(self.query, self._nothing, (self._list, 1), (self.chart, 3), margin=10))
        self.setParent(window, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._findings = [(search_key(finding.name), finding) for finding in findings]
        self.found = RowsModel[Finding](self, id, lambda finding: f"{finding.name}   ·   {finding.what}")
        self._list.setModel(self.found)
        self._list.setAccessibleName(tr("Matches"))
        self._list.setProperty("role", "places")
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.clicked.connect(self._go)
        self.query.setAccessibleName(tr("Find"))
        self.query.setPlaceholderText(tr("A name, a page, a command, or dice such as 2d6+1"))
        self.query.textChanged.connect(self._filter)
        self.query.returnPressed.connect(lambda: self._go(self._list.currentIndex()))
        self.query.installEventFilter(self)
        self._filter("")
        self.resize(px(520), px(380))
        self.move(window.mapToGlobal(QPoint((window.width() - self.width()) // 2, px(6))))
        self.show()
        self.query.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            QApplication.sendEvent(self._list, event)
            return True
        return False

    def _filter(self, text: str) -> None:
        query = search_key(text).strip()
        matches = [(key, finding) for key, finding in self._findings if all(word in key for word in query.split())]
        matches.sort(key=lambda match: (match[0] != query, not match[0].startswith(query)))
        rolls, remark = self._read_as_dice(text)
        self.found.sync([*rolls, *(finding for _, finding in matches[:_MOST_SHOWN])])
        self._nothing.say(remark if rolls else "" if matches else remark or tr("Nothing has that name."))
        self._list.setCurrentIndex(self.found.index(0, 0))

    def _read_as_dice(self, text: str) -> tuple[list[Finding], str]:
        """The roll that the text stands for, if any, and what is wrong with it or its odds."""
        self.chart.hide()
        if not _LOOKS_LIKE_DICE.search(text):
            return [], ""
        from orxdesk.dice.distribution import distribution  # Slow to import.

        rolls = []
        try:
            expression = notation.parse(text)
            rolls = [Finding(text.strip(), tr("Roll"), lambda: self._roll(text))]
            self.chart.show_chances(distribution(expression, _WORK_PER_KEY))
        except Refusal as refusal:
            return rolls, str(refusal)
        self.chart.show()
        return rolls, ""

    def _go(self, index: QModelIndex) -> None:
        if index.isValid():
            finding = self.found.rows[index.row()]
            self.close()
            finding.go()
