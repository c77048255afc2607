"""The domain game's one-line summary of a campaign."""

from sqlalchemy import Connection

from orxdesk.games.realm import storage
from orxdesk.games.realm.rules.domain_actions import yet_to_act
from orxdesk.text import counted, tr


def status(db: Connection) -> str:
    realm = storage.load(db)
    domains = counted(len(realm.domains), "{n} domain", "{n} domains")
    return tr("{domains}, with {n} yet to act this season.", domains=domains, n=len(yet_to_act(realm)))
