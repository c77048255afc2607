"""What may use a link, and when."""

from orxdesk.games.realm.rules import conditions
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.ruleset.describing import noun
from orxdesk.games.realm.rules.ruleset.structs import LinkDef
from orxdesk.text import tr


def why_closed_to_stock(realm: Realm, a_id: int, b_id: int, what: str) -> str | None:
    if realm.rules.links_are_plain:
        return None
    link = realm.link_kind(a_id, b_id)
    allowed = link.ships and (not link.resources or what in link.resources)
    return _why_closed(realm, a_id, b_id, link, "" if allowed else realm.rules.resources[what].label)


def why_closed_to_troops(realm: Realm, a_id: int, b_id: int, kind: str) -> str | None:
    if realm.rules.links_are_plain:
        return None
    link = realm.link_kind(a_id, b_id)
    allowed = link.marches and (not link.troops or kind in link.troops)
    return _why_closed(realm, a_id, b_id, link, "" if allowed else realm.rules.troops[kind].label)


def halts(realm: Realm, a_id: int, b_id: int) -> bool:
    """Whether a unit that crosses this link stops for the season."""
    return not realm.rules.links_are_plain and realm.link_kind(a_id, b_id).halts


def _why_closed(realm: Realm, a_id: int, b_id: int, link: LinkDef, barred: str) -> str | None:
    if not barred and conditions.is_due(realm, link.seasons):
        return None
    template = (
        "{barred} cannot use the {link} from {a} to {b}."
        if barred
        else "The {link} from {a} to {b} is open only in {seasons}."
    )
    a, b, seasons = realm.domains[a_id].name, realm.domains[b_id].name, conditions.season_names(realm, link.seasons)
    return tr(template, barred=barred, link=noun(link), a=a, b=b, seasons=seasons)
