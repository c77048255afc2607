"""Actions by name: reading one from a line of a play script."""

from collections.abc import Mapping
from typing import Any

import msgspec

from orxdesk.actions.action import Action, validated
from orxdesk.actions.registry import Registry
from orxdesk.refusal import Refusal
from orxdesk.rules.naming import did_you_mean
from orxdesk.text import tr


def parse_line(line: str, registry: Registry) -> Action:
    """The action that one line of JSON describes."""
    try:
        values = msgspec.json.decode(line)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        hint = tr(" JSON needs straight quotation marks.") if "“" in line else ""
        raise Refusal(tr("This line is not JSON ({detail}).", detail=error) + hint) from None
    if not isinstance(values, dict):
        raise Refusal(tr('A line must be one JSON object, such as {"do": "undo"}.'))
    return parse(values, registry)


def parse(values: Mapping[str, Any], registry: Registry) -> Action:
    """The action named in `do`, with the other values checked as its arguments."""
    name = values.get("do")
    if not isinstance(name, str):
        raise Refusal(tr("A line must name its action in “do”."))
    if name not in registry.actions:
        hint = did_you_mean(name.lower(), registry.actions)
        raise Refusal(tr("There is no action “{name}”.", name=name[:100]) + hint)
    return validated(values, registry.actions[name], name)


def checked(action: Action) -> Action:
    """An action that was built in code, put through the same validation as a script's."""
    return validated(msgspec.to_builtins(action), type(action), str(action.__struct_config__.tag))
