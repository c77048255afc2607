"""Where things stand: one page for a GM who comes back after months."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from orxdesk.campaign import chronicle, settings
from orxdesk.campaign.chronicle import Weight
from orxdesk.games.realm.actions.history.standing import Fact, earlier_wars, where_things_stand
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import (
    STRETCH,
    IconLabel,
    Label,
    Panel,
    caption,
    centred,
    column,
    restyle,
    row,
    scrolled,
    set_shown,
)
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.flow_layout import laid_out_once
from orxdesk_ui.widgets.item_views.chronicle_view import ChronicleView, with_headings
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets
from orxdesk_ui.widgets.page import Page
from orxdesk_ui.widgets.sentence_label import SentenceLabel

_ICONS = {
    "wars": "sword-cross",
    "shortages": "barley",
    "due": "clock-outline",
    "rulers": "crown",
    "treaties": "script-text-outline",
    "past": "history",
}
_LEFT = ("wars", "due", "shortages")
_SHOWN, _PAST_WARS_SHOWN, _LATEST = 8, 3, 30


class _FactRow(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._heading, self._text = SentenceLabel(), SentenceLabel("muted")
        for label in (self._heading, self._text):
            label.followed.connect(desk.entity_wanted.emit)
        self.setLayout(column(self._heading, self._text, gap=1))

    def show_fact(self, fact: Fact) -> None:
        self._heading.show_sentence(fact.heading)
        self._text.show_sentence(fact.text)
        restyle(self._text, "role", "muted" if fact.heading else "")


class _TopicCard(Panel):
    """The first few facts of a topic, and a button for the rest."""

    def __init__(self, desk: Desk, icon: str, most: int) -> None:
        self._facts: Sequence[Fact] = ()
        self._most = most
        self._title, self._nothing = Label("", "strong"), Label("", "muted", wrap=True)
        self._rows = KeyedWidgets[int, _FactRow](rows := column(gap=7), lambda _: _FactRow(desk))
        self._all = Button("", self._list, role="chip")
        self._all.setCheckable(True)
        heading = row(IconLabel(icon, "accent", 18), self._title, STRETCH, self._all)
        super().__init__("card", column(heading, rows, self._nothing, gap=6, margin=12))

    def show_facts(self, title: str, facts: Sequence[Fact], nothing: str) -> None:
        self._facts = facts
        self._title.setText(title)
        self._nothing.say("" if facts else nothing)
        self._list()

    def _list(self) -> None:
        is_long = len(self._facts) > self._most + 2
        shown = self._facts[: self._most] if is_long and not self._all.isChecked() else self._facts
        for widget, fact in zip(self._rows.sync(range(len(shown))), shown, strict=True):
            widget.show_fact(fact)
        self._all.set_label(tr("Fewer") if self._all.isChecked() else tr("{n} more", n=len(self._facts) - self._most))
        set_shown(self._all, is_long)


class StandingPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._date, self._lately = Label("", "flavour"), ChronicleView(desk)
        self._cards = {
            key: _TopicCard(desk, icon, _PAST_WARS_SHOWN if key == "past" else _SHOWN) for key, icon in _ICONS.items()
        }
        left = column(*(self._cards[key] for key in _LEFT), STRETCH, gap=10)
        right = column(*(card for key, card in self._cards.items() if key not in _LEFT), STRETCH, gap=10)
        annals = Button(
            tr("Print the annals…"), lambda: desk.print_wanted.emit("annals:whole"), icon="book-open-variant"
        ).editing(desk)
        heading = row(column(Label(tr("Where things stand"), "title"), self._date, gap=0), STRETCH, annals)
        self._body = centred(column(heading, row((left, 1), (right, 1), gap=10), gap=10), 1100, margin=16)
        lately = Panel("right", column(caption(tr("Lately")), (self._lately, 1), margin=12))
        lately.setMinimumWidth(px(210))
        self.split(scrolled(self._body), lately, 270)

    @property
    def to_print(self) -> str:
        return "standing:now"

    def refresh(self) -> None:
        self._date.setText(str(self.desk.read(settings.today)))
        with laid_out_once(self._body):
            for topic in self.desk.read(where_things_stand):
                self._cards[topic.key].show_facts(topic.title, topic.facts, topic.nothing)
            self._cards["past"].show_facts(tr("Earlier wars"), past := self.desk.read(earlier_wars), "")
            set_shown(self._cards["past"], bool(past))
        latest = self.desk.read(chronicle.read, chronicle.Filter(weight=Weight.MAJOR), _LATEST)
        self._lately.show_entries(list(with_headings(latest)))
