"""Seats that wait for an heir, and a seat's line of rulers."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from orxdesk.actions.action import Action
from orxdesk.actions.registry import Registry
from orxdesk.features.families.actions import queries
from orxdesk.features.families.actions.succession import NewHeir, Succeed, Vacancy, vacancies
from orxdesk.features.families.rules.heirs import ORDER, Reign
from orxdesk.sheets.blocks import Offer
from orxdesk.text import name_key, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.families.vacancy_news import news
from orxdesk_ui.widgets.basics import STRETCH, ElidedLabel, Label, Panel, boxed, column, restyle, row
from orxdesk_ui.widgets.buttons import Button, MenuButton, OfferButton, PopupButton
from orxdesk_ui.widgets.flow_layout import FlowLayout
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets
from orxdesk_ui.widgets.menus import add_offers, literal


def newcomers(registry: Registry, make: Callable[[str, str], Action]) -> list[Offer]:
    """A menu offer for each kind of character that can be made from a name. `make` gets the kind and the name."""
    rolled, prompt = tr("Their scores are rolled, and they get a sheet of their own."), tr("The new character’s name")
    return [
        Offer(tr("A new {kind}…", kind=kind.title), partial(make, kind.key), hint=rolled, prompt=prompt)
        for kind in registry.kinds.values()
        if kind.from_name
    ]


def heir_offers(desk: Desk, vacancy: Vacancy, seat: int | None = None) -> list[Offer]:
    """Menu offers for a vacant seat: the claimants in order, and then everybody else who lives."""
    succeed = partial(Succeed, after=vacancy.late.id, seat=seat)
    claimants = {claim.person.id for claim in vacancy.claims}
    others = [each for each in desk.read(queries.load).people.values() if each.alive and each.id not in claimants]
    return [
        *(Offer(f"{c.person.in_full}: {c.relation}", succeed(heir=c.person.id)) for c in vacancy.claims),
        Offer(tr("Leave it empty"), succeed(vacant=True)),
        *(Offer(each.in_full, succeed(heir=each.id)) for each in sorted(others, key=lambda each: name_key(each.name))),
        *newcomers(desk.registry, lambda kind, name: NewHeir(name=name, kind=kind, after=vacancy.late.id, seat=seat)),
    ]


class _VacancyCard(Panel):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._news, self._claim = Label("", "strong", wrap=True), Label("", "muted", wrap=True, hint=ORDER)
        self._crown = OfferButton(desk, icon="crown", role="primary")
        self._other = MenuButton(desk, tr("Another heir…"), lambda: heir_offers(desk, self._vacancy, self._seat))
        self._divide = PopupButton(tr("Divide…"), self._offer_seats, hint=tr("Give each seat to an heir of its own."))
        buttons = boxed(FlowLayout(self._crown, self._other, self._divide, gap=4))
        super().__init__("card", column(self._news, self._claim, buttons, gap=5, margin=10))
        self.setProperty("marked", True)

    def show_vacancy(self, vacancy: Vacancy, seat: int | None) -> None:
        self._vacancy, self._seat = vacancy, seat
        self._news.setText(news(vacancy.late.name, [each.name for each in vacancy.seats]))
        self._crown.setVisible(bool(vacancy.claims))
        self._divide.setVisible(seat is None and len(vacancy.seats) > 1)
        self._other.set_label(tr("Another heir…") if vacancy.claims else tr("Choose an heir…"))
        self._claim.setText(tr("No kin are left to claim it."))
        for claim in vacancy.claims[:1]:
            heir = claim.person
            self._claim.setText(tr("The best claim: {heir}, {why}.", heir=heir.in_full, why=claim.relation))
            crowning = Succeed(after=vacancy.late.id, heir=heir.id, seat=seat)
            self._crown.offer(Offer(tr("Crown {name}", name=heir.name), crowning))

    def _offer_seats(self, menu: QMenu) -> None:
        for seat in self._vacancy.seats:
            add_offers(menu.addMenu(literal(seat.name)), self._desk, heir_offers(self._desk, self._vacancy, seat.id))


class Successions(QWidget):
    """A card for each dead ruler whose seats are empty. With none, it is hidden."""

    def __init__(self, desk: Desk, most: int | None = None) -> None:
        """Past `most`, another card comes as each is settled."""
        super().__init__()
        self._desk, self._most = desk, most
        self.setLayout(cards := column(gap=6))
        self._cards = KeyedWidgets[int, _VacancyCard](cards, lambda _: _VacancyCard(desk))

    def refresh(self, *, seat: int | None = None, live: bool = True) -> None:
        waiting = self._desk.read(vacancies) if live else []
        waiting = [each for each in waiting if seat is None or any(seat == s.id for s in each.seats)][: self._most]
        for card, vacancy in zip(self._cards.sync(each.late.id for each in waiting), waiting, strict=True):
            card.show_vacancy(vacancy, seat)
        self.setVisible(bool(waiting))


class Link(Button):
    """A button that only navigates, and so stays enabled while the map shows the past."""


class _ReignRow(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._ruler_id: int | None = None
        self._name, self._years = Link("", lambda: desk.entity_wanted.emit(self._ruler_id), role="tiny"), ElidedLabel()
        self.setLayout(row(self._name, STRETCH, self._years, gap=4))

    def show_reign(self, reign: Reign, label: str, marked: bool) -> None:
        self._ruler_id = reign.ruler_id
        self._name.set_label(label, widest=170)
        self._name.set_icon("crown" if marked else "grave-stone" if reign.died else "account-outline")
        self._name.setEnabled(reign.ruler_id is not None)
        self._years.say(reign.years)
        restyle(self._years, "role", "strong" if marked else "muted")


class LineOfRulers(QWidget):
    """A seat's rulers, oldest first, with a crown on whoever rules in the season that is on view."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setLayout(rows := column(gap=1))
        self._rows = KeyedWidgets[int, _ReignRow](rows, lambda _: _ReignRow(desk))

    def show_line(self, line: Sequence[Reign], ruler_id: int | None, quarter: int) -> None:
        then = [each for each in line if each.began <= quarter and each.ruler_id == ruler_id][-1:]
        for widget, reign in zip(self._rows.sync(each.id for each in line), line, strict=True):
            widget.show_reign(reign, reign.ruler, ruler_id is not None and reign in then)
