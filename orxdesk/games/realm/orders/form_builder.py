"""Builds an order form by trying every candidate order, and measuring what each needs and changes."""

import operator
from collections import Counter
from collections.abc import Iterable, Mapping

from sqlalchemy import Connection

from orxdesk.actions.action import MOST
from orxdesk.campaign.query_cache import cached_query
from orxdesk.games.realm import storage
from orxdesk.games.realm.actions.domain_actions import Act, Ship, UsePerk
from orxdesk.games.realm.actions.war import Battle, Disband, Equip, LiftSiege, Occupy
from orxdesk.games.realm.orders import candidates, routes, senders, wording
from orxdesk.games.realm.orders.checking import Trial
from orxdesk.games.realm.orders.form import Counters, Form, Group, Option, Piece
from orxdesk.games.realm.orders.model import PlayerAction
from orxdesk.games.realm.orders.reply import packed
from orxdesk.games.realm.rules import domain_actions, ledger, shipping
from orxdesk.games.realm.rules.model import Domain, Unit
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.terms import Cause, Occupation
from orxdesk.refusal import Refusal
from orxdesk.rules.dice.source import RealDice
from orxdesk.rules.referee import Referee
from orxdesk.text import name_key, tr
from orxdesk.values import replace

_PLENTY = 10_000


@cached_query
def own_forms(db: Connection) -> list[Form]:
    """On one player's connection, a form for each side of which they command a part."""
    return [build(Trial(storage.load(db), part)) for part in senders.own_parts(db)]


def build(trial: Trial) -> Form:
    """The form for one part of a side, from a trial with no order yet."""
    return _Builder(trial).form()


