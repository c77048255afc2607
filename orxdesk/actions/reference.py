"""The reference of actions, in Markdown, from their own types and docstrings."""

import inspect
import json
from collections.abc import Iterable, Iterator

from msgspec import inspect as types

from orxdesk.actions.action import Action
from orxdesk.actions.registry import Registry

_INTRODUCTION = """# Actions

The actions that [a script](scripting.md) can rely on. A `?` marks an optional argument, and a *ref* is a name or an
id. Each also takes `dice`, `overrule` and `answers`. `packaging/write_action_reference.py` writes this page.
"""
_PLAIN = {types.StrType: "text", types.IntType: "number", types.BoolType: "true or false", types.DictType: "object"}


def reference(registry: Registry) -> str:
    """The text of docs/actions.md."""
    sections = [(each.title, actions) for each in (registry.common, *registry.features) if (actions := each.actions())]
    lines = (line for title, actions in sections for line in _section(title, actions))
    return "\n".join([_INTRODUCTION, *lines, *_house_rules(registry)])


def _house_rules(registry: Registry) -> Iterator[str]:
    yield "## House rules\n\nThe keys and values of `options`.\n"
    yield "| Key | Values | Default | House rule |\n|---|---|---|---|"
    for key, option in registry.options.items():
        values = ", ".join(f"`{json.dumps(value)}`" for value in option.choices)
        yield f"| `{key}` | {values} | `{json.dumps(option.default)}` | {option.title} |"
    yield ""


def _section(title: str, actions: Iterable[type[Action]]) -> Iterator[str]:
    yield f"## {title}\n\n| Action | Arguments | What it does |\n|---|---|---|"
    for action in (action for action in actions if action.public):
        shape = types.type_info(action)
        assert isinstance(shape, types.StructType)
        summary = " ".join((inspect.getdoc(action) or "").split())
        yield f"| `{shape.tag}` | {_fields(shape)} | {summary} |"
    yield ""


def _fields(shape: types.StructType) -> str:
    common = Action.__struct_fields__ if issubclass(shape.cls, Action) else ()
    own = [field for field in shape.fields if field.name not in common]
    return "; ".join(f"`{field.encode_name}{'' if field.required else '?'}` {_spelt(field.type)}" for field in own)


def _spelt(shape: types.Type) -> str:
    match shape:
        case types.UnionType():
            parts = [_spelt(part) for part in shape.types if not isinstance(part, types.NoneType)]
            return "ref" if sorted(parts) == ["number", "text"] else " or ".join(parts)
        case types.EnumType():
            return ", ".join(f"`{member.value}`" for member in shape.cls)
        case types.LiteralType():
            return ", ".join(f"`{value}`" for value in shape.values)
        case types.CollectionType():
            return f"[{_spelt(shape.item_type)}]"
        case types.StructType():
            return f"{{{_fields(shape)}}}"
    return _PLAIN.get(type(shape), "any")
