"""What players get of the realm, now and in its past: no hidden piece or what it has cost, no pin, and no reasons."""

from collections import defaultdict

from orxdesk.campaign import file
from orxdesk.campaign.chronicle import Tone
from orxdesk.campaign.schema import core
from orxdesk.campaign.secrecy.declarations import HIDDEN, Columns, Declaration, RowFilter, Scope, SqlFunction
from orxdesk.games.realm import fog_secrets
from orxdesk.games.realm import schema as t
from orxdesk.games.realm.orders import secrets as order_secrets
from orxdesk.games.realm.recovery_secrets import lost_hidden_army, lost_hidden_levy, shown_black_die
from orxdesk.games.realm.rules.ruleset.rule_set import Amendment, rule_set
from orxdesk.games.realm.rules.terms import CORE_RESOURCES, Cause
from orxdesk.games.realm.storage.rule_sets import load_rules, shown_amendments
from orxdesk.games.realm.storage.snapshots import SETTLED, Snapshot, decoded, encoded, patched
from orxdesk.refusal import Refusal
from orxdesk.rules.markup.redaction import UNNAMED
from orxdesk.rules.markup.search_terms import phrase

_FOR_GOOD = 2**62
_NEEDS = {
    "sides": (),
    "domains": ("side_id",),
    "units": ("side_id", "home_id", "at_id"),
    "adventures": ("domain_id",),
    "wars": ("attacker_id", "defender_id"),
}
_POINTERS = ("seat_id", "regent_id", "goal_id", "ruler_id", "leader_id", "came_from_id", "order_to_id", "riot_foe_id")
_CODES = "law aim type colour steward kind halt action market gain order_action order_make order_ship".split()  # noqa: SIM905
"""The fields of a piece whose text the program chose. Any other text is redacted."""
_UNIT_COSTS = f"""(cause != '{Cause.SHIPMENT}' AND other_id IN {HIDDEN}
    OR cause = '{Cause.REBUILDING}' AND lost_hidden_army(domain_id, quarter))"""
_TODAY = "(SELECT quarter FROM main.campaign)"
_WHOLE = "(SELECT snapshot FROM main.realm_past AS base WHERE base.id = realm_past.base_id)"


def _hidden_costs(scope: Scope) -> dict[tuple[int, str], list[tuple[int, int, int, str]]]:
    """By domain or side, and resource, the quarter, amount, maker and cause of each line that a hidden piece made."""
    found = defaultdict(list)
    listing = f"""SELECT coalesce(domain_id, side_id), what, quarter, amount, other_id, cause
        FROM main.realm_ledger WHERE {_UNIT_COSTS}"""
    for domain_id, what, quarter, amount, unit_id, cause in file.query(scope.db, listing):
        found[domain_id, what].append((quarter, amount, unit_id, cause))
    return dict(found)


def _stock(scope: Scope, domain_id: int, what: str, held: int) -> int:
    """What a domain or a side would hold had hidden pieces cost nothing, so that the players' ledger balances."""
    return max(0, held - sum(line[1] for line in scope.once(_hidden_costs).get((domain_id, what), ())))


def _troops_raised(scope: Scope, action: str) -> str | None:
    """The key of the troops that an action raises at once."""
    definition = load_rules(scope.db).actions[action]
    return None if definition.takes else definition.raises or None


def _take_out_hidden_costs(scope: Scope, quarter: int, piece: Snapshot, units: Snapshot) -> None:
    """Give a domain or a side of a past season what `_stock` would have."""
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


def _snapshot(scope: Scope, quarter: int, text: str, base: str | None) -> str:
    try:
        snapshot = patched(decoded(base), decoded(text)) if base else decoded(text)
    except Refusal:
        # A damaged record costs players that season alone, as it does the GM.
        return ""
    snapshot.pop(SETTLED, None)  # Only the GM's timeline reads it.
    snapshot.setdefault("wars", {})
    gone, all_units = set(scope.hidden), snapshot["units"]
    for group, needs in _NEEDS.items():
        gone.update(piece["id"] for piece in snapshot[group].values() if gone.intersection(map(piece.get, needs)))
        pieces = snapshot[group].items()
        snapshot[group] = {key: _piece(scope, piece, gone) for key, piece in pieces if piece["id"] not in gone}
    raised = {(unit["home_id"], unit["kind"]) for unit in snapshot["units"].values()}
    rules = rule_set(tuple(Amendment(*each) for each in snapshot.get("amendments", ())))
    snapshot["amendments"] = shown_amendments(scope, rules.amendments)
    for piece in (*snapshot["domains"].values(), *snapshot["sides"].values()):
        _take_out_hidden_costs(scope, quarter, piece, all_units)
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
    marks = ((key, _piece(scope, mark, gone)) for key, mark in snapshot["marks"].items() if mark["kind"] != "pin")
    snapshot["marks"] = {key: mark for key, mark in marks if mark["text"]}
    return encoded(fog_secrets.fogged_snapshot(scope, snapshot))


