"""Torg's vocabulary, and what each word means to a GM who is new to it."""

from orxdesk.rules.terms import Term
from orxdesk.text import tr

HIGHEST_VALUE = 200
"""No rule sets this. The scale is logarithmic, so it is far beyond anything in play."""


class Attribute(Term):
    DEXTERITY = "dexterity"
    STRENGTH = "strength"
    TOUGHNESS = "toughness"
    PERCEPTION = "perception"
    MIND = "mind"
    CHARISMA = "charisma"
    SPIRIT = "spirit"


class Axiom(Term):
    MAGICAL = "magical"
    SOCIAL = "social"
    SPIRITUAL = "spiritual"
    TECHNOLOGY = "technology"


class Side(Term):
    HEROES = "heroes"
    VILLAINS = "villains"


class Use(Term):
    """What a roll is for. A turned card approves some of these."""

    ATTACK = "attack"
    DEFEND = "defend"
    MANEUVER = "maneuver"
    TRICK = "trick"
    TEST = "test"
    TAUNT = "taunt"
    INTIMIDATE = "intimidate"


class RoundEffect(Term):
    """What a turned card does to a side for the round."""

    FLURRY = "flurry"
    INSPIRATION = "inspiration"
    UP = "up"
    BREAK = "break"
    CONFUSED = "confused"
    FATIGUED = "fatigued"
    SETBACK = "setback"
    STYMIED = "stymied"

    @property
    def helps(self) -> bool:
        return self in (RoundEffect.FLURRY, RoundEffect.INSPIRATION, RoundEffect.UP)


class Upset(Term):
    """What an attack on a foe's nerve or footing does."""

    UNSKILLED = "unskilled"
    STYMIED = "stymied"
    FATIGUED = "fatigued"
    SETBACK = "setback"
    BREAK = "break"
    UP = "up"
    PLAYERS_CALL = "player's call"


class Power(Term):
    """What a card does when it is played from a hand."""

    PHYSICAL = "physical"
    MENTAL = "mental"
    SOCIAL = "social"
    BONUS = "bonus"
    EFFECT = "effect"
    POSSIBILITY = "possibility"
    ACTION = "action"
    STORY = "story"


POWER_ATTRIBUTES = {
    Power.PHYSICAL: (Attribute.DEXTERITY, Attribute.STRENGTH, Attribute.TOUGHNESS),
    Power.MENTAL: (Attribute.PERCEPTION, Attribute.MIND),
    Power.SOCIAL: (Attribute.CHARISMA, Attribute.SPIRIT),
}
WOUND_LEVELS = (tr("unwounded"), tr("wound"), tr("heavy"), tr("mortal"), tr("dead"))
ANY_ACTION = "any"

ROUND_EFFECTS = {
    RoundEffect.FLURRY: tr("two actions each"),
    RoundEffect.INSPIRATION: tr("shock, K and O are cleared"),
    RoundEffect.UP: tr("a free extra die"),
    RoundEffect.BREAK: tr("they may flee"),
    RoundEffect.CONFUSED: tr("no cards can be played"),
    RoundEffect.FATIGUED: tr("each takes shock"),
    RoundEffect.SETBACK: tr("something goes wrong"),
    RoundEffect.STYMIED: tr("one fewer roll-again"),
}
CONDITIONS = {
    "knocked_down": (tr("knocked down"), tr("On the ground, until the mark is taken off or the Scene ends.")),
    "unskilled": (tr("unskilled"), tr("Their next roll does not go again on a 20.")),
    "stymied": (tr("stymied"), tr("Their next roll loses its first roll-again.")),
    "up": (tr("up"), tr("Their next roll has a free extra die.")),
}
UPSETS = {
    Upset.UNSKILLED: CONDITIONS["unskilled"][1],
    Upset.STYMIED: CONDITIONS["stymied"][1],
    Upset.FATIGUED: tr("They take shock."),
    Upset.SETBACK: tr("Say what goes wrong for them."),
    Upset.BREAK: tr("Their nerve goes: say whether they flee or give up."),
    Upset.UP: tr("The attacker’s next roll has a free extra die."),
    Upset.PLAYERS_CALL: tr("The attacker’s player says what becomes of them."),
}

SKILL = tr("A skill’s value is its attribute plus its adds. Without adds, a 20 does not roll again.")
TAG_SKILL = tr("The skill that the character is known for. It starts with more adds than any other needs to.")
AXIOMS = tr("How far magic, society, faith and technology reach in the character’s home reality.")
POSSIBILITY = tr("Spent for another die, to cancel a foe’s, to buy off damage, or to advance.")
ORD = tr("An ordinary person: no Possibilities, and blows are read on the harsher column.")
WOUNDS = tr("Wounds add up: wound, heavy, mortal, dead.")
SHOCK = tr("With as much shock as Toughness, a character is unconscious.")
K_AND_O = tr("A character who holds both a K and an O is unconscious.")
GEAR = tr("A weapon has a damage value, or adds to Strength. Armour in use adds to Toughness against blows.")
APPROVED = tr("A hero who succeeds at an Approved Action draws a card.")
DIFFICULTY = tr("An action succeeds if its total is this or more.")
DEFENCE = tr("An active defence has a bonus of at least +1, and its total is the difficulty of attacks this round.")
