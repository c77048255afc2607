"""An open campaign in the main window: its header, its sidebar and its pages."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QWidget

from orxdesk.actions.registry import games_shown
from orxdesk.campaign import entities, players, settings
from orxdesk.campaign.audience import ALL_PLAYERS, Audience
from orxdesk.campaign.rowlog import ChangeSet
from orxdesk.campaign.schema import core
from orxdesk.features.definitions.schema import definition
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui import preferences
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.calendar.chip import CalendarChip
from orxdesk_ui.features.families.succession_chip import SuccessionChip
from orxdesk_ui.features.importing.commands import ImportCommands
from orxdesk_ui.features.people.quick_add import ask_for_person
from orxdesk_ui.features.players.control import PlayersControl
from orxdesk_ui.features.prep.cue_card_slot import CueCardSlot
from orxdesk_ui.manifest import all_specs, home_of, spec_of, specs_for, unused_specs
from orxdesk_ui.shell.detached_windows import DetachedWindows
from orxdesk_ui.shell.footer import Footer
from orxdesk_ui.shell.history_commands import HistoryCommands
from orxdesk_ui.shell.page_stack import PageStack
from orxdesk_ui.shell.sidebar import Sidebar
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, ElidedLabel, Panel, boxed, column, row
from orxdesk_ui.widgets.commands import command, command_button
from orxdesk_ui.widgets.flow_layout import LayoutBarrier
from orxdesk_ui.widgets.navigation_history import NavigationHistory, Place
from orxdesk_ui.widgets.page import Page, PageSpec

with lazy_imports():
    from orxdesk.features.families import schema
    from orxdesk_ui.features.characters import page as characters_page
    from orxdesk_ui.features.own_games.designer import page as designer_page
    from orxdesk_ui.features.printing import page as printing_page
    from orxdesk_ui.features.roll_tables import page as roll_tables_page
    from orxdesk_ui.shell.palette import Palette
    from orxdesk_ui.shell.palette_results import (
        PaletteResult,
        button_results,
        command_results,
        new_characters,
        new_games,
        shipped_games,
        without_repeats,
    )
    from orxdesk_ui.shell.view_as import ViewAsWindow


class Workspace(QWidget):
    rearranged = Signal()
    """The title, the list of pages or the page in front has changed, and so have the menus."""

    def __init__(self, desk: Desk, trouble: QWidget) -> None:
        super().__init__()
        self.desk = desk
        self.title, self.sidebar, self.footer = ElidedLabel(role="name"), Sidebar(), Footer(desk)
        self.own_windows = DetachedWindows(desk, self)
        self._stack, self._visited = PageStack(desk), NavigationHistory[Place]()
        self._specs: list[PageSpec] = []
        self.page_commands: list[QAction] = []

        self.history = HistoryCommands(self, desk)
        self.imports = ImportCommands(self, desk)
        self.back = command(self, tr("&Back"), lambda: self._step(-1), QKeySequence.StandardKey.Back, "arrow-left")
        self.forward = command(
            self, tr("&Forward"), lambda: self._step(1), QKeySequence.StandardKey.Forward, "arrow-right"
        )
        self.turn_pages = [
            command(self, tr("&Next Page"), partial(self._turn, 1), "Ctrl+PgDown"),
            command(self, tr("&Previous Page"), partial(self._turn, -1), "Ctrl+PgUp"),
        ]
        self.find_anything = command(self, tr("&Find or Roll…"), self._open_palette, "Ctrl+K", "magnify")
        self.new_person = command(self, tr("New P&erson…"), partial(ask_for_person, desk), "Ctrl+J")
        self.tear_off = command(self, tr("Open in Its Own &Window"), self._tear_off, "Ctrl+Shift+N", "open-in-new")
        self.print_sheets = command(
            self, tr("&Print…"), lambda: self._print(self.page.to_print), "Ctrl+P", "printer-outline"
        )
        self.view_as = command(self, tr("View &as a Player"), self._view_as_last, "F9", "domino-mask")
        self.viewing: ViewAsWindow | None = None
        self._last_viewed: Audience | None = None
        self.real_dice = command(self, tr("Real &Dice"), self._toggle_real_dice, "Ctrl+D", "dice-d20-outline")
        self.real_dice.setCheckable(True)
        self.calendar = CalendarChip(desk, self)
        self.players = PlayersControl(desk, self, lambda: (self.page_key, self.page.to_show))

        # Undo's label changes with every step, and must not move its neighbours.
        undo = LayoutBarrier(boxed(row(STRETCH, command_button(self.history.undo, labelled=True), gap=0)))
        undo.setFixedWidth(px(236))
        self._fit_to(0)
        header = row(
            row(*(command_button(action, role="flat") for action in (self.back, self.forward)), gap=0),
            self.title,
            self.calendar,
            SuccessionChip(desk, self),
            STRETCH,
            command_button(self.find_anything, labelled=True),
            undo,
            command_button(self.history.redo),
            command_button(self.real_dice, labelled=True),
            self.players,
            command_button(self.tear_off),
            command_button(self.print_sheets),
            margin=(10, 6),
        )
        body = row(Panel("left", column(self.sidebar, margin=6)), (self._stack, 1), gap=0)
        self.setLayout(column(Panel("top", header), trouble, (body, 1), self.footer, gap=0))

        self._stack.moved.connect(self._record)
        self.sidebar.page_picked.connect(self.open_page)
        self.sidebar.window_wanted.connect(self.own_windows.open_page)
        desk.page_wanted.connect(self.open_page)
        desk.entity_wanted.connect(self.open_entity)
        desk.place_wanted.connect(self._open_place)
        desk.chart_wanted.connect(self._open_chart)
        desk.search_wanted.connect(self._open_palette)
        desk.maker_wanted.connect(self._open_maker)
        desk.design_wanted.connect(self._open_designer)
        desk.print_wanted.connect(self._print)
        desk.view_wanted.connect(self._view_as)
        desk.changed.connect(self._on_change)
        self._follow_games()
        self._list_pages()

    @property
    def page_key(self) -> str:
        return self._stack.front

    @property
    def page(self) -> Page:
        return self._stack.made[self.page_key]

    @property
    def manual(self) -> str:
        return self.page.manual or spec_of(self.desk.registry, self.page_key).manual

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_to(self.width())

    def _fit_to(self, width: int) -> None:
        """A narrow window has icons in place of some labels. It begins so, or it could never be made narrow."""
        self.sidebar.fit_to(width)
        for action in (self.find_anything, self.real_dice):
            action.setPriority(
                QAction.Priority.LowPriority if self.sidebar.icons_only else QAction.Priority.NormalPriority
            )

    def restore_layout(self) -> None:
        layout = preferences.layout(self.desk.campaign.path)
        key = layout.get("page", "")
        self.open_page(key if self.sidebar.pages.index_of(key).isValid() else "overview")
        self.own_windows.reopen(layout.get("windows", []))

    def put_away(self) -> None:
        """Close the campaign's other windows, and remember the layout for next time."""
        self.players.close_screen()
        if self.viewing:
            self.viewing.close()
        preferences.set_layout(
            self.desk.campaign.path, {"page": self.page_key, "windows": self.own_windows.close_all()}
        )

    def prepare_a_page(self) -> bool:
        """Do one short step of preloading the pages. False once all are ready."""
        return self._stack.prepare(spec.key for spec in self.sidebar.pages.rows)

    def open_page(self, key: str) -> None:
        if self._show(Place(key)):
            self._record()

    def open_entity(self, entity_id: int) -> None:
        if (entity := self.desk.read(entities.get, entity_id)) and self._show(
            Place(home_of(self.desk.registry, entity.kind), entity_id)
        ):
            self.window().activateWindow()
            self._record()

    def _open_place(self, key: str, entity_id: int) -> None:
        if self._show(Place(key, entity_id)):
            self.window().activateWindow()
            self._record()

    def _show(self, place: Place) -> bool:
        if place.page not in all_specs(self.desk.registry) or not self.desk.save_fields():
            self.sidebar.mark(self.page_key)
            return False
        self._stack.bring_forward(place.page)
        self._list_pages()
        self.sidebar.mark(place.page)
        if place.entity_id is not None and self.desk.read(entities.get, place.entity_id):
            self.page.reveal(place.entity_id)
        self.rearranged.emit()
        return True

    def _turn(self, by: int) -> None:
        listed = self.sidebar.pages
        self.open_page(listed.rows[(listed.index_of(self.page_key).row() + by) % len(listed.rows)].key)

    def _record(self) -> None:
        self._visited.visit(Place(self.page_key, self.page.selected))
        self._enable_steps()

    def _step(self, by: int) -> None:
        if self._visited.can_step(by):
            self._show(self._visited.step(by))
            self._enable_steps()

    def _enable_steps(self) -> None:
        self.back.setEnabled(self._visited.can_step(-1))
        self.forward.setEnabled(self._visited.can_step(1))

    def _on_change(self, changes: ChangeSet) -> None:
        if changes.touches(core.campaign, core.game, core.entity, definition, schema.parentage, schema.marriage):
            self._follow_games()
        self._list_pages()

    def _follow_games(self) -> None:
        specs, title = specs_for(self.desk.registry, self.desk.read(games_shown)), self.desk.read(settings.title)
        if specs != self._specs or title != self.title.whole:
            self.title.say(title)
            self._offer_pages(specs)
        if self.page_key and self.page_key not in all_specs(self.desk.registry):  # Its game is gone.
            self.open_page("overview")

    def _offer_pages(self, specs: list[PageSpec]) -> None:
        """Give each page a command, whether or not it is in the sidebar."""
        self._specs = specs
        for old in self.page_commands:
            old.setEnabled(False)
            old.deleteLater()
        self.page_commands = [command(self, spec.title, partial(self.open_page, spec.key), spec.keys) for spec in specs]
        for action, spec in zip(self.page_commands, specs, strict=True):
            action.setWhatsThis(spec.blurb)
        if self.page_key:
            self.rearranged.emit()

    def _list_pages(self) -> None:
        """Fill the sidebar. A page that the campaign does not use is there only while it is in front."""
        unused = {spec.key for spec in self.desk.read(unused_specs)} - {self.page_key}
        if (listed := [spec for spec in self._specs if spec.key not in unused]) != self.sidebar.pages.rows:
            self.sidebar.pages.sync(listed)
            self.sidebar.mark(self.page_key)

    def _open_maker(self, kind: str, after: int | None) -> None:
        self.open_page("characters")
        if isinstance(self.page, characters_page.CharactersPage):
            self.window().activateWindow()
            self.page.open_maker(kind, after)

    def _open_designer(self, wanted: str) -> None:
        self.open_page("designer")
        if isinstance(self.page, designer_page.DesignerPage):
            self.window().activateWindow()
            self.page.show_definition(wanted)

    def _open_chart(self, name: str) -> None:
        self.open_page("tables")
        if isinstance(self.page, roll_tables_page.TablesPage):
            self.window().activateWindow()
            self.page.show_chart(name)

    def _tear_off(self) -> None:
        self.own_windows.open_page(self.page_key, self.page.selected)

    def _view_as_last(self) -> None:
        """View as whoever was last viewed as, or else as the first player, or as all."""
        known = [Audience(player_id=key) for key in self.desk.read(players.plays)] + [ALL_PLAYERS]
        self._view_as(self._last_viewed if self._last_viewed in known else known[0])

    def _view_as(self, audience: Audience) -> None:
        self.desk.save_fields()
        if self.viewing is None:
            self.viewing = ViewAsWindow(self.desk)
            # Owned here, so that it outlives `viewing` until Qt has finished closing it.
            self.viewing.setParent(self, self.viewing.windowFlags())
            self.viewing.closed.connect(self._stop_viewing)
        is_theirs = not spec_of(self.desk.registry, self.page_key).gm_only
        self.viewing.view_as(audience, Place(self.page_key, self.page.selected) if is_theirs else Place("overview"))
        self.viewing.show()
        self.viewing.raise_()
        self.viewing.activateWindow()

    def _stop_viewing(self, audience: Audience) -> None:
        self.viewing, self._last_viewed = None, audience
        self.window().activateWindow()

    def _toggle_real_dice(self) -> None:
        self.desk.real_dice = self.real_dice.isChecked()
        self.desk.say(
            tr("You will be asked for every roll.") if self.desk.real_dice else tr("The desk rolls the dice.")
        )

    def _print(self, paper: int | str | None) -> None:
        if isinstance(self.page, printing_page.PrintPage) and paper is None:
            self.page.print()
        elif self._show(Place("print", paper if isinstance(paper, int) else None)):
            if isinstance(paper, str) and isinstance(self.page, printing_page.PrintPage):
                self.page.tick_only({paper})
            self.window().activateWindow()
            self._record()

    def _open_palette(self, text: str = "") -> None:
        self.desk.save_fields()
        self.window().activateWindow()
        Palette(self, self.desk, self._commands(), text)

    def _commands(self) -> Iterator[list["PaletteResult"]]:
        """The palette's commands: those at hand, and then those of each other page, which is made for that."""
        near = [*self.page_commands, *self.page.commands, *self.actions(), *self.window().actions()]
        near += [each for card in self.page.findChildren(CueCardSlot) if card.isVisible() for each in card.commands]
        near.remove(self.find_anything)
        listed: set[str] = set()
        near = list(without_repeats(near, listed))
        # Of equal matches the earlier wins: "dark" picks the theme, and does not add Blades in the Dark.
        known = [*new_games(self.desk), *command_results(near), *new_characters(self.desk), *shipped_games(self.desk)]
        yield [*known, *button_results(self.page, known)]
        for spec in [spec for spec in self._specs if spec.key != self.page_key]:
            far = without_repeats(self._stack.page(spec.key).commands, listed)
            yield command_results(far, spec.title, partial(self.open_page, spec.key))
