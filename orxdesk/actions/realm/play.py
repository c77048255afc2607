"""A domain's season: its action and its shipments."""

from typing import Annotated, Literal

from msgspec import Meta, field

from orxdesk.actions.action import MOST, Context, Ref
from orxdesk.actions.applied import Applied, Keeping
from orxdesk.campaign import realm as storage
from orxdesk.campaign.sentence import Sentence, say
from orxdesk.refusal import Refusal
from orxdesk.rules.realm import peace
from orxdesk.rules.realm.realm import Deed, Realm, Stock
from orxdesk.rules.referee import Referee
from orxdesk.text import tr

_DEEDS = {
    Deed.HARVEST: "{domain} harvests {made}.",
    Deed.MANUFACTURE: "{domain} manufactures {made}.",
    Deed.TRADE: "{domain} trades, and may import and export {limit} this season.",
    Deed.FAIR: "{domain} holds a Fair, and may import and export freely this season.",
    Deed.FORTIFY: "{domain} fortifies{spending}: Fortification rises to {fortification}.",
    Deed.PRESTIGE: "{domain} gains Prestige{spending}: it rises to {prestige}.",
}


KEEPING = Keeping[Realm](load=storage.load, store=storage.store, lines=lambda events: map(_sentence, events))


class Play(Applied[Realm], kw_only=True, frozen=True):
    keeping = KEEPING


class Act(Play, tag="realm.act", kw_only=True, frozen=True):
    """Take a domain's action for the season. `make` is for `manufacture`, and `spend` for `fortify`."""

    domain: Ref
    action: Deed
    make: Literal["goods", "arms"] | None = None
    spend: bool = False

    def apply(self, realm: Realm, referee: Referee) -> Realm:
        if self.make and self.action is not Deed.MANUFACTURE:
            raise Refusal(tr("Only Manufacture takes “make”."))
        if self.spend and self.action is not Deed.FORTIFY:
            raise Refusal(tr("Only Fortify takes “spend”."))
        make = Stock(self.make or Stock.GOODS)
        return peace.act(realm, referee, realm.domain(self.domain), self.action, make=make, spend=self.spend)

    def step_name(self, realm: Realm) -> str:
        return tr("{deed} in {domain}", deed=self.action.label, domain=realm.domain(self.domain).name)


class Ship(Play, tag="realm.ship", kw_only=True, frozen=True):
    """Ship stock across one link. It is not an action, but both ends need room."""

    origin: Ref = field(name="from")
    to: Ref
    what: Stock
    count: Annotated[int, Meta(ge=1, le=MOST)] = 1

    def apply(self, realm: Realm, referee: Referee) -> Realm:
        return peace.ship(realm, referee, realm.domain(self.origin), realm.domain(self.to), self.what, self.count)

    def step_name(self, realm: Realm) -> str:
        return tr("Ship {what} to {domain}", what=self.what.label, domain=realm.domain(self.to).name)


def close_season(context: Context) -> None:
    before = storage.load(context.db)
    KEEPING.finish(context, before, peace.close_season(before, context.referee))


def _sentence(event: object) -> Sentence:
    match event:
        case peace.Acted(before, after, deed):
            made = [f"{n} {what.label}" for what in Stock if (n := after.stock(what) - before.stock(what)) > 0]
            spending = tr(", spending 1 Goods") if after.goods < before.goods else ""
            scores = {"fortification": after.fortification, "prestige": after.prestige}
            return say(
                _DEEDS[deed], domain=after, made=made, spending=spending, limit=peace.shipping_limit(after), **scores
            )
        case peace.Shipped(origin, destination, what, units):
            return say("{a} ships {n} {what} to {b}.", a=origin, b=destination, n=units, what=what.label)
        case peace.Recovered(domain):
            return say("{domain} has recovered, and can act again.", domain=domain)
    raise TypeError(f"No sentence tells of {event!r}")


ACTIONS = (Act, Ship)
