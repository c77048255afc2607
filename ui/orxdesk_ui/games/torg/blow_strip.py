"""A blow that is about to land, as packets that the target may buy off."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from orxdesk.actions.torg.characters import Damage
from orxdesk.rules.torg import harm
from orxdesk.rules.torg.blows import Blow, Packet
from orxdesk.rules.torg.book import Figure
from orxdesk.rules.torg.character import Character
from orxdesk.rules.torg.table import Table
from orxdesk.sheets.torg import states
from orxdesk.text import counted, tr
from orxdesk_ui.widgets.basics import Label, boxed, column, row
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.flow import Flow, Keyed

_MOST_OF_A_KIND = 6


class BlowStrip(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._table = Table()
        self._shown: tuple[Character, Blow] | None = None
        self._packets: list[Packet] = []
        self._bought: set[int] = set()
        self.reading, self.leaves = Label("", "strong", wrap=True), Label("", "muted", wrap=True)
        chips = Flow(gap=4)
        self.chips = Keyed[int, Button](chips, self._chip)
        self._buying = boxed(row(Label(tr("Buy off (B)"), "muted"), (boxed(chips), 1)))
        self.setLayout(column(self.reading, self._buying, self.leaves, gap=3))

    @property
    def buy_off(self) -> tuple[Packet, ...]:
        return tuple(self._packets[n] for n in sorted(self._bought))

    def forget(self) -> None:
        self._shown, self._bought = None, set()

    def show_blow(self, table: Table, target: Character, dealt: Blow | int) -> None:
        blow = dealt if isinstance(dealt, Blow) else table.book.blow(dealt, ord=target.ord)
        if self._shown is None or (self._shown[0].id, self._shown[1]) != (target.id, blow):
            self._bought = set()
        self._table, self._shown = table, (target, blow)
        every = blow.packets(table.book.figure(Figure.SHOCK_PACKET))
        self._packets = [each for n, each in enumerate(every) if every[:n].count(each) < _MOST_OF_A_KIND]
        self._bought &= set(range(len(self._packets)))
        if isinstance(dealt, Blow):
            self.reading.setText(tr("A blow for {name}: {blow}", name=target.name, blow=blow))
        else:
            template = (
                "{points} on the Ord column: {blow}"
                if target.ord
                else "{points} on the Possibility-rated column: {blow}"
            )
            self.reading.setText(
                tr(template, points=counted(dealt, "{n} point", "{n} points"), blow=blow or tr("nothing"))
            )
        self._show_packets()

    def buy_worst(self) -> None:
        """Buy off the worst of the blow or, if any of it is bought off already, none."""
        if self._shown and not self._objection(Packet.WOUND, alone=True):
            most = min(self._table.book.figure(Figure.PACKETS), len(self._packets))
            self._bought = set() if self._bought else set(range(most))
            self._show_packets()
            self.changed.emit()

    def _chip(self, index: int) -> Button:
        def toggle() -> None:
            self._bought ^= {index}
            self._show_packets()
            self.changed.emit()

        chip = Button("", toggle, role="chip")
        chip.setCheckable(True)
        return chip

    def _objection(self, packet: Packet, *, alone: bool = False) -> str | None:
        assert self._shown
        bought = (packet,) if alone else (*self.buy_off, packet)
        return Damage(name=self._shown[0].id, points=0, buy_off=bought).objection(self._table)

    def _show_packets(self) -> None:
        assert self._shown
        (target, blow), size = self._shown, self._table.book.figure(Figure.SHOCK_PACKET)
        names = {Packet.WOUND: tr("wound"), Packet.MARKS: blow.marks.value, Packet.KNOCKDOWN: tr("knockdown")}
        for n, (chip, packet) in enumerate(zip(self.chips.sync(range(len(self._packets))), self._packets, strict=True)):
            shock = min(size, blow.shock - size * self._packets[:n].count(Packet.SHOCK))
            chip.set_label(names.get(packet) or tr("{n} shock", n=shock))
            chip.setChecked(n in self._bought)
            hint = tr("One Possibility buys off {n} packets.", n=self._table.book.figure(Figure.PACKETS))
            chip.grey(None if n in self._bought else self._objection(packet), hint)
        self._buying.setVisible(bool(self._packets) and not target.ord)
        taken = blow.without(self.buy_off, size)
        after = harm.struck(target, taken)
        template = "{name} spends a Possibility and takes {harm}" if self._bought else "{name} takes {harm}"
        text = tr(template, name=target.name, harm=taken.in_words)
        if (after.conscious, after.alive) != (target.conscious, target.alive):
            text += tr(", and is {state}", state=states(after)[0])
        self.leaves.setText(f"{text}.")
