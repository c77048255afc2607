"""The Into the Odd sheet, which serves characters, hirelings, monsters and Detachments alike."""

from collections.abc import Collection
from functools import partial
from itertools import combinations

from sqlalchemy import Connection

from orxdesk.actions.things import Set
from orxdesk.campaign import settings
from orxdesk.campaign.entities import Entity
from orxdesk.games.odd import storage
from orxdesk.games.odd.actions.belongings import ChangeGear, ChangeWeapon
from orxdesk.games.odd.actions.creatures import GainLevel, Swap
from orxdesk.games.odd.actions.encounters import Place
from orxdesk.games.odd.actions.item_lists import ARCANA, GEAR, WEAPONS
from orxdesk.games.odd.actions.rests import Rest, Tend
from orxdesk.games.odd.actions.rolls import MakeSave
from orxdesk.games.odd.rules import glossary
from orxdesk.games.odd.rules.creature import Creature, Role
from orxdesk.games.odd.rules.state import OddState
from orxdesk.games.odd.rules.vitals import FIELDS, Ability, Harm, Scores, State, Vitals
from orxdesk.games.odd.rules.weapons import Weapon, format_dice
from orxdesk.games.odd.sheets.blocks import Gauge, Gauges, Switch, Switches, WeaponRow, Weapons
from orxdesk.sheets import blocks
from orxdesk.sheets.blocks import Offer, Value
from orxdesk.sheets.checked_offer import checked_offer
from orxdesk.sheets.sheet import Sheet, Standing, blank_entity, deeds, field, notes
from orxdesk.text import tr
from orxdesk.values import replace

_CAPTIONS = {"str": tr("takes Damage"), "dex": tr("takes Strain"), "wil": tr("takes Stress"), "hp": tr("is lost first")}
_WEAPON_PROMPT = tr("Its name and die, like mace (d6) or whip (d4, Tangle 4+)")
_REMINDERS = (
    (tr("Saves."), tr("Roll a d20 at or under the score. A 1 always passes, and a 20 always fails.")),
    (tr("Damage."), tr("Less Armour, it takes HP, then STR. Lose STR: Save, or it is Critical.")),
    (tr("Rests."), tr("Minutes restore HP; a safe week restores all. Not if you are Deprived.")),
)


def describe(db: Connection, entity: Entity) -> Sheet:
    state = storage.load(db)
    return _sheet(db, entity, state, state.creatures[entity.id])


def blank(db: Connection) -> Sheet:
    creature = Creature(0, "", Vitals.fresh(Scores(1, 1, 1, 1)))
    return _sheet(db, blank_entity(storage.KIND), OddState().with_creatures(creature), creature)


def standings(db: Connection, ids: Collection[int]) -> dict[int, Standing]:
    creatures = map(storage.load(db).creatures.__getitem__, ids)
    return {each.id: Standing(_line(each), each.vitals.alive, each.role is Role.MONSTER) for each in creatures}


def ruling(creature: Creature, **values: object) -> Set:
    """The `set` action that gives a creature these values."""
    return Set(name=creature.id, values=values)


def care_offers(state: OddState, creature: Creature) -> list[Offer]:
    return [
        checked_offer(state, tr("Tend"), Tend(name=creature.id)),
        checked_offer(state, tr("Short Rest"), Rest(name=creature.id, kind="short"), glossary.SHORT_REST),
        checked_offer(state, tr("Full Rest"), Rest(name=creature.id, kind="full"), glossary.FULL_REST),
    ]


