"""The window for a second monitor or a TV."""

from collections.abc import Callable

from msgspec import Struct
from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QMouseEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from orxdesk.campaign import entities
from orxdesk.campaign.campaign import Campaign
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui import preferences
from orxdesk_ui.widgets.basics import boxed, column
from orxdesk_ui.widgets.commands import command
from orxdesk_ui.widgets.keyed_widgets import discard
from orxdesk_ui.widgets.slide import Slide, TitleSlide

with lazy_imports():
    from orxdesk.actions import secrecy
    from orxdesk_ui.features.clocks.slide import ClockStrip

_USUAL_SIZE = QSize(960, 540)
_SLIDE_SHARE = 8
"""The height of a slide, in heights of the strip of clocks under it."""


class SlideSpec(Struct, frozen=True):
    """Something that can be put on the players' screen: its title, and how to make its slide."""

    title: str
    slide: Callable[[], Slide]
    entity_id: int | None = None


NOTHING = SlideSpec(tr("Nothing"), TitleSlide)


def _place_key() -> str:
    """The key of the saved geometry, which is kept apart for one screen and for several."""
    return "players" if len(QGuiApplication.screens()) == 1 else "players_with_second_screen"


class PlayersScreen(QMainWindow):
    """The players' window. It is given no `Desk`, so it can neither read a secret nor show a GM's message."""

    closed = Signal()

    def __init__(self, campaign: Campaign, owner: QWidget) -> None:
        super().__init__()
        self._campaign = campaign
        self.showing, self.slide = NOTHING, NOTHING.slide()
        self.clocks = ClockStrip()
        self._layout = column((self.slide, _SLIDE_SHARE), (self.clocks, 1), gap=0)
        self.setCentralWidget(boxed(self._layout))
        self.clocks.hide()
        self.setWindowTitle(f"{tr('Players')} – orxdesk")
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        command(self, tr("Full Screen"), self.toggle_full_screen, "F11")
        command(self, tr("Leave Full Screen"), self.showNormal, "Escape")
        command(self, tr("Next Page"), lambda: self.slide.turn(1), "PgDown | Down | Space")
        command(self, tr("Previous Page"), lambda: self.slide.turn(-1), "PgUp | Up")
        self._placed = self.restoreGeometry(preferences.geometry(_place_key()))
        if not self._placed:
            self.resize(_USUAL_SIZE)
        self._owner = owner
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.screenAdded.connect(self.go_to_another_screen)

    def go_to_another_screen(self) -> None:
        """Fill a screen other than the GM's, if there is one and it is not there already."""
        others = [each for each in QGuiApplication.screens() if each is not self._owner.screen()]
        if others and not (self._placed and QGuiApplication.screenAt(self.geometry().center()) in others):
            self.setWindowState(Qt.WindowState.WindowNoState)
            self.winId()  # Until it has a native window, it would be filled out to the primary screen.
            self.windowHandle().setScreen(others[0])
            self.move(others[0].geometry().topLeft())
            self.setWindowState(Qt.WindowState.WindowFullScreen)
        self._placed = True

    def put_up(self, showing: SlideSpec) -> None:
        """Show a slide, or nothing if the players may not know of its entity."""
        with secrecy.as_players(self._campaign) as db:
            if showing.entity_id is not None and entities.get(db, showing.entity_id) is None:
                showing = NOTHING
            if showing.slide is not self.showing.slide:
                discard(self.slide)
                self.slide = showing.slide()
                self._layout.insertWidget(0, self.slide, _SLIDE_SHARE)
                self.slide.show()
            self.showing = showing
            self.clocks.setVisible(self.slide.with_clocks and self.clocks.read(db))
            self._layout.activate()
            self.slide.read(db, showing.entity_id)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.toggle_full_screen()

    def closeEvent(self, event: QCloseEvent) -> None:
        preferences.set_geometry(_place_key(), self.saveGeometry())
        self.closed.emit()
