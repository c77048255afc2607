"""The menus of moves under a Conflict: each one's button, its key, and when it is on show."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from orxdesk.games.orx.rules import glossary
from orxdesk.games.orx.rules.conflict import Stage
from orxdesk.sheets.blocks import Offer
from orxdesk.text import tr
from orxdesk_ui.games.orx.moves import Moves


class ConflictMenu(NamedTuple):
    """A menu of moves, with its button and its key."""

    label: str
    command: str
    """Its name in the Play menu, where no Conflict stands beside it to explain it."""
    key: str
    offers: Callable[[Moves], Iterable[Offer]]
    hint: str
    shown: Callable[[Moves], bool]

    def objection(self, moves: Moves) -> str | None:
        """Why nothing in it can be chosen, if that is so."""
        first = None
        for offer in self.offers(moves):  # Each runs a rule, so no more are made than it takes to know.
            if not offer.objection:
                return None
            first = first or offer.objection
        return first or tr("There is nothing to choose from yet.")


def _declaring(moves: Moves) -> bool:
    return moves.state.conflict.stage is Stage.DECLARED


def _answerable(moves: Moves) -> bool:
    return moves.state.conflict.stage in (Stage.HELD, Stage.SETTLED) and not moves.state.conflict.bought


CONFLICT_MENUS = (
    ConflictMenu(
        tr("Use a Descriptor"), tr("Use a Descriptor"), "D", Moves.descriptors, glossary.DESCRIPTOR, lambda moves: False
    ),
    ConflictMenu(
        tr("Change the Order"),
        tr("Change the Order of Conflicts"),
        "Shift+Q",
        Moves.orders,
        glossary.QUEUE,
        lambda moves: False,
    ),
    ConflictMenu(tr("Borrow"), tr("Borrow a Fate Die"), "F", Moves.borrows, glossary.FATE_POOL, _declaring),
    ConflictMenu(tr("Complicate"), tr("Complicate"), "C", Moves.complications, glossary.COMPLICATION, _declaring),
    ConflictMenu(
        tr("Cancel it"),
        tr("Cancel a Complication"),
        "X",
        Moves.cancellations,
        tr("A Descriptor cancels the first Complication, and adds no die."),
        lambda moves: _declaring(moves) and any(p.complications and not p.canceller for p in moves.conflict.parties),
    ),
    ConflictMenu(tr("Mob"), tr("Join or Leave the Mob"), "M", Moves.mob, glossary.MOB, _declaring),
    ConflictMenu(
        tr("Rival"),
        tr("Roll Against a Rival"),
        "V",
        Moves.rivals,
        tr("Roll against another orc. Shift-click its Stat does the same."),
        _declaring,
    ),
    ConflictMenu(
        tr("Steal"),
        tr("Steal Loot"),
        "L",
        Moves.thefts,
        tr("The rival’s Loot that changes hands on a win."),
        lambda moves: _declaring(moves) and not moves.conflict.against_gm,
    ),
    ConflictMenu(tr("Curse"), tr("Use a Curse"), "U", Moves.curses, glossary.CURSE, _declaring),
    ConflictMenu(
        tr("Add a Fate die"),
        tr("Add a Fate Die to the Roll"),
        "A",
        Moves.additions,
        tr("The GM may roll more Fate dice after seeing the result."),
        lambda moves: _answerable(moves) and moves.state.conflict.against_gm,
    ),
    ConflictMenu(
        tr("Win by Fate"),
        tr("Win by Fate"),
        "W",
        Moves.wins,
        tr("A point of Fate wins, before or after the roll. The GM’s dice are still used up."),
        lambda moves: _declaring(moves) or _answerable(moves),
    ),
    ConflictMenu(
        tr("Lose which?"),
        tr("Pick the Descriptor to Lose"),
        "K",
        Moves.losses,
        tr("Its player picks the Descriptor."),
        lambda moves: any(moves.losses()),
    ),
    ConflictMenu(
        tr("Botched narration"),
        tr("Punish a Botched Narration"),
        "I",
        Moves.lapses,
        tr("A Descriptor or Complication left out of the narration is one more Injury."),
        lambda moves: moves.state.conflict.stage in (Stage.SETTLED, Stage.FINAL),
    ),
)