class _Builder:
    def __init__(self, trial: Trial) -> None:
        self._start, self._part = trial, trial.part
        self._counters: dict[str, int] = {}
        self._pieces: dict[int, dict[str, Piece]] = {}
        """By domain, its own piece under the empty key, and then its units."""
        self._offered: set[PlayerAction] = set()

    def form(self) -> Form:
        trial, realm = self._start, self._start.known
        homes = sorted((realm.domains[key] for key in self._part.domain_ids), key=lambda each: name_key(each.name))
        for domain in homes:
            self._pieces[domain.id] = {}
            if self._part.holds(realm, domain.id):
                self._add_domain(domain)
            for unit in filter(self._part.leads, realm.units_of(domain.id)):
                self._counters[f"{unit.id}@{unit.at_id}"] = 1
                self._add_unit(trial, unit, str(unit.id))
        pieces = [piece for each in self._pieces.values() for piece in each.values()]
        side = realm.sides[self._part.side_id]
        return Form(side_id=side.id, side=side.name, counters=self._counters, pieces=pieces)

    def _add_domain(self, domain: Domain) -> None:
        trial, realm = self._start, self._start.known
        self._counters |= _measured(realm, domain.id)
        self._counters[f"{domain.id} acts"] = max(1, 1 + domain.extra_actions - domain.actions_taken)
        stock = {
            _stock(realm, domain.id, what.key): what.label for what in realm.rules.resources.in_play if not what.score
        }
        piece = Piece(name=domain.name, about=wording.about(realm, domain), is_unit=False, stock=stock, options=[])
        self._pieces[domain.id][""] = replace(piece, acts_alone=bool(domain.order_action or domain.steward))
        self._add_actions(trial, domain.id, {})
        self._add_extras(trial, domain.id, {})
        piece.options.extend(filter(None, map(self._shipment, candidates.shipments(realm, domain))))
        once = {f"{domain.id} stands": -1}
        for order in candidates.standing_orders(realm, domain):
            if _tried(trial, order):
                piece.options.append(self._option(Group.STANDING, trial, order, dict.fromkeys(once, 0), once))

    def _add_actions(self, trial: Trial, key: int, after: Counters) -> None:
        """Offer the actions that are not on offer yet. They need the counters in `after`, which led to this trial."""
        for act in candidates.actions(trial.realm, trial.realm.domains[key]):
            if act in self._offered or not (found := self._costed(trial, act, key)):
                continue
            done, needs, changes = found
            self._offered.add(act)
            acts, taken = f"{key} acts", f"{key} took {act.action}"
            is_last = domain_actions.why_idle(done.realm, done.realm.domains[key]) is not None
            needs |= {**after, acts: 1, taken: 0}
            changes |= {acts: -MOST if is_last else -1, taken: -1, f"{taken}+": 1}
            raised = [unit for unit in done.realm.units_of(key) if unit.id not in trial.realm.units]
            for unit in raised:
                changes |= {f"{key} {unit.kind}@{key}": 1, f"{key} {unit.kind} armed": -bool(unit.arms)}
            option = self._option(Group.ACTION, trial, act, needs, changes)
            self._pieces[key][""].options.append(replace(option, raises=bool(raised)))
            for unit in raised:
                self._add_unit(done, unit, f"{key} {unit.kind}")
            self._add_extras(done, key, {f"{taken}+": 1}, only_new_to=trial)

    def _add_extras(self, trial: Trial, key: int, after: Counters, only_new_to: Trial | None = None) -> None:
        for extra in candidates.extras(trial.realm, trial.realm.domains[key]):
            if extra in self._offered or (only_new_to and self._costed(only_new_to, extra, key)):
                continue
            if found := self._costed(trial, extra, key):
                done, needs, changes = found
                self._offered.add(extra)
                once = f"{key} used {wording.deed(trial.realm, extra)}"
                needs, changes = needs | {**after, once: 0}, changes | {once: -1, f"{once}+": 1}
                self._pieces[key][""].options.append(self._option(Group.EXTRA, trial, extra, needs, changes))
                if not isinstance(extra, UsePerk):
                    self._add_actions(done, key, {f"{once}+": 1})

    def _shipment(self, ship: Ship) -> Option | None:
        origin, to, realm = int(ship.origin), int(ship.to), self._start.known
        trial = _stocked(self._start, origin, {ship.what: 1})
        trial.realm.change(realm.domains[origin], exported=-MOST)
        trial.realm.change(realm.domains[to], imported=-MOST)
        if not _tried(trial, ship):
            return None
        used = {_stock(realm, origin, ship.what): 1, f"{origin} out": 1}
        gained = {}
        if self._part.holds(realm, to):
            used[f"{to} in"], gained = 1, {_stock(realm, to, ship.what): 1}
        changes = {name: -count for name, count in used.items()} | gained
        return self._option(Group.SHIP, trial, ship, used | {f"{to} besieged": 0}, changes)

    def _add_unit(self, trial: Trial, unit: Unit, key: str) -> None:
        if key in self._pieces[unit.home_id]:
            return
        piece = Piece(name=unit.name, about=wording.about(trial.realm, unit), is_unit=True, stock={}, options=[])
        self._pieces[unit.home_id][key] = piece
        marches, start = candidates.marches(trial.realm, unit), f"{key}@{unit.at_id}"
        for march, way in marches:
            changes = {start: -1, f"{key}@{march.to}": 1}
            piece.options.append(self._option(Group.MARCH, trial, march, {start: 1}, changes, way))
        piece.options.extend(self._deeds(trial, unit, key))
        for _, way in marches:
            there, moved = trial.copy(), unit
            for step in way:
                moved = routes.step_hopefully(there.realm, Referee(RealDice([])), moved, step)
            piece.options.extend(self._deeds(there, moved, key))

    def _deeds(self, trial: Trial, unit: Unit, key: str) -> Iterable[Option]:
        at, standing = unit.at_id, f"{key}@{unit.at_id}"
        for deed in candidates.deeds(trial.realm, unit):
            needs, changes, once = dict[str, int](), dict[str, int](), []
            if isinstance(deed, Equip):
                if not (self._part.holds(trial.known, at) and (found := self._costed(trial, deed, at))):
                    continue
                needs, changes, once = found[1], found[2], [f"{key} armed"]
            elif not (done := _tried(trial, deed)):
                continue
            elif isinstance(deed, Disband):
                changes = {standing: -1}
                if at == unit.home_id and self._part.holds(trial.known, at) and unit.id in trial.known.units:
                    changes |= _difference(trial.realm, done.realm, at) | {f"{key} at rest": 1}
                    self._add_actions(done, at, {f"{key} at rest": 1})
            elif isinstance(deed, Occupy):
                takes = deed.action in (Occupation.SEIZE, Occupation.RAZE)
                needs, once = {f"{at} taken": 0}, [f"{key} did {Occupation.SEIZE if takes else deed.action}"]
                changes = {f"{at} taken": -takes, f"{at} besieged": -(deed.action is Occupation.SIEGE)}
            elif isinstance(deed, LiftSiege):
                needs, once = {f"{at} taken": 0}, [f"{key} lifted"]
            elif isinstance(deed, Battle):
                once = [f"{key} attacked {deed.defender}"]
            needs, changes = needs | {standing: 1} | dict.fromkeys(once, 0), changes | dict.fromkeys(once, -1)
            yield self._option(
                Group.FIGHT if isinstance(deed, Battle | Occupy) else Group.EXTRA, trial, deed, needs, changes
            )

    def _costed(
        self, trial: Trial, action: PlayerAction, key: int
    ) -> tuple[Trial, dict[str, int], dict[str, int]] | None:
        """The trial after an order, the least stock in one domain with which it works, and what it does to that."""
        held = {what: trial.realm.held(trial.realm.domains[key], what) for what in _spendable(trial.realm)}
        base = trial if (done := _tried(trial, action)) else _stocked(trial, key, dict.fromkeys(held, _PLENTY))
        if not (done := done or _tried(base, action)):
            return None
        cost = Counter[str]()
        for line in done.realm.postings[len(base.realm.postings) :]:
            cost[line.what] -= min(0, line.amount)
        if (
            base is trial
            and not +cost
            and isinstance(action, Act)
            and not trial.realm.rules.actions[action.action].needs
        ):
            return done, {}, _difference(trial.realm, done.realm, key)
        # A rule may ask for more than it takes, and a mine's own Goods do not buy everything.
        least = {what: cost[what] for what in held}
        more = ({what: combine(least[what], held[what]) for what in held} for combine in (max, operator.add))
        if (
            stock := next((each for each in (least, *more) if _tried(_stocked(trial, key, each), action)), None)
        ) is None:
            return None
        for what in [what for what in held if stock[what] > least[what]]:
            if _tried(_stocked(trial, key, lower := stock | {what: least[what]}), action):
                stock = lower
        if base is not trial:
            done = _tried(base := _stocked(trial, key, stock), action) or done
        needs = {_stock(trial.realm, key, what): count for what, count in stock.items() if count}
        return done, needs, _difference(base.realm, done.realm, key)

    def _option(
        self,
        group: Group,
        trial: Trial,
        action: PlayerAction,
        needs: Counters,
        changes: Counters,
        way: tuple[int, ...] = (),
    ) -> Option:
        return Option(
            group=tr(group),
            text=wording.deed(trial.realm, action),
            hint=wording.hint(trial.realm, action, way),
            order=packed(trial.as_sent(action)),
            needs=needs,
            changes={name: change for name, change in changes.items() if change},
        )


