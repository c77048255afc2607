"""View as: a window that shows the GM the campaign's pages as one player, or all, would have them."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from orxdesk.actions.registry import games_shown
from orxdesk.campaign import entities, players, settings
from orxdesk.campaign.audience import ALL_PLAYERS, Audience
from orxdesk.campaign.secrecy.player_view import has_sheet
from orxdesk.text import tr
from orxdesk_ui import preferences
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.manual.commands import HelpCommands
from orxdesk_ui.features.players.slide_page import page_for_players
from orxdesk_ui.manifest import home_of, specs_for, unused_specs
from orxdesk_ui.shell.footer import Footer
from orxdesk_ui.shell.page_stack import PageStack
from orxdesk_ui.shell.palette import Palette
from orxdesk_ui.shell.palette_results import PaletteResult
from orxdesk_ui.shell.player_desk import PlayerDesk
from orxdesk_ui.shell.sidebar import Sidebar
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, ElidedLabel, IconLabel, Label, Panel, column, row
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.commands import command, command_button
from orxdesk_ui.widgets.fields import Dropdown
from orxdesk_ui.widgets.keyed_widgets import discard
from orxdesk_ui.widgets.navigation_history import NavigationHistory, Place
from orxdesk_ui.widgets.page import Page, PageSpec

_GEOMETRY = "view_as"
_FIRST_PAGE = "overview"


class PlayerPages(QWidget):
    """A sidebar and its pages, on a `PlayerDesk` of their own."""

    def __init__(self, gm_desk: Desk, audience: Audience) -> None:
        super().__init__()
        self.desk = desk = PlayerDesk(gm_desk, audience, self)
        self.sidebar, self.footer = Sidebar(), Footer(desk)
        self._stack, self._visited = PageStack(desk, partial(page_for_players, desk)), NavigationHistory[Place]()
        self._specs: list[PageSpec] = []
        body = row(Panel("left", column(self.sidebar, margin=6)), (self._stack, 1), gap=0)
        self.setLayout(column((body, 1), self.footer, gap=0))
        command(self, tr("Back"), partial(self._step, -1), QKeySequence.StandardKey.Back)
        command(self, tr("Forward"), partial(self._step, 1), QKeySequence.StandardKey.Forward)
        for spec in specs_for(desk.registry, desk.read(games_shown)):
            command(self, spec.title, partial(self.go_to, Place(spec.key)), spec.keys)
        self._stack.moved.connect(lambda: self._visited.visit(self.place))
        self.sidebar.page_picked.connect(lambda key: self.go_to(Place(key)))
        desk.page_wanted.connect(lambda key: self.go_to(Place(key)))
        desk.place_wanted.connect(lambda key, entity_id: self.go_to(Place(key, entity_id)))
        desk.entity_wanted.connect(self._open_entity)
        desk.search_wanted.connect(self.open_palette)
        desk.changed.connect(self._list_pages)
        self._list_pages()

    @property
    def page(self) -> Page:
        return self._stack.made[self._stack.front]

    @property
    def place(self) -> Place:
        return Place(self._stack.front, self.page.selected)

    def go_to(self, place: Place) -> None:
        self._show(place)
        self._visited.visit(self.place)

    def open_palette(self, text: str = "") -> None:
        """Find their pages, and the things and words that they know."""
        pages = [PaletteResult(spec.title, tr("Page"), partial(self.go_to, Place(spec.key))) for spec in self._specs]
        Palette(self, self.desk, iter([pages]), text)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.sidebar.fit_to(self.window().width())

    def _show(self, place: Place) -> None:
        is_theirs = any(spec.key == place.page for spec in self._specs)
        self._stack.bring_forward(place.page if is_theirs else self._stack.front or _FIRST_PAGE)
        self.sidebar.mark(self._stack.front)
        if not is_theirs:
            self.desk.say(tr("Players have nothing of that page."))
        elif place.entity_id is None:
            self.desk.say("")
        elif (entity := self.desk.read(entities.get, place.entity_id)) is None:
            self.desk.say(tr("They do not know of what you were looking at."))
        elif self.desk.read(has_sheet, entity.id):
            self.page.reveal(entity.id)
        else:
            self.desk.say(tr("{name} is a foe, whose sheet they do not get.", name=entity.name))

    def _step(self, by: int) -> None:
        if self._visited.can_step(by):
            self._show(self._visited.step(by))

    def _open_entity(self, entity_id: int) -> None:
        if entity := self.desk.read(entities.get, entity_id):
            self.go_to(Place(home_of(self.desk.registry, entity.kind), entity_id))

    def _list_pages(self) -> None:
        unused = {spec.key for spec in self.desk.read(unused_specs)}
        specs = specs_for(self.desk.registry, self.desk.read(games_shown))
        self._specs = [spec for spec in specs if not spec.gm_only and spec.key not in unused]
        self.sidebar.pages.sync(self._specs)
        if self._stack.front:
            if all(spec.key != self._stack.front for spec in self._specs):
                self._stack.bring_forward(_FIRST_PAGE)
            self.sidebar.mark(self._stack.front)


class ViewAsWindow(QMainWindow):
    """It is framed and headed in a colour that the GM's own window never has, and follows every change."""

    closed = Signal(object)
    """The `Audience` that it last showed."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.pages: PlayerPages | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.heading, self._where = ElidedLabel(role="title"), ElidedLabel()
        self.whose = Dropdown(tr("View as"))
        self.whose.activated.connect(lambda: self.view_as(self.whose.chosen))
        find = command(
            self, tr("Find…"), lambda: self.pages.open_palette() if self.pages else None, "Ctrl+K", "magnify"
        )
        band = row(
            IconLabel("domino-mask", "on_die", 26),
            self.heading,
            Label(tr("Read-only"), "strong"),
            STRETCH,
            self._where,
            command_button(find, labelled=True),
            self.whose,
            Button(tr("Back to the GM’s view"), self.close, hint="F9"),
            gap=12,
            margin=(8, 6),
        )
        self._layout = column(Panel("band", band), gap=0)
        self.setCentralWidget(Panel("framed", self._layout))
        command(self, tr("Back to the GM’s View"), self.close, "F9 | Ctrl+W")
        HelpCommands(self, lambda: "audiences.md#view-as")
        if not self.restoreGeometry(preferences.geometry(_GEOMETRY)):
            self.resize(QSize(px(1240), px(720)).boundedTo(self.screen().availableSize() * 0.94))
        desk.changed.connect(self._on_change)

    def view_as(self, audience: Audience, place: Place | None = None) -> None:
        """Show a place as this audience has it. Without one, it is the place that is showing."""
        if self.pages is None or self.pages.desk.audience != audience:
            old, self.pages = self.pages, PlayerPages(self._desk, audience)
            self.pages.desk.front = self
            self._layout.addWidget(self.pages, 1)
            self.pages.desk.changed.connect(self._say_whose)
            if old:
                place = place or old.place
                old.desk.close()
                discard(old)
        if place:
            self.pages.go_to(place)
        self._say_whose()

    def closeEvent(self, event: QCloseEvent) -> None:
        preferences.set_geometry(_GEOMETRY, self.saveGeometry())
        if self.pages:
            self.pages.desk.close()
            self.closed.emit(self.pages.desk.audience)

    def _on_change(self) -> None:
        key = self.pages.desk.audience.player_id if self.pages and not self.pages.desk.closed else None
        if key is not None and key not in self._desk.read(players.plays):
            self.view_as(ALL_PLAYERS)

    def _say_whose(self) -> None:
        if self.pages:
            named = [(Audience(player_id=each.id), each.name) for each in self._desk.read(players.all_players)]
            self.whose.offer([(ALL_PLAYERS, tr("All players")), *named])
            self.whose.choose(audience := self.pages.desk.audience)
            self.heading.say(tr("Viewing as {name}", name=dict(named).get(audience, tr("all players"))))
            self._where.say(f"{self.pages.desk.read(settings.title)} · {self.pages.desk.read(settings.today)}")
            self.setWindowTitle(f"{self.heading.whole} – orxdesk")
