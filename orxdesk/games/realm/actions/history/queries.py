"""The queries on the realm's history."""

from orxdesk.games.realm.actions.history.owners import ListOwners
from orxdesk.games.realm.actions.history.standing import ReadStanding
from orxdesk.games.realm.actions.history.war_records import ListWars

ACTIONS = (ListOwners, ListWars, ReadStanding)