def _tried(trial: Trial, action: PlayerAction) -> Trial | None:
    try:
        (after := trial.copy()).add(action)
    except Refusal:
        return None
    return after


def _stocked(trial: Trial, key: int, stock: Mapping[str, int]) -> Trial:
    stocked = trial.copy()
    for what, count in stock.items():
        ledger.settle(stocked.realm, stocked.realm.domains[key], what, count, Cause.RULING)
    return stocked


def _stock(realm: Realm, key: int, what: str) -> str:
    return f"treasury {what}" if what in realm.rules.treasury_keys else f"{key} {what}"


def _spendable(realm: Realm) -> list[str]:
    return [each.key for each in realm.rules.resources.in_play]


def _measured(realm: Realm, key: int) -> dict[str, int]:
    """The counters for a domain's stock and for its room to ship."""
    domain = realm.domains[key]
    limit = MOST if (limit_or_none := shipping.limit(realm, domain)) is None else limit_or_none
    room = {f"{key} out": limit - domain.exported, f"{key} in": limit - domain.imported}
    return room | {_stock(realm, key, what): realm.held(domain, what) for what in _spendable(realm)}


def _difference(before: Realm, after: Realm, key: int) -> dict[str, int]:
    was = _measured(before, key)
    return {name: now - was[name] for name, now in _measured(after, key).items()}
