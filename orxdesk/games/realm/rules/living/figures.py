"""The living world's figures, read from the realm's rules."""

from functools import lru_cache
from typing import NamedTuple

from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.rules.ruleset.rule_set import RuleSet


class Figures(NamedTuple):
    """Each is the value of the figure with the same key, whose definition says what it means."""

    war_appetite: int
    appetite_warlike: int
    appetite_grasping: int
    appetite_cruel: int
    appetite_vengeful: int
    appetite_just: int
    appetite_cautious: int
    appetite_idle: int
    claim_motive: int
    grudge_motive: int
    opening_motive: int
    restlessness: int
    claim_years: int
    grudge_years: int
    weariness_a_year: int
    rest_a_year: int
    weariness_limit: int
    truce_years: int
    ruin_of_a_fall: int
    ruin_limit: int
    alliance_chance: int
    alliance_years: int
    most_allies: int
    desertion_chance: int
    vassal_odds: int
    vassal_years: int
    independence_chance: int
    coalition_share: int
    coalition_chance: int
    reach_of_rule: int
    easy_size: int
    discontent_distance: int
    discontent_most: int
    discontent_hunger: int
    discontent_pillage: int
    discontent_conquest: int
    discontent_lord: int
    discontent_regency: int
    discontent_war: int
    discontent_cruel: int
    discontent_idle: int
    discontent_grasping: int
    discontent_just: int
    calm_a_year: int
    revolt_at: int
    revolt_chance: int
    dispute_chance: int
    least_share: int
    submission_chance: int
    age_of_majority: int
    marriage_chance: int
    foreign_match_chance: int
    birth_chance: int
    last_childbirth: int
    most_children: int
    lordship_chance: int
    question_years: int
    noble_hits: int
    noble_scores: int


def of(realm: Realm) -> Figures:
    return _read(realm.rules)


@lru_cache(maxsize=8)
def _read(rules: RuleSet) -> Figures:
    return Figures(*map(rules.figure, Figures._fields))
