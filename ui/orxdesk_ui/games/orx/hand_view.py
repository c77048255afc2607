"""One side of the Conflict: who rolls, with which dice, and under what conditions."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from orxdesk.games.orx.actions import conflict_steps
from orxdesk.games.orx.rules.conflict import Side, Stage
from orxdesk.sheets.blocks import Value
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.games.orx.dice_display import hand_conditions, hand_faces, hand_title
from orxdesk_ui.games.orx.moves import Moves
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, ElidedLabel, Label, boxed, column, tip
from orxdesk_ui.widgets.dice.dice_view import DiceView
from orxdesk_ui.widgets.fields import LineField

_TALLEST = 200
_LOW = 130
"""Under this height the words stand beside the dice, to leave them room."""


class HandView(QWidget):
    def __init__(self, desk: Desk, side: Side) -> None:
        super().__init__()
        self.side, self._titles = side, ("", "")
        self._heading, self._conditions = ElidedLabel(role="name"), Label("", "small", wrap=True)
        self._foe = LineField(desk, tr("The foe"), tr("The GM"), role="name", bare=True)
        self._foe.setToolTip(tip(tr("Type what the GM’s dice stand for.")))
        self._prompt = Label("", "muted", wrap=True)
        self.dice = DiceView(
            tr("The orc’s dice") if side is Side.ORC else tr("The opposing dice"), 104, lines=1, cell=128, centred=True
        )
        self.dice.picked.connect(lambda taking_back, _: desk.run(taking_back))
        for label in (self._heading, self._foe, self._prompt):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._conditions.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self._words = boxed(column(STRETCH, self._heading, self._foe, self._conditions, STRETCH, gap=0))
        self._layout = column(self._words, self.dice, self._prompt, gap=2)
        self.setLayout(self._layout)
        # Its words wrap in whatever room it is given, and so never push the cards about.
        for part in (self, self._words, self.dice, self._prompt):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(44 + px(20))

    def hasHeightForWidth(self) -> bool:
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        way, ours = QBoxLayout.Direction, self.side is Side.ORC
        beside = self.height() < px(_LOW)
        spare = max(0, self.height() - px(_TALLEST)) // 2
        self._layout.setContentsMargins(0, spare, 0, spare)
        self._layout.setDirection((way.LeftToRight if ours else way.RightToLeft) if beside else way.TopToBottom)
        for n, share in enumerate((1, 2, 2) if not beside else (2, 3, 3) if ours else (4, 3, 3)):
            self._layout.setStretch(n, share)
        self._show_title()

    def _show_title(self) -> None:
        """Show the heading, without the Stat if the name would be cut. The Stat is under its die as well."""
        whole, short = self._titles
        room = self.width() * 2 // 5 - px(8) if self.height() < px(_LOW) else self.width()
        self._heading.say(whole if self._heading.fontMetrics().horizontalAdvance(whole) <= room else short)

    def show_state(self, moves: Moves) -> None:
        state = moves.state
        conflict = state.conflict
        declared = conflict.stage is Stage.DECLARED
        names_the_foe = declared and self.side is Side.FOE and conflict.against_gm
        self._foe.binding.show(Value(conflict.foe_name, lambda name: conflict_steps.Stakes(foe=name)))
        self._foe.setVisible(names_the_foe)
        self._titles = hand_title(state, self.side), hand_title(state, self.side, short=True)
        self._show_title()
        self._heading.setVisible(not names_the_foe)
        faces = hand_faces(state, self.side)
        self.dice.show_dice(faces)
        self.dice.setVisible(bool(faces) or not declared)
        self._prompt.say(self._how_to_pick(moves) if declared and not faces else "")
        conditions = hand_conditions(state, self.side)
        self._conditions.say(" · ".join(conditions))
        self._conditions.setToolTip(tip(*conditions))

    def _how_to_pick(self, moves: Moves) -> str:
        if self.side is Side.FOE and moves.conflict.against_gm:
            return tr("Click a die in a tray, or press its number.")
        if (orc := moves.lead(self.side)) and orc != moves.active:
            return tr("Click a Stat of {orc}’s, or go there with ].", orc=orc.name)
        if moves.active is None:
            return tr("No orc is left to roll. Add one with + above.")
        if orc:
            return tr("Click a Stat of {orc}’s, or press B, N or G.", orc=orc.name)
        return tr(
            "Click a Stat on a card, or press B, N or G for {orc}. [ and ] change the orc.", orc=moves.active.name
        )
