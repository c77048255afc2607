"""What players get of the snapshot of a past season."""

from orxdesk.campaign.secrecy.declarations import Scope
from orxdesk.games.realm.rules.ruleset.rule_set import Amendment, rule_set
from orxdesk.games.realm.secrets.fog import fogged_snapshot
from orxdesk.games.realm.secrets.hidden_costs import refund_hidden_costs
from orxdesk.games.realm.secrets.recovery import lost_hidden_army, lost_hidden_levy, shown_black_die
from orxdesk.games.realm.storage.rule_sets import shown_amendments
from orxdesk.games.realm.storage.snapshots import SETTLED, Snapshot, decoded, encoded, patched
from orxdesk.refusal import Refusal
from orxdesk.rules.markup.redaction import UNNAMED

_REQUIRED_IDS = {
    "sides": (),
    "domains": ("side_id",),
    "units": ("side_id", "home_id", "at_id"),
    "adventures": ("domain_id",),
    "wars": ("attacker_id", "defender_id"),
}
"""For each group of a snapshot, the fields that hide a piece if they refer to something hidden."""
_OPTIONAL_IDS = (
    "seat_id",
    "regent_id",
    "goal_id",
    "ruler_id",
    "leader_id",
    "came_from_id",
    "order_to_id",
    "riot_foe_id",
)
"""The fields that are only cleared if they refer to something hidden."""
_CODES = "law aim type colour steward kind halt action market gain order_action order_make order_ship".split()  # noqa: SIM905
"""The fields of a piece whose text the program chose. Any other text is redacted."""


def shown_snapshot(scope: Scope, quarter: int, text: str, base: str | None) -> str:
    """A stored snapshot as players get it. With a `base`, `text` holds only the differences from that."""
    try:
        snapshot = patched(decoded(base), decoded(text)) if base else decoded(text)
    except Refusal:
        # A damaged record costs players that season alone, as it does the GM.
        return ""
    snapshot.pop(SETTLED, None)  # Only the GM's timeline reads it.
    snapshot.setdefault("wars", {})
    gone, all_units = set(scope.hidden), snapshot["units"]
    for group, needs in _REQUIRED_IDS.items():
        gone.update(piece["id"] for piece in snapshot[group].values() if gone.intersection(map(piece.get, needs)))
        pieces = snapshot[group].items()
        snapshot[group] = {key: _shown_piece(scope, piece, gone) for key, piece in pieces if piece["id"] not in gone}
    raised = {(unit["home_id"], unit["kind"]) for unit in snapshot["units"].values()}
    rules = rule_set(tuple(Amendment(*each) for each in snapshot.get("amendments", ())))
    snapshot["amendments"] = shown_amendments(scope, rules.amendments)
    for piece in (*snapshot["domains"].values(), *snapshot["sides"].values()):
        refund_hidden_costs(scope, quarter, piece, all_units)
    for domain in snapshot["domains"].values():
        action = rules.actions[domain["action"] or ""]
        if action.raises and not action.takes and (domain["id"], action.raises) not in raised:
            domain |= {"action": None, "actions_taken": max(0, domain["actions_taken"] - 1)}
        domain["stood_down"] = False
        if lost_hidden_levy(scope, domain["id"], quarter):
            pips = shown_black_die(scope, domain["id"], quarter, domain["black_die"])
            domain |= {"black_die": pips, "black_raised": False}
        if lost_hidden_army(scope, domain["id"], quarter):
            domain |= {"white_die": 0, "white_raised": False}
    for links in ("links", "link_kinds"):
        snapshot[links] = [link for link in snapshot.get(links, ()) if gone.isdisjoint(link)]
    snapshot["treaties"] = [each for each in snapshot["treaties"] if gone.isdisjoint((each["a_id"], each["b_id"]))]
    for side in snapshot["sides"].values():
        side["weariness"] = 0
    for war in snapshot["wars"].values():
        war |= {field: [each for each in war[field] if gone.isdisjoint(each)] for field in ("helpers", "conquests")}
    people = snapshot["people"].items()
    snapshot["people"] = {key: scope.redact(name) or UNNAMED for key, name in people if int(key) not in gone}
    perils = ((key, home) for key, home in snapshot["perils"].items() if not lost_hidden_army(scope, home, quarter))
    snapshot["perils"] = {key: home for key, home in perils if gone.isdisjoint((int(key), home))}
    snapshot["loans"] = [loan for loan in snapshot["loans"] if loan["domain_id"] not in gone]
    marks = ((key, _shown_piece(scope, mark, gone)) for key, mark in snapshot["marks"].items() if mark["kind"] != "pin")
    snapshot["marks"] = {key: mark for key, mark in marks if mark["text"]}
    return encoded(fogged_snapshot(scope, snapshot))


def _shown_piece(scope: Scope, piece: Snapshot, gone: set[int]) -> Snapshot:
    shown = piece | {"reason": ""} if "reason" in piece else piece.copy()
    for field, value in shown.items():
        if value and type(value) is str and field not in _CODES:
            shown[field] = scope.redact(value) or UNNAMED * (field == "name")
    shown |= {field: None for field in _OPTIONAL_IDS if piece.get(field) in gone}
    for field in piece.keys() & {"party", "henchmen"}:
        shown[field] = [key for key in piece[field] if key not in gone]
    return shown
