"""The Torg sheet."""

from collections.abc import Collection
from functools import partial
from itertools import groupby
from typing import Any

from sqlalchemy import Connection

from orxdesk.actions.things import Set
from orxdesk.campaign.entities import Entity
from orxdesk.games.torg import storage
from orxdesk.games.torg.actions.characters import Advance, ChangeGear, Recover, SaveTemplate
from orxdesk.games.torg.actions.chronicle_text import possibilities, signed
from orxdesk.games.torg.actions.item_lists import GEAR
from orxdesk.games.torg.actions.scenes import Attend
from orxdesk.games.torg.rules import creation, glossary
from orxdesk.games.torg.rules.character import Character
from orxdesk.games.torg.rules.gear import Gear
from orxdesk.games.torg.rules.glossary import CONDITIONS, Attribute, Axiom, Side
from orxdesk.games.torg.rules.rulebook import Figure, Rulebook, Skill
from orxdesk.games.torg.rules.state import TorgState
from orxdesk.games.torg.sheets.blocks import (
    Axioms,
    BonusLine,
    Condition,
    GearAndDeeds,
    GearItems,
    Harm,
    SkillLine,
    Skills,
)
from orxdesk.sheets import blocks as b
from orxdesk.sheets.blocks import Offer, Value
from orxdesk.sheets.checked_offer import checked_offer
from orxdesk.sheets.sheet import Sheet, Standing, blank_entity, deeds, notes
from orxdesk.text import tr


def describe(db: Connection, entity: Entity, *, advancing: bool = True) -> Sheet:
    state = storage.load(db)
    return _sheet(db, entity, state, state.characters[entity.id], advancing=advancing)


def describe_for_paper(db: Connection, entity: Entity) -> Sheet:
    """The sheet without its offers to raise skills, which are slow to work out."""
    return describe(db, entity, advancing=False)


def blank(db: Connection) -> Sheet:
    character = Character(0, "", creation.HOME, dict.fromkeys(Attribute, 1), dict.fromkeys(Axiom, 0), {})
    return _sheet(
        db, blank_entity(storage.KIND), storage.load(db).with_character(character), character, advancing=False
    )


def standings(db: Connection, ids: Collection[int]) -> dict[int, Standing]:
    characters = storage.load(db).characters
    return {key: Standing(_line(characters[key]), characters[key].alive) for key in ids}


def harm_of(character: Character) -> Harm:
    fields = {
        name: Value(getattr(character, name), partial(_set, character, name)) for name in ("wounds", "shock", "k", "o")
    }
    return Harm(toughness=character.toughness if character.id else None, **fields)


def plan_of(character: Character) -> dict[str, Any]:
    """The arguments that would make this character again, unhurt."""
    return {
        "reality": character.reality,
        "attributes": dict(character.attributes),
        "tag_skill": character.tag_skill,
        "skills": dict(character.skills),
        "gear": tuple(map(str, character.gear)),
    }


def states(character: Character) -> list[str]:
    """The labels of a character's conditions, such as "unconscious" or "stymied"."""
    if not character.alive:
        return [tr("dead")]
    marked = [label for name, (label, _) in CONDITIONS.items() if getattr(character, name)]
    return [*([] if character.conscious else [tr("unconscious")]), *marked]


def condition_offers(state: TorgState, character: Character) -> list[Offer]:
    offers = [checked_offer(state, tr("Recover"), Recover(name=character.id), tr("Clears shock, K, O and knockdown."))]
    for name, (label, meaning) in CONDITIONS.items():
        text = tr("No longer {state}" if getattr(character, name) else "Mark as {state}", state=label)
        offers.append(Offer(text, _set(character, name, not getattr(character, name)), hint=meaning))
    return offers