def _piece(scope: Scope, piece: Snapshot, gone: set[int]) -> Snapshot:
    shown = piece | {"reason": ""} if "reason" in piece else piece.copy()
    for field, value in shown.items():
        if value and type(value) is str and field not in _CODES:
            shown[field] = scope.redact(value) or UNNAMED * (field == "name")
    shown |= {field: None for field in _POINTERS if piece.get(field) in gone}
    for field in piece.keys() & {"party", "henchmen"}:
        shown[field] = [key for key in piece[field] if key not in gone]
    return shown


def _tells_of_hidden_piece(scope: Scope, text: str, quarter: int) -> bool:
    """Units come and go, so the lines about them spell their names and do not link to them."""
    if not (names := scope.once(_hidden_pieces)):
        return False
    spelt = _spelt(text)
    return any(quarter <= until and name in spelt for word in spelt.split() for name, until in names.get(word, ()))


def _spelt(text: str) -> str:
    """Its words, each between spaces, so that a text names a thing just when the name so spelt lies within it."""
    return "".join(f" {word} " for word in phrase(text).split() if word[0].isalnum())


def _hidden_pieces(scope: Scope) -> dict[str, list[tuple[str, int]]]:
    """The names that hidden units and adventures have had, by first word, each with the last quarter it was theirs."""
    listing = f"""WITH piece AS (
            SELECT id, name, {_FOR_GOOD} AS until FROM main.entity
            WHERE kind IN ('unit', 'adventure') AND id IN {HIDDEN}
            UNION ALL SELECT id, name, quarter FROM main.buried_secret
            WHERE kind IN ('unit', 'adventure') AND id IN {HIDDEN})
        SELECT name, until FROM piece
        UNION SELECT former.name, until FROM piece JOIN main.former_name AS former USING (id)"""
    names = defaultdict(list)
    for name, until in file.query(scope.db, listing):
        if (spelt := _spelt(name)) and (until < _FOR_GOOD or scope.names.is_secret(name)):
            names[spelt.split()[0]].append((spelt, until))
    return names


_UNSEEN_RAISING = """action NOT NULL AND troops_raised(action) NOT NULL
    AND id NOT IN (SELECT home_id FROM temp.realm_unit WHERE kind = troops_raised(action))"""

