"""Sending sealed orders, and the GM's review of them. None writes to the chronicle, since they are sealed."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from msgspec import Meta
from sqlalchemy import Connection

from orxdesk.actions.action import Query, Ref, Reply, Words
from orxdesk.actions.context import Context
from orxdesk.actions.edit import Edit
from orxdesk.campaign import entities, players, settings
from orxdesk.games.realm import storage as realm_storage
from orxdesk.games.realm.orders import checking, storage
from orxdesk.games.realm.orders.fate import Fate
from orxdesk.games.realm.orders.model import LONGEST_MESSAGE, MOST_ORDERS, Order
from orxdesk.games.realm.orders.senders import Sender
from orxdesk.games.realm.orders.storage import Entry, Submission
from orxdesk.refusal import Refusal
from orxdesk.text import counted, one_line, tr
from orxdesk.values import replace

Position = Annotated[int, Meta(ge=1, le=MOST_ORDERS)]


def checked_entries(
    db: Connection,
    sender: Sender,
    written: Sequence[Mapping[str, Any]],
    *,
    after: Sequence[Order] = (),
    overrule: bool = False,
) -> tuple[Entry, ...]:
    """Orders as they will be kept, once they have been tried on what their sender knows, `after` some earlier ones."""
    trial = start_trial(db, sender)
    trial.assume(after)
    checked = checking.check(trial, written, overrule=overrule)
    return tuple(Entry(order.domain_id, text, order) for order, text in checked)


def start_trial(db: Connection, sender: Sender) -> checking.Trial:
    """A trial of no orders yet. Refuses a player who commands nothing of the side."""
    known = sender.known_realm(db)
    part = sender.part(db, known)
    if sender.player_id and not part.domain_ids:
        player = players.find(db, sender.player_id).name
        raise Refusal(tr("{player} commands nothing of {side}.", player=player, side=known.sides[sender.side_id].name))
    return checking.Trial(known, part)


def seal(db: Connection, sender: Sender, entries: Sequence[Entry], **details: Any) -> None:
    """Keep a sender's orders in place of all that were given to the same domains and units this season."""
    before, commanded, kept = storage.waiting(db), sender.part(db).domain_ids, []
    for each in before:
        if each.side_id != sender.side_id:
            kept.append(each)
        elif not Sender.of(each).part(db).domain_ids <= commanded:
            kept.append(replace(each, entries=tuple(one for one in each.entries if one.domain_id not in commanded)))
    new = Submission(
        id=storage.next_id(db),
        side_id=sender.side_id,
        player_id=sender.player_id,
        quarter=settings.date(db).quarter,
        entries=tuple(entries),
        **details,
    )
    storage.store(db, before, [*kept, new])


def submission_of(db: Connection, sender: Sender) -> Submission | None:
    return next((each for each in storage.waiting(db) if Sender.of(each) == sender), None)


def live_orders(entries: Sequence[Entry]) -> list[Order]:
    """Those that the GM has not struck out."""
    return [entry.order for entry in entries if entry.order and entry.fate is Fate.WAITING]


class _OnOrders(Edit, kw_only=True, frozen=True):
    side: Ref
    player: Ref | None = None

    def sender(self, db: Connection) -> Sender:
        player_id = None if self.player is None else players.find(db, self.player).id
        return Sender(realm_storage.load(db).side(self.side).id, player_id)

    def side_name(self, db: Connection) -> str:
        return realm_storage.load(db).side(self.side).name

    def sent(self, db: Connection) -> Submission:
        """The submission that is meant. `player` may be left out if the side has only one."""
        sender = self.sender(db)
        of_side = [each for each in storage.waiting(db) if each.side_id == sender.side_id]
        found = submission_of(db, sender) or (of_side[0] if len(of_side) == 1 and self.player is None else None)
        if found is None:
            several = len(of_side) > 1 and self.player is None
            template = "Say which “player” of {side}." if several else "No such orders have come for {side}."
            raise Refusal(tr(template, side=self.side_name(db)))
        return found

    def position(self, sent: Submission, number: int) -> int:
        if number > len(sent.entries):
            raise Refusal(counted(len(sent.entries), "There is only {n} order.", "There are only {n} orders."))
        return number - 1