def _sheet(db: Connection, entity: Entity, state: OddState, creature: Creature) -> Sheet:
    vitals = creature.vitals
    swaps = [
        checked_offer(state, tr("{a} and {b}", a=x.label, b=y.label), Swap(name=creature.id, first=x, second=y))
        for x, y in combinations(Ability, 2)
    ]
    scores = Gauges(
        title=tr("Abilities"),
        note=tr("a Save is a d20 at or under"),
        hint=glossary.SAVE,
        gauges=[_gauge(state, creature, key) for key in FIELDS],
        armour=_number(creature, field(entity, "armour", vitals.armour)),
        offers=swaps,
        menu=tr("Swap two"),
    )
    weapons = Weapons(
        title=tr("Weapons"),
        note=tr("effect"),
        hint=glossary.EFFECT,
        rows=[_weapon(creature, weapon) for weapon in creature.weapons],
        offers=[
            Offer(tr("Add a weapon…"), lambda text: ChangeWeapon(name=creature.id, text=text), prompt=_WEAPON_PROMPT)
        ],
        lines=4,
        empty=tr("None. Bare hands roll a d4."),
        item_list=blocks.ListRef(creature.id, WEAPONS),
    )
    death = [] if vitals.alive else [blocks.Prose(title=tr("Death"), text=field(entity, "epitaph", creature.epitaph))]
    what = tr("Detachment") if vitals.detachment else creature.role.label
    return Sheet(
        entity=entity,
        kicker=tr("A {what} of {campaign}", what=what, campaign=settings.title(db)),
        badges=creature.conditions,
        blocks=[
            *death,
            scores,
            _conditions(state, creature),
            weapons,
            blocks.Columns(blocks=[_possessions(creature, arcanum=False), _possessions(creature, arcanum=True)]),
            blocks.Columns(blocks=[_money(creature), _career(state, entity, creature)]),
            deeds(db, entity, lines=0),
            notes(entity),
            blocks.Reminders(rules=_REMINDERS),
        ],
        offers=_other_offers(creature),
    )


def _number(creature: Creature, value: Value[int | None]) -> Value[int | None]:
    """The value, or an empty one on a blank sheet."""
    return value if creature.id else Value(None)


def _gauge(state: OddState, creature: Creature, key: str) -> Gauge:
    now, full = creature.vitals.now[key], creature.vitals.full[key]

    def new_maximum(most: int | None) -> Set:
        return ruling(creature, max={key: most}, **({key: most} if now == full else {}))

    if key == "hp":
        use = checked_offer(state, tr("Short Rest"), Rest(name=creature.id, kind="short"), glossary.SHORT_REST)
    else:
        use = checked_offer(
            state,
            tr("{ability} Save", ability=tr(key.upper())),
            MakeSave(name=creature.id, ability=Ability(key)),
            glossary.SAVE,
        )
    return Gauge(
        label=tr(key.upper()),
        caption=_CAPTIONS[key],
        hint=glossary.SCORES[key],
        now=_number(creature, Value(now, lambda score: ruling(creature, **{key: score}))),
        full=_number(creature, Value(full, new_maximum)),
        offer=use,
    )


def _conditions(state: OddState, creature: Creature) -> Switches:
    vitals = creature.vitals

    def switch(label: str, hint: str, on: bool, wanted: State) -> Switch:
        return Switch(label=label, hint=hint, on=Value(on, lambda on: ruling(creature, state=wanted if on else "ok")))

    def flag(label: str, hint: str, name: str) -> Switch:
        return Switch(
            label=label, hint=hint, on=Value(getattr(vitals, name), lambda on: ruling(creature, **{name: on}))
        )

    critical, gone = (State.BROKEN, State.WIPED_OUT) if vitals.detachment else (State.CRITICAL, State.DEAD)
    helpless = State.INCAPACITATED
    tend, _, full_rest = care_offers(state, creature)
    return Switches(
        title=tr("State"),
        switches=[
            flag(tr("Deprived"), glossary.DEPRIVED, "deprived"),
            switch(critical.label.capitalize(), glossary.CRITICAL, vitals.needs_tending, critical),
            switch(helpless.label.capitalize(), glossary.INCAPACITATED, vitals.state is helpless, helpless),
            switch(gone.label.capitalize(), glossary.DEAD, not vitals.alive, gone),
            flag(tr("Detachment"), glossary.DETACHMENT, "detachment"),
        ],
        warning=glossary.DYING if vitals.dying else "",
        offers=[tend, full_rest],
    )


