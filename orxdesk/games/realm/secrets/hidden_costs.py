"""Leaves what hidden units have cost out of the players' stocks and ledgers."""

from collections import defaultdict

from orxdesk.campaign import file
from orxdesk.campaign.secrecy.declarations import HIDDEN, Scope
from orxdesk.games.realm.rules.terms import CORE_RESOURCES, Cause
from orxdesk.games.realm.storage.snapshots import Snapshot

IS_HIDDEN_COST = f"""(cause != '{Cause.SHIPMENT}' AND other_id IN {HIDDEN}
    OR cause = '{Cause.REBUILDING}' AND lost_hidden_army(domain_id, quarter))"""


def _hidden_costs(scope: Scope) -> dict[tuple[int, str], list[tuple[int, int, int, str]]]:
    """By domain or side, and resource, the quarter, amount, maker and cause of each line that a hidden piece made."""
    found = defaultdict(list)
    listing = f"""SELECT coalesce(domain_id, side_id), what, quarter, amount, other_id, cause
        FROM main.realm_ledger WHERE {IS_HIDDEN_COST}"""
    for domain_id, what, quarter, amount, unit_id, cause in file.query(scope.db, listing):
        found[domain_id, what].append((quarter, amount, unit_id, cause))
    return dict(found)


def shown_stock(scope: Scope, domain_id: int, what: str, held: int) -> int:
    """What a domain or a side would hold had hidden pieces cost nothing, so that the players' ledger balances."""
    return max(0, held - sum(line[1] for line in scope.once(_hidden_costs).get((domain_id, what), ())))


def refund_hidden_costs(scope: Scope, quarter: int, piece: Snapshot, units: Snapshot) -> None:
    """Change the stocks of a domain or side in a snapshot as `shown_stock` changes today's."""
    field = "stores" if "type" in piece else "treasury"
    piece[field] = dict(piece.get(field, {}))
    for counts, keys in ((piece, CORE_RESOURCES * ("type" in piece)), (piece[field], list(piece[field]))):
        for what in keys:
            # A season is recorded after its incomes, before its stewards raise anything, and before upkeep is paid.
            for when, amount, unit_id, cause in scope.once(_hidden_costs).get((piece["id"], what), ()):
                raised = cause != Cause.UPKEEP and str(unit_id) in units
                rebuilt = cause == Cause.REBUILDING and not piece["white_die"]
                early = cause.startswith(("income:", "perk:", "event:", Cause.OPENING))
                if when < quarter or (when == quarter and (raised or rebuilt or early)):
                    counts[what] = max(0, counts[what] - amount)