class Submit(_OnOrders, tag="realm.submit", kw_only=True, frozen=True):
    """Replace a side's sealed `orders`, which are `realm.*` actions as a script writes them, until `season.end`.

    It is refused, naming the order, if one is not the side's to give, has `dice` or `overrule`, or cannot work as far
    as the side knows. With `player`, they are that player's, and replace only those for what the player commands.
    """

    orders: Annotated[list[dict[str, Any]], Meta(max_length=MOST_ORDERS)]
    message: Annotated[str, Meta(max_length=LONGEST_MESSAGE)] = ""

    def run(self, context: Context) -> None:
        db, sender = context.db, self.sender(context.db)
        context.label = tr("Seal the orders of {side}", side=self.side_name(db))
        seal(db, sender, checked_entries(db, sender, self.orders, overrule=self.overrule), message=self.message)


class AddOrder(_OnOrders, tag="realm.sealed.add", kw_only=True, frozen=True):
    """Add one sealed order, at the end or `instead_of` the order with that number, which is struck out."""

    public = False
    order: dict[str, Any]
    instead_of: Position | None = None

    def run(self, context: Context) -> None:
        db, sender = context.db, self.sender(context.db)
        context.label = tr("Add an order for {side}", side=self.side_name(db))
        sent = self.sent(db) if self.instead_of else submission_of(db, sender)
        entries = list(sent.entries if sent else ())
        at = self.position(sent, self.instead_of) if sent and self.instead_of else len(entries)
        if len(entries) >= MOST_ORDERS:
            raise Refusal(tr("A side can give {most} orders at most.", most=MOST_ORDERS))
        new = checked_entries(db, sender, [self.order], after=live_orders(entries[:at]), overrule=self.overrule)
        if sent is None:
            _begin(db, sender, new)
            return
        struck = [replace(entry, fate=Fate.STRUCK, reason=tr("The GM changed it.")) for entry in entries[at : at + 1]]
        entries[at : at + 1] = [*struck * bool(sent.digest), *new]
        storage.store(db, [sent], [replace(sent, entries=tuple(entries))])


def _begin(db: Connection, sender: Sender, entries: Sequence[Entry]) -> None:
    """Seal a sender's first order, unless that would throw away what somebody else has sent."""
    commanded = sender.part(db).domain_ids
    for other in storage.waiting(db):
        if other.side_id == sender.side_id and any(entry.domain_id in commanded for entry in other.entries):
            raise Refusal(tr("Orders for these domains have come from someone else. Add to those, or withdraw them."))
    seal(db, sender, entries)


class Strike(_OnOrders, tag="realm.sealed.strike", kw_only=True, frozen=True):
    """Strike out the sealed `order` with this number, with a `reason` for its player, or with `remove` let it stand.

    With `erase` it goes without a trace. `player` is needed only if several have sent orders for the side.
    """

    order: Position
    reason: Words = ""
    remove: bool = False
    erase: bool = False

    def run(self, context: Context) -> None:
        sent = self.sent(context.db)
        at, entries = self.position(sent, self.order), list(sent.entries)
        context.label = tr("Erase an order" if self.erase else "Restore an order" if self.remove else "Strike an order")
        fate, reason = (Fate.WAITING, "") if self.remove else (Fate.STRUCK, one_line(self.reason))
        entries[at : at + 1] = [] if self.erase else [replace(entries[at], fate=fate, reason=reason)]
        storage.store(context.db, [sent], [replace(sent, entries=tuple(entries))])


class Withdraw(_OnOrders, tag="realm.sealed.withdraw", kw_only=True, frozen=True):
    """Throw away a side's sealed orders, as if it had sent none. `player` is as for `realm.sealed.strike`."""

    def run(self, context: Context) -> None:
        context.label = tr("Withdraw the orders of {side}", side=self.side_name(context.db))
        storage.store(context.db, [self.sent(context.db)], [])


class SealedOrders(Query, tag="realm.sealed", kw_only=True, frozen=True):
    """Reply with the sealed orders that wait or, with `last`, those of last season, as `items`.

    Each has its `side`, `player`, `message` and `orders`, and each order its `text`, `fate` and `reason`.
    """

    last: bool = False

    def read(self, db: Connection) -> Reply:
        sides, names = entities.names(db, "side"), entities.names(db, players.KIND)
        return {
            "items": [
                {
                    "side": sides[each.side_id],
                    "player": names.get(each.player_id or 0),
                    "message": each.message,
                    "orders": [{"text": one.text, "fate": one.fate, "reason": one.reason} for one in each.entries],
                }
                for each in (storage.of_last_season(db) if self.last else storage.waiting(db))
            ]
        }


ACTIONS = (Submit, AddOrder, Strike, Withdraw, SealedOrders)
