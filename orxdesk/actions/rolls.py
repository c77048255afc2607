"""Rolls that belong to no game, as the chronicle tells them."""

from collections.abc import Sequence

from orxdesk.actions.context import Context
from orxdesk.campaign.chronicle import Line, ShownDie
from orxdesk.campaign.sentence import say
from orxdesk.rules.dice import evaluation, notation
from orxdesk.text import one_line

_MOST_DICE_SHOWN = 40


def shown_dice(faces: Sequence[evaluation.Face]) -> tuple[ShownDie, ...]:
    """Rolled faces as the chronicle draws them. A very large roll is cut short."""
    return tuple(ShownDie(face.sides, face.face, counts=face.kept) for face in faces[:_MOST_DICE_SHOWN])


def tell_roll(context: Context, dice: str, what: str = "", *, secret: bool = False) -> int:
    """Roll dice notation, write the result to the chronicle, and return the total."""
    total, faces = evaluation.roll(notation.parse(dice), context.referee.roll_together)
    template = "{what}: {dice} rolls {total}." if what else "{dice} rolls {total}."
    sentence = say(template, what=what, dice=one_line(dice), total=total)
    context.tell(Line(sentence, dice=shown_dice(faces), secret=secret))
    return total
