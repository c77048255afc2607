"""What a ruling has changed, in words for the chronicle."""

from typing import Any

from orxdesk.actions.action import LONGEST_SENTENCE
from orxdesk.text import one_line, tr


def differences(field: str, old: Any, new: Any) -> list[str]:
    """A phrase for each part of a field that differs, such as "HP from 3 to 5"."""
    if old == new:
        return []
    if isinstance(old, dict) and isinstance(new, dict):
        changed = (key for key in old | new if old.get(key) != new.get(key))
        parts = ((_part_of(field, key), old.get(key), new.get(key)) for key in changed)
        return [text for part in parts for text in differences(*part)]
    if _are_rows(old) and _are_rows(new) and [row["name"] for row in old] == [row["name"] for row in new]:
        cells = ((f"{a['name']} {key}", a.get(key), b[key]) for a, b in zip(old, new, strict=True) for key in b)
        return [text for cell in cells for text in differences(*cell)]
    if isinstance(new, bool):
        return [tr("now {field}" if new else "no longer {field}", field=_spoken(field))]
    return [tr("{field} from {old} to {new}", field=_spoken(field), old=_spelt(old), new=_spelt(new))]


def _are_rows(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, dict) and "name" in each for each in value)


def _part_of(field: str, key: str) -> str:
    """What to call one key of a field that has several. One of a GM's own fields goes by its key alone."""
    if field == "fields" or key == "now":
        return key if field == "fields" else field
    return f"{key.upper() if len(key) <= 3 else key.capitalize()} ({field})"


def _spoken(field: str) -> str:
    """The shortest names are initials, such as HP and K, except for a few that are words."""
    return field.upper() if len(field) <= 3 and field not in ("age", "at", "law") else field.replace("_", " ")


def _spelt(value: Any) -> str:
    if value is None or value in ([], ""):
        return tr("none")
    if isinstance(value, list):
        return ", ".join(str(each.get("name", each) if isinstance(each, dict) else each) for each in value)
    text = one_line(str(value)).replace("_", " ")
    return text if len(text) <= LONGEST_SENTENCE else tr("a long text")
