"""The domain sheet."""

import math
from collections.abc import Collection, Iterator

from sqlalchemy import Connection

from orxdesk.campaign.entities import Entity
from orxdesk.games.realm import storage
from orxdesk.games.realm.rules import standing_orders
from orxdesk.games.realm.rules.fog import UNKNOWN, Sight
from orxdesk.games.realm.rules.model import Domain, Unit
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.ruleset import describing
from orxdesk.games.realm.rules.shipping import limit as shipping_limit
from orxdesk.games.realm.rules.terms import ROAD
from orxdesk.games.realm.sheets.history import domain_history
from orxdesk.games.realm.storage import ledger
from orxdesk.sheets import blocks as b
from orxdesk.sheets.blocks import Value
from orxdesk.sheets.sheet import Sheet, Standing, blank_entity, notes
from orxdesk.text import capitalised, counted, tr

_PAST_SEASONS = 3
_PICTURE = tr("coat of arms")
_MOST_ACROSS, _MOST_IN_A_LEDGER = 6, 8
_SHIPPING = tr("1 in and 1 out a season, over one link; 3 after Trade, any amount at a Fair.")
_ACTING, _RECOVERING = (
    (tr("Acting."), tr("One action a season, and none with a black die or while the levy is out.")),
    (tr("Recovering."), tr("Both dice drop by 1 a season. No army is raised under white dice.")),
)


def describe(db: Connection, entity: Entity) -> Sheet:
    realm = storage.load(db)
    domain = realm.domains[entity.id]
    links = [_link(realm, domain, other) for other in realm.neighbours(domain)]
    troops = [_troops(realm, unit) for unit in dict.fromkeys((*realm.units_of(domain.id), *realm.units_at(domain.id)))]
    traits = {
        tr("coastal"): domain.coastal,
        tr("besieged"): realm.besieged(domain),
        tr("razed"): domain.razed,
    }
    *blocks, own_notes, reminders = _blocks(
        realm, entity, domain, _standing(realm, domain), links, troops, _seasons(db, domain)
    )
    if realm.sight(domain.id) is not Sight.FULL:
        blocks = _fogged_blocks(realm, domain, links, troops)
    return Sheet(
        entity=entity,
        kicker=kicker(realm, domain),
        badges=[trait for trait, applies in traits.items() if applies],
        blocks=[*blocks, *domain_history(db, domain.id), own_notes, reminders],
        picture=_PICTURE,
    )


def blank(db: Connection) -> Sheet:
    realm, entity = storage.load(db), blank_entity("domain")
    types = [describing.noun(each) for each in realm.rules.types.in_play]
    kind = describing.with_article(tr(" or ").join(types) if len(types) < 3 else tr("domain"))
    domain, line = Domain(0, "", "", 0), capitalised(tr("{kind} of the side of", kind=kind)) + " " + "_" * 24
    return Sheet(entity=entity, kicker=line, blocks=_blocks(realm, entity, domain, [], [], [], []), picture=_PICTURE)


def standings(db: Connection, ids: Collection[int]) -> dict[int, Standing]:
    realm = storage.load(db)
    return {key: Standing(kicker(realm, realm.domains[key]), not realm.domains[key].razed) for key in ids}


def kicker(realm: Realm, domain: Domain) -> str:
    """The line above a domain's name, such as "A county of the Crown"."""
    kind = tr("Free City") if domain.free_city else describing.noun(realm.rules.types[domain.type])
    return capitalised(
        tr("{kind} of {side}", kind=describing.with_article(kind), side=realm.sides[domain.side_id].name)
    )


def holdings(realm: Realm, domain: Domain) -> list[b.Figures]:
    """Its stock and scores, in rows of about equal length."""
    figures = [_figure(domain, each.label, domain.stock(each.key), each.icon) for each in realm.rules.held]
    across = math.ceil(len(figures) / math.ceil(len(figures) / _MOST_ACROSS)) if figures else 1
    return [
        b.Figures(title=tr("Stock and scores, continued" if n else "Stock and scores"), figures=figures[n : n + across])
        for n in range(0, len(figures), across)
    ]


def _blocks(
    realm: Realm,
    entity: Entity,
    domain: Domain,
    rule: list[str],
    links: list[str],
    troops: list[str],
    seasons: list[list[str]],
) -> list[b.Block]:
    recovery = [_figure(domain, tr("Black die"), domain.black_die), _figure(domain, tr("White dice"), domain.white_die)]
    shipping = [
        _figure(domain, tr("Imported"), domain.imported),
        _figure(domain, tr("Exported"), domain.exported),
        _figure(domain, tr("Limit"), shipping_limit(realm, domain)),
    ]
    return [
        *holdings(realm, domain),
        b.Columns(
            blocks=[
                b.Figures(title=tr("Recovery"), note=tr("seasons to go"), figures=recovery),
                b.Figures(title=tr("Shipping"), note=tr("this season"), figures=shipping),
            ]
        ),
        _list(tr("Ruler and perks"), rule, 2),
        b.Columns(blocks=[_list(tr("Links"), links, 4), _list(tr("Units"), troops, 4)]),
        *_ledger_grids(realm, seasons),
        notes(entity),
        b.Reminders(rules=(_ACTING, (tr("Shipping."), _shipping(realm)), _RECOVERING)),
    ]


