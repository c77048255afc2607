"""Making creatures, by hand, by chance or from a stat line, and advancing them."""

import random
from collections.abc import Sequence
from typing import Annotated

import msgspec
from msgspec import Meta
from sqlalchemy import Connection

from orxdesk.actions.action import Count, Name, Ref, Reply, Words
from orxdesk.actions.context import Context
from orxdesk.actions.edit import Edit
from orxdesk.campaign import entities
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.sentence import say
from orxdesk.features.families import storage as lives
from orxdesk.games.odd import storage
from orxdesk.games.odd.actions.base import MOST_AT_ONCE, OddAction, Score, finish
from orxdesk.games.odd.rules import creation, events, stat_line
from orxdesk.games.odd.rules.creature import COINS, Creature, Possession, Role, Side
from orxdesk.games.odd.rules.state import OddState
from orxdesk.games.odd.rules.vitals import Ability, Vitals
from orxdesk.games.odd.rules.weapons import parse_weapon
from orxdesk.refusal import Refusal
from orxdesk.rules.naming import clean_name
from orxdesk.rules.referee import Referee
from orxdesk.rules.word_picker import WordPicker
from orxdesk.text import one_line, tr
from orxdesk.values import replace
from orxdesk_resources import word_lists

Texts = Annotated[tuple[str, ...], Meta(max_length=MOST_AT_ONCE)]


class CreateCreature(OddAction, tag="odd.create", kw_only=True, frozen=True):
    """Make a creature, and reply with its `id`. A weapon is written like `whip (d4, Tangle 4+)`.

    Dice: 3d6 for each of `str`, `dex` and `wil` that is left out, then d6 if `hp` is.
    """

    name: Name
    strength: Score | None = msgspec.field(default=None, name="str")
    dex: Score | None = None
    wil: Score | None = None
    hp: Score | None = None
    armour: Score = 0
    detachment: bool = False
    age: Count | None = None
    role: Role = Role.CHARACTER
    weapons: Texts = ()
    gear: Texts = ()
    arcana: Texts = ()
    shillings: Count = 0
    summary: Words = ""
    player: Name = ""

    def apply(self, state: OddState, referee: Referee, creature_id: int = 0) -> OddState:
        name, weapons = clean_name(self.name), [parse_weapon(text) for text in self.weapons]
        creation.require_lawful_armour(referee, self.armour)
        given = {"str": self.strength, "dex": self.dex, "wil": self.wil, "hp": self.hp}
        scores, faces = creation.roll_scores(referee, given)
        creature = Creature(
            creature_id,
            name,
            Vitals.fresh(scores, self.armour, detachment=self.detachment),
            self.role,
            pennies=self.shillings * COINS["shillings"],
            side=None if self.role is Role.MONSTER else Side.PARTY,
        )
        for weapon in weapons:
            creature = creature.with_weapon(weapon)
        for texts, arcanum in ((self.gear, False), (self.arcana, True)):
            for text in texts:
                creature = creature.with_possession(Possession(text, arcanum))
        referee.note(events.Made(creature, faces))
        return state.with_creatures(creature)

    def run(self, context: Context) -> Reply:
        before = storage.load(context.db)
        summary, player = one_line(self.summary), one_line(self.player)
        entity = entities.create(context.db, storage.KIND, self.name, summary=summary, player=player)
        context.label = tr("Make {name}", name=entity.name)
        finish(context, before, self.apply(before, context.referee, entity.id))
        lives.set_age(context.db, entity.id, self.age)
        return {"id": entity.id, "name": entity.name}


class RandomCreature(Edit, tag="odd.random", kw_only=True, frozen=True):
    """Make a whole random character or hireling, and reply with its `id` and `name`. Dice: as `odd.create`."""

    role: Role = Role.CHARACTER
    seed: int | None = None

    def run(self, context: Context) -> Reply:
        return random_creature(context.db, self.role, WordPicker(random.Random(self.seed))).run(context)


