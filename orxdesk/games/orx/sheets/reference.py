"""ORX on a page."""

from sqlalchemy import Connection

from orxdesk.games.orx import storage
from orxdesk.games.orx.rules.house_rules import HouseRules
from orxdesk.sheets.reference import Rules, Section
from orxdesk.text import tr

_HELP = Rules(
    tr("Friends and rivals"),
    [
        (
            tr("Complications."),
            tr(
                "Once a Scene, add trouble to another orc’s roll of two dice or more: its lowest die counts. The orc "
                "may use up a Descriptor to cancel the first one. If yours sticks you gain a boost: your next roll "
                "is a size up."
            ),
        ),
        (
            tr("Mobs."),
            tr(
                "The weakest member rolls, a size up for each of the others, to d20 at most. All take the harm. "
                "A rival may have a mob too."
            ),
        ),
        (tr("Say it."), tr("Leave a Descriptor or a Complication out of your telling, and it costs an Injury.")),
    ],
)
_FATE = Rules(
    tr("Fate and Loot"),
    [
        (
            tr("Spend a point of Fate"),
            tr(
                "to win a Conflict, gain or restore a Descriptor, raise a Stat, heal a Crippling Loss or take an "
                "Equipment Break. Spent Fate still counts towards death."
            ),
        ),
        (
            tr("A point of Loot"),
            tr(
                "hides a point of Fate, down to 1. Before the first Scene, after the last or on an Equipment Break, "
                "it buys a Descriptor for one roll, which may be the roll-off."
            ),
        ),
    ],
)


def _conflict(house: HouseRules) -> Rules:
    ties = (
        tr("Equal faces hurt nobody: roll again, with another Stat.")
        if house.reroll_ties
        else tr("Between equal faces the larger die wins. On equal dice too, take an Injury and roll afresh.")
    )
    return Rules(
        tr("A Conflict"),
        [
            ("1.", tr("Name the Stakes. The GM puts forward Scene or Fate dice, each good for one roll.")),
            ("2.", tr("Pick any Stat: Brute, Nasty or Grok. Each Descriptor, once a Scene, adds another such die.")),
            ("3.", tr("Borrow dice from the Fate pool if you dare: each adds 1 to your Fate.")),
            ("4.", tr("Roll. Each side’s highest face counts, and the higher wins. {ties}", ties=ties)),
            ("5.", tr("Having seen the dice, the GM may add Fate dice, and you may spend Fate to win.")),
            ("6.", tr("You narrate, or the winner between orcs. If you lost, the GM names worse Stakes.")),
        ],
    )


def _harm(house: HouseRules) -> Rules:
    return Rules(
        tr("Harm and death"),
        [
            (tr("Sizes"), tr("run 0, d4, d6, d8, d10, d12, d20. One roll costs one size at most.")),
            (tr("Injury."), tr("Lose, and the Stat drops a size until the Scene ends.")),
            (
                tr("Crippling Loss."),
                tr(
                    "If any of your dice shows {faces}, win or lose, it drops for the game session.",
                    faces=house.crippling_faces,
                ),
            ),
            (
                tr("The Fate roll."),
                tr(
                    "When a Stat reaches 0, the GM rolls the pool’s largest die. Under your Fate less Loot, you die. "
                    "Three Stats at 0 kill with no roll."
                ),
            ),
            (tr("Strain."), tr("A Stat Injured to 0 comes back a size lower for each Scene in a row that it was.")),
            (tr("Curses."), tr("A dead orc’s unspent Fate. With one, the GM names the Stat that you roll.")),
        ],
    )


def _game_session(house: HouseRules) -> Rules:
    dice = tr("24 sides of Scene dice") if house.by_sides else tr("a d6, a d8 and a d10 as Scene dice")
    kept = tr(" The pool is kept from last time.") * house.keep_pool
    return Rules(
        tr("The night"),
        [
            (tr("To begin,"), tr("the Fate pool gains a d20 for each orc.") + kept),
            (tr("Each Scene"), tr("gives the GM {dice}, which cannot be borrowed.", dice=dice)),
            (
                tr("As it ends,"),
                tr("the pool gains each orc’s largest Stat, unless a Complication stuck to that orc. Injuries heal."),
            ),
            (
                tr("At the end,"),
                tr("gain 1 Loot if you played every Scene, and 1 for each Fate roll survived. The most Loot wins."),
            ),
        ],
    )


def _creation(house: HouseRules) -> Rules:
    stats = tr("Share 24 sides among the Stats") if house.by_sides else tr("Take a d10, a d8 and a d6, and trade sizes")
    limit = tr("A d20 is allowed.") if house.allow_d20 else tr("None may be a d20.")
    heir = tr("Add the dead orc’s spent Fate and Loot. Each of 4, 6, 8, 10, 12 and 20 that it reaches costs a size.")
    return Rules(
        tr("A new orc"),
        [
            ("", tr("{stats}. {limit} Add three Descriptors and 1 Fate.", stats=stats, limit=limit)),
            (tr("A successor."), heir),
        ],
    )


def reference(db: Connection) -> list[Section]:
    house = storage.load(db).house
    return [_conflict(house), _harm(house), _HELP, _FATE, _game_session(house), _creation(house)]
