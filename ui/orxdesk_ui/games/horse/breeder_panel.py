"""Above the herd: each breeder's places, aids and orders, and the rolls that could be aided now."""

from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QWidget

from orxdesk.games.horse.actions.base import living_characters
from orxdesk.games.horse.actions.herd import GiveOrders, HandOver
from orxdesk.games.horse.rules import aiding, glossary
from orxdesk.games.horse.rules.ageing import FULL_STRENGTH
from orxdesk.games.horse.rules.glossary import HorseType, RollKind
from orxdesk.games.horse.rules.horse import Horse
from orxdesk.games.horse.rules.house_rules import RETIRING_AGE
from orxdesk.games.horse.rules.stud import AIDS_A_SEASON, MOST_FOLLOWED, Stud
from orxdesk.games.horse.sheets.offers import aid_offer
from orxdesk.sheets.blocks import Offer
from orxdesk.text import counted, listed, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.theme.icons import icon
from orxdesk_ui.widgets.basics import STRETCH, ElidedLabel, Label, Panel, boxed, caption, column, row, tip
from orxdesk_ui.widgets.buttons import Button, MenuButton, OfferButton, PopupButton
from orxdesk_ui.widgets.flow_layout import FlowLayout
from orxdesk_ui.widgets.house_rule_menu import add_house_rule
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets
from orxdesk_ui.widgets.menus import add_entry


class IconCounter(QWidget):
    """A row of icons, of which a given number are lit."""

    def __init__(self, icon_name: str, most: int) -> None:
        super().__init__()
        self._icon, self._most, self._lit = icon_name, most, 0
        self.setFixedSize(px(14) * most, px(14))

    def light(self, count: int) -> None:
        if count != self._lit:
            self._lit = count
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for n in range(self._most):
                place = QRect(n * px(14), 0, px(14), px(14))
                icon(self._icon, "accent" if n < self._lit else "line", 14).paint(painter, place)


class BreederRow(QWidget):
    def __init__(self, desk: Desk, person_id: int) -> None:
        super().__init__()
        self._desk, self._id, self._stud = desk, person_id, Stud()
        self._name = Button("", partial(desk.entity_wanted.emit, person_id), role="name")
        self._places, self._aids = (
            IconCounter("horseshoe", MOST_FOLLOWED),
            IconCounter("hand-back-right-outline", AIDS_A_SEASON),
        )
        self._followed, self._left = Label("", "muted"), ElidedLabel(role="muted")
        self._places.setToolTip(tip(tr("A breeder follows ten horses at most, foals included.")))
        self._aids.setToolTip(tip(glossary.AID))
        self._orders = PopupButton(tr("Orders"), self._fill_orders, icon="chevron-down", role="chip").editing(desk)
        parts = (self._name, 6, self._places, self._followed, 6, self._aids, self._left, STRETCH, self._orders)
        self.setLayout(row(*parts, gap=5))

    def show_stud(self, stud: Stud) -> None:
        self._stud, breeder, followed = stud, stud.breeder(self._id), len(stud.followed_by(self._id))
        dead = self._id in stud.dead_people
        self._name.set_label(stud.name_of(self._id), widest=170)
        self._name.set_icon("grave-stone" if dead else "")
        self._places.light(followed)
        self._followed.setText(tr("{n} of {most}", n=followed, most=MOST_FOLLOWED))
        self._aids.light(0 if dead else breeder.aids_left)
        self._left.say(tr("no aids") if dead else counted(breeder.aids_left, "{n} aid left", "{n} aids left"))
        orders = [(tr("aids"), breeder.aids), (tr("sells"), breeder.sells), (tr("buys"), breeder.buys)]
        given = [word for word, on in orders if on]
        self._orders.set_label(listed(given).capitalize() or tr("No orders"))
        self._orders.setAccessibleName(tr("Orders"))
        self._orders.grey(None, tr("What this breeder does with no click"))

    def _fill_orders(self, menu: QMenu) -> None:
        breeder = self._stud.breeder(self._id)
        order = partial(GiveOrders, breeder=self._id)

        def add(text: str, on: bool, action: GiveOrders, hint: str) -> QAction:
            entry = add_entry(menu, text, partial(self._desk.run, action), hint)
            entry.setCheckable(True)
            entry.setChecked(on)
            return entry

        hint = tr("As a season ends, tries that you have not used go to poor growth, then to failed Conceiving.")
        add(tr("Use up the aids"), breeder.aids, order(aids=not breeder.aids), hint)
        hint = tr("When a foal would be the eleventh, a spare stallion is sold or, with none, the least of the mares.")
        add(tr("Sell to make room for foals"), breeder.sells, order(sells=not breeder.sells), hint)
        menu.addSeparator()
        add_house_rule(menu, self._desk, RETIRING_AGE)
        hint = tr("Unless there are still {n} mares, or another stallion. The price is yours to set.", n=FULL_STRENGTH)
        if not (ageing := self._stud.retiring_age > 0):
            hint = tr("No horse grows old until you choose an age at which they retire.")
        for kind in HorseType:
            on = breeder.buys is kind
            entry = add(tr("Replace the old with {type}s", type=kind.label), on, order(buys=None if on else kind), hint)
            entry.setEnabled(ageing or on)
        menu.addSeparator()
        heirs = menu.addMenu(tr("Hand the horses to"))
        for person in self._desk.read(living_characters):
            if person.id != self._id:
                add_entry(heirs, person.name, partial(self._desk.run, HandOver(breeder=self._id, to=person.id)))
        heirs.setEnabled(not heirs.isEmpty())


