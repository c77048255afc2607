"""The button in the window's header that shows while any seat waits for an heir."""

from collections import defaultdict

from PySide6.QtWidgets import QWidget
from sqlalchemy import Connection

from orxdesk.campaign import file
from orxdesk.campaign.query_cache import cached_query
from orxdesk.lazy import lazy_imports
from orxdesk.text import counted, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.families.vacancy_news import news
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.menus import add_offers, literal, popup_menu

with lazy_imports():
    from orxdesk.features.families.actions.succession import vacancies
    from orxdesk_ui.features.families.succession import heir_offers

_EMPTY_SEATS = """SELECT ruler.id, ruler.name, seat.name FROM life_reign
    JOIN entity ruler ON ruler.id = ruler_id JOIN entity seat ON seat.id = seat_id
    WHERE awaits_heir ORDER BY life_reign.id"""


@cached_query
def _news_by_ruler(db: Connection) -> dict[int, str]:
    """The first window asks, so this does not weigh the claims as `vacancies` does, which loads every family."""
    seats = defaultdict[tuple[int, str], list[str]](list)
    for key, ruler, seat in file.query(db, _EMPTY_SEATS):
        seats[key, ruler].append(seat)
    return {key: news(ruler, names) for (key, ruler), names in seats.items()}


class SuccessionChip(Button):
    """It is in the header since a ruler can die on any page."""

    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__("", self._open_menu, icon="crown", role="primary")
        self.setParent(parent)
        self._desk = desk
        self._news: dict[int, str] | None = None
        desk.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        if (waiting := self._desk.read(_news_by_ruler)) != self._news:
            self._news = waiting
            self.setAccessibleName(counted(len(waiting), "{n} succession waits", "{n} successions wait"))
            self.grey(None, " ".join([*waiting.values(), tr("Click to choose the heir.")]))
            self.setVisible(bool(waiting))

    def _open_menu(self) -> None:
        menu, told = popup_menu(self), self._desk.read(_news_by_ruler)
        for vacancy in self._desk.read(vacancies):
            add_offers(menu.addMenu(literal(told[vacancy.late.id])), self._desk, heir_offers(self._desk, vacancy))
        menu.popup(self.below())
