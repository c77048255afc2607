"""What can be done on the board just now, as offers that the rules have already been asked about."""

from collections.abc import Iterator

from orxdesk.games.orx.actions import conflict_steps, queue
from orxdesk.games.orx.actions.base import OrxAction
from orxdesk.games.orx.rules import aftermath, declaring
from orxdesk.games.orx.rules.conflict import Conflict, Side, Stage
from orxdesk.games.orx.rules.die_sizes import format_size
from orxdesk.games.orx.rules.orc import Descriptor, Orc, Stat
from orxdesk.games.orx.rules.state import OrxState
from orxdesk.sheets.blocks import Offer
from orxdesk.sheets.checked_offer import checked_offer
from orxdesk.text import tr
from orxdesk_ui.widgets.markdown.inline import plain_words


class Moves:
    """`active` is the orc that the keys act for. A `latecomer` is a Conflict declared after those in line.

    `lost` is a lost Conflict that the GM has yet to follow with new Stakes.
    """

    def __init__(
        self, state: OrxState, active: Orc | None, *, latecomer: bool = False, lost: Conflict | None = None
    ) -> None:
        self.state, self.active, self.latecomer, self.lost = state, active, latecomer, lost
        is_open = state.scene and state.conflict.stage is not Stage.HELD
        self.conflict: Conflict = declaring.opened(state).conflict if is_open else state.conflict
        """The Conflict that the next choice goes to."""

    def followed_by(self, state: OrxState, orcs: list[Orc]) -> "Moves":
        """The moves in a new state. The active orc stays, unless a new Conflict has come up, whose lead it becomes."""
        same_line = state.queue == self.state.queue
        lead, old_lead = (t.conflict.parties[Side.ORC].orc_ids[:1] for t in (state, self.state))
        wanted = [*([] if lead == old_lead and same_line else lead), *([self.active.id] if self.active else [])]
        active = next((orc for orc_id in wanted for orc in orcs if orc.id == orc_id), orcs[0] if orcs else None)
        behind = bool(state.queue) and same_line and state.conflict.stage is Stage.DECLARED
        # A Conflict that comes whole was not declared just now: its roll has been undone.
        late = behind and (
            self.latecomer or (self.conflict == Conflict() and bool(conflict_steps.Roll().objection(state)))
        )
        return Moves(state, active, latecomer=late, lost=self._still_lost(state))

    def acting_for(self, orc: Orc) -> "Moves":
        return Moves(self.state, orc, latecomer=self.latecomer, lost=self.lost)

    def _still_lost(self, state: OrxState) -> Conflict | None:
        """The lost Conflict that still needs new Stakes. Picking dice keeps it; Clear and Undo drop it."""
        conflict = state.conflict
        if conflict.stage is not Stage.DECLARED:
            return conflict if conflict.calls_for_new_stakes else None
        undone = (state.orcs, state.scene_dice, state.fate_pool) != (
            self.state.orcs,
            self.state.scene_dice,
            self.state.fate_pool,
        )
        return None if conflict.stakes or conflict == Conflict() or undone else self.lost

    def offer(self, label: str, action: OrxAction, hint: str = "") -> Offer:
        return checked_offer(self.state, plain_words(label), action, hint)

    def lead(self, side: Side) -> Orc | None:
        return next(iter(self.state.members(self.conflict.parties[side])), None)

    def pick_stat(self, orc: Orc, stat: Stat, *, rival: bool) -> OrxAction:
        """The action for a click on a Stat. For an orc in the Conflict, it sets the Stat of that orc's side."""
        if (place := self.conflict.place_of(orc.id)) and (lead := self.lead(place[0])):
            return conflict_steps.ChooseStat(orc=lead.id, stat=stat, rival=place[0] is Side.FOE)
        return conflict_steps.ChooseStat(orc=orc.id, stat=stat, rival=rival)

    def has_picked(self, orc: Orc, descriptor: Descriptor) -> bool:
        place = self.conflict.place_of(orc.id) if self.conflict.stage is Stage.DECLARED else None
        return place is not None and descriptor.key in (*place[1].descriptors, place[1].cancels_with)

    def toggle_descriptor(self, orc: Orc, descriptor: Descriptor) -> OrxAction:
        if self.state.conflict.stage is Stage.HELD and orc in aftermath.about_to_lose_a_descriptor(self.state):
            return conflict_steps.ChooseLoss(orc=orc.id, descriptor=descriptor.key)
        return conflict_steps.UseDescriptor(
            orc=orc.id, descriptor=descriptor.key, back=self.has_picked(orc, descriptor)
        )

    def borrower(self) -> Orc | None:
        in_conflict = self.active and self.conflict.place_of(self.active.id)
        return self.active if in_conflict else self.lead(Side.ORC) or self.active

    def descriptors(self) -> Iterator[Offer]:
        return (
            self.offer(f"{'✓ ' * self.has_picked(orc, d)}{self._whose(orc)}{d.text}", self.toggle_descriptor(orc, d))
            for orc in self._rollers()
            for d in orc.kept_descriptors
        )

    def borrows(self) -> Iterator[Offer]:
        return (
            self.offer(
                tr("{orc} borrows a {die}", orc=orc.name, die=format_size(size)),
                conflict_steps.Borrow(orc=orc.id, die=format_size(size)),
            )
            for orc in self._rollers()
            for size in sorted(set(self.state.fate_pool))
        )

    def complications(self) -> Iterator[Offer]:
        for side in Side if not self.conflict.against_gm else [Side.ORC]:
            party, lead = self.conflict.parties[side], self.lead(side)
            for orc in (orc for orc in self.state.playing if orc.id not in party.orc_ids):
                back = orc.id in party.complications
                label = "{orc} withdraws the Complication" if back else "{orc} complicates it for {target}"
                action = conflict_steps.Complicate(orc=orc.id, rival=side is Side.FOE, back=back)
                yield self.offer(tr(label, orc=orc.name, target=lead.name if lead else "…"), action)

    def cancellations(self) -> Iterator[Offer]:
        return (
            self.offer(
                f"{self._whose(orc)}{d.text}", conflict_steps.UseDescriptor(orc=orc.id, descriptor=d.key, cancel=True)
            )
            for party in self.conflict.parties
            if party.complications and not party.canceller
            for orc in self.state.members(party)
            for d in orc.kept_descriptors
        )

    def mob(self) -> Iterator[Offer]:
        rival = self.lead(Side.FOE)
        for orc in (orc for orc in self.state.playing if orc not in (self.lead(Side.ORC), rival)):
            if self.conflict.place_of(orc.id):
                yield self.offer(tr("{orc} leaves", orc=orc.name), conflict_steps.Join(orc=orc.id, back=True))
                continue
            for side in Side if rival else [Side.ORC]:
                lead = self.lead(side)
                label = tr("{orc} joins {lead}" if lead else "{orc} joins", orc=orc.name, lead=lead and lead.name)
                yield self.offer(label, conflict_steps.Join(orc=orc.id, rival=side is Side.FOE))

    def rivals(self) -> Iterator[Offer]:
        if rival := self.lead(Side.FOE):
            yield self.offer(tr("{orc} backs out", orc=rival.name), conflict_steps.Join(orc=rival.id, back=True))
        yield from (
            self.offer(f"{orc.name}: {_stat(orc, stat)}", conflict_steps.ChooseStat(orc=orc.id, stat=stat, rival=True))
            for orc in self.state.playing
            if orc.id not in self.conflict.parties[Side.ORC].orc_ids
            for stat in Stat
        )

    def curses(self) -> Iterator[Offer]:
        for party, orc in zip(
            self.conflict.parties, (self.lead(Side.ORC) or self.active, self.lead(Side.FOE)), strict=True
        ):
            if orc is None:
                continue
            if party.cursed:
                yield self.offer(tr("Keep the Curse after all"), conflict_steps.Curse(orc=orc.id))
            for stat in Stat:
                label = tr("{orc} must roll {stat}", orc=orc.name, stat=_stat(orc, stat))
                yield self.offer(label, conflict_steps.Curse(orc=orc.id, stat=stat))

    def thefts(self) -> Iterator[Offer]:
        rival = self.lead(Side.FOE)
        for item in rival.loot if rival else ():
            yield self.offer(f"{item.text} ({item.value})", conflict_steps.Steal(loot=item.key))
        yield self.offer(tr("Nothing"), conflict_steps.Steal())

    def wins(self) -> Iterator[Offer]:
        return (
            self.offer(tr("{orc} spends 1 Fate to win", orc=o.name), conflict_steps.BuyWin(orc=o.id))
            for o in self.in_the_roll()
        )

    def additions(self) -> Iterator[Offer]:
        sizes = map(format_size, sorted(set(self.state.fate_pool)))
        return (self.offer(tr("Roll a {die} as well", die=die), conflict_steps.AddFateDie(die=die)) for die in sizes)

    def losses(self) -> Iterator[Offer]:
        held = self.state.conflict.stage is Stage.HELD
        return (
            self.offer(
                tr("{orc} loses {text}", orc=orc.name, text=d.text),
                conflict_steps.ChooseLoss(orc=orc.id, descriptor=d.key),
            )
            for orc in (aftermath.about_to_lose_a_descriptor(self.state) if held else ())
            for d in orc.kept_descriptors
        )

    def lapses(self) -> Iterator[Offer]:
        label = "{orc} left something out: one more Injury"
        return (self.offer(tr(label, orc=orc.name), conflict_steps.Forgot(orc=orc.id)) for orc in self.in_the_roll())

    def next_step(self) -> tuple[str, OrxAction]:
        """The label and the action of the main button, which Space presses."""
        if self.state.conflict.stage is Stage.HELD:
            return tr("Let it stand (Space)"), conflict_steps.Settle()
        if self.state.queue and self.conflict == Conflict():
            return tr("Next Conflict (Space)"), queue.TakeUp()
        if self.latecomer:
            if not queue.QueueUp().objection(self.state):
                return tr("Join the line (Space)"), queue.QueueUp()
            if not conflict_steps.Roll().objection(self.state):
                return tr("Roll out of turn (Space)"), conflict_steps.Roll()
        return tr("Roll (Space)"), conflict_steps.Roll()

    def orders(self) -> list[Offer]:
        return [offer for place in range(1, len(self.state.queue) + 1) for offer in self.for_queued(place)]

    def for_queued(self, place: int) -> list[Offer]:
        orc = self.state.orcs[self.state.queue_in_order[place - 1].orc_id].name
        disputed = tr("If the other player objects, the two orcs roll for it, as in any Conflict.")
        return [
            self.offer(tr("{orc} goes now", orc=orc), queue.TakeUp(place=place)),
            self.offer(tr("{orc} rolls to go first", orc=orc), queue.ContestFirstGo(place=place), disputed),
            self.offer(tr("Withdraw {orc}’s Conflict", orc=orc), queue.Drop(place=place)),
        ]

    def in_the_roll(self) -> list[Orc]:
        """The orcs of the Conflict that is on show, which may be a finished one."""
        return [orc for party in self.state.conflict.parties for orc in self.state.members(party)]

    def _rollers(self) -> list[Orc]:
        orcs = [orc for party in self.conflict.parties for orc in self.state.members(party)]
        return orcs or ([self.active] if self.active else [])

    def _whose(self, orc: Orc) -> str:
        return f"{orc.name}: " if len(self._rollers()) > 1 else ""


def _stat(orc: Orc, stat: Stat) -> str:
    return f"{stat.label} {format_size(orc.size(stat))}"
