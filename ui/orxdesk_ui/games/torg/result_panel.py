"""The panel for the open roll: its dice, totals and result, and the buttons that modify or apply it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from orxdesk.games.torg.actions.chronicle_text import signed, verdict
from orxdesk.games.torg.actions.rolls import Adjust, Cancel, ChooseBuyOff, Roll, Settle, SpendPossibility
from orxdesk.games.torg.rules import glossary, odds, rolling
from orxdesk.games.torg.rules.attempt import Attempt, Outcome
from orxdesk.games.torg.rules.dice_chain import SIDES, Die, Source
from orxdesk.games.torg.rules.glossary import Use
from orxdesk.games.torg.rules.state import TorgState
from orxdesk.sheets.blocks import Offer
from orxdesk.sheets.checked_offer import checked_offer
from orxdesk.text import listed, tr
from orxdesk.values import replace
from orxdesk_ui.desk import Desk
from orxdesk_ui.games.torg.buy_off import BuyOffPicker
from orxdesk_ui.games.torg.number_prompt import ask_number
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, ElidedLabel, Label, Panel, boxed, column, restyle, row, tip
from orxdesk_ui.widgets.buttons import MenuButton, OfferButton, PopupButton
from orxdesk_ui.widgets.dice.dice_view import DiceView, DieFace
from orxdesk_ui.widgets.dice.odds_bar import percent
from orxdesk_ui.widgets.flow_layout import FlowLayout
from orxdesk_ui.widgets.menus import add_entry, add_offers

_CAPTIONS = {Source.ROLL: "", Source.UP: tr("up"), Source.POSSIBILITY: tr("Possibility"), Source.CARD: tr("card")}
_PRINTED_CARD = 3
_CAPTIONED_DICE = 5


class Total(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.number, self._name = Label("", "figure"), Label("", "small")
        for label in (self.number, self._name):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(STRETCH, self.number, self._name, STRETCH, gap=0))

    def say(self, number: object, name: str) -> None:
        self.number.setText(str(number))
        self._name.setText(name)
        self.setVisible(number is not None)


class ResultPanel(Panel):
    def __init__(self, desk: Desk) -> None:
        self._desk, self._state = desk, TorgState()
        self._next_roll: Roll | None = None
        self._who, self.verdict = ElidedLabel(role="muted"), Label("", "good")
        self.dice = DiceView(tr("The chain of dice"), 46, lines=1, cell=66)
        self.totals = {name: Total() for name in ("die", "bonus", "action", "difficulty", "effect")}
        self.blow = BuyOffPicker(lambda packets: desk.run(ChooseBuyOff(packets=packets)))
        self.upshot, self.approved = Label("", "strong", wrap=True), Label("", "strong")
        self.possibility, self.primary = OfferButton(desk, icon="star-four-points"), OfferButton(desk, role="primary")
        self.cancel = MenuButton(desk, tr("Cancel it"), self._cancellers)
        self.by_hand = PopupButton(tr("By hand"), self._offer_changes, icon="chevron-down")
        self.approved.setToolTip(tip(glossary.APPROVED))
        self._sums = boxed(row((self.dice, 1), *self.totals.values(), gap=14))
        self._sums.setMinimumHeight(px(66))
        buttons = row((FlowLayout(self.possibility, self.cancel, self.by_hand), 1), self.primary, gap=6)
        heading = row(self._who, STRETCH, self.approved, self.verdict)
        super().__init__(
            "card", column(heading, self._sums, self.blow, self.upshot, STRETCH, buttons, gap=4, margin=(12, 8))
        )

    @property
    def waiting(self) -> bool:
        """Whether the open roll has a result to apply."""
        state = self._state
        return rolling.damage_points(state) is not None or bool(rolling.upsets(state)) or rolling.earns_card(state)

    def show_roll(self, state: TorgState) -> None:
        self._state = state
        if state.attempt:
            self._show_sums(state.attempt)
        else:
            self._who.say(tr("Click a skill to roll it. Possibilities and cards come after you see the dice."))
            self.verdict.say("")
            self.dice.show_dice([DieFace(sides=SIDES, look="ghost")])
            for total in self.totals.values():
                total.hide()
        self._show_upshot()
        self._show_buttons()

    def offer_next(self, roll: Roll | None) -> None:
        self._next_roll = roll
        self._show_primary()

    def _show_sums(self, attempt: Attempt) -> None:
        outcome = attempt.outcome(self._state.book)
        actor, target = self._state.maybe(attempt.actor_id), self._state.maybe(attempt.target_id)
        who = f"{actor.name if actor else tr('The GM')}: {attempt.skill or tr('value')} {attempt.value}"
        self._who.say(who + (tr(" against {name}", name=target.name) if target else ""))
        self.verdict.say(success_words(outcome))
        restyle(self.verdict, "role", "good" if outcome.success else "bad")
        faces = chain_faces(attempt)
        crowded = len(faces) > _CAPTIONED_DICE
        self.dice.show_dice([replace(face, caption="", hint=face.caption) if crowded else face for face in faces])
        self.totals["die"].say(outcome.die_total, tr("die total"))
        self.totals["bonus"].say(signed(outcome.bonus), _with_extra(tr("bonus"), attempt.to_bonus))
        self.totals["action"].say(outcome.action_total, _with_extra(tr("action"), attempt.to_action))
        self.totals["difficulty"].say(attempt.difficulty, tr("difficulty"))
        self.totals["effect"].say(outcome.effect_total, _with_extra(tr("effect"), attempt.to_effect))

    def _show_upshot(self) -> None:
        state, attempt = self._state, self._state.attempt
        points, target = rolling.damage_points(state), state.maybe(attempt.target_id) if attempt else None
        self.blow.setVisible(points is not None)
        if attempt and target and points is not None:
            self.blow.show_blow(state, target, points, attempt.buy_off)
        upshot = []
        if target and (upsets := rolling.upsets(state)):
            upshot.append(tr("The result against {name}: {upsets}.", name=target.name, upsets=listed(map(tr, upsets))))
            upshot += [glossary.UPSETS[each] for each in upsets]
        if attempt and attempt.use is Use.DEFEND and (actor := state.maybe(attempt.actor_id)) and actor.defence:
            upshot.append(tr("Attacks on {name} must meet {n} this round.", name=actor.name, n=actor.defence))
        self.approved.say(tr("Draws a card") * rolling.earns_card(state))
        if attempt and attempt.settled:
            upshot.append(tr("This roll is done with."))
        restyle(self.upshot, "role", "muted" if attempt and attempt.settled else "strong")
        self.upshot.say(" ".join(upshot))

    def _show_buttons(self) -> None:
        state, attempt = self._state, self._state.attempt
        spend = checked_offer(state, tr("Possibility (P)"), SpendPossibility(), glossary.POSSIBILITY)
        if attempt and not spend.objection and attempt.outcome(state.book).success is False:
            chance = odds.chance(state.book, attempt, possibility=True)
            hint = tr("It would then succeed {chance} of the time.", chance=chance)
            spend = checked_offer(state, tr("Possibility: {n} (P)", n=percent(chance)), SpendPossibility(), hint)
        self.possibility.offer(spend)
        spent = bool(attempt and not attempt.settled and any(not die.cancelled for die in attempt.possibility_dice))
        reason = None if spent else tr("There is no Possibility on this roll to cancel.")
        self.cancel.grey(reason, tr("An opponent spends a Possibility to cancel it (C)."))
        hint = tr("A printed card’s bonus, or another difficulty (E).")
        self.by_hand.grey(Settle(drop=True).objection(state), hint)
        self._show_primary()

    def _show_primary(self) -> None:
        if self.waiting:
            self.primary.offer(checked_offer(self._state, tr("Apply (Space)"), Settle()))
        elif self._next_roll:
            hint = tr("Roll {skill}.", skill=self._next_roll.skill)
            self.primary.offer(checked_offer(self._state, tr("Roll (Space)"), self._next_roll, hint))
        self.primary.setVisible(self.waiting or self._next_roll is not None)

    def _cancellers(self) -> list[Offer]:
        """An offer for each character who might cancel the Possibility, with the target first."""
        if (attempt := self._state.attempt) is None:
            return []
        others = [each for each in self._state.cast if each.id != attempt.actor_id and not each.ord]
        side = actor.side if (actor := self._state.maybe(attempt.actor_id)) else None
        others.sort(key=lambda each: (each.id != attempt.target_id, each.side is side))
        return [
            checked_offer(self._state, tr("{name} cancels it", name=each.name), Cancel(name=each.id)) for each in others
        ]

    def _offer_changes(self, menu: QMenu) -> None:
        if reason := Settle(drop=True).objection(self._state):
            self._desk.refuse(reason)
            return
        n = _PRINTED_CARD
        quick = {
            tr("+{n} to the action total", n=n): Adjust(action=n),
            tr("+{n} to the bonus", n=n): Adjust(bonus=n),
            tr("+{n} to the effect total", n=n): Adjust(effect=n),
            tr("An extra Possibility"): Adjust(extra_possibility=True),
        }
        add_offers(menu, self._desk, [Offer(label, action) for label, action in quick.items()])
        menu.addSeparator()
        for prompt, make in (
            (tr("Add to the action total"), lambda n: Adjust(action=n)),
            (tr("Add to the bonus"), lambda n: Adjust(bonus=n)),
            (tr("Add to the effect total"), lambda n: Adjust(effect=n)),
            (tr("Set the difficulty"), lambda n: Adjust(difficulty=n)),
            (tr("Set the effect value"), lambda n: Adjust(effect_value=n)),
        ):
            add_entry(menu, f"{prompt}…", partial(ask_number, self._desk, prompt, make))
        menu.addSeparator()
        add_entry(menu, tr("Set the roll aside"), lambda: self._desk.run(Settle(drop=True)), tr("Nothing comes of it."))


def success_words(outcome: Outcome) -> str:
    return tr("{level} success", level=verdict(outcome)) if outcome.success else verdict(outcome)


def chain_faces(attempt: Attempt) -> list[DieFace]:
    return [_face(die, before) for die, before in zip(attempt.dice, (None, *attempt.dice), strict=False)]


def _face(die: Die, before: Die | None) -> DieFace:
    note = (
        tr("again") if before and before.source is die.source and before.face in (10, SIDES) else _CAPTIONS[die.source]
    )
    if die.worth != die.face:
        note = tr("counts {n}", n=die.worth)
    return DieFace(
        sides=SIDES,
        text=str(die.face),
        colour="fate" if die.source in (Source.POSSIBILITY, Source.CARD) else "own",
        look="ghost" if die.cancelled else "solid",
        caption=tr("cancelled") if die.cancelled else note,
    )


def _with_extra(name: str, extra: int) -> str:
    return f"{name} ({signed(extra)})" if extra else name