SECRETS: tuple[Declaration, ...] = (
    *fog_secrets.SECRETS,
    *order_secrets.SECRETS,
    SqlFunction("shown_stock", _stock),
    SqlFunction("troops_raised", _troops_raised),
    SqlFunction("shown_snapshot", _snapshot),
    SqlFunction("tells_of_hidden_piece", _tells_of_hidden_piece),
    RowFilter(
        core.chronicle,
        f"""topic IN ('realm', 'season', 'delete') AND tone != '{Tone.NARRATION}'
        AND tells_of_hidden_piece(text, quarter)""",
    ),
    SqlFunction("lost_hidden_army", lost_hidden_army),
    SqlFunction("lost_hidden_levy", lost_hidden_levy),
    SqlFunction("shown_black_die", shown_black_die),
    *(
        RowFilter(
            core.chronicle,
            f"""tone != '{Tone.NARRATION}' AND (text LIKE '{first}' OR text LIKE '{second}')
            AND EXISTS (SELECT 1 FROM main.chronicle_mention
                WHERE entry_id = chronicle.id AND {is_hidden}(entity_id, chronicle.quarter))""",
        )
        for is_hidden, first, second in (
            ("lost_hidden_army", "% can raise an army again.", "% clears its white dice."),
            ("lost_hidden_levy", "% can act again.", "% stays calm, against a black die of %"),
        )
    ),
    Columns(
        t.side, "id colour ruler_id steward peaceable seat_id regent_id law founded fell", withheld="weariness reason"
    ),
    Columns(t.treaty, "a_id b_id position kind since until by_gm", withheld="reason"),
    Columns(t.war, "id attacker_id defender_id began aim goal_id ended winner_id", typed="cause outcome"),
    Columns(t.war_helper, "war_id side_id attacking"),
    Columns(t.war_conquest, "war_id domain_id from_id"),
    Columns(t.noble, "id tongue temper sex generated", typed="house"),
    *(RowFilter(table) for table in (t.domain_claim, t.grudge, t.discontent, t.ruin, t.proposal)),
    Columns(
        t.domain,
        """id type side_id x y trade_bonus coastal free_city razed blockaded ruler_id arms_rating
        extra_actions harvested_in steward order_action market order_make order_to_id gain
        gained imported exported unrest_rolled worked_mines
        coast_follows_map""",
        withheld="reason stood_down",
        masked={
            **{what: f"shown_stock(id, '{what}', {what})" for what in CORE_RESOURCES},
            "action": f"CASE WHEN {_UNSEEN_RAISING} THEN NULL ELSE action END",
            "actions_taken": f"CASE WHEN {_UNSEEN_RAISING} THEN max(0, actions_taken - 1) ELSE actions_taken END",
            **{
                name: f"CASE WHEN {name} AND lost_hidden_army(id, {_TODAY}) THEN 0 ELSE {name} END"
                for name in ("white_die", "white_raised")
            },
            "black_die": f"CASE WHEN black_die THEN shown_black_die(id, {_TODAY}, black_die) ELSE 0 END",
            "black_raised": f"black_raised AND NOT lost_hidden_levy(id, {_TODAY})",
            "order_ship": f"CASE WHEN order_to_id NOT IN {HIDDEN} THEN order_ship END",
        },
    ),
    Columns(t.former_owner, "id domain_id side_id ended", typed="name"),
    RowFilter(t.former_owner, f"domain_id IN {HIDDEN} OR side_id IN {HIDDEN}"),
    Columns(t.perk, "domain_id position perk used"),
    Columns(t.claim, "domain_id position x y"),
    Columns(t.mined, "domain_id mine_id count"),
    Columns(t.fine_arms, "domain_id rating count"),
    Columns(t.COUNTS_OF_DOMAINS["stores"], "domain_id what", masked={"count": "shown_stock(domain_id, what, count)"}),
    Columns(t.treasury, "side_id what", masked={"count": "shown_stock(side_id, what, count)"}),
    Columns(t.COUNTS_OF_DOMAINS["projects"], "domain_id what count"),
    RowFilter(t.COUNTS_OF_DOMAINS["also_gained"]),
    Columns(t.link, "a_id b_id kind"),
    Columns(
        t.unit,
        """id kind home_id side_id at_id arms leader_id came_from_id siege moved halt rioting fleeting paid
        did_sap did_siege did_pillage did_seize riot_foe_id""",
        withheld="reason",
    ),
    Columns(t.peril, "leader_id home_id"),
    RowFilter(t.peril, f"lost_hidden_army(home_id, {_TODAY})"),
    Columns(t.adventure, "id domain_id action after quarter", typed="outcome"),
    Columns(t.adventurer, "adventure_id character_id henchman"),
    Columns(t.loan, "position domain_id effect amount"),
    Columns(t.mark, "id kind x y", typed="text"),
    RowFilter(t.mark, "kind = 'pin' OR redact(text) = ''"),
    Columns(t.drawing, "id ink points tint domain_id", typed="title text"),
    Columns(t.underlay, "id picture x y width"),
    Columns(
        t.ledger,
        "id quarter domain_id side_id what amount",
        masked={
            "other_id": f"CASE WHEN other_id NOT IN {HIDDEN} THEN other_id END",
            "cause": f"CASE WHEN cause GLOB 'event:*' THEN '{Cause.EVENT}' ELSE cause END",
        },
    ),
    RowFilter(t.ledger, f"side_id IN {HIDDEN} OR domain_id IN {HIDDEN} OR {_UNIT_COSTS}"),
    Columns(
        t.past, "id quarter", withheld="base_id", masked={"snapshot": f"shown_snapshot(quarter, snapshot, {_WHOLE})"}
    ),
)