def side_offers(character: Character) -> list[Offer]:
    """Offers to change the character's side, and to put them on the board or take them off."""
    other = Side.VILLAINS if character.side is Side.HEROES else Side.HEROES
    board = tr("Take off the board") if character.present else tr("Put on the board")
    return [
        Offer(tr("Move to the {side}", side=tr(other.value)), _set(character, "side", other.value)),
        Offer(board, Attend(name=character.id, present=not character.present)),
    ]


def _sheet(db: Connection, entity: Entity, state: TorgState, character: Character, *, advancing: bool) -> Sheet:
    rating = tr("Make Possibility-rated") if character.ord else tr("Make an Ord")
    return Sheet(
        entity=entity,
        kicker=_kicker(character) if character.id else tr("A Torg character, of the reality of") + " " + "_" * 24,
        badges=states(character),
        blocks=[
            _attributes(state, character),
            _condition(state, character),
            _skills(state, character, advancing=not character.ord and advancing),
            _axioms(state.book, character),
            _bonus_line(state.book),
            GearAndDeeds(kit=_kit(character), deeds=deeds(db, entity, lines=5), notes=notes(entity)),
        ],
        offers=[
            Offer(rating, _set(character, "ord", not character.ord), hint=glossary.ORD),
            *side_offers(character),
            Offer(tr("Save as a template…"), partial(_as_template, entity, character), prompt=tr("Template’s name")),
        ],
    )


def _kicker(character: Character) -> str:
    kind = tr("Ord") if character.ord else tr("Possibility-rated")
    villain = tr("villain") * (character.side is Side.VILLAINS)
    return " · ".join(filter(None, (character.template, character.reality, kind, villain)))


def _attributes(state: TorgState, character: Character) -> b.Figures:
    raises = [_advance(state, character, Skill(each.value, each), each.label) for each in Attribute]
    return b.Figures(
        title=tr("Attributes"),
        note=tr("5 more is ten times as much"),
        figures=[_figure(character, "attributes", each, value) for each, value in character.attributes.items()],
        offers=[] if character.ord else raises,
        menu=tr("Raise"),
    )


def _axioms(book: Rulebook, character: Character) -> Axioms:
    others = [name for name in book.rows("realities") if name != character.reality]
    return Axioms(
        title=tr("Axioms"),
        note=character.reality if character.id else "",
        hint=glossary.AXIOMS,
        figures=[_figure(character, "axioms", each, level) for each, level in character.axioms.items()],
        offers=[Offer(name, _set(character, "reality", name)) for name in others],
        menu=tr("Reality"),
    )


def _figure(character: Character, field: str, term: Attribute | Axiom, now: int) -> b.Figure:
    value = Value(now if character.id else None, lambda new: _set(character, field, {term.value: new}))
    return b.Figure(label=term.label, value=value)


def _condition(state: TorgState, character: Character) -> Condition:
    known = bool(character.id)
    held = Value(character.possibilities if known else None, partial(_set, character, "possibilities"))
    armoured = Value(character.armoured_toughness if known else None)
    figures = [
        b.Figure(label=tr("With armour"), value=armoured, hint=tr("Toughness with armour."), icon="shield-outline"),
        b.Figure(label=tr("Possibilities"), value=held, hint=glossary.POSSIBILITY, icon="star-four-points"),
    ]
    return Condition(
        title=tr("Condition"),
        note=tr("out cold with shock at Toughness, or with a K and an O"),
        harm=harm_of(character),
        figures=figures[: 1 if character.ord else 2],
        offers=condition_offers(state, character),
        menu=tr("Mark"),
    )


def _skills(state: TorgState, character: Character, *, advancing: bool) -> Skills:
    ordered = sorted(state.book.skills.values(), key=lambda skill: list(Attribute).index(skill.attribute))
    lines = [_skill(state, character, skill, advancing) for skill in ordered]
    return Skills(title=tr("Skills"), note=tr("attribute + adds = value"), hint=glossary.SKILL, lines=lines)


