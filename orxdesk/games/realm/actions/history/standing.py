"""Where things stand, for a GM who comes back after months: wars, treaties, rulers, shortages and what falls due."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from typing import Any, Generic, TypeVar

from msgspec import Struct
from sqlalchemy import Connection

from orxdesk.actions.action import Query, Reply
from orxdesk.actions.agenda import all_due
from orxdesk.campaign import entities, settings
from orxdesk.campaign.query_cache import cached_query
from orxdesk.campaign.sentence import Sentence, say, verbatim
from orxdesk.features.families.actions import queries as lives
from orxdesk.features.families.rules import heirs
from orxdesk.features.families.rules.family import Families, Person
from orxdesk.features.families.rules.heirs import Claim, Reign
from orxdesk.features.families.storage import reigns
from orxdesk.games.realm import storage
from orxdesk.games.realm.actions.history import war_records
from orxdesk.games.realm.rules import incomes, projects, treaties, upkeep, wars
from orxdesk.games.realm.rules.living import laws
from orxdesk.games.realm.rules.living.court import kin_word
from orxdesk.games.realm.rules.model import Domain, Side
from orxdesk.games.realm.rules.politics import Stance, Treaty, War
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.ruleset.structs import IncomeDef, PerkDef
from orxdesk.games.realm.rules.terms import FOOD
from orxdesk.rules.calendar import Date
from orxdesk.text import counted, first_few, tr

T = TypeVar("T")
_MOST_NAMED = 12
_DUE_WITHIN = 8
"""In quarters. A treaty that runs out later is not yet listed as due."""
_TREATIES = {
    Stance.WAR: "{a} and {b} are at war{term}.",
    Stance.PEACE: "{a} and {b} are at peace{term}.",
    Stance.ALLIANCE: "{a} and {b} are allies{term}.",
    Stance.VASSAL: "{a} is the vassal of {b}{term}.",
}
_ENDINGS = {
    Stance.WAR: "The war of {a} and {b} runs its term.",
    Stance.PEACE: "The truce between {a} and {b} runs out.",
    Stance.ALLIANCE: "The alliance of {a} and {b} runs out.",
    Stance.VASSAL: "{a} ceases to be the vassal of {b}.",
}


class Fact(Struct, frozen=True):
    """One entry of the page: a few sentences, perhaps under a heading."""

    text: Sentence
    heading: Sentence = Sentence()


class _Facts(Sequence[Fact], Generic[T]):
    """A fact for each of some things, worded only when it is read. The page shows the first few of hundreds."""

    def __init__(self, word: Callable[[T], Fact], things: Sequence[T]) -> None:
        self._word, self._things = word, things

    def __len__(self) -> int:
        return len(self._things)

    def __getitem__(self, at: Any) -> Any:
        return list(map(self._word, self._things[at])) if isinstance(at, slice) else self._word(self._things[at])


class Topic(Struct, frozen=True):
    key: str
    title: str
    facts: Sequence[Fact]
    nothing: str
    """What is said if it has no facts."""


@cached_query
def where_things_stand(db: Connection) -> list[Topic]:
    realm = storage.load(db)
    no_shortage = "Nobody is known to go short." if realm.unseen else "Nobody goes short."
    return [
        Topic("wars", tr("Wars"), list(_wars(realm)), tr("No war is being fought.")),
        Topic("rulers", tr("Rulers and heirs"), _rulers(db, realm), tr("No side holds any land.")),
        Topic("due", tr("What falls due"), _due(db, realm), tr("Nothing is due.")),
        Topic("shortages", tr("Shortages"), list(_shortages(realm)), tr(no_shortage)),
        Topic("treaties", tr("Treaties"), list(_treaties(realm)), tr("There is nobody to treat with.")),
    ]


def earlier_wars(db: Connection) -> Sequence[Fact]:
    """The wars that have ended, the latest first."""
    realm = storage.load(db)
    ended = sorted((war for war in realm.wars.values() if war.ended is not None), key=lambda war: -(war.ended or 0))
    return _Facts(partial(_of_war, realm), ended)


def _of_war(realm: Realm, war: War) -> Fact:
    return Fact(war_records.summary(realm, war), say("{war}", war=war))


def _wars(realm: Realm) -> Iterator[Fact]:
    yield from (_of_war(realm, war) for war in wars.ongoing(realm))
    besieged = defaultdict(list)
    for domain in realm.under_siege():
        unit = realm.besieger(domain)
        besieged[realm.sides[unit.side_id] if unit else None].append(domain)
    for side, domains in besieged.items():
        template = "{side} is besieging {domains}." if side else "Under siege: {domains}."
        yield Fact(say(template, side=side, domains=first_few(domains, _MOST_NAMED)))


def _landed(realm: Realm) -> list[tuple[Side, int]]:
    """The sides that hold land, largest first, each with its number of domains."""
    sizes = Counter(domain.side_id for domain in realm.domains.values())
    return [(realm.sides[key], size) for key, size in sizes.most_common()]


def _rulers(db: Connection, realm: Realm) -> Sequence[Fact]:
    families, latest = lives.load(db), {reign.seat.id: reign for reign in reigns.everywhere(db)}

    def of_side(landed: tuple[Side, int]) -> Fact:
        side, size = landed
        heading = say("{side}, {size}", side=side, size=counted(size, "{n} domain", "{n} domains"))
        told = _seat(realm, families, side, latest.get(side.id), partial(laws.claims_to, realm, families, side))
        if regent := families.people.get(side.regent_id or 0):
            told = told.then(say("{name} is regent.", name=_aged(regent)))
        for domain in realm.domains.values():
            if domain.side_id == side.id and domain.ruler_id not in (None, side.ruler_id):
                own = _seat(realm, families, domain, latest.get(domain.id), partial(heirs.claims, families))
                told = told.then(say("{domain}:", domain=domain).then(own), "\n")
        return Fact(told, heading)

    return _Facts(of_side, _landed(realm))


def _seat(
    realm: Realm, families: Families, seat: Side | Domain, last: Reign | None, claims: Callable[[int], Sequence[Claim]]
) -> Sentence:
    if (ruler := families.people.get(seat.ruler_id or 0)) is None:
        if last and last.awaits_heir:
            return say("{name} is dead, and the seat waits for an heir.", name=last.ruler)
        return say("No ruler.")
    told = say("{name} has ruled {years}." if last else "{name} rules.", name=_aged(ruler), years=last and last.years)
    if claim := next(iter(claims(ruler.id)), None):
        relation = kin_word(claim.relation, realm.nobles.get(claim.person.id))
        return told.then(say("The heir is {name}.", name=_aged(claim.person, relation)))
    return told.then(say("There is no heir."))


def _aged(person: Person, *more: str) -> Sentence:
    details = ", ".join(filter(None, (*more, person.years)))
    return say("{name} ({details})" if details else "{name}", name=person, details=details)


def _treaties(realm: Realm) -> Iterator[Fact]:
    landed = [side.id for side, _ in _landed(realm)]
    pairs = {frozenset((a, b)) for a in landed for b in landed if a < b}
    told = {frozenset((a, b)) for war in wars.ongoing(realm) for a in war.camp(True) for b in war.camp(False)}
    order = [Stance.VASSAL, Stance.ALLIANCE, Stance.PEACE, Stance.WAR]
    for treaty in sorted(treaties.in_force(realm), key=lambda each: order.index(each.kind)):
        both = frozenset((treaty.a_id, treaty.b_id))
        is_usual = treaty.until is None and treaty.kind is realm.usual_stance(*both)
        if both in pairs and not is_usual and not (treaty.kind is Stance.WAR and both in told):
            told.add(both)
            until = "" if treaty.until is None else tr(" until {date}", date=realm.date.at(treaty.until).phrase)
            yield Fact(_of_treaty(realm, treaty, _TREATIES, until))
    rest = {realm.hostile(*both) for both in pairs - told}
    if rest == {True, False}:
        enemies = [sorted(both) for both in pairs - told if realm.hostile(*both)]
        named = [say("{a} and {b}", a=realm.sides[a], b=realm.sides[b]) for a, b in sorted(enemies)]
        yield Fact(
            say("Enemies, with no war on record: {pairs}. The rest are at peace.", pairs=first_few(named, _MOST_NAMED))
        )
    elif rest:
        template = "All other sides are {stance}." if told & pairs else "All sides are {stance}."
        yield Fact(say(template, stance=tr("enemies") if True in rest else tr("at peace")))


def _of_treaty(realm: Realm, treaty: Treaty, templates: dict[Stance, str], term: str = "") -> Sentence:
    return say(templates[treaty.kind], a=realm.sides[treaty.a_id], b=realm.sides[treaty.b_id], term=term)


def _shortages(realm: Realm) -> Iterator[Fact]:
    domains = [each for each in realm.domains.values() if not each.razed and each.id not in realm.unseen]
    units = [each for each in realm.units.values() if realm.unseen.keys().isdisjoint((each.side_id, each.home_id))]
    hungry = [
        each for each in domains if realm.is_city(each) and not each.food and not realm.rules.resources[FOOD].retired
    ]
    for template, short in (
        ("Besieged, with no {food}: {names}.", [each for each in hungry if realm.besieged(each)]),
        ("Cannot be paid when upkeep is due: {names}.", upkeep.unpayable(realm, units)),
        ("Cities with no {food} in store: {names}.", [each for each in hungry if not realm.besieged(each)]),
        ("Cannot act until they recover: {names}.", [each for each in domains if each.black_die]),
        ("Can raise no army until they recover: {names}.", [each for each in domains if each.white_die]),
    ):
        if short:
            yield Fact(say(template, names=first_few(short, _MOST_NAMED), food=realm.rules.resources[FOOD].label))
    yield from _run_out(realm, domains)


def _run_out(realm: Realm, domains: Sequence[Domain]) -> Iterator[Fact]:
    """The domains that have none of a resource which a rule of upkeep or a building of theirs costs."""
    rules, lacking = realm.rules, defaultdict[str, dict[int, Domain]](dict)
    costly: list[IncomeDef | PerkDef] = [
        *rules.incomes.in_play,
        *(each for each in rules.perks.in_play if each.building),
    ]
    for rule, domain in product(costly, domains):
        for key in rule.cost if incomes.applies_to(domain, rule) else ():
            if not realm.held(domain, key):
                lacking[key][domain.id] = domain
    for key, short in lacking.items():
        yield Fact(
            say(
                "No {what} left for upkeep: {names}.",
                what=rules.resources[key].label,
                names=first_few([*short.values()], _MOST_NAMED),
            )
        )


def _projects(realm: Realm) -> Iterator[tuple[Date, Sentence]]:
    for domain in realm.domains.values():
        for key, left in domain.projects.items():
            project = realm.rules.actions[key]
            why = projects.why_stalled(realm, domain, project)
            template = (
                "A project of {domain} is held up: {project}. {why}"
                if why
                else "{domain} finishes a project as the season ends: {project}."
            )
            date = realm.date.at(realm.date.quarter + (0 if why else left - 1) * 4 // realm.seasons_a_year)
            yield date, say(template, project=project.label, domain=domain, why=why)


def _due(db: Connection, realm: Realm) -> list[Fact]:
    today, dated = settings.today(db), list(_projects(realm))
    for due in all_due(db):
        dated.append((due.date or today, _linked(db, due.text, due.about)))
    for treaty in treaties.in_force(realm):
        if treaty.until is not None and treaty.until <= today.quarter + _DUE_WITHIN:
            dated.append((realm.date.at(treaty.until), _of_treaty(realm, treaty, _ENDINGS)))
    dated.sort(key=lambda each: each[0].ordinal)
    return [Fact(text if today.ordinal in date.days else say("{date}:", date=date).then(text)) for date, text in dated]


def _linked(db: Connection, text: str, entity_id: int | None) -> Sentence:
    """The text with a link to an entity: on its name if the text has that, and otherwise after it."""
    if entity_id is None or (entity := entities.get(db, entity_id)) is None:
        return verbatim(text)
    before, name, after = text.partition(entity.name)
    return say("{a}{name}{b}" if name else "{a} ({name})", a=verbatim(before), name=entity, b=verbatim(after))


class ReadStanding(Query, tag="realm.standing", kw_only=True, frozen=True):
    """Reply with where things stand, as lists of sentences: `wars`, `rulers`, `treaties`, `shortages` and `due`."""

    def read(self, db: Connection) -> Reply:
        topics = where_things_stand(db)
        return {each.key: [str(fact.heading.then(fact.text, ": ")) for fact in each.facts] for each in topics}
