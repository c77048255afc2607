"""Rolling a declared Conflict, and what may be added or spent after seeing the dice."""

from orxdesk.games.orx.rules import aftermath, events, hands
from orxdesk.games.orx.rules.conflict import Conflict, Die, Outcome, Party, Side, Source, Stage
from orxdesk.games.orx.rules.declaring import place
from orxdesk.games.orx.rules.die_sizes import format_size, without
from orxdesk.games.orx.rules.orc import Orc
from orxdesk.games.orx.rules.spending import paying_fate
from orxdesk.games.orx.rules.state import OrxState, Turn
from orxdesk.refusal import Refusal
from orxdesk.rules.dice.source import Wanted
from orxdesk.rules.referee import Referee
from orxdesk.text import tr
from orxdesk.values import replace


def roll(state: OrxState, referee: Referee, *, may_hold: bool) -> OrxState:
    """Roll the declared Conflict. With `may_hold`, a grave result waits while anyone can still answer it."""
    both = hands.complete_hands(state)
    wanted = [
        Wanted(die.sides, _purpose(state, party, die))
        for party, dice in zip(state.conflict.parties, both, strict=True)
        for die in dice
    ]
    faces = iter(referee.roll_together(wanted))
    conflict = state.conflict
    for side, dice in zip(Side, both, strict=True):
        party = conflict.parties[side]
        rolled = tuple(replace(die, face=next(faces)) for die in dice)
        lowest = hands.complication_sticks(party, dice)
        conflict = conflict.with_party(side, replace(party, rolled=rolled, takes_lowest=lowest))
    state = _judged(state, conflict)
    referee.note(events.Rolled(state.conflict, *(state.members(party) for party in conflict.parties)))
    return _held_or_settled(use_up(state, referee), referee, may_hold)


def use_up(state: OrxState, referee: Referee) -> OrxState:
    """Pay for everything that was put into the roll, whatever its result."""
    held_a_boost = {orc.id for orc in state.living if orc.boost}
    state = _spend_gm_dice(state)
    for party in state.conflict.parties:
        state = _use_up_party(state, referee, party)
    for party in state.conflict.parties:
        state = _resolve_complications(state, referee, party, held_a_boost)
    return state


def add_fate_die(state: OrxState, referee: Referee, size: int, *, may_hold: bool) -> OrxState:
    conflict = _answerable(state)
    if not conflict.against_gm:
        raise Refusal(tr("This Conflict is between orcs, so the GM has no dice in it."))
    if conflict.outcome is Outcome.LOSS:
        raise Refusal(tr("The GM has already won this roll."))
    if size not in without(state.free_fate_dice, conflict.borrowed):
        template = (
            "That {die} was borrowed for this roll." if size in conflict.borrowed else "The Fate pool has no {die}."
        )
        if size in without(state.fate_pool, conflict.borrowed):
            template = "That {die} belongs to a Conflict that is waiting its turn."
        referee.forbid(tr(template, die=format_size(size)))
    gm = conflict.parties[Side.FOE]
    added = Die(size, Source.FATE, tr("Fate die"), referee.roll(size, tr("Fate die")))
    state = replace(state, fate_pool=without(state.fate_pool, [size]))
    state = _judged(state, conflict.with_party(Side.FOE, replace(gm, rolled=(*gm.rolled, added))))
    referee.note(events.FateDieAdded(state.conflict, state.members(conflict.parties[Side.ORC])[0]))
    return _held_or_settled(state, referee, may_hold)


def buy_win(state: OrxState, referee: Referee, orc: Orc, *, may_hold: bool) -> OrxState:
    """Spend a point of Fate to win, in place of the roll or after seeing it."""
    side, _ = place(state, orc)
    if state.conflict.stage is Stage.DECLARED:
        foe = state.conflict.parties[side.other]
        if foe.is_empty:
            raise Refusal(tr("Pick the GM’s die from a tray, or a rival orc."))
        state = _spend_gm_dice(state)
        in_it = [member for party in state.conflict.parties for member in state.members(party)]
        state = state.with_orc(*(replace(member, last_rolled=None) for member in in_it))
        unrolled = [Party(p.stat, tuple(replace(f, borrowed=()) for f in p.fighters)) for p in state.conflict.parties]
        state = state.with_conflict(replace(state.conflict, parties=(unrolled[0], unrolled[1])))
    elif _answerable(state).outcome is Outcome.won_by(side):
        raise Refusal(tr("{orc} has already won this roll.", orc=orc.name))
    orc = paying_fate(state.orcs[orc.id], referee)
    referee.note(events.WinBought(orc, state.conflict.stakes))
    bought = replace(state.conflict, stage=Stage.HELD, outcome=Outcome.won_by(side), bought=True)
    return _held_or_settled(state.with_orc(orc).with_conflict(bought), referee, may_hold)


