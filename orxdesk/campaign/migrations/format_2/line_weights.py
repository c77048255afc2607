"""Each line of the chronicle gets a weight, which for a line of format 1 goes by its wording."""

import re
from fnmatch import translate

from sqlalchemy import Connection

from orxdesk.campaign.migrations.operations import rewrite_steps
from orxdesk.campaign.rowlog import RowChange, Values

_ROUTINE, _NOTABLE, _MAJOR = range(3)


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, patterns)))


_MAJOR_WORDS = _any_of(
    "* seizes * for *.",
    "* razes *, which will never act again.",
    "* throws its council from the windows, and joins *",
    "* and * are allies.",
    "* and * are allies no longer.",
    "An adventure in *",
    "*, ruler of *, is dead.",
    "* succeeds * in *.",
    "* takes up * again.",
    "* wins game session *",
    "* shares the win of game session *",
    "* sees * through, and gains *",
    "* turns three and gains *, a [Dd]estrier.",
)
_WAR = _any_of("* wins at *, and *", "* lays siege to *.", "* riots: its levy rises to attack the occupier.")
_DEATH = _any_of(
    "* dies.*",
    "* dies, with every Stat at 0.*",
    "* dies, untended.",
    "* is dead.*",
    "* is killed.",
    "* see the spring.",
)
_NOTABLE_WORDS = _any_of(
    "* is born to *",
    "* gives birth to *",
    "* is captured.",
    "* leaves no heir.",
    "* no longer rules *",
    "* leaves its mark on *",
    "* reaches level *",
)


def weigh_lines(db: Connection) -> None:
    lines = db.exec_driver_sql("SELECT id, tone, topic, text, scene_id, doer_id FROM chronicle").mappings().all()
    weights = {line["id"]: _weight(dict(line)) for line in lines}
    if weighty := [(weight, key) for key, weight in weights.items() if weight]:
        db.exec_driver_sql("UPDATE chronicle SET weight = ? WHERE id = ?", weighty)

    def weighed(change: RowChange) -> list[RowChange]:
        if change.table != "chronicle" or (change.before and change.after):
            return [change]
        # Redo must write what the table holds, though the line's Scene or doer may have been deleted since.
        weight = {"weight": weights.setdefault(change.key["id"], _weight(change.before or change.after or {}))}
        before, after = (row and row | weight for row in (change.before, change.after))
        return [change._replace(before=before, after=after)]

    rewrite_steps(weighed)


def _weight(line: Values) -> int:
    text, tone, topic = line["text"], line["tone"], line["topic"]
    if tone == "narration":
        return _NOTABLE if line["scene_id"] else _MAJOR
    if tone == "heading":
        return _ROUTINE if topic == "season" else _NOTABLE
    if tone == "ruling" or topic in ("table", "roll"):
        return _ROUTINE
    if _MAJOR_WORDS.match(text):
        return _MAJOR
    if _WAR.match(text):
        # What stewards fought was told as a season ended.
        return _MAJOR if topic == "realm" else _NOTABLE
    if _DEATH.match(text):
        # A foe's death in a fight is told in a good tone.
        return _MAJOR if tone == "bad" and topic in ("orx", "odd") else _NOTABLE if tone == "bad" else _ROUTINE
    return _NOTABLE if line["doer_id"] or _NOTABLE_WORDS.match(text) else _ROUTINE
