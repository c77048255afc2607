"""What the boards with a party and its foes share."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.theme.colours import colour
from orxdesk_ui.theme.fonts import px, sans
from orxdesk_ui.widgets.basics import row, tip, when_polished
from orxdesk_ui.widgets.buttons import Button, PopupButton
from orxdesk_ui.widgets.fields import NumberBox
from orxdesk_ui.widgets.scene_title import SceneTitle


class Encounter(Protocol):
    @property
    def id(self) -> int: ...
    @property
    def name(self) -> str: ...
    @property
    def round(self) -> int: ...


class EncounterTitle(SceneTitle):
    """An encounter's name and round. Its owner lays out `toggle`, the button that starts or ends one."""

    def __init__(self, desk: Desk, start_or_end: Callable[[], object]) -> None:
        super().__init__(desk, tr("Encounter title"))
        self.toggle, self.under_way = Button("", start_or_end), False

    def show_encounter(self, encounter: Encounter | None) -> None:
        self.under_way = encounter is not None
        if encounter:
            self.show_scene(encounter.id, encounter.name, tr("Round {n}", n=encounter.round))
        else:
            self.show_heading(tr("Between encounters"))
        self.toggle.set_label(tr("End encounter") if encounter else tr("Start an encounter"))
        ending = tr("The foes leave the board, and their numbered copies are cleared away (Shift+E).")
        self.toggle.grey(None, ending if encounter else tr("Adding a foe starts one too (Shift+E)."))


class FoeLine(QWidget):
    """A line on which foes are named and counted. A subclass offers those that are known, and adds them."""

    added = Signal()

    def __init__(self, placeholder: str, known_hint: str, *, longest: int, most: int) -> None:
        super().__init__()
        self._chosen_id: int | None = None
        self.line, self._count = QLineEdit(), NumberBox(tr("How many"), 1, most)
        self.line.setAccessibleName(tr("Foe"))
        self.line.setPlaceholderText(placeholder)
        self.line.setMaxLength(longest)
        self._count.setPrefix("×")
        self._count.setToolTip(tip(tr("How many")))
        known = PopupButton("", self._offer_known, icon="chevron-down", hint=known_hint)
        add = Button(tr("Add"), self._add_foes, icon="plus")
        add.setAccessibleName(tr("Add foes"))
        when_polished(self, lambda: self._count.setFixedHeight(add.sizeHint().height()))
        self.setFocusProxy(self.line)
        self.line.returnPressed.connect(self._add_foes)
        self._count.lineEdit().returnPressed.connect(self._add_foes)
        self.setLayout(row((self.line, 1), known, self._count, add, gap=4))

    def _offer_known(self, menu: QMenu) -> None:
        raise NotImplementedError

    def _add_foes(self) -> None:
        raise NotImplementedError

    def _choose(self, foe_id: int, name: str) -> None:
        self._chosen_id = foe_id
        self.line.setText(name)
        self._count.setFocus()
        self._count.selectAll()

    def _meant(self, namesakes: list[int]) -> int:
        """Of the ids of those with the typed name, the one that was chosen from the menu, or else the newest."""
        return self._chosen_id if self._chosen_id is not None and self._chosen_id in namesakes else namesakes[-1]

    def _clear(self) -> None:
        self.line.clear()
        self._count.setValue(1)
        self.added.emit()


def paint_row_card(painter: QPainter, rect: QRectF, *, marked: bool) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(colour("accent" if marked else "line"))
    painter.setBrush(colour("card"))
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)


def paint_name_and_state(painter: QPainter, line: QRectF, name: str, state: str, *, standing: bool, bad: bool) -> None:
    """Paint a fighter's name in `line`, and under it what state they are in."""
    for text, font, tint, place in (
        (name, sans(bold=standing), "text" if standing else "muted", line),
        (state, sans(11), "bad" if bad else "muted", line.translated(0, px(16))),
    ):
        painter.setFont(font)
        painter.setPen(colour(tint))
        # A copy's number is at the end of its name.
        cut = Qt.TextElideMode.ElideMiddle if text[-1:].isdigit() else Qt.TextElideMode.ElideRight
        fitted = painter.fontMetrics().elidedText(text, cut, int(place.width()))
        painter.drawText(place, Qt.AlignmentFlag.AlignVCenter, fitted)
