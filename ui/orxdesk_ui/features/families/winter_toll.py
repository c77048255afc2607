"""What the checks of one winter took, and from whom."""

from PySide6.QtWidgets import QWidget
from sqlalchemy import Connection

from orxdesk.features.families.actions import queries
from orxdesk.features.families.actions.chronicle_text import toll
from orxdesk.features.families.storage import winters
from orxdesk.rules.calendar import Date, Season
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.widgets.basics import Label, caption, column, restyle
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets


class WinterToll(QWidget):
    def __init__(self, desk: Desk, most: int) -> None:
        super().__init__()
        self._desk, self._most, lines = desk, most, column(gap=3)
        self._lines = KeyedWidgets[int, Label](lines, lambda _: Label(wrap=True))
        self._title = caption("")
        self.setLayout(column(4, self._title, lines, gap=5))

    def show_date(self, date: Date) -> bool:
        """List that season's checks. If there were none, hide and return False."""
        tolls = self._desk.read(_tolls, date)
        title = (
            tr("What this {winter} took", winter=date.season_name)
            if date.season is Season.WINTER
            else tr("What age took this season")
        )
        self._title.setText(title.upper())
        rest = [(tr("…and {n} more.", n=len(tolls) - self._most), False)] * (len(tolls) > self._most)
        lines = [*tolls[: self._most], *rest]
        for label, (text, fatal) in zip(self._lines.sync(range(len(lines))), lines, strict=True):
            label.setText(text)
            restyle(label, "role", "bad" * fatal)
        self.setVisible(bool(tolls))
        return bool(tolls)


def _tolls(db: Connection, date: Date) -> list[tuple[str, bool]]:
    """Each check in words, and whether it was fatal. The gravest come first."""
    if not (checks := winters.of_season(db, date)):
        return []
    people = queries.load(db).people
    return [
        (tr(template, name=people[check.character_id].name, toll=toll(check.afflictions)), check.fatal)
        for check in sorted(checks, key=_gravity, reverse=True)
        for template in ["{name} {toll}, and dies." if check.fatal else "{name} {toll}."]
    ]


def _gravity(check: winters.Winter) -> tuple[bool, int]:
    return check.fatal, sum(each.points for each in check.afflictions)
