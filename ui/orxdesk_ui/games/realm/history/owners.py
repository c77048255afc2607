"""On a domain's card: each side that has held it, and how and why it changed hands."""

from PySide6.QtWidgets import QWidget

from orxdesk.campaign.sentence import Sentence
from orxdesk.games.realm import storage
from orxdesk.games.realm.actions.history.owners import handovers, how
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.storage import owners
from orxdesk.games.realm.storage.owners import Tenure
from orxdesk.text import counted, tr
from orxdesk_ui.features.families.succession import Link
from orxdesk_ui.games.realm.cards.base import Card
from orxdesk_ui.widgets.basics import STRETCH, caption, column, row
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets
from orxdesk_ui.widgets.sentence_label import SentenceLabel

_SHOWN_AT_FIRST = 4


class _TenureRow(QWidget):
    def __init__(self, card: Card) -> None:
        super().__init__()
        self._side = Link("", lambda: card.picked.emit(self._tenure.side_id), role="tiny")
        self._date = Link("", lambda: card.season_wanted.emit(self._tenure.began), role="tiny")
        self._how = SentenceLabel("muted")
        self._how.followed.connect(card.desk.entity_wanted.emit)
        self.setLayout(column(row(self._side, STRETCH, self._date, gap=2), row(6, (self._how, 1), gap=0), gap=0))

    def show_tenure(self, realm: Realm, tenure: Tenure, told: Sentence, *, holds: bool) -> None:
        self._tenure, began = tenure, realm.date.at(tenure.began)
        self._side.set_label(tenure.side, widest=130)
        self._side.set_icon("flag-variant" if holds else "history")
        self._side.setEnabled(tenure.side_id in realm.sides)
        self._date.set_label(str(began), widest=150)
        self._date.grey(None, tr("Show the map of {date}.", date=began.phrase))
        self._how.show_sentence(told)


class Owners(QWidget):
    """Newest first, with a flag on the side that holds it in the season on view."""

    def __init__(self, card: Card) -> None:
        super().__init__()
        self._card, self._whole_of = card, 0
        self._rows = KeyedWidgets[int, _TenureRow](rows := column(gap=6), lambda _: _TenureRow(card))
        self._more = Link("", self.show_all, role="chip")
        self.setLayout(column(4, caption(tr("Owners")), rows, row(self._more, STRETCH), gap=5))

    def refresh(self) -> None:
        card, now = self._card, self._card.desk.read(storage.load)
        line = card.desk.read(owners.of_domain, card.key)[::-1]
        shown = line if self._whole_of == card.key or len(line) <= _SHOWN_AT_FIRST + 1 else line[:_SHOWN_AT_FIRST]
        told = [how(now, each) for each in reversed(card.desk.read(handovers, card.key, len(shown)))]
        then = next((each for each in line if each.began <= card.realm.date.quarter), None)
        for widget, tenure, words in zip(self._rows.sync(range(len(shown))), shown, [*told, Sentence()], strict=False):
            widget.show_tenure(now, tenure, words, holds=tenure is then)
        self._more.set_label(counted(len(line) - len(shown), "{n} earlier owner", "{n} earlier owners"))
        self._more.setVisible(len(shown) < len(line))
        self.setVisible(bool(line))

    def show_all(self) -> None:
        self._whole_of = self._card.key
        self.refresh()