def random_creature(db: Connection, role: Role, picker: WordPicker) -> CreateCreature:
    """An action that makes a random creature. Its scores are left out, to be rolled."""
    creatures, words, chance = storage.load(db).creatures.values(), word_lists("odd"), picker.chance
    picker.note_in_use(
        [
            *(part for creature in creatures for part in creature.name.split(" ", 1)),
            *(weapon.name for creature in creatures for weapon in creature.weapons),
            *(possession.name for creature in creatures for possession in creature.possessions),
            *(creature.summary for creature in entities.of_kinds(db, [storage.KIND])),
        ]
    )
    character = role is Role.CHARACTER
    armoured = chance.random() < 0.25
    return CreateCreature(
        name=f"{picker.pick(words['first_names'])} {picker.pick(words['surnames'])}",
        role=role,
        age=chance.randint(17, 45),
        armour=int(armoured),
        weapons=tuple(picker.pick(words[group]) for group in ("arms", "sidearms")[: 1 + character]),
        gear=picker.pick_several(words["armour"], armoured) + picker.pick_several(words["gear"], 3 if character else 1),
        arcana=picker.pick_several(words["arcana"], character),
        shillings=chance.randint(1, 6),
        summary=picker.pick(words["summaries"]),
    )


class PasteCreature(Edit, tag="odd.paste", kw_only=True, frozen=True):
    """Make a creature from a stat line. Reply with its `id`, its `name`, and what was `not_understood`.

    That is kept in its notes. An Ability that is left out is 10. Dice: d6 if HP is left out.
    """

    text: Words
    name: Name = ""
    role: Role = Role.MONSTER

    def read_line(self) -> stat_line.StatLine:
        return stat_line.read(self.text, named=bool(one_line(self.name)))

    def run(self, context: Context) -> Reply:
        line = self.read_line()
        if not line.understood:
            raise Refusal(tr("There are no figures in that. A stat line reads like: 4 HP, 1 Armour, mace (d6)."))
        strength, dex, wil = (line.figures.get(ability, stat_line.ORDINARY_SCORE) for ability in Ability)
        made = CreateCreature(
            name=one_line(self.name) or line.name or tr("Creature"),
            strength=strength,
            dex=dex,
            wil=wil,
            hp=line.figures.get("hp"),
            armour=line.figures.get("armour", 0),
            detachment=line.detachment,
            role=self.role,
        ).run(context)
        state = storage.load(context.db)
        creature = line.fitted_to(state.creatures[made["id"]])
        finish(context, state, state.with_creatures(creature))
        if line.unread:
            entities.update(context.db, creature.id, notes="\n".join(line.unread))
            quoted = [f"“{part}”" for part in line.unread]
            context.tell(say("Not understood, and kept in the notes on {name}: {parts}.", name=creature, parts=quoted))
        return {**made, "not_understood": line.unread}


class Swap(OddAction, tag="odd.swap", kw_only=True, frozen=True):
    """Swap two Ability scores, as a new character may once."""

    label = tr("Swap two scores")
    name: Ref
    first: Ability
    second: Ability

    def apply(self, state: OddState, referee: Referee) -> OddState:
        return creation.swap(state, referee, state.living(self.name, referee), self.first, self.second)


class GainLevel(OddAction, tag="odd.level", kw_only=True, frozen=True):
    """Gain a level, and reply with the new `level`. Dice: d6 for HP, then a d20 each for STR, DEX and WIL."""

    label = tr("Gain a level")
    name: Ref

    def apply(self, state: OddState, referee: Referee) -> OddState:
        return creation.gain_level(state, referee, state.living(self.name, referee))

    def reply(self, state: OddState, happened: Sequence[object]) -> Reply:
        return {"level": state.creature(self.name).level}


def after_copy(context: Context, original: Entity, copy: Entity) -> None:
    """A copy of a character who is among the foes joins them, so that players do not get its sheet either."""
    if copy.kind == storage.KIND:
        before = storage.load(context.db)
        made = before.creatures[copy.id]
        if before.creatures[original.id].side is Side.FOES and made.role is not Role.MONSTER:
            finish(context, before, before.with_creatures(replace(made, side=Side.FOES)))


ACTIONS = (CreateCreature, RandomCreature, PasteCreature, Swap, GainLevel)
