"""The overview's sentence about a game that is made of definitions."""

from sqlalchemy import Connection

from orxdesk.features.encounters import storage
from orxdesk.features.encounters.rules.board import Side
from orxdesk.text import tr


def status(game: str, db: Connection) -> str:
    board = storage.load(db, game)
    party = tr("{n} in the party", n=sum(each.alive for each in board.side(Side.PARTY)))
    if encounter := board.encounter:
        return tr("{party}. “{name}” is in round {n}.", party=party, name=encounter.name, n=encounter.round)
    return tr("{party}. No encounter is under way.", party=party)
