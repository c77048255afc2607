"""The prepared adventures, with one of them, or one of its Scenes, beside the list."""

from collections.abc import Callable
from functools import partial

from orxdesk.features.prep import storage
from orxdesk.features.prep.actions.lookup import prep_support_of
from orxdesk.features.prep.actions.preparing import MoveScene
from orxdesk.features.prep.rules.adventure import PreparedAdventure
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.prep import commands
from orxdesk_ui.features.prep.adventure_view import AdventureView
from orxdesk_ui.features.prep.scene_view import SceneView
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import Panel, column, row
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.commands import command
from orxdesk_ui.widgets.context_menu import share_more_menu
from orxdesk_ui.widgets.detail_pane import DetailPane
from orxdesk_ui.widgets.empty_state import EmptyState
from orxdesk_ui.widgets.fields import enter
from orxdesk_ui.widgets.item_views.outline import Entry, Outline, section
from orxdesk_ui.widgets.page import Page


class AdventuresPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.list, self._detail = Outline(tr("Adventures")), DetailPane()
        self._adventures: list[PreparedAdventure] = []
        self._new: Button = Button(
            tr("New adventure"), lambda: commands.new_adventure(desk, self._new), icon="plus", role="primary"
        )
        hint = tr("Five Scenes from the charts, each with its obstacles, dice and Stakes.")
        self._roll = Button("", lambda: commands.roll_adventure(desk), icon="dice-multiple-outline", hint=hint)
        share_more_menu(self.list, self._detail)
        self.list.picked.connect(partial(self.move_to, self._show))
        side = Panel("left", column(self._new, self._roll, (self.list, 1), margin=10))
        side.setFixedWidth(px(256))
        self.setLayout(row(side, (self._detail, 1), gap=0))
        self._roll_command = command(self, tr("&Roll an Adventure"), self._roll.click, "Ctrl+R")
        self._on_an_adventure = [
            command(self, tr("&Play It"), self._play, "F5"),
            command(self, tr("New &Scene"), lambda: self._with_adventure(commands.add_scene), "Ctrl+Shift+C"),
            command(self, tr("Draft a Re&cap"), lambda: self._with_adventure(commands.draft_recap)),
        ]
        self._on_a_scene = [
            command(self, tr("Move the Scene &Earlier"), lambda: self._move(-1), "Alt+Up"),
            command(self, tr("Move the Scene &Later"), lambda: self._move(1), "Alt+Down"),
        ]
        self.commands = [
            command(self, tr("&New Adventure"), self._new.click, "Ctrl+Shift+A"),
            self._roll_command,
            *self._on_an_adventure,
            *self._on_a_scene,
        ]

    @property
    def view(self) -> AdventureView | SceneView | None:
        return self._detail.shown if isinstance(self._detail.shown, AdventureView | SceneView) else None

    @property
    def selected(self) -> int | None:
        return self.view.entity_id if self.view else None

    @property
    def to_print(self) -> int | None:
        """A Scene is printed with its adventure."""
        return adventure.id if (adventure := self._adventure_of(self.selected)) else None

    def refresh(self) -> None:
        was, self._adventures = self._adventure_of(self.selected), self.desk.read(storage.load)
        game = self.desk.read(commands.game_with_charts)
        self._roll.set_label(tr("Roll one for {game}", game=game.title) if game else "")
        self._roll.setVisible(game is not None)
        self._roll_command.setEnabled(game is not None)
        ahead = sorted(self._adventures, key=lambda adventure: adventure.finished)
        kept = (self.selected, was.id if was else None) if self.seen else ()
        wanted = (*kept, ahead[0].id if ahead else None)
        self._show(next((each for each in wanted if self._adventure_of(each)), None))

    def reveal(self, entity_id: int) -> None:
        if (adventure := self._adventure_of(entity_id)) is None:
            return
        self._show(entity_id)
        untouched = not adventure.scenes if entity_id == adventure.id else adventure.scene(entity_id).is_blank
        if self.view and untouched:
            enter(self.view.name)

    def _adventure_of(self, entity_id: int | None) -> PreparedAdventure | None:
        return next((each for each in self._adventures if entity_id in (each.id, *(s.id for s in each.scenes))), None)

    def _play(self) -> None:
        if self.view:
            self.view.play()

    def _with_adventure(self, step: Callable[[Desk, PreparedAdventure], None]) -> None:
        if adventure := self._adventure_of(self.selected):
            step(self.desk, adventure)

    def _move(self, by: int) -> None:
        if isinstance(view := self.view, SceneView) and (adventure := self._adventure_of(view.entity_id)):
            place = [scene.id for scene in adventure.scenes].index(view.entity_id) + 1
            self.desk.run(MoveScene(name=view.entity_id, to=max(1, place + by)))

    def _show(self, entity_id: int | None) -> None:
        adventure = self._adventure_of(entity_id)
        if entity_id is None or adventure is None:
            self._detail.put(_nothing_prepared(self.desk))
        else:
            if entity_id != self.selected:
                whole = entity_id == adventure.id
                self._detail.put(
                    AdventureView(self.desk, adventure) if whole else SceneView(self.desk, adventure, entity_id)
                )
            assert self.view
            self.view.show_adventure(
                adventure,
                self.desk.read(prep_support_of(self.desk.registry, adventure.game).under_way)
                if adventure.begun
                else None,
            )
        for each in self._on_an_adventure:
            each.setEnabled(self.view is not None)
        for each in self._on_a_scene:
            each.setEnabled(isinstance(self.view, SceneView))
        ahead, played = ([each for each in self._adventures if each.finished == done] for done in (False, True))
        groups = ((tr("Prepared"), ahead), (tr("Played"), played))
        entries = [entry for title, adventures in groups for entry in section(title, _entries(adventures, adventure))]
        self.list.show_entries(entries, entity_id)


def _entries(adventures: list[PreparedAdventure], opened: PreparedAdventure | None) -> list[Entry]:
    entries = []
    for adventure in adventures:
        entries.append(Entry(adventure.id, adventure.name, strong=True))
        for scene in adventure.scenes if adventure is opened else ():
            entries.append(Entry(scene.id, scene.name, "check" if scene.played else "eye-off-outline"))
    return entries


def _nothing_prepared(desk: Desk) -> EmptyState:
    text = tr(
        "An adventure is a list of Scenes, each with its notes, cast, Stakes and dice. "
        "One click puts a Scene on the board, and until then the players see none of it."
    )
    begin: Button = Button(tr("Prepare one"), lambda: commands.new_adventure(desk, begin), icon="plus")
    return EmptyState(commands.ICON, tr("Nothing is prepared"), text, begin)