def _skill(state: TorgState, character: Character, skill: Skill, advancing: bool) -> SkillLine:
    def with_adds(adds: int) -> Set:
        return _set(character, "skills", {skill.name: adds})

    adds = character.skills.get(skill.name, 0)
    advances = [_advance(state, character, skill, tr("Raise") if adds else tr("Learn"))] if advancing else []
    if advancing and not adds:
        advances.append(_advance(state, character, skill, tr("Self-taught"), self_taught=True))
    return SkillLine(
        name=skill.name,
        attribute=skill.attribute.label,
        adds=Value(adds, with_adds),
        value=character.value(skill) if character.id else None,
        tag=skill.name == character.tag_skill,
        advances=advances,
        offers=[
            Offer(tr("Make it the Tag Skill"), _set(character, "tag_skill", skill.name), hint=glossary.TAG_SKILL),
            Offer(tr("Remove"), with_adds(0)),
        ],
    )


def _advance(state: TorgState, character: Character, skill: Skill, label: str, *, self_taught: bool = False) -> Offer:
    cost = creation.cost(state.book, character, skill, self_taught=self_taught)
    action = Advance(name=character.id, skill=skill.name, self_taught=self_taught)
    hint = tr("To {n}, for {cost}.", n=character.value(skill) + 1, cost=possibilities(cost))
    return checked_offer(state, tr("{what} for {cost}", what=label, cost=cost), action, hint)


def _kit(character: Character) -> GearItems:
    prompt = tr("Gear, such as Sabre (melee weapons +6), Pistol (fire combat 15) or Coat (armour 2)")
    return GearItems(
        title=tr("Gear"),
        note=tr("in use"),
        hint=glossary.GEAR,
        item_list=b.ListRef(character.id, GEAR),
        items=[_gear(character, gear) for gear in character.gear],
        printed=[
            (
                gear.text,
                "" if gear.damage is None else str(character.damage_value(gear)),
                signed(gear.armour) if gear.armour else "",
            )
            for gear in character.gear
        ],
        offers=[Offer(tr("Add gear…"), lambda text: ChangeGear(name=character.id, text=text), prompt=prompt)],
        lines=5,
        empty=tr("None. Bare hands do Strength."),
    )


def _gear(character: Character, gear: Gear) -> b.Item:
    change = partial(ChangeGear, name=character.id, item=gear.key)
    return b.Item(
        key=gear.key,
        text=Value(str(gear), lambda text: change(text=text)),
        tag=f"= {character.damage_value(gear)}" if gear.adds_to_strength else "",
        tick=Value(gear.in_use, lambda in_use: change(in_use=in_use)),
        remove=change(remove=True),
    )


def bonus_steps(book: Rulebook, beyond: int) -> list[tuple[str, str]]:
    """Each range of die totals with its bonus, continued for `beyond` steps past the table's last row."""
    totals = range(1, book.last_bonus_row + beyond * book.figure(Figure.BONUS_STEP))
    runs = [(list(run), bonus) for bonus, run in groupby(totals, book.bonus)]
    return [(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]), signed(bonus) if bonus else "0") for run, bonus in runs]


def _bonus_line(book: Rulebook) -> BonusLine:
    note = tr("roll again on 10, and on 20 if skilled; value + bonus must meet the difficulty")
    return BonusLine(title=tr("Die total and bonus"), note=note, steps=bonus_steps(book, 4))


def _as_template(entity: Entity, character: Character, name: str) -> SaveTemplate:
    return SaveTemplate(name=name, summary=entity.summary, **plan_of(character))


def _line(character: Character) -> str:
    if not character.alive:
        return tr("Of {reality}. Died of wounds.", reality=character.reality)
    rating = tr("Ord") if character.ord else possibilities(character.possibilities)
    return " · ".join([character.reality, rating, *([character.wound_level] if character.wounds else [])])


def _set(character: Character, name: str, value: object) -> Set:
    return Set(name=character.id, values={name: value})
