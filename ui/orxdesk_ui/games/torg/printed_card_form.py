"""The form for a card that was turned from a printed deck."""

from orxdesk.games.torg.actions.scenes import NextRound
from orxdesk.games.torg.rules import glossary
from orxdesk.games.torg.rules.glossary import ANY_ACTION, ROUND_EFFECTS, RoundEffect, Side, Use
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.widgets.basics import STRETCH, Label, Panel, boxed, caption, column, row
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.fields import Dropdown, Segments
from orxdesk_ui.widgets.flow_layout import FlowLayout


class PrintedCardForm(Panel):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.first = Segments({side: tr("{side} first", side=side.label) for side in Side}, lambda _: None, role="chip")
        self.effects = {side: Dropdown(tr("Effect on the {side}", side=tr(side.value))) for side in Side}
        words = {**{use.value: use.label for use in Use}, ANY_ACTION: tr("Any")}
        self.approved = {word: Button(label, role="chip") for word, label in words.items()}
        self.start = Button(tr("Start the round"), self._start, role="primary")
        for effect in self.effects.values():
            effect.offer(
                [(None, tr("nothing")), *((turn, f"{turn.label}: {ROUND_EFFECTS[turn]}") for turn in RoundEffect)]
            )
        for chip in self.approved.values():
            chip.setCheckable(True)
        effects = [part for side, effect in self.effects.items() for part in (Label(side.label, "muted"), (effect, 1))]
        layout = column(
            row(
                caption(tr("A printed card")),
                (column(STRETCH, self.first, STRETCH, gap=0), 1),
                Button(tr("Close"), self.hide),
                self.start,
                gap=6,
            ),
            row(*effects),
            row(
                Label(tr("Approved"), "muted", hint=glossary.APPROVED),
                (boxed(FlowLayout(*self.approved.values(), gap=3)), 1),
            ),
            STRETCH,
            gap=6,
            margin=(12, 8),
        )
        super().__init__("card", layout)
        self.setProperty("marked", True)

    def open(self) -> None:
        for effect in self.effects.values():
            effect.choose(None)
        for chip in self.approved.values():
            chip.setChecked(False)
        self.show()
        self.first.buttons[Side.HEROES].setFocus()

    def _start(self) -> None:
        heroes, villains = (effect.chosen for effect in self.effects.values())
        approved = tuple(word for word, chip in self.approved.items() if chip.isChecked())
        card = NextRound(first=self.first.chosen, heroes=heroes, villains=villains, approved=approved)
        self._desk.run(card, lambda _: self.hide())
