"""The overview's sentence about Dynasties."""

from sqlalchemy import Connection

from orxdesk.features.families.actions import queries
from orxdesk.features.families.actions.succession import vacancies
from orxdesk.text import counted, tr


def status(db: Connection) -> str:
    """How many houses there are, and how many successions are waiting."""
    houses = len(queries.founders(db))
    found = counted(houses, "{n} house", "{n} houses") if houses else tr("No families yet")
    if waiting := len(vacancies(db)):
        return f"{found}. " + counted(waiting, "{n} succession waits for you.", "{n} successions wait for you.")
    return tr("{houses}. No seat waits for an heir.", houses=found)
