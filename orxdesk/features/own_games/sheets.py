"""The sheet, the card and the roster's line of a character of a defined kind."""

from collections.abc import Collection

from sqlalchemy import Connection

from orxdesk.actions.registry import registry_of
from orxdesk.actions.things import Set
from orxdesk.campaign.entities import Entity
from orxdesk.features.definitions.rules.structs import FieldType
from orxdesk.features.definitions.storage import field_set
from orxdesk.features.families.actions import queries
from orxdesk.features.families.storage import reigns
from orxdesk.features.fields.sheets.blocks import field_blocks
from orxdesk.features.fields.storage import CharacterState, state_of, values_of_kind
from orxdesk.features.own_games.actions.characters import is_bedridden
from orxdesk.features.own_games.rules.bodies import lurgie_table
from orxdesk.sheets.blocks import Block, Offer, Prose, Reminders
from orxdesk.sheets.card import Card
from orxdesk.sheets.pairing import paired
from orxdesk.sheets.sheet import Sheet, Standing, blank_entity, deeds, field, notes
from orxdesk.text import listed, one_line, tr


def describe(db: Connection, entity: Entity) -> Sheet:
    state, abed = state_of(db, entity.id) or CharacterState(entity.id), is_bedridden(db, entity.id)
    marks = ((tr("Dead"), state.dead), (tr("Bedridden"), abed), (tr("Foe"), state.foe))
    death = [Prose(title=tr("Death"), text=field(entity, "epitaph", state.epitaph))] * state.dead
    return Sheet(
        entity=entity,
        kicker=_kicker(db, entity),
        badges=[word for word, holds in marks if holds],
        blocks=[*death, *_game_blocks(db, entity), deeds(db, entity, lines=0), notes(entity), *_ageing(db, entity)],
        offers=_offers(state, abed, person=field_set(db, entity.kind).kind.person),
    )


def blank(kind: str, db: Connection) -> Sheet:
    entity = blank_entity(kind)
    blocks = [*_game_blocks(db, entity), notes(entity), *_ageing(db, entity)]
    return Sheet(entity=entity, kicker=_kicker(db, entity), blocks=blocks)


def card(db: Connection, entity: Entity) -> Card:
    registry = registry_of(db)
    person = queries.load(db).people.get(entity.id)
    seats = listed(each.seat.name for each in reigns.of_ruler(db, entity.id) if each.ended is None)
    return Card(
        title=entity.name,
        kicker=" · ".join(filter(None, (_kicker(db, entity), person.years if person else ""))),
        lines=[("", entity.summary), (tr("Ruler of"), seats)],
        credit=registry.games[registry.game_of_kind[entity.kind]].credit,
    )


def standings(kind: str, db: Connection, ids: Collection[int]) -> dict[int, Standing]:
    definition, people = field_set(db, kind).kind, queries.load(db).people
    own = [state for key in ids if (state := state_of(db, key))]
    worded = (each for each in definition.fields if each.type in (FieldType.TEXT, FieldType.CHOICE))
    headlines = [each.key for each in worded if each.headline]
    living = [each.id for each in own if not each.dead]
    values = values_of_kind(db, kind, living) if headlines or definition.bedridden else {}

    def line(state: CharacterState) -> str:
        if state.dead:
            return state.epitaph or tr("Dead")
        abed = state.confined or (bool(values) and values[state.id].holds(definition.bedridden))
        headline = one_line(" ".join(values[state.id].by_key[key] for key in headlines))
        title = headline or definition.label.removesuffix(tr(" character"))
        return " · ".join(filter(None, (people[state.id].years, tr("bedridden") * abed, title)))

    return {state.id: Standing(line(state), not state.dead, state.foe) for state in own}


def _game_blocks(db: Connection, entity: Entity) -> list[Block]:
    """What the game's definitions put on the sheet."""
    return paired(field_blocks(db, entity))


def _offers(state: CharacterState, abed: bool, *, person: bool) -> list[Offer]:
    def ruling(label: str, **values: bool) -> Offer:
        return Offer(label, Set(name=state.id, values=values))

    side = ruling(tr("No longer a foe") if state.foe else tr("Mark as a foe"), foe=not state.foe)
    if not person:
        return [ruling(tr("Bring back") if state.dead else tr("Mark as ended"), alive=state.dead), side]
    if state.dead:
        return [ruling(tr("Bring back to life"), alive=True, bedridden=False), side]
    bed = ruling(tr("Let out of bed") if abed else tr("Confine to bed"), bedridden=not abed)
    return [bed, ruling(tr("Mark as dead"), alive=False), side]


def _ageing(db: Connection, entity: Entity) -> list[Reminders]:
    """The winter check, for a kind that makes one."""
    if (table := lurgie_table(field_set(db, entity.kind))) is None:
        return []
    faces = ", ".join(f"{n}\N{NO-BREAK SPACE}{table.labels[row.score]}" for n, row in enumerate(table.rows, 1))
    again = tr("After each roll, 4 or more on a d6 brings another. An ability at 0, or hits under 0, is death.")
    serious = tr("If 2d6 is 12 or reaches {score}, roll once more: that score takes d6, and mends 1 a month.")
    rules = (
        (tr("An old winter."), tr("Lose a point for good, by d6: {faces}.", faces=faces)),
        (tr("Again."), again),
        (tr("Serious."), serious.format(score=table.labels[table.stamina])),
    )
    return [Reminders(rules=rules)]


def _kicker(db: Connection, entity: Entity) -> str:
    return field_set(db, entity.kind).kind.label