class BreederPanel(Panel):
    def __init__(self, desk: Desk) -> None:
        self._desk, rows, chances = desk, column(gap=2), FlowLayout(gap=4)
        self._rows = KeyedWidgets[int, BreederRow](rows, partial(BreederRow, desk))
        self._chances = KeyedWidgets[int, OfferButton](
            chances, lambda _: OfferButton(desk, icon="dice-multiple-outline", role="chip")
        )
        self._no_chance = Label("", "muted")
        # As tall as a chip, so that the herd does not jump as rolls come and go.
        self._no_chance.setMinimumHeight(px(22))
        chances.addWidget(self._no_chance)
        self._strays = ElidedLabel(role="muted")
        hint = tr("Any character can be a breeder. With none in the campaign, make one first.")
        adopt = MenuButton(desk, tr("Choose a breeder"), self._adopters, icon="chevron-down", role="chip", hint=hint)
        self._unfollowed = boxed(row((self._strays, 1), adopt))
        self._to_aid = boxed(row(column(4, caption(tr("Aid"), glossary.AID), STRETCH, gap=0), (chances, 1)))
        super().__init__("card", column(rows, self._unfollowed, self._to_aid, gap=4, margin=(10, 6)))

    def show_stud(self, stud: Stud) -> None:
        kept = stud.kept()
        for each in self._rows.sync(sorted({horse.breeder_id for horse in kept if horse.breeder_id})):
            each.show_stud(stud)
        strays = len(stud.followed_by(None))
        self._strays.say(
            counted(strays, "{n} horse has no breeder to aid it.", "{n} horses have no breeder to aid them.")
        )
        self._unfollowed.setVisible(strays > 0)
        followed = [horse for horse in kept if horse.breeder_id and horse.breeder_id not in stud.dead_people]
        chances = [horse for horse in followed if aiding.could_be_better(stud, horse)]
        for button, horse in zip(self._chances.sync(horse.id for horse in chances), chances, strict=True):
            button.offer(aid_offer(stud, horse, _roll_words(horse)))
            button.setAccessibleName(tr("Aid {name}", name=horse.name))
        self._no_chance.setText(_why_no_aid(stud))
        self._no_chance.setVisible(not chances)
        self._to_aid.setVisible(strays < len(kept))
        self.setVisible(bool(kept))

    def _adopters(self) -> list[Offer]:
        return [Offer(person.name, HandOver(to=person.id)) for person in self._desk.read(living_characters)]


def _why_no_aid(stud: Stud) -> str:
    if any(horse.breeder_id in stud.dead_people for horse in stud.kept()):
        return tr("A dead breeder aids nothing. The orders’ menu hands the horses on.")
    return tr("No roll of this season is open to aid.")


def _roll_words(horse: Horse) -> str:
    if horse.roll is None or horse.roll.kind is RollKind.CONCEIVING:
        return tr("{name}: not in foal", name=horse.name)
    template = "{name}: born with {n}" if horse.roll.kind is RollKind.BIRTH else "{name}: grew by {n}"
    return tr(template, name=horse.name, n=horse.roll.best)
