"""Who has held each domain, and how it passed from one side to the next."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec import Struct
from sqlalchemy import Connection

from orxdesk.actions.action import Query, Ref, Reply
from orxdesk.actions.context import Context
from orxdesk.campaign import chronicle
from orxdesk.campaign.chronicle import Entry, Subject, Tone, Weight
from orxdesk.campaign.sentence import Run, Sentence, say, verbatim
from orxdesk.features.families.storage import reigns
from orxdesk.games.realm import storage
from orxdesk.games.realm.actions.chronicle_text import conquered_in
from orxdesk.games.realm.actions.treaties import year_of
from orxdesk.games.realm.rules import events, wars
from orxdesk.games.realm.rules.politics import War
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.storage import owners
from orxdesk.games.realm.storage.owners import Tenure
from orxdesk.rules.calendar import Date


class Handover(Struct, frozen=True):
    """A domain's passing from one side to another."""

    lost: Tenure
    gained: Tenure
    entry: Entry | None
    """The line that tells of it. Land that is dealt out as the map is made has none."""
    war: War | None
    regained: bool
    """The new owner had held it before."""


def handovers(db: Connection, domain_id: int, newest: int | None = None) -> list[Handover]:
    """A domain's changes of hands, oldest first; the `newest` so many, if that is given."""
    realm, line, found = storage.load(db), owners.of_domain(db, domain_id), []
    for n in range(1, len(line))[-newest if newest else None :]:
        lost, gained = line[n - 1 : n + 1]
        told = chronicle.read(db, chronicle.Filter(about=domain_id, quarter=gained.began))
        war = wars.latest(realm, lost.side_id, gained.side_id, gained.began)
        regained = any(each.side_id == gained.side_id for each in line[:n])
        found.append(Handover(lost, gained, _telling(told, gained), war, regained))
    return found


def _telling(entries: Sequence[Entry], gained: Tenure) -> Entry | None:
    """Among a season's lines about a domain, its conquest or else the last major one that names its new side."""
    conquests = [each for each in entries if conquered_in(each.line) == gained.domain_id]
    for entry in reversed(conquests):
        # After the domain comes the side that took it. One that has been deleted is no longer a link.
        named = entry.line.sentence.entity_ids
        if named[1:2] == [gained.side_id] or (gained.side_id not in named and gained.side in str(entry.line.sentence)):
            return entry
    others = (each for each in reversed(entries) if each.line.weight >= Weight.MAJOR and not conquered_in(each.line))
    naming = (each for each in others if gained.side_id in each.line.sentence.entity_ids)
    return next((each for each in naming if each.line.tone is not Tone.NARRATION), None)


def side_of(realm: Realm, tenure: Tenure) -> Sentence:
    """The owner's name, as a link unless the side has been deleted."""
    return Sentence((Run(tenure.side, tenure.side_id if tenure.side_id in realm.sides else None),))


def how(realm: Realm, handover: Handover) -> Sentence:
    """How a domain changed hands, and in which war and over what, if it was in one."""
    lost, gained = side_of(realm, handover.lost), side_of(realm, handover.gained)
    if handover.entry is None:
        return say("It passes from {lost} to {gained}.", lost=lost, gained=gained)
    told = handover.entry.line.sentence
    if handover.lost.side not in str(told):
        told = told.then(say("{lost} loses it.", lost=lost))
    if (war := handover.war) and war.id not in told.entity_ids:
        told = told.then(say("{war}:", war=war).then(verbatim(war.cause)), "\n")
    return told


def note_hand_overs(context: Context, before: Realm, after: Realm) -> None:
    """Note the domains that a GM's ruling hands over, for a major line. Call it before `after` is stored."""
    moved = defaultdict(list)
    for key, was in before.domains.items():
        # Land that is dealt out as the map is made has no history yet.
        if (now := after.domains[key]).side_id != was.side_id and _has_history(context.db, key, after):
            moved[was.side_id, now.side_id].append(now)
    for (lost, gained), domains in moved.items():
        context.referee.note(events.HandedOver(domains, after.sides[lost], after.sides[gained]))


def _has_history(db: Connection, domain_id: int, realm: Realm) -> bool:
    return owners.of_domain(db, domain_id)[0].began < realm.date.quarter


def parts_of_side(db: Connection, side_id: int) -> Iterator[Subject]:
    """A side's domains while it held them, and its rulers while they reigned. Anything else has no parts."""
    if side_id in storage.load(db).sides:
        held = (each for line in owners.tenures(db).values() for each in line if each.side_id == side_id)
        yield from (Subject(each.domain_id, each.began, each.ended) for each in held)
        yield from (Subject(r.ruler_id, r.began, r.ended) for r in reigns.of_seat(db, side_id) if r.ruler_id)


class ListOwners(Query, tag="realm.owners", kw_only=True, frozen=True):
    """Reply with `items`: each `side` that has held a domain, oldest first, with the years it `began` and `ended`.

    Each but the first also has the `season` in which it began, `how`, and the `war` if there was one.
    """

    name: Ref

    def read(self, db: Connection) -> Reply:
        realm = storage.load(db)
        key = realm.domain(self.name).id
        items = [_as_item(owners.of_domain(db, key)[0])]
        for each in handovers(db, key):
            season, told = Date.of_quarter(each.gained.began).season, str(how(realm, each))
            items.append(_as_item(each.gained) | {"season": season, "how": told, "war": each.war and each.war.name})
        return {"items": items}


def _as_item(tenure: Tenure) -> Reply:
    return {"side": tenure.side, "began": year_of(tenure.began), "ended": year_of(tenure.ended)}
