"""Looking back and ahead: the ledger, past seasons, branches and forecasts."""

from collections import deque
from pathlib import Path
from typing import Annotated

from msgspec import Meta
from sqlalchemy import Connection

from orxdesk.actions.action import Count, Query, Ref, Reply
from orxdesk.actions.realm.rulings import describe_domain
from orxdesk.campaign import entities, settings
from orxdesk.campaign import realm as storage
from orxdesk.campaign.campaign import Campaign
from orxdesk.campaign.realm import books, past
from orxdesk.refusal import Refusal
from orxdesk.rules.calendar import Date, Season
from orxdesk.rules.naming import matching
from orxdesk.rules.realm import ledger, sides
from orxdesk.rules.realm.forecast import forecasts
from orxdesk.rules.realm.house_rules import OPTIONS
from orxdesk.rules.realm.realm import Realm
from orxdesk.text import tr

_WRITING = ("summary", "player", "notes", "portrait")


class ReadLedger(Query, tag="realm.ledger", kw_only=True, frozen=True):
    """Reply with `items`: each change to the stock and scores of a domain or a side, oldest first."""

    name: Ref
    last: Count | None = None

    def read(self, db: Connection) -> Reply:
        realm = storage.load(db)
        is_side = bool(matching(realm.sides.values(), self.name)) and not matching(realm.domains.values(), self.name)
        account = books.Account((realm.side if is_side else realm.domain)(self.name).id, is_side)
        items = []
        for line in reversed(books.postings(db, account, newest=self.last).values()):
            date, other = Date.of_quarter(line.quarter), realm.domains.get(line.other_id or 0)
            when = {"year": date.year, "season": date.season, "domain": realm.domains[line.domain_id].name}
            items.append(
                when | {"what": line.what, "amount": line.amount, "cause": line.cause, "other": other and other.name}
            )
        return {"items": items}


class Recall(Query, tag="realm.past", kw_only=True, frozen=True):
    """Reply with `domains`, each as `show` gave it when a past season was ended."""

    year: Count
    season: Season

    def read(self, db: Connection) -> Reply:
        date = Date(self.year, self.season)
        if not (found := [moment for moment in past.moments(db) if moment.date == date]):
            raise Refusal(tr("The realm has no past in {date}.", date=date))
        realm = past.recall(db, found[-1].id)
        return {"domains": [{"id": d.id, "name": d.name, **describe_domain(realm, d)} for d in realm.domains.values()]}


class Foretell(Query, tag="realm.forecast", kw_only=True, frozen=True):
    """Let stewards play the next seasons many times in memory.

    Reply with each of the `domains`' `chance` to fall, and each of the `sides`' to lead in Prestige, with a `margin`.
    """

    seasons: Annotated[int, Meta(ge=1, le=400)] = 4
    runs: Annotated[int, Meta(ge=1, le=10_000)] = 200
    seed: Count | None = None

    def read(self, db: Connection) -> Reply:
        realm = storage.load(db)
        (end,) = deque(forecasts(realm, self.seasons, self.runs, self.seed), maxlen=1)
        return {
            "domains": [{"id": d.id, "name": d.name, **end.falls(d.id)._asdict()} for d in realm.domains.values()],
            "sides": [{"id": s.id, "name": s.name, **end.leads(s.id)._asdict()} for s in realm.sides.values()],
        }


def branch(source: Connection, then: Realm, path: Path) -> None:
    """Make a new campaign that holds one season's realm. Characters stay behind, so it has no rulers or adventures."""
    realm = then.copy()
    for who in realm.people:
        sides.unseat(realm, who)
    realm.adventures, realm.perils = {}, {}
    for domain in realm.domains.values():
        ledger.open_books(realm, domain)
    campaign = Campaign.create(path)
    try:
        with campaign, campaign.edit(tr("Branch from {date}", date=realm.date)) as step:
            rules = (realm.seasons_a_year, realm.siege_blocks_trade, realm.moves, realm.armies_eat_food)
            for option, value in zip(OPTIONS, rules, strict=True):
                settings.set_option(step.db, option.key, value)
            settings.set_date(step.db, realm.date)
            if realm.underlay:
                entities.keep_picture(step.db, entities.picture_data(source, realm.underlay.picture) or b"")
            storage.store(step.db, Realm(), realm)
            _copy_writing(source, step.db, {*realm.domains, *realm.sides, *realm.units})
    except BaseException:
        path.unlink()
        raise


def _copy_writing(source: Connection, db: Connection, ids: set[int]) -> None:
    for entity in entities.of_kinds(source, ("domain", "side", "unit")):
        writing = {name: value for name in _WRITING if (value := getattr(entity, name))}
        if writing and entity.id in ids:
            if entity.portrait:
                entities.keep_picture(db, entities.picture_data(source, entity.portrait) or b"")
            entities.update(db, entity.id, **writing)


ACTIONS = (ReadLedger, Recall, Foretell)
