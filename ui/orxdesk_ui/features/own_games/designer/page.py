"""The designer's page: an outline of one kind's definitions, the form for one of them, and the sheet that they make."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from orxdesk.actions.registry import games_shown
from orxdesk.features.definitions import storage as definitions
from orxdesk.features.definitions.rules.editing import key_for
from orxdesk.features.definitions.rules.structs import HOUSE, FieldType, GameDef, KindDef, with_columns
from orxdesk.features.definitions.storage import Definitions
from orxdesk.features.fields.actions.defining import AddRoll, SetLookup
from orxdesk.features.own_games.actions.games import AddGame, AddKind, ChangeKind
from orxdesk.lazy import lazy_imports
from orxdesk.sheets.catalogue import card_kinds, sheet_kinds
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.definitions.outline_view import OutlineView
from orxdesk_ui.features.own_games.designer.definition_pane import DefinitionPane
from orxdesk_ui.features.own_games.designer.entries import COPIED, Entry, Sort, copying, move, outline
from orxdesk_ui.features.own_games.designer.preview import SheetPreview
from orxdesk_ui.features.sheets.new_field import NewFieldPopup
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import Panel, column, row, split
from orxdesk_ui.widgets.buttons import Button, MoreButton, PopupButton
from orxdesk_ui.widgets.commands import command
from orxdesk_ui.widgets.fields import Dropdown
from orxdesk_ui.widgets.menus import add_entry
from orxdesk_ui.widgets.page import Page

with lazy_imports():
    from orxdesk.features.own_games.exchange.game_file import game_text
    from orxdesk_ui.features.definitions.files import save_toml

_FIRST_ROWS = {"3-8": -1, "9-12": 0, "13+": 1}


class DesignerPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._defined = Definitions(())
        self._wanted: tuple[Sort, str] | None = None
        """The sort and the key of the entry to pick at the next refresh."""
        self._picked: Entry | None = None
        self._games, self._kinds = Dropdown(tr("Game")), Dropdown(tr("Kind"))
        self.outline, self.preview = OutlineView[Sort](), SheetPreview(desk)
        self._add_field = Button(tr("Add a field…"), self._new_field, icon="plus", role="primary")
        self._add = PopupButton(
            tr("Add"), self._offer_additions, icon="chevron-down", hint=tr("A section, a roll, a lookup…")
        )
        self.pane = DefinitionPane(
            desk,
            Button(tr("New game…"), self._new_game, icon="pencil-ruler"),
            Button(tr("Add a field…"), self._new_field, icon="plus"),
            Button(tr("Import a game…"), desk.import_wanted.emit, icon="file-import-outline"),
        )
        side = Panel(
            "left",
            column(
                row((self._games, 1), MoreButton(self._offer_game_commands), gap=4),
                self._kinds,
                (self.outline, 1),
                row((self._add_field, 1), self._add, gap=4),
                gap=6,
                margin=10,
            ),
        )
        side.setFixedWidth(px(236))
        splitter = split(self.pane, self.preview, [px(320), px(560)])
        splitter.setStretchFactor(1, 1)
        self.setLayout(row(side, (splitter, 1), gap=0))
        self.commands = [
            command(self, tr("Add a &Field…"), self._new_field, "Ctrl+Shift+A"),
            command(self, tr("New &Game…"), self._new_game),
            command(self, tr("Export This Game…"), self._export),
        ]
        for dropdown in (self._games, self._kinds):
            dropdown.activated.connect(self._turn_to_another)
        self.outline.picked.connect(self._pick)
        self.outline.dropped.connect(self._move)
        self.outline.stepped.connect(self._step)
        self.outline.removal_wanted.connect(self.pane.remove)
        self.preview.field_picked.connect(self.show_definition)
        desk.autosaved.connect(self._follow_typing)

    def refresh(self) -> None:
        known, self._defined = self._defined.games, self.desk.read(definitions.load)
        own = [(game.key, game.label) for game in self._defined.own_games]
        self._games.offer([*own, (HOUSE, tr("Built-in sheets"))])
        if fresh := [key for key, _ in own if key not in known]:
            self._games.choose(fresh[0])
        self._kinds.offer(self._kind_choices())
        self._kinds.setVisible(self._kinds.count() > 0)
        game, kind = self._game, self._kind
        entries = outline(game, kind)
        self._picked = self._entry_to_pick(entries)
        self.outline.show_entries(entries, self._picked)
        self.pane.show_entry(self._defined.built_in, game, kind, self._picked)
        self.preview.show_kind(kind.key if kind else "")
        self._preview_roll()

    def show_definition(self, wanted: str) -> None:
        """Turn to a field by its id, or to a kind by its key."""
        self.catch_up()
        owners = {f.id: key for key, each in self._defined.field_sets.items() for _, f in with_columns(each.kind)}
        if not self.desk.save_fields():
            return
        kind = owners.get(wanted, wanted)
        game = self._defined.game_of_kind.get(kind)
        self._games.choose(game.key if game else HOUSE)
        self._kinds.offer(self._kind_choices(kind))
        self._kinds.choose(kind)
        entry = next((each for each in outline(self._game, self._kind) if each.id == wanted), None)
        self._turn_to(entry.sort, entry.key) if entry else self._turn_to_another()

    @property
    def _game(self) -> GameDef:
        return self._defined.games[self._games.chosen]

    @property
    def _kind(self) -> KindDef | None:
        if (key := self._kinds.chosen) is None:
            return None
        return next((kind for kind in self._game.kinds if kind.key == key), KindDef(key=key))

    def _kind_choices(self, also: str = "") -> list[tuple[str, str]]:
        if self._game.key != HOUSE:
            return [(kind.key, kind.label) for kind in self._game.kinds]
        base = self.desk.registry.base
        played = {kind.key for game in self.desk.read(games_shown) for kind in game.kinds}
        others = sorted([*sheet_kinds(base), *card_kinds(base)], key=lambda key: key not in played)
        keys = [*(kind.key for kind in self._game.kinds), *others, "note", also]
        return [(key, base.kinds[key].title) for key in dict.fromkeys(keys) if key in base.kinds]

    def _entry_to_pick(self, entries: list[Entry]) -> Entry | None:
        """The entry that is wanted, or the one that was picked, or else whatever has taken its place."""
        wanted, self._wanted, picked = self._wanted, None, self._picked
        at = self.outline.currentIndex().row() if picked else 0
        pickable = [each for each in entries if each.pickable]
        candidates = (
            *(each for each in pickable if (each.sort, each.key) == wanted),
            *(each for each in pickable if picked and each.identity == picked.identity),
            *(each for each in reversed(entries[: at + 1]) if picked and each in pickable),
            *(each for each in pickable if each.sort is Sort.FIELD),
            *reversed(pickable),
        )
        return next(iter(candidates), None)

    def _turn_to(self, sort: Sort, key: str) -> None:
        self._wanted = sort, key
        self.pane.forget_mistakes()
        self.catch_up()

    def _turn_to_another(self) -> None:
        self.desk.save_fields()
        self.pane.forget_mistakes()
        self._picked = None
        self.catch_up()

    def _pick(self) -> None:
        entry = self.outline.current
        if entry and self.desk.save_fields():
            self.pane.forget_mistakes()
            # Saving may have changed the outline.
            self._picked = next(
                (each for each in self.outline.entries.rows if each.identity == entry.identity), self._picked
            )
            self.pane.show_entry(self._defined.built_in, self._game, self._kind, self._picked)
            self._preview_roll()
        self.outline.show_entries(list(self.outline.entries.rows), self._picked)

    def _preview_roll(self) -> None:
        self.preview.show_roll(self._picked.key if self._picked and self._picked.sort is Sort.ROLL else "")

    def _follow_typing(self) -> None:
        if self.isVisible() and self._kind:
            self.preview.show_kind(self._kind.key)

    def _move(self, gap: int) -> bool:
        """Move the picked entry into a gap of the outline. False if that would change nothing."""
        self.desk.save_fields()
        action = self._picked and move(self._game, self._kind, self.outline.entries.rows, self._picked, gap)
        if action:
            self.desk.run(action)
        return bool(action)

    def _step(self, by: int) -> None:
        at, last = self.outline.currentIndex().row(), len(self.outline.entries.rows)
        for gap in range(at - 1, -1, -1) if by < 0 else range(at + 2, last + 1):
            if self._move(gap):
                return

    def _offer_additions(self, menu: QMenu) -> None:
        if self._kind:
            add_entry(
                menu,
                tr("A section…"),
                partial(self._new_field, new_section=True),
                tr("It begins with its first field."),
            )
            if list_key := self._picked_list():
                add_entry(menu, tr("A column of this list…"), partial(self._new_field, list_key=list_key))
            add_entry(menu, tr("A roll…"), partial(self._ask, tr("What is the roll called?"), self._make_roll))
        if (picked := self._picked) and picked.sort in COPIED:
            name = self._kinds.currentText() if picked.sort is Sort.KIND else picked.text
            copy = partial(self._ask, tr("What is the copy called?"), partial(self._make_copy, picked))
            add_entry(menu, tr("A copy of {name}…", name=name), copy)
        hint = tr("A table from ranges to numbers, such as from a score to its bonus.")
        add_entry(menu, tr("A lookup…"), partial(self._ask, tr("What is the lookup called?"), self._make_lookup), hint)
        menu.addSeparator()
        if self._game.key != HOUSE:
            add_entry(menu, tr("A kind of character…"), self._new_kind)
        add_entry(menu, tr("A game…"), self._new_game)

    def _offer_game_commands(self, menu: QMenu) -> None:
        add_entry(menu, tr("New game…"), self._new_game)
        add_entry(menu, tr("Import a game file…"), self.desk.import_wanted.emit)
        if self._game.key == HOUSE:
            return
        add_entry(menu, tr("Export {game}…", game=self._game.label), self._export)
        if kind := self._kind:
            menu.addSeparator()
            add_entry(menu, tr("Make a {kind}…", kind=kind.label), partial(self.desk.maker_wanted.emit, kind.key, None))
            if place := self._game.kinds.index(kind):
                earlier = ChangeKind(key=kind.key, position=place)
                add_entry(menu, tr("List {kind} earlier", kind=kind.label), partial(self.desk.run, earlier))

    def _picked_list(self) -> str:
        """The key of the list that is picked, or whose column is."""
        picked, kind = self._picked, self._kind
        key = picked.key.partition(".")[0] if picked and picked.id else ""
        return key if kind and any(each.key == key and each.type is FieldType.LIST for each in kind.fields) else ""

    def _picked_section(self) -> str:
        picked, fields = self._picked, self._kind.fields if self._kind else ()
        if picked and picked.sort is Sort.SECTION:
            return picked.key
        key = picked.key.partition(".")[0] if picked and picked.id else ""
        return next((each.section for each in fields if each.key == key), "")

    def _new_field(self, *, new_section: bool = False, list_key: str = "") -> None:
        if not self._kind:
            self._new_kind()
        elif self.desk.save_fields():
            added = partial(self._turn_to, Sort.COLUMN if list_key else Sort.FIELD)
            section = "" if new_section else self._picked_section()
            popup = NewFieldPopup(self.desk, self._kind.key, self, section=section, list_key=list_key, added=added)
            popup.open_at(self.pane.mapToGlobal(self.pane.rect().topLeft()))
            if new_section:
                popup.section.setFocus()

    def _ask(self, prompt: str, make: Callable[[str], object]) -> None:
        self.desk.ask(prompt, lambda title: make(title.strip()) if title.strip() else None)

    def _new_game(self) -> None:
        self._ask(tr("What is the game called?"), self._make_game)

    def _new_kind(self) -> None:
        self._ask(tr("What is this kind of character called? Such as Investigator, or Monster."), self._make_kind)

    def _make_game(self, title: str) -> None:
        key = key_for(title, [*(each.key for each in self.desk.registry.features), *self._defined.games])
        if self.desk.run(AddGame(key=key, title=title)):
            self.catch_up()
            self._new_kind()

    def _make_kind(self, title: str) -> None:
        key = key_for(title, self.desk.registry.kinds)
        if self.desk.run(AddKind(game=self._game.key, key=key, title=title)):
            self.show_definition(key)
            self._add_field.setFocus()

    def _make_roll(self, title: str) -> None:
        if kind := self._kind:
            key = key_for(title, [each.key for each in kind.rolls])
            if self.desk.run(AddRoll(kind=kind.key, key=key, title=title, formula="d20")):
                self._turn_to(Sort.ROLL, key)
                self.pane.start_typing("formula")

    def _make_copy(self, original: Entry, title: str) -> None:
        if kind := self._kind:
            key, action = copying(self._game, kind, original, title, self.desk.registry.kinds)
            if self.desk.run(action):
                self.show_definition(key) if original.sort is Sort.KIND else self._turn_to(original.sort, key)

    def _make_lookup(self, title: str) -> None:
        game = self._game
        key = key_for(title, [*game.lookups, *(field.key for kind in game.kinds for field in kind.fields)])
        if self.desk.run(SetLookup(game=game.key, key=key, rows=_FIRST_ROWS)):
            self._turn_to(Sort.LOOKUP, key)

    def _export(self) -> None:
        if self._game.key == HOUSE:
            self.desk.refuse(tr("Only a game of your own has a game file."))
        elif self.desk.save_fields():
            game = self._game
            if out := save_toml(self.desk, self, tr("Export {game}", game=game.label), game.key, game_text(game)):
                self.desk.say(tr("{game} is in {file}, secret fields and all.", game=game.label, file=out.name))
