"""What the campaign does not use yet: games to play, and pages that are not in the sidebar."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from orxdesk.actions.manifest import Game
from orxdesk.campaign import entities
from orxdesk.features.definitions.rules.structs import GameDef
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.overview.shipped_games import add_and_play, games_to_add
from orxdesk_ui.manifest import go_and_play, ui_of, unused_specs
from orxdesk_ui.widgets.basics import STRETCH, IconLabel, Label, Panel, boxed, caption, column, row
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.keyed_widgets import discard
from orxdesk_ui.widgets.tab_order import scroll_to

_ACROSS = 3
_ROW_KEYS: dict[int, int] = {Qt.Key.Key_Up: -_ACROSS, Qt.Key.Key_Down: _ACROSS}


class _Offer(NamedTuple):
    key: str
    title: str
    blurb: str
    icon: str
    spoken: str
    """What a screen reader calls its button."""


def _to_play(game: Game | GameDef, icon: str) -> _Offer:
    return _Offer(game.key, game.title, game.blurb, icon, tr("Play {game}", game=game.title))


class _Tile(Panel):
    """A click anywhere on it takes the offer."""

    def __init__(self, offer: _Offer, take: Callable[[], object]) -> None:
        self.button = Button(offer.title, take, role="name")
        self.button.setAccessibleName(offer.spoken)
        self.button.setAccessibleDescription(offer.blurb)
        heading = row(IconLabel(offer.icon, "accent", 20), self.button, STRETCH, gap=4)
        super().__init__("card", column(heading, Label(offer.blurb, "muted", wrap=True), STRETCH, gap=4, margin=10))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(event.position().toPoint()):
            self.button.click()


class _Tiles(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._heading, self._grid = caption(""), QGridLayout()
        self._tiles: dict[_Offer, _Tile] = {}
        self._grid.setSpacing(8)
        for n in range(_ACROSS):
            self._grid.setColumnStretch(n, 1)
        self.setLayout(column(self._heading, self._grid))

    def show_offers(self, heading: str, offers: Sequence[tuple[_Offer, Callable[[], object]]]) -> None:
        self._heading.setText(heading.upper())
        old = self._tiles
        self._tiles = {offer: old.get(offer) or _Tile(offer, take) for offer, take in offers}
        for offer in old.keys() - self._tiles.keys():
            discard(old[offer])
        for n, tile in enumerate(self._tiles.values()):
            self._grid.addWidget(tile, *divmod(n, _ACROSS))
            tile.button.installEventFilter(self)
        self.setVisible(bool(offers))

    def focus_on(self, n: int) -> None:
        tile = list(self._tiles.values())[n]
        tile.button.setFocus(Qt.FocusReason.TabFocusReason)
        scroll_to(tile)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Up and Down go from row to row, and past the last one on to whatever is next."""
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _ROW_KEYS):
            return False
        buttons = [tile.button for tile in self._tiles.values()]
        at = next(n for n, button in enumerate(buttons) if button is watched)
        self.focus_on(to := max(0, min(at + _ROW_KEYS[event.key()], len(buttons) - 1)))
        return to // _ACROSS != at // _ACROSS or self.focusNextPrevChild(event.key() == Qt.Key.Key_Down)


class Offers(QWidget):
    """An empty campaign is asked what it plays. In any other, the rest waits behind one button."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._games, self._tools = desk, _Tiles(), _Tiles()
        self._played: Collection[str] = ()
        self._more = Button(tr("More games and tools"), lambda: self.refresh(self._played), icon="plus")
        self._more.setCheckable(True)
        self._order = column(self._games, self._tools, gap=14)
        self._all = boxed(self._order)
        self.setLayout(column(row(self._more, STRETCH), self._all, gap=10))

    def refresh(self, played: Collection[str]) -> None:
        """`played` has the keys of the games that the campaign shows."""
        if played != self._played:
            self._played = played
            self._more.setChecked(False)
        is_gm = self._desk.audience.is_gm
        is_new = is_gm and not played and not self._desk.read(entities.kinds_in_use)
        self._more.setVisible(is_gm and not is_new)
        self._all.setVisible(is_open := is_new or self._more.isChecked())
        if is_open:
            self._games.show_offers(tr("What does your table play?") if is_new else tr("Games"), [*self._game_offers()])
            self._tools.show_offers(tr("For any game"), [*self._tool_offers()])
            # A table that has its game is more likely to want a map or a clock than another game.
            self._order.insertWidget(0, self._games if is_new else self._tools)
        if is_new:
            # Once the tiles are shown: a window that is activated takes the focus from anything hidden.
            QTimer.singleShot(0, self, self._take_focus_from_the_page)

    def _take_focus_from_the_page(self) -> None:
        if self._games.isVisible() and (focus := self.window().focusWidget()) and focus.isAncestorOf(self):
            self._games.focus_on(0)

    def _game_offers(self) -> Iterator[tuple[_Offer, Callable[[], object]]]:
        desk = self._desk
        for key, game in desk.registry.games.items():
            if key not in self._played:
                yield _to_play(game, ui_of(desk.registry, key).icon), partial(go_and_play, desk, key)
        for shipped in games_to_add(desk):
            yield _to_play(shipped, "dice-multiple-outline"), partial(add_and_play, desk, shipped.key)
        title, blurb = tr("Another game"), tr("Your own, or one that is not here. You draw up its sheet and rolls.")
        yield _Offer("", title, blurb, "pencil-ruler", title), partial(desk.page_wanted.emit, "designer")

    def _tool_offers(self) -> Iterator[tuple[_Offer, Callable[[], object]]]:
        for spec in (each for each in self._desk.read(unused_specs) if each.blurb and not each.edits_rules):
            offer = _Offer(spec.key, spec.title, spec.blurb, spec.icon, spec.title)
            yield offer, partial(self._desk.page_wanted.emit, spec.key)
