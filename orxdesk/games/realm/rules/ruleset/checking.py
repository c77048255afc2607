"""Refuses a rule set that is not sound, and says where. It also finds what is sound, but could never come into play."""

import re
from collections.abc import Collection, Iterator, Mapping

from orxdesk.features.definitions.rules.checking import at, check_keys
from orxdesk.features.definitions.rules.field_set import parsed
from orxdesk.games.realm.rules.ruleset import structs as s
from orxdesk.games.realm.rules.ruleset.names import formula_names, formulas_in, template_fields
from orxdesk.games.realm.rules.ruleset.rule_set import RuleSet, icon_names, sort_of
from orxdesk.refusal import Refusal
from orxdesk.rules.dice.formula import Sort
from orxdesk.rules.dice.lookup import Lookup, row_of
from orxdesk.rules.naming import did_you_mean
from orxdesk.text import listed, tr

_NO_RESOURCE = (*s.RECOVERY_DICE, "unit", "action", "undo", "trade_limit")
"""These stand beside resources in a gain, or among an adventure's effects."""
_NEGATIVE = re.compile(r"\s*[-−–]\s*[\w.]+\s*")
TOLD_FIELDS = ("domain", "made", "spending", "limit")


def check_rules(rules: RuleSet) -> None:
    """Raises `Unsound` for the first fault in what the GM has written."""
    sorts = dict.fromkeys(formula_names(rules), Sort.NUMBER)
    sorts |= {key: Sort.LOOKUP for key, each in rules.figures.items() if each.rows and key not in rules.resources}
    for sort, own in rules.own.items():
        check_keys(own, sort)
        if len(own) > s.MOST_OF_A_SORT:
            with at(sort, list(own)[s.MOST_OF_A_SORT]):
                raise Refusal(tr("A realm can have {most} of these at most.", most=s.MOST_OF_A_SORT))
    for sort, own in rules.own.items():
        for key in own:
            with at(sort, key):
                rule = rules.catalogues[sort][key]
                _check_references(rules, rule)
                _check_formulas(rules, rule, sorts)
                _check_own_keys(rules, rule)
    for catalogue in (rules.types, rules.links):
        if not catalogue.in_play:
            with at(catalogue.sort, list(rules.own[catalogue.sort])[-1], "retired"):
                raise Refusal(tr("The last {what} cannot be retired.", what=tr(s.SORT_NAMES[catalogue.sort])))


def cautions(rules: RuleSet) -> Iterator[tuple[str, str, str]]:
    """The sort and key of each definition that is in play but can do nothing, with a sentence that says why."""
    for action in rules.actions.in_play:
        if reason := rules.actions_out.get(action.key):
            yield "action", action.key, reason
        elif not any(rules.has_action(each.key, action) for each in rules.types.in_play):
            yield "action", action.key, tr("No type of domain has the action {action}.", action=action.label)
    for kind in rules.types.in_play:
        if not rules.actions_of(kind.key):
            yield "domain_type", kind.key, tr("The type {type} has no actions.", type=kind.label)
    raised = {each.raises for each in rules.actions.in_play} | {each.raises for each in rules.events.in_play}
    for troop in rules.troops.in_play:
        if not (troop.key in raised or troop.figures_only or rules.is_book("troop", troop.key)):
            yield "troop", troop.key, tr("No action raises {troops}.", troops=troop.label)
    for table in rules.event_tables.in_play:
        if not any(each.table == table.key for each in rules.events.in_play):
            yield "event_table", table.key, tr("No event is on the table {table}.", table=table.label)


def _check_references(rules: RuleSet, rule: s.Rule) -> None:
    for name, sort in s.REFERS_TO.items():
        held = getattr(rule, name, ())
        for key in filter(None, [held] if isinstance(held, str) else held):
            with at(name):
                found = rules.catalogues[sort].find(key, retired=True)
                if name == "raises" and found.figures_only:
                    raise Refusal(tr("{troops} is only a row of figures, and cannot be raised.", troops=found.label))


