"""What players get of the realm, now and in its past: no hidden piece or what it has cost, no pin, and no reasons."""

from orxdesk.campaign.chronicle import Tone
from orxdesk.campaign.schema import core
from orxdesk.campaign.secrecy.declarations import HIDDEN, Columns, Declaration, RowFilter, Scope, SqlFunction
from orxdesk.games.realm import schema as t
from orxdesk.games.realm.orders import secrets as order_secrets
from orxdesk.games.realm.rules.terms import CORE_RESOURCES, Cause
from orxdesk.games.realm.secrets import fog
from orxdesk.games.realm.secrets.hidden_costs import IS_HIDDEN_COST, shown_stock
from orxdesk.games.realm.secrets.hidden_names import tells_of_hidden_piece
from orxdesk.games.realm.secrets.past import shown_snapshot
from orxdesk.games.realm.secrets.recovery import lost_hidden_army, lost_hidden_levy, shown_black_die
from orxdesk.games.realm.storage.rule_sets import load_rules

_TODAY = "(SELECT quarter FROM main.campaign)"
_BASE_SNAPSHOT = "(SELECT snapshot FROM main.realm_past AS base WHERE base.id = realm_past.base_id)"


def _troops_raised(scope: Scope, action: str) -> str | None:
    """The key of the troops that an action raises at once."""
    definition = load_rules(scope.db).actions[action]
    return None if definition.takes else definition.raises or None


_UNSEEN_RAISING = """action NOT NULL AND troops_raised(action) NOT NULL
    AND id NOT IN (SELECT home_id FROM temp.realm_unit WHERE kind = troops_raised(action))"""

SECRETS: tuple[Declaration, ...] = (
    *fog.SECRETS,
    *order_secrets.SECRETS,
    SqlFunction("shown_stock", shown_stock),
    SqlFunction("troops_raised", _troops_raised),
    SqlFunction("shown_snapshot", shown_snapshot),
    SqlFunction("tells_of_hidden_piece", tells_of_hidden_piece),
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
    RowFilter(t.ledger, f"side_id IN {HIDDEN} OR domain_id IN {HIDDEN} OR {IS_HIDDEN_COST}"),
    Columns(
        t.past,
        "id quarter",
        withheld="base_id",
        masked={"snapshot": f"shown_snapshot(quarter, snapshot, {_BASE_SNAPSHOT})"},
    ),
)
