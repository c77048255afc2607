"""Finds the sheet, the card or the rules reference of anything, from the games' manifests."""

from collections.abc import Callable, Collection

from msgspec import Struct
from sqlalchemy import Connection

from orxdesk.actions.manifest import Game
from orxdesk.actions.registry import Registry, registry_of
from orxdesk.campaign import entities, settings
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.query_cache import cached_query
from orxdesk.campaign.secrecy.player_view import has_sheet
from orxdesk.refusal import Refusal
from orxdesk.sheets.blocks import Grid
from orxdesk.sheets.card import Card
from orxdesk.sheets.manifest import Sheets
from orxdesk.sheets.reference import Section
from orxdesk.sheets.sheet import Sheet, SheetKind, Standing
from orxdesk.text import listed, tr
from orxdesk.values import replace


class Character(Struct, frozen=True):
    entity: Entity
    standing: Standing


def sheet_kinds(registry: Registry) -> dict[str, SheetKind]:
    return {key: kind for each in registry.extensions(Sheets) for key, kind in each.kinds.items()}


def card_kinds(registry: Registry) -> dict[str, Callable[[Connection, Entity], Card]]:
    return {key: card for each in registry.extensions(Sheets) for key, card in each.cards.items()}


def roster(db: Connection) -> list[Character]:
    """The characters of every game, living and dead, oldest first."""
    characters = _characters(db)
    kinds = {entity.kind for entity in characters}
    by_kind = {kind: standings(db, kind, [each.id for each in characters if each.kind == kind]) for kind in kinds}
    return [Character(entity, by_kind[entity.kind][entity.id]) for entity in characters]


def standings(db: Connection, kind: str, ids: Collection[int]) -> dict[int, Standing]:
    """How these things of one kind stand, by id."""
    return sheet_kinds(registry_of(db))[kind].standings(db, ids)


@cached_query
def _characters(db: Connection) -> list[Entity]:
    found = entities.of_kinds(db, registry_of(db).character_kinds)
    return [entity for entity in found if has_sheet(db, entity.id)]


def sheet_of(db: Connection, entity: Entity, *, for_paper: bool = False) -> Sheet:
    """An entity's sheet. One `for_paper`, as for a print or an export, may lack offers that are slow to work out."""
    if (kind := sheet_kinds(registry_of(db)).get(entity.kind)) is None or not has_sheet(db, entity.id):
        raise Refusal(tr("{name} has no sheet.", name=entity.name))
    describe = (for_paper and kind.describe_for_paper) or kind.describe
    return _amended(db, describe(db, entity))


def blank_sheet(db: Connection, kind: str) -> Sheet:
    if kind not in (kinds := sheet_kinds(registry_of(db))):
        raise Refusal(tr("There is no sheet for “{kind}”. There is one for: {kinds}.", kind=kind, kinds=listed(kinds)))
    return _amended(db, kinds[kind].blank(db))


def card_of(db: Connection, entity: Entity) -> Card:
    """The card of an entity, whose kind must be one of the `card_kinds`."""
    registry = registry_of(db)
    card = card_kinds(registry)[entity.kind](db, entity)
    for each in registry.extensions(Sheets):
        card = each.amend_card(db, entity, card)
    return card


def _amended(db: Connection, sheet: Sheet) -> Sheet:
    registry, kind = registry_of(db), sheet.entity.kind
    for each in registry.extensions(Sheets):
        sheet = each.amend(db, sheet)
    game = registry.games.get(registry.game_of_kind.get(kind, ""))
    return replace(sheet, credit=game.credit if game else "")


def rules_reference(db: Connection, game: Game) -> list[Section]:
    """A game's rules as this campaign plays them, ending in its house rules."""
    chosen = settings.options(db, game.options)
    rows = [
        (option.title, option.choices[chosen[option.key]] + " *" * (chosen[option.key] != option.default))
        for option in game.options
    ]
    note = tr("* not the usual") if any(choice.endswith("*") for _, choice in rows) else ""
    house = Grid(title=tr("House rules"), note=note, headings=("", ""), rows=rows)
    sections = registry_of(db).extensions_by_key(Sheets)[game.key].reference
    return [*(sections(db) if sections else ()), *([house] if rows else [])]