def _check_formulas(rules: RuleSet, rule: s.Rule, sorts: Mapping[str, Sort]) -> None:
    for place, written in formulas_in(rule):
        with at(*place):
            if len(place) > 1 and not (place[0] in ("gain", "unpaid") and place[1] in s.RECOVERY_DICE):
                rules.resources.find(place[1], retired=True)
            if place[0] == "needs" and parsed(written).has_dice({}):
                raise Refusal(tr("A condition cannot roll dice."))
            parsed(written).check(sorts, dice=True)
            if place[0] in s.COSTS and _NEGATIVE.fullmatch(str(written)):
                raise Refusal(tr("A cost cannot be negative. Make it a gain."))


def _check_own_keys(rules: RuleSet, rule: s.Rule) -> None:
    if (icon := rules.own[sort_of(rule)][rule.key].get("icon")) is not None and icon not in icon_names():
        _refuse("icon", tr("There is no icon “{icon}”.", icon=icon) + did_you_mean(icon, icon_names()))
    match rule:
        case s.ResourceDef(key=key) if key in _NO_RESOURCE:
            _refuse("key", tr("“{key}” cannot be the key of a resource.", key=key))
        case s.ResourceDef(treasury=True) if rules.is_book("resource", rule.key):
            template = "{what} must stay in the domains, where the rules of war use it. Add a resource of your own."
            _refuse("treasury", tr(template, what=rule.label))
        case s.ActionDef(takes=0, busy=True):
            _refuse("busy", tr("Only a project keeps a domain busy. Say how many seasons it takes."))
        case s.ActionDef() if rule.takes and (rule.or_gain or rule.extra_gain or rule.trade_limit or rule.free_trade):
            _refuse("takes", tr("A project has one gain, with no choice of another, and no effect on shipping."))
        case s.ActionDef() if rule.extra_gain and not rule.extra_cost:
            _refuse("extra_gain", tr("An extra gain needs an extra cost."))
        case s.ActionDef() | s.PerkDef():
            _check_template("told", rule.told, (*TOLD_FIELDS, *rules.resources))
        case s.EventDef():
            _check_template("text", rule.text, ("domain",))
            with at("on"):
                if rule.on != "":
                    row_of(str(rule.on), 0)
                elif rule.table:
                    raise Refusal(tr("An event on a table needs “on”: the totals that bring it, such as 3-5."))
        case s.AboutDef():
            for each in rule.sides:
                _check_template("sides", each, ("seat",))
        case s.EventTableDef(roll=""):
            _refuse("roll", tr("A table needs a roll, such as d20."))
        case s.FigureDef() if rule.key in rules.resources and not rules.is_book("figure", rule.key):
            _refuse("key", tr("The key “{key}” is a resource’s already.", key=rule.key))
        case s.FigureDef():
            _check_figure(rules, rule)


def _check_figure(rules: RuleSet, figure: s.FigureDef) -> None:
    if rules.is_book("figure", figure.key):
        for name in rules.own["figure"][figure.key].keys() & {"least", "most", "retired", "rows"}:
            _refuse(name, tr("The rules need {figure}. Change its value alone.", figure=figure.label))
    with at("rows"):
        if figure.rows:
            Lookup.of(figure.rows)
    if not figure.least <= figure.value <= figure.most:
        template = "{figure} is from {least} to {most}."
        _refuse("value", tr(template, figure=figure.label, least=figure.least, most=figure.most))


def _check_template(name: str, text: str, known: Collection[str]) -> None:
    try:
        fields = template_fields(text)
    except ValueError:
        _refuse(name, tr("A brace has no partner. Write it twice to keep it as it is."))
    for field in (each for each in fields if each not in known):
        offered = listed(f"{{{each}}}" for each in known)
        _refuse(name, tr("Nothing can fill “{field}”. There are {all}.", field=f"{{{field}}}", all=offered))


def _refuse(name: str, problem: str) -> None:
    with at(name):
        raise Refusal(problem)
