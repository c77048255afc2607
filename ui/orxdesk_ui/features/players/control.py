"""The GM's end of the players' screen: a button that always says what they see, and the commands that change it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QMenu, QWidget

from orxdesk.campaign import entities, players
from orxdesk.campaign.audience import ALL_PLAYERS, Audience
from orxdesk.campaign.rowlog import ChangeSet
from orxdesk.lazy import lazy_imports
from orxdesk.refusal import Refusal
from orxdesk.text import name_key, tr
from orxdesk.values import replace
from orxdesk_ui.desk import Desk, TypingChange
from orxdesk_ui.features.players.screen import NOTHING, PlayersScreen, SlideSpec
from orxdesk_ui.widgets.basics import tip
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.commands import command
from orxdesk_ui.widgets.menus import add_entry, literal, popup_menu

with lazy_imports():
    from orxdesk.actions.secrecy import as_players
    from orxdesk.campaign.notes import storage
    from orxdesk_ui.features.players import slide_catalogue

_MOST_LISTED = 30


class PlayersControl(Button):
    def __init__(self, desk: Desk, owner: QWidget, here: Callable[[], tuple[str, int | str | None]]) -> None:
        super().__init__("", icon="monitor-eye")
        self._desk, self._owner = desk, owner
        self.players: PlayersScreen | None = None
        self.show_this = command(owner, tr("S&how This to the Players"), lambda: self._show(*here()), "F8")
        self.blank = command(owner, tr("Show the Players N&othing"), lambda: self.put_up(NOTHING), "Shift+F8")
        self._while_open = [
            command(owner, tr("Players’ Screen: Next Page"), partial(self._turn, 1), "Alt+PgDown"),
            command(owner, tr("Players’ Screen: Previous Page"), partial(self._turn, -1), "Alt+PgUp"),
            command(owner, tr("Players’ Screen: Bring to the Front"), self._bring_forward),
            command(owner, tr("Players’ Screen: Full or Windowed"), self._toggle_full_screen),
            command(owner, tr("Close the Players’ Screen"), self.close_screen),
        ]
        self.commands = [self.show_this, self.blank, *self._while_open]
        # The GM's own window repaints first, and a burst of changes is read once.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._refresh)
        self._held = False
        desk.changed.connect(self._on_change)
        desk.typed.connect(lambda: self._soon.start() if self._held else None)
        desk.showing_wanted.connect(partial(self._show, ""))
        self.clicked.connect(self._open_menu)
        self._say_what_is_shown()

    def put_up(self, showing: SlideSpec) -> None:
        self._desk.save_fields()
        was_open = self.players is not None
        self._draw(showing)
        # Where a new screen has opened is the more useful news.
        if was_open:
            self._say_the_page()

    def _draw(self, showing: SlideSpec) -> None:
        try:
            screen = self.players or self._open_screen()
            screen.put_up(showing)
        except Refusal as refusal:
            self._desk.refuse(str(refusal))
            return
        if not screen.isVisible():
            screen.show()
            # Not every window manager heeds WA_ShowWithoutActivating.
            self._owner.activateWindow()
            if screen.screen() is self._owner.screen():
                self._desk.say(tr("The players’ screen is behind this window. The Players menu brings it forward."))
        if screen.showing != showing:
            self._desk.refuse(tr("{name} is secret or gone, so the players see nothing.", name=showing.title))
        self._say_what_is_shown()

    def close_screen(self) -> None:
        if self.players:
            self.players.close()

    def _open_screen(self) -> PlayersScreen:
        self.players = PlayersScreen(self._desk.campaign, self._owner)
        self.players.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # Owned here, so that it outlives `players` until Qt has finished closing it.
        self.players.setParent(self._owner, self.players.windowFlags())
        self.players.go_to_another_screen()
        self.players.closed.connect(self._forget)
        return self.players

    def _forget(self) -> None:
        self.players = None
        self._say_what_is_shown()

    def _on_change(self, changes: ChangeSet) -> None:
        # Half a sentence, or a secret whose marks are not yet typed, is not for them.
        self._held = isinstance(changes, TypingChange)
        if self.players and not self._held:
            self._soon.start()

    def _refresh(self) -> None:
        self._held = False
        if self.players:
            showing = self.players.showing
            entity = self._desk.read(entities.get, showing.entity_id) if showing.entity_id else None
            self._draw(replace(showing, title=entity.name) if entity else showing)

    def _show(self, page: str, paper: int | str | None) -> None:
        self._desk.save_fields()
        if showing := self._desk.read(slide_catalogue.slide_for, page, paper):
            self.put_up(showing)
        else:
            self._desk.refuse(tr("Open a board, the map, a sheet, a note or a table to show it to the players."))

    def _turn(self, pages: int) -> None:
        if self.players:
            self.players.slide.turn(pages)
            self._say_the_page()

    def _say_the_page(self) -> None:
        if self.players and (place := self.players.slide.place):
            self._desk.say(tr("The players see {place}. Alt+PgDown and Alt+PgUp turn the pages.", place=place))

    def _bring_forward(self) -> None:
        if self.players:
            self.players.setWindowState(self.players.windowState() & ~Qt.WindowState.WindowMinimized)
            self.players.raise_()
            self.players.activateWindow()

    def _toggle_full_screen(self) -> None:
        if self.players:
            self.players.toggle_full_screen()

    def _say_what_is_shown(self) -> None:
        seen = tr("Players see: {what}", what=self.players.showing.title) if self.players else ""
        self.set_label(seen or tr("Players"), widest=190)
        self.setAccessibleName(tr("Players’ screen"))
        self.setAccessibleDescription(seen)
        self.setToolTip(tip(seen, tr("A window for a second monitor or a TV, with no secrets on it.")))
        self.set_role("primary" if self.players and self.players.showing != NOTHING else "")
        for each in self._while_open:
            each.setEnabled(self.players is not None)

    def _open_menu(self) -> None:
        menu = popup_menu(self)
        menu.addActions([self.show_this, self.blank])
        menu.addSeparator()
        for board in self._desk.read(slide_catalogue.boards):
            add_entry(menu, board.title, partial(self.put_up, board))
        menu.addSeparator()
        with as_players(self._desk.campaign) as db:
            for title, slides in slide_catalogue.printables(db, storage.newest_ids(db, _MOST_LISTED + 1)).items():
                self._add_category(menu.addMenu(literal(title)), slides)
        menu.addSeparator()
        menu.addActions(self._while_open)
        menu.addSeparator()
        viewing = menu.addMenu(tr("View as"))
        for player in self._desk.read(players.all_players):
            add_entry(viewing, player.name, partial(self._desk.view_wanted.emit, Audience(player_id=player.id)))
        add_entry(viewing, tr("All players"), partial(self._desk.view_wanted.emit, ALL_PLAYERS))
        add_entry(menu, tr("Who plays what…"), partial(self._desk.page_wanted.emit, "players"))
        menu.popup(self.below())

    def _add_category(self, menu: QMenu, slides: list[SlideSpec]) -> None:
        for showing in sorted(slides[-_MOST_LISTED:], key=lambda each: name_key(each.title)):
            add_entry(menu, showing.title, partial(self.put_up, showing))
        if len(slides) > _MOST_LISTED:
            menu.addAction(tr("For an older one, open it and press F8")).setEnabled(False)
