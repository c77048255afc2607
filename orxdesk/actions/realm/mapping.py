"""Making the map: domains, their places, their links and their sides."""

from dataclasses import replace
from typing import Annotated

from msgspec import Meta
from sqlalchemy import Connection

from orxdesk.actions.action import MOST, Context, Count, Edit, Name, Ref, Reply
from orxdesk.actions.realm.play import Play
from orxdesk.campaign import entities
from orxdesk.campaign import realm as storage
from orxdesk.campaign.sentence import say
from orxdesk.refusal import Refusal
from orxdesk.rules.naming import matching, pick
from orxdesk.rules.realm import mapping
from orxdesk.rules.realm.realm import Domain, DomainType, Realm, Side
from orxdesk.rules.referee import Referee
from orxdesk.text import tr

Coordinate = Annotated[int, Meta(ge=-MOST, le=MOST)]


def with_side(db: Connection, realm: Realm, ref: int | str) -> tuple[Realm, Side]:
    """A name that no side has yet makes a new side."""
    if isinstance(ref, int) or matching(realm.sides.values(), ref):
        return realm, pick(realm.sides.values(), ref, tr("side"))
    entity = entities.create(db, "side", ref)
    side = Side(entity.id, entity.name, mapping.next_colour(realm))
    return replace(realm, sides={**realm.sides, side.id: side}), side


def require_lawful(domain: Domain, referee: Referee) -> None:
    if domain.free_city and domain.type is not DomainType.CITY:
        referee.forbid(tr("Only a city can be a Free City."))


class CreateDomain(Edit, tag="realm.create", kw_only=True, frozen=True):
    """Add a domain, at `x` and `y` or wherever there is room, linked to `links`. Reply with its `id`."""

    name: Name
    type: DomainType
    side: Ref
    coastal: bool = False
    free_city: bool = False
    goods: Count = 0
    food: Count = 0
    arms: Count = 0
    prestige: Count = 0
    fortification: Count = 0
    x: Coordinate | None = None
    y: Coordinate | None = None
    links: tuple[Ref, ...] = ()

    def run(self, context: Context) -> Reply:
        if (self.x is None) != (self.y is None):
            raise Refusal(tr("Give “x” and “y” together."))
        before = storage.load(context.db)
        entity = entities.create(context.db, "domain", self.name)
        realm, side = with_side(context.db, before, self.side)
        plain = ("coastal", "free_city", "goods", "food", "arms", "prestige", "fortification")
        domain = Domain(entity.id, entity.name, self.type, side.id, **{name: getattr(self, name) for name in plain})
        require_lawful(domain, context.referee)
        x, y = mapping.free_spot(realm) if self.x is None or self.y is None else (self.x, self.y)
        realm = mapping.placed(realm, domain, x, y)
        for neighbour in self.links:
            realm = mapping.linked(realm, domain, before.domain(neighbour))
        storage.store(context.db, before, realm)
        context.label = tr("Add {name}", name=domain.name)
        context.tell(say("{domain} is on the map, a {type} of {side}.", domain=domain, type=tr(self.type), side=side))
        return {"id": domain.id}


class PlaceDomain(Play, tag="realm.place", kw_only=True, frozen=True):
    """Move a domain on the map."""

    domain: Ref
    x: Coordinate
    y: Coordinate

    def apply(self, realm: Realm, referee: Referee) -> Realm:
        return mapping.placed(realm, realm.domain(self.domain), self.x, self.y)

    def step_name(self, realm: Realm) -> str:
        return tr("Move {name}", name=realm.domain(self.domain).name)


class LinkDomains(Edit, tag="realm.link", kw_only=True, frozen=True):
    """Link two domains or, with `remove`, take their link away."""

    a: Ref
    b: Ref
    remove: bool = False

    def run(self, context: Context) -> None:
        realm = storage.load(context.db)
        a, b = realm.domain(self.a), realm.domain(self.b)
        storage.store(context.db, realm, (mapping.unlinked if self.remove else mapping.linked)(realm, a, b))
        context.label = tr("Unlink {a} and {b}" if self.remove else "Link {a} and {b}", a=a.name, b=b.name)
        context.tell(say("{a} and {b} are no longer linked." if self.remove else "{a} and {b} are linked.", a=a, b=b))


ACTIONS = (CreateDomain, PlaceDomain, LinkDomains)