def _fogged_blocks(realm: Realm, domain: Domain, links: list[str], troops: list[str]) -> list[b.Block]:
    """In place of the figures and the ledger of a domain that is not seen in full."""
    sight, held = realm.sight(domain.id), realm.rules.held
    unknown = [] if sight.shows("perks") else [tr("Its perks are unknown.")]
    grids = (
        b.Grid(
            title=tr("Stock and scores, continued" if n else "Stock and scores"),
            headings=[each.label for each in some],
            rows=[[str(domain.stock(each.key)) if sight.shows(each.key) else UNKNOWN for each in some]],
            shares=[1] * len(some),
            centred=range(len(some)),
        )
        for n in range(0, len(held), _MOST_ACROSS)
        if (some := held[n : n + _MOST_ACROSS])
    )
    return [
        b.Reminders(rules=[(tr("Fog."), sight.note)]),
        *grids,
        _list(tr("Ruler and perks"), [*_standing(realm, domain), *unknown], 2),
        b.Columns(blocks=[_list(tr("Links"), links, 4), _list(tr("Units seen"), troops, 4)]),
    ]


def _figure(domain: Domain, label: str, count: int | None, icon: str = "") -> b.Figure:
    return b.Figure(label=label, value=Value(count if domain.id else None), icon=icon)


def _list(title: str, texts: list[str], lines: int) -> b.Items:
    return b.Items(title=title, items=[b.Item(key=n, text=Value(text)) for n, text in enumerate(texts)], lines=lines)


def _standing(realm: Realm, domain: Domain) -> list[str]:
    ruler = realm.people.get(domain.ruler_id or realm.sides[domain.side_id].ruler_id or 0)
    ordered = standing_orders.describe(realm, domain)
    banked = {each.key: realm.held(domain, each.key) for each in realm.rules.treasury}
    treasury = describing.amounts_in_words(realm.rules, banked) if realm.sight(domain.side_id) is Sight.FULL else ""
    return [
        *([tr("Ruled by {name}.", name=ruler)] if ruler else []),
        *(
            f"{perk.label}. {describing.describe(realm.rules, perk, realm.date.calendar)}"
            for perk in realm.perks_of(domain)
        ),
        *(_project(realm.rules.actions[key].label, left) for key, left in domain.projects.items()),
        *([tr("Its side’s treasury holds {sums}.", sums=treasury)] if treasury else []),
        *([tr("Its Arms are rated {n}.", n=domain.arms_rating)] if domain.arms_rating > 1 else []),
        *([tr("Standing orders: {orders}.", orders=ordered)] if ordered else []),
    ]


def _project(name: str, left: int) -> str:
    return f"{name}: " + counted(left, "{n} season to go.", "{n} seasons to go.")


def _shipping(realm: Realm) -> str:
    rules = realm.rules
    if not (rules.own["figure"].keys() & {"shipping_limit"} or rules.own["action"].keys() & {"trade", "fair"}):
        return _SHIPPING
    return tr("{n} in and {n} out a season, over one link.", n=rules.figure("shipping_limit"))


def _ledger_grids(realm: Realm, seasons: list[list[str]]) -> Iterator[b.Grid]:
    """The ledger, in as many grids as its resources need. Each row of `seasons` is a date and then every resource."""
    held = realm.rules.held
    across = math.ceil(len(held) / math.ceil(len(held) / _MOST_IN_A_LEDGER)) if held else 1
    for n in range(0, len(held), across):
        some = held[n : n + across]
        yield b.Grid(
            title=tr("Ledger, continued") if n else tr("Ledger"),
            note=tr("held as the season ended"),
            headings=[tr("Season"), *(what.label for what in some)],
            rows=[[date, *counts[n : n + across]] for date, *counts in seasons],
            shares=(2, *[1] * len(some)),
            centred=range(1, len(some) + 1),
            lines=len(seasons) + (3 if seasons else 6),
        )


def _link(realm: Realm, domain: Domain, other: Domain) -> str:
    kind = realm.link_kind(domain.id, other.id)
    return _neighbour(realm, domain, other) + f" ({describing.noun(kind)})" * (kind.key != ROAD)


def _neighbour(realm: Realm, domain: Domain, other: Domain) -> str:
    if other.side_id == domain.side_id:
        return f"{other.name}, {describing.with_article(describing.noun(realm.rules.types[other.type]))}"
    template = "{name}, of {side}, allied" if realm.friendly(domain.side_id, other.side_id) else "{name}, of {side}"
    return tr(template, name=other.name, side=realm.sides[other.side_id].name)


def _troops(realm: Realm, unit: Unit) -> str:
    template = "{name}, armed, in {place}" if unit.arms else "{name}, in {place}"
    return tr(template, name=unit.name, place=realm.domains[unit.at_id].name)


def _seasons(db: Connection, domain: Domain) -> list[list[str]]:
    """The last few past seasons in which anything changed."""
    realm = storage.load(db)
    if realm.sight(domain.id) is not Sight.FULL:
        return []
    now, shown = realm.date, [each.key for each in realm.rules.held]
    balances = ledger.balances(db, ledger.Account(domain.id), *shown)
    quarters = sorted({quarter for what in shown for quarter in balances[what] if quarter < now.quarter})

    def held(what: str, until: int) -> str:
        return str(next((count for quarter, count in reversed(balances[what].items()) if quarter <= until), 0))

    return [[str(now.at(q)), *(held(what, q) for what in shown)] for q in quarters[-_PAST_SEASONS:]]