def choose_loss(state: OrxState, orc: Orc, ref: int | str) -> OrxState:
    """Name the Descriptor that an orc gives up if a Complicated roll cripples it."""
    _, fighter = place(state, orc)
    if (descriptor := orc.descriptor(ref)).lost:
        raise Refusal(tr("{orc} has already lost {text}.", orc=orc.name, text=descriptor.text))
    return state.with_conflict(state.conflict.with_fighter(replace(fighter, would_lose=descriptor.key)))


def _answerable(state: OrxState) -> Conflict:
    conflict = state.conflict
    if conflict.stage is Stage.DECLARED:
        raise Refusal(tr("Nothing has been rolled yet."))
    if conflict.stage is Stage.FINAL or conflict.bought:
        raise Refusal(tr("That Conflict is over. Undo can still take it back."))
    return conflict


def _judged(state: OrxState, conflict: Conflict) -> OrxState:
    orc, foe = (hands.result(party.rolled, lowest=party.takes_lowest) for party in conflict.parties)
    return state.with_conflict(replace(conflict, stage=Stage.HELD, outcome=hands.compare(orc, foe, state.house)))


def _held_or_settled(state: OrxState, referee: Referee, may_hold: bool) -> OrxState:
    if may_hold and aftermath.is_grave(state) and _has_an_answer(state):
        return state
    return aftermath.settle(state, referee)


def _has_an_answer(state: OrxState) -> bool:
    conflict = state.conflict
    if any(len(orc.kept_descriptors) > 1 for orc in aftermath.about_to_lose_a_descriptor(state)):
        return True
    behind = [side for side in Side if conflict.outcome is not Outcome.won_by(side) and not conflict.bought]
    gm_can_add = Side.FOE in behind and conflict.against_gm and bool(without(state.free_fate_dice, conflict.borrowed))
    return gm_can_add or any(orc.unspent_fate for side in behind for orc in state.members(conflict.parties[side]))


def _spend_gm_dice(state: OrxState) -> OrxState:
    gm = state.conflict.parties[Side.FOE]
    declared = {Turn.GM_MUST_DECLARE: Turn.GM, Turn.PLAYERS: Turn.PLAYERS_HAVE_DECLARED}
    return replace(
        state.with_orc(*(replace(orc, tied_with=None) for orc in state.living if orc.tied_with)),
        scene_dice=without(state.scene_dice, gm.scene_dice),
        spent_scene_dice=tuple(sorted(state.spent_scene_dice + gm.scene_dice)),
        fate_pool=without(state.fate_pool, gm.fate_dice),
        turn=declared.get(state.turn, state.turn),
    )


def _use_up_party(state: OrxState, referee: Referee, party: Party) -> OrxState:
    if party.stat is None:
        return state
    if party.cursed:
        referee.note(events.Cursed(state.members(party)[0], party.stat))
        state = replace(state, curses=max(0, state.curses - 1))
    roller = hands.roller(state, party, party.stat)
    for fighter, orc in zip(party.fighters, state.members(party), strict=True):
        if fighter.cancels_with is not None:
            text = orc.descriptor(fighter.cancels_with).text
            referee.note(events.ComplicationCancelled(state.orcs[party.complications[0]], orc, text))
        for descriptor in orc.descriptors:
            if descriptor.key in (*fighter.descriptors, fighter.cancels_with):
                orc = orc.with_descriptor(
                    descriptor.key, None if descriptor.temporary else replace(descriptor, used=True)
                )
        if fighter.borrowed:
            orc = replace(orc, fate=orc.fate + len(fighter.borrowed), has_borrowed=True)
            referee.note(events.Borrowed(orc, fighter.borrowed))
        state = state.with_orc(replace(orc, last_rolled=party.stat, boost=orc.boost and orc.id != roller.id))
    return state


def _resolve_complications(state: OrxState, referee: Referee, party: Party, held_a_boost: set[int]) -> OrxState:
    if party.canceller:
        state = state.with_orc(replace(state.orcs[party.complications[0]], has_complicated=True))
    for declarer in (state.orcs[orc_id] for orc_id in party.uncancelled):
        if not party.takes_lowest:
            referee.note(events.ComplicationLapsed(declarer))
            continue
        boosted = declarer.id not in held_a_boost
        referee.note(events.Complicated(declarer, state.members(party), boosted))
        state = state.with_orc(replace(declarer, has_complicated=True, boost=declarer.boost or boosted))
        state = state.with_orc(*(replace(orc, was_complicated=True) for orc in state.members(party)))
    return state


def _purpose(state: OrxState, party: Party, die: Die) -> str:
    """A die's label in the prompt for real dice. All of a mob's dice bear the name of the orc who rolls."""
    return f"{hands.roller(state, party, party.stat).name}: {die.label}" if party.stat else die.label
