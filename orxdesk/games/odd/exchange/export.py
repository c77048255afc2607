"""Markdown for the Into the Odd sheet's blocks, and what is reset when a creature goes to another campaign."""

from orxdesk.exchange.export.markdown import plain, plain_grid
from orxdesk.exchange.export.sheet_markdown import body, figure_grid
from orxdesk.games.odd.rules.weapons import format_dice
from orxdesk.games.odd.schema import creature
from orxdesk.games.odd.sheets.blocks import Gauges, Switches, Weapons
from orxdesk.text import tr

RESET = [(creature.c.side, None), (creature.c.out, None), (creature.c.held_by_id, None), (creature.c.surprised, False)]
EARNED = [(creature.c.level, 1), (creature.c.pennies, 0)]


@body.register
def _gauges(block: Gauges) -> str:
    scores = [(gauge.label, f"{gauge.now.now} / {gauge.full.now}") for gauge in block.gauges]
    return figure_grid([], *scores, (tr("Armour"), block.armour.now))


@body.register
def _switches(block: Switches) -> str:
    return plain(", ".join(switch.label for switch in block.switches if switch.on.now))


@body.register
def _weapons(block: Weapons) -> str:
    return plain_grid(
        [tr("Weapon"), tr("Dice"), tr("Effect"), ""],
        ([row.name.now, format_dice(row.dice.now), row.effect.now, ", ".join(row.marks)] for row in block.rows),
    )