def _weapon(creature: Creature, weapon: Weapon) -> WeaponRow:
    change = partial(ChangeWeapon, name=creature.id, weapon=weapon.id)
    weighing = []
    if weapon.effect and (dice := weapon.suggested_dice):
        label = tr("A good effect: drop to {dice}" if weapon.effect.good else "A bad effect: raise to {dice}")
        weighing = [Offer(label.format(dice=format_dice(dice)), change(die=format_dice(dice)))]
    piercing = weapon.ignores_armour
    return WeaponRow(
        key=weapon.id,
        name=Value(weapon.name, lambda text: change(called=text)),
        dice=Value(weapon.dice, lambda sizes: change(die=format_dice(sizes))),
        effect=Value(str(weapon.effect or ""), lambda text: change(effect=text)),
        marks=replace(weapon, effect=None).marks,
        suggestion=weighing[0] if weighing and weapon.unweighed else None,
        offers=[
            *weighing,
            *(Offer(tr("Deal {harm}", harm=h.label), change(kind=h)) for h in Harm if h is not weapon.harm),
            Offer(
                tr("Not heavy") if weapon.heavy else tr("Heavy"), change(heavy=not weapon.heavy), hint=glossary.HEAVY
            ),
            Offer(tr("Heed Armour") if piercing else tr("Ignore Armour"), change(ignores_armour=not piercing)),
        ],
        remove=change(remove=True),
    )


def _possessions(creature: Creature, *, arcanum: bool) -> blocks.Items:
    carry = partial(ChangeGear, name=creature.id)

    def item(key: int, text: str) -> blocks.Item:
        move = Offer(tr("Move to Gear") if arcanum else tr("Move to Arcana"), carry(item=key, arcanum=not arcanum))
        written = Value(text, lambda text: carry(item=key, text=text))
        return blocks.Item(key=key, text=written, offers=[move], remove=carry(item=key, remove=True))

    adding = tr("Add an Arcanum…") if arcanum else tr("Add gear…")
    prompt = tr("Its name: what it does") if arcanum else tr("What is it?")
    return blocks.Items(
        title=tr("Arcana") if arcanum else tr("Gear"),
        hint=glossary.ARCANA if arcanum else "",
        items=[item(each.id, each.name) for each in creature.possessions if each.arcanum == arcanum],
        offers=[Offer(adding, lambda text: carry(text=text, arcanum=arcanum), prompt=prompt)],
        lines=9,
        empty=tr("None found yet.") if arcanum else tr("Empty pockets."),
        item_list=blocks.ListRef(creature.id, ARCANA if arcanum else GEAR),
    )


def _money(creature: Creature) -> blocks.Figures:
    def figure(coin: str, count: int) -> blocks.Figure:
        value: Value[int | None] = Value(count, lambda new: ruling(creature, money={coin: new or 0}))
        return blocks.Figure(label=tr(coin.capitalize()), value=_number(creature, value), hint=glossary.MONEY)

    return blocks.Figures(
        title=tr("Money"), hint=glossary.MONEY, figures=[figure(*pair) for pair in creature.money.items()]
    )


def _career(state: OddState, entity: Entity, creature: Creature) -> blocks.Figures:
    level = _number(creature, field(entity, "level", creature.level))
    return blocks.Figures(
        title=tr("Career"),
        figures=[blocks.Figure(label=tr("Level"), value=level, hint=glossary.LEVEL)],
        offers=[checked_offer(state, tr("Gain a level"), GainLevel(name=creature.id), glossary.LEVEL)],
    )


def _other_offers(creature: Creature) -> list[Offer]:
    roles = [role for role in Role if role is not creature.role]
    off = creature.side is None
    place = Place(name=creature.id, side=creature.usual_side if off else None)
    return [
        Offer(tr("Put on the board") if off else tr("Take off the board"), place),
        *(Offer(tr("Make it a {role}", role=role.label), ruling(creature, role=role)) for role in roles),
        *([Offer(tr("Keep after the encounter"), ruling(creature, copy=False))] if creature.extra else []),
    ]


def _line(creature: Creature) -> str:
    if not creature.vitals.alive:
        return creature.epitaph
    now = creature.vitals.now
    scores = tr("{hp} HP · {str}/{dex}/{wil}", **{key: now[key] for key in FIELDS})
    what = tr("Detachment") if creature.vitals.detachment else creature.role.label
    return " · ".join([*([] if what == Role.CHARACTER.label else [what]), scores, *creature.conditions])
