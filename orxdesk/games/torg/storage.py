"""Loads and stores Torg's state."""

from sqlalchemy import Connection

from orxdesk.campaign import entities, settings
from orxdesk.campaign.query_cache import cached_by_id, cached_query
from orxdesk.campaign.rows import Rows, read_children, read_rows, row_of, unchanged_ids, with_enums, write_difference
from orxdesk.games.torg import schema
from orxdesk.games.torg.rules.attempt import Attempt
from orxdesk.games.torg.rules.blows import Packet
from orxdesk.games.torg.rules.character import Character
from orxdesk.games.torg.rules.deck import Card, TurnedCard
from orxdesk.games.torg.rules.dice_chain import Die, Source
from orxdesk.games.torg.rules.gear import Gear
from orxdesk.games.torg.rules.glossary import Attribute, Axiom, RoundEffect, Side, Use
from orxdesk.games.torg.rules.rulebook import Correction, Rulebook
from orxdesk.games.torg.rules.state import PRINTED_DECK, Story, TorgState

KIND = "torg"


@cached_query
def load(db: Connection) -> TorgState:
    return TorgState(
        characters=_load_characters(db),
        book=_load_book(db),
        printed_deck=bool(settings.options(db, [PRINTED_DECK])[PRINTED_DECK.key]),
        story=_load_story(db),
        out=_load_cards(db),
        turned=_load_turned(db),
        attempt=_load_attempt(db),
    )


def store(db: Connection, before: TorgState, after: TorgState) -> None:
    untouched = unchanged_ids(before.characters, after.characters)
    write_difference(db, _rows(before, untouched, unlike=after), _rows(after, untouched, unlike=before))


@cached_by_id
def _load_characters(db: Connection, wanted: str) -> dict[int, Character]:
    names = entities.names(db, KIND)
    skills, gear = (read_children(db, table, "character_id", wanted) for table in (schema.skill, schema.gear))
    return {
        row["id"]: Character(
            name=names[row["id"]],
            attributes={attribute: row[attribute] for attribute in Attribute},
            axioms={axiom: row[axiom] for axiom in Axiom},
            skills={each["name"]: each["adds"] for each in skills[row["id"]]},
            gear=tuple(Gear(**each) for each in gear[row["id"]]),
            side=Side(row["side"]),
            **{column: row[column] for column in row.keys() - {*Attribute, *Axiom, "side"}},
        )
        for row in read_rows(db, schema.character, wanted)
    }


@cached_query
def _load_book(db: Connection) -> Rulebook:
    return Rulebook(frozenset(Correction(**row) for row in read_rows(db, schema.correction)))


@cached_query
def _load_cards(db: Connection) -> dict[Card, int | None]:
    return {Card(row["name"], row["copy"]): row["holder_id"] for row in read_rows(db, schema.card)}


@cached_query
def _load_story(db: Connection) -> Story:
    for row in read_rows(db, schema.story):
        del row["id"]
        scene = entities.get(db, row["scene_id"]) if row["scene_id"] else None
        return Story(scene_name=scene.name if scene else "", **row)
    return Story()


def _load_turned(db: Connection) -> TurnedCard | None:
    for row in read_rows(db, schema.turned):
        heroes, villains = (row[side] and RoundEffect(row[side]) for side in Side)
        return TurnedCard(
            Side(row["first"]), heroes, villains, tuple(use for use in Use if row[use]), row["any_approved"]
        )
    return None


def _load_attempt(db: Connection) -> Attempt | None:
    for row in read_rows(db, schema.attempt):
        del row["id"]
        row = with_enums(row, attribute=Attribute, use=Use)
        row["buy_off"] = tuple(packet for packet in Packet for _ in range(row.pop(f"buy_{packet}")))
        rolled = read_rows(db, schema.die)
        return Attempt(
            dice=tuple(Die(d["face"], d["worth"], Source(d["source"]), d["cancelled"]) for d in rolled), **row
        )
    return None


def _rows(state: TorgState, skipped: set[int], *, unlike: TorgState) -> Rows:
    for each in state.characters.values():
        if each.id not in skipped:
            numbers = {term.value: n for term, n in (*each.attributes.items(), *each.axioms.items())}
            yield row_of(schema.character, each, **numbers)
            for name, adds in each.skills.items():
                yield schema.skill, {"character_id": each.id, "name": name, "adds": adds}
            yield from (row_of(schema.gear, gear, character_id=each.id) for gear in each.gear)
    if state.story != Story():
        yield row_of(schema.story, state.story, id=1)
    moved = (each for each in state.out.items() if each not in unlike.out.items())
    yield from (row_of(schema.card, card, holder_id=holder) for card, holder in moved)
    if turned := state.turned:
        yield row_of(schema.turned, turned, id=1, **{use.value: use in turned.approved for use in Use})
    if state.attempt:
        bought = {f"buy_{packet}": state.attempt.buy_off.count(packet) for packet in Packet}
        yield row_of(schema.attempt, state.attempt, id=1, **bought)
        yield from (row_of(schema.die, die, position=n) for n, die in enumerate(state.attempt.dice))
    yield from (row_of(schema.correction, each) for each in sorted(state.book.corrections))
