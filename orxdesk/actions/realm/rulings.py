"""Showing domains and sides, and the GM's rulings on them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any

from msgspec import Meta
from sqlalchemy import Connection

from orxdesk.actions.action import Arguments, Context, Count, Ref, Reply, validated
from orxdesk.actions.realm.mapping import require_lawful, with_side
from orxdesk.campaign import realm as storage
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.sentence import say
from orxdesk.refusal import Refusal
from orxdesk.rules.realm import mapping
from orxdesk.rules.realm.realm import Deed, DomainType
from orxdesk.text import listed, tr


class _DomainRuling(Arguments, kw_only=True, frozen=True):
    """Only the fields that a ruling names are read, so the defaults here mean nothing."""

    type: DomainType = DomainType.COUNTY
    coastal: bool = False
    free_city: bool = False
    goods: Count = 0
    food: Count = 0
    arms: Count = 0
    prestige: Count = 0
    fortification: Count = 0
    white_die: Annotated[int, Meta(ge=0, le=12)] = 0
    black_die: Annotated[int, Meta(ge=0, le=6)] = 0
    razed: bool = False
    action: Deed | None = None
    imported: Count = 0
    exported: Count = 0
    side: Ref = 0
    links: tuple[Ref, ...] = ()


class _SideRuling(Arguments, kw_only=True, frozen=True):
    colour: Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]


_PLAIN_FIELDS = [name for name in _DomainRuling.__struct_fields__ if name not in ("side", "links")]


def show_domain(db: Connection, entity: Entity) -> Reply:
    realm = storage.load(db)
    domain = realm.domains[entity.id]
    return {
        **{name: getattr(domain, name) for name in (*_PLAIN_FIELDS, "x", "y")},
        "side": realm.sides[domain.side_id].name,
        "links": [neighbour.name for neighbour in realm.neighbours(domain)],
        # Nothing in peacetime gives a perk or lays a siege.
        "perks": [],
        "besieged": False,
    }


def set_domain(context: Context, entity: Entity, values: Mapping[str, Any]) -> None:
    ruling = validated(values, _DomainRuling, tr("set, for a domain"))
    before = realm = storage.load(context.db)
    domain = replace(
        realm.domains[entity.id], **{name: getattr(ruling, name) for name in _PLAIN_FIELDS if name in values}
    )
    if "free_city" in values:
        require_lawful(domain, context.referee)
    elif "type" in values:
        domain = replace(domain, free_city=domain.free_city and domain.type is DomainType.CITY)
    if "side" in values:
        realm, side = with_side(context.db, realm, ruling.side)
        domain = replace(domain, side_id=side.id)
    if "links" in values:
        realm = replace(realm, links=frozenset(link for link in realm.links if domain.id not in link))
        for neighbour in ruling.links:
            realm = mapping.linked(realm, domain, realm.domain(neighbour))
    storage.store(context.db, before, realm.with_domain(domain))


def show_side(db: Connection, entity: Entity) -> Reply:
    realm = storage.load(db)
    held = [domain.name for domain in realm.domains.values() if domain.side_id == entity.id]
    return {"colour": realm.sides[entity.id].colour, "domains": held}


def set_side(context: Context, entity: Entity, values: Mapping[str, Any]) -> None:
    realm = storage.load(context.db)
    side = replace(realm.sides[entity.id], colour=validated(values, _SideRuling, tr("set, for a side")).colour.lower())
    storage.store(context.db, realm, replace(realm, sides={**realm.sides, side.id: side}))


def before_delete(context: Context, entity: Entity) -> None:
    realm = storage.load(context.db)
    if held := [domain.name for domain in realm.domains.values() if domain.side_id == entity.id]:
        raise Refusal(tr("{side} still holds {domains}. Hand them over first.", side=entity.name, domains=listed(held)))
    if entity.id in realm.domains and (neighbours := realm.neighbours(realm.domains[entity.id])):
        context.tell(say("The links from {name} to {others} are gone.", name=entity.name, others=neighbours))
