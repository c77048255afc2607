"""What the cards beside the map share."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QAbstractButton, QWidget

from orxdesk.games.realm.actions.base import RealmAction
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.rules.naming import Named
from orxdesk.sheets.blocks import Offer
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.families.succession import Link
from orxdesk_ui.widgets.basics import STRETCH, LayoutItem, boxed, caption, column, row
from orxdesk_ui.widgets.buttons import Button, OfferButton
from orxdesk_ui.widgets.flow_layout import FlowLayout, finish_layouts
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets


def offer(realm: Realm, label: str, action: RealmAction, hint: str = "") -> Offer:
    """An offer of an action, with the rules' objection if they have one."""
    return Offer(label, action, action.objection(realm), hint)


def section(title: str | QWidget, *parts: LayoutItem, beside: QWidget | None = None) -> QWidget:
    heading = caption(title) if isinstance(title, str) else title
    return boxed(column(4, row(heading, STRETCH, *[beside] * bool(beside)), *parts, gap=5))


class OfferRow(KeyedWidgets[int, OfferButton]):
    """A wrapping row of buttons."""

    def __init__(self, desk: Desk, role: str = "") -> None:
        self.flow = FlowLayout(gap=4)
        super().__init__(self.flow, lambda _: OfferButton(desk, role=role))

    def show(self, offers: Sequence[Offer]) -> None:
        for button, each in zip(self.sync(range(len(offers))), offers, strict=True):
            button.offer(each)


class LinkChips(KeyedWidgets[int, Button]):
    """A wrapping row of links to things on the map."""

    def __init__(self, card: "Card") -> None:
        self.flow, self._shown = FlowLayout(gap=4), list[Named]()
        super().__init__(self.flow, lambda n: Link("", lambda: card.picked.emit(self._shown[n].id), role="chip"))

    def show(self, things: Iterable[Named]) -> None:
        self._shown = list(things)
        for chip, thing in zip(self.sync(range(len(self._shown))), self._shown, strict=True):
            chip.set_label(thing.name, widest=220)


class Card(QWidget):
    """A card beside the map. A subclass implements `fill`, which shows `key` in `realm`."""

    picked = Signal(int)
    season_wanted = Signal(int)
    """A quarter, whose map is to be shown."""

    kept = True
    """If not, it is thrown away when it leaves the front."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk, self.key, self.realm = desk, 0, Realm()
        self.live = True
        """False while it shows a past season."""

    def show_realm(self, realm: Realm, *, live: bool = True) -> None:
        self.realm, self.live = realm, live
        self.fill()

    def fill(self) -> None:
        raise NotImplementedError

    def take_focus(self) -> None:
        """Give the focus to the topmost control."""
        finish_layouts()
        usable = (each for each in self.findChildren(QWidget) if each.isVisible() and each.isEnabled())
        controls = [each for each in usable if each.focusPolicy() & Qt.FocusPolicy.TabFocus]
        if first := min(controls, key=lambda each: each.mapTo(self, QPoint()).y(), default=None):
            first.setFocus(Qt.FocusReason.TabFocusReason)

    def numbered(self) -> Sequence[QAbstractButton]:
        """The buttons that the keys 1 to 9 press."""
        return ()
