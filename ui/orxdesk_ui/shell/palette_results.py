"""What Ctrl+K can find: things by their words, and commands."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache, partial
from operator import itemgetter

from msgspec import Struct
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid
from sqlalchemy import Connection

from orxdesk.actions.action import Action
from orxdesk.actions.registry import games_shown
from orxdesk.campaign import entities
from orxdesk.campaign.file import FileProblem
from orxdesk.campaign.notes import links, search
from orxdesk.campaign.notes.links import Thing
from orxdesk.features.journal.actions.notes import CreateNote
from orxdesk.features.people.actions import CreateFromLine
from orxdesk.features.roll_tables import storage
from orxdesk.features.roll_tables.actions.lookup import charts_matching
from orxdesk.features.roll_tables.actions.rolls import RollOnTable
from orxdesk.features.roll_tables.rules.charts import Chart
from orxdesk.rules.markup.search_terms import excerpt, phrase, terms
from orxdesk.rules.naming import LONGEST_NAME
from orxdesk.text import one_line, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.overview.shipped_games import add_and_play, games_to_add
from orxdesk_ui.manifest import go_and_play, ui_of
from orxdesk_ui.widgets.buttons import Button

_MOST_THINGS = 40
_MOST_ROLLS = 3
_NEWEST = 8
_ACTING_ROLES = (None, "", "primary", "flat")
"""Buttons of the other roles stand for things and choices, such as a link or a skill."""

_NATIVE = QKeySequence.SequenceFormat.NativeText


class PaletteResult(Struct, frozen=True, eq=False):
    """One row of the palette, and what picking it does."""

    name: str
    what: str
    go: Callable[[], object]
    words: Callable[[], str] | None = None
    """Where it has what was asked for. This is worked out only for the rows on view."""
    about: str = ""
    """Other words that find it, after anything that has them in its name."""


def command_results(
    actions: Iterable[QAction], where: str = "", before: Callable[[], object] = lambda: None
) -> list[PaletteResult]:
    """A row for each enabled action. `before` is called ahead of the one that is picked."""

    def run(action: QAction) -> None:
        before()
        action.trigger()

    return [
        PaletteResult(
            action.iconText(),
            where or action.shortcut().toString(_NATIVE) or tr("Command"),
            partial(run, action),
            action.whatsThis if action.whatsThis() else None,
            action.whatsThis(),
        )
        for action in dict.fromkeys(actions)
        if action.isEnabled() and action.text()
    ]


def without_repeats(actions: Iterable[QAction], listed: set[str]) -> Iterator[QAction]:
    """Leave out the campaign-wide commands whose names are `listed`, and add the names of those that are kept."""
    for action in actions:
        if action.property("campaign_wide") and action.isEnabled():
            if action.text() in listed:
                continue
            listed.add(action.text())
        yield action


def button_results(page: QWidget, commands: Iterable[PaletteResult]) -> list[PaletteResult]:
    """A row for each button on a page whose name no other has, nor any of `commands`."""

    def press(button: Button) -> None:
        if isValid(button):
            button.click()

    shown = [each for each in page.findChildren(Button) if each.isVisible() and each.isEnabled() and each.text()]
    uses = Counter(phrase(name) for name in (*(each.name for each in commands), *map(Button.accessibleName, shown)))
    return [
        PaletteResult(each.accessibleName(), tr("On this page"), partial(press, each))
        for each in shown
        if uses[phrase(each.accessibleName())] == 1 and each.property("role") in _ACTING_ROLES
    ]


def new_games(desk: Desk) -> list[PaletteResult]:
    """A row to start each game that the campaign does not show yet."""
    shown = desk.read(games_shown)
    hidden = [game for game in desk.registry.games.values() if game not in shown]
    return [_play(game.title, partial(go_and_play, desk, game.key)) for game in hidden]


def shipped_games(desk: Desk) -> list[PaletteResult]:
    """A row to add and start each shipped game that the campaign lacks."""
    return [_play(game.title, partial(add_and_play, desk, game.key)) for game in games_to_add(desk)]


def _play(title: str, start: Callable[[], object]) -> PaletteResult:
    return PaletteResult(tr("Play {game}", game=title), tr("Game"), start)


def new_characters(desk: Desk) -> list[PaletteResult]:
    """A row for each game's character forms and random characters."""

    def roll_up(action: Callable[[], Action]) -> None:
        desk.run(action(), lambda reply: desk.entity_wanted.emit(reply["id"]))

    found = []
    for game in desk.registry.games.values():
        for maker in ui_of(desk.registry, game.key).makers:
            found.append(PaletteResult(maker.label, game.title, partial(desk.maker_wanted.emit, maker.label, None)))
            if maker.random:
                found.append(PaletteResult(maker.random_label, game.title, partial(roll_up, maker.random)))
    return found


def matching(commands: Iterable[PaletteResult], text: str) -> list[PaletteResult]:
    """The commands in whose name, page or game, or `about`, each word of `text` begins a word."""
    wanted = terms(text)

    def matches(command: PaletteResult) -> bool:
        name = phrase(command.name)
        named = [term in name for term in wanted]
        if command.about and all(term in phrase(command.about) for term in wanted):
            return True
        return all(named) or (any(named) and all(term in name + phrase(command.what) for term in wanted))

    return list(filter(matches, commands))


def search_results(desk: Desk, commands: Iterable[PaletteResult], text: str) -> list[PaletteResult]:
    """The rows for `text`, best first: whole names, names that begin so, other names, then words elsewhere."""
    wanted, whole = terms(text), phrase(text)

    def rank(name: str) -> int:
        key = phrase(name)
        return 0 if key == whole else 1 if key.startswith(whole) else 2 if all(term in key for term in wanted) else 3

    def of(thing: Thing) -> PaletteResult:
        what = desk.registry.kinds[thing.kind].title + (tr(", secret") if thing.secret else "")
        return PaletteResult(
            thing.name,
            what,
            partial(_open, desk, thing.id, text if rank(thing.name) == 3 else ""),
            cache(partial(_words, desk, thing.id, text)),
        )

    things = desk.read(search.search, text, _MOST_THINGS) if wanted else desk.read(links.newest, _NEWEST)
    ranked = [(rank(finding.name), finding) for finding in (*map(of, things), *matching(commands, text))]
    charts = desk.read(charts_matching, text) if desk.audience.is_gm else []
    # Many built-in charts begin with a game's name, and would crowd out the campaign's own things.
    best = 2 if len(charts) > _MOST_ROLLS else 0
    ranked += [(max(best, rank(chart.name)), _chart(desk, chart)) for chart in charts]
    ranked += [(rank(roll.name), roll) for roll in _rolls(desk, text, things) if desk.audience.is_gm]
    return [finding for _, finding in sorted(ranked, key=itemgetter(0))]


def _rolls(desk: Desk, text: str, things: list[Thing]) -> list[PaletteResult]:
    """Rolls on the tables that `text` names, with or without the command's own words. `things` is what it found."""
    command = phrase(tr("Roll on {name}", name=""))
    name = " ".join(word for word in text.split() if phrase(word) not in command) or text
    if name.split() != text.split():
        things = desk.read(search.search, name, _MOST_THINGS)
    rolls = [
        *(_roll_on(desk, thing.name, thing.id) for thing in things if thing.kind == storage.KIND),
        *(_roll_on(desk, chart.name, chart.name) for chart in desk.read(charts_matching, name)),
    ]
    return matching(rolls, text)[:_MOST_ROLLS] if terms(text) else []


def _chart(desk: Desk, chart: Chart) -> PaletteResult:
    name = chart.name
    return PaletteResult(name, tr("Built-in chart"), partial(desk.chart_wanted.emit, name), lambda: chart.blurb)


def _roll_on(desk: Desk, name: str, table: int | str) -> PaletteResult:
    return PaletteResult(tr("Roll on {name}", name=name), tr("Roll"), partial(desk.run, RollOnTable(name=table)))


def new_things(desk: Desk, text: str) -> list[PaletteResult]:
    """Rows that make what is typed. A note is opened, but a person is made without leaving the page."""
    name = one_line(text)[:LONGEST_NAME]
    note = partial(desk.run, CreateNote(name=name), lambda reply: desk.entity_wanted.emit(reply["id"]))
    person = partial(desk.run, CreateFromLine(line=text))
    return [
        PaletteResult(tr("Make the note “{name}”", name=name), tr("Journal"), note),
        PaletteResult(tr("Make the person “{name}”", name=name), tr("People"), person),
    ]


def _open(desk: Desk, entity_id: int, words: str) -> None:
    desk.entity_wanted.emit(entity_id)
    if words:
        desk.passage_wanted.emit(entity_id, words)


def _words(desk: Desk, entity_id: int, text: str) -> str:
    with suppress(FileProblem):
        return excerpt(desk.read(_texts_of, entity_id), text)
    return ""


def _texts_of(db: Connection, entity_id: int) -> list[str]:
    if (entity := entities.get(db, entity_id)) is None:
        return []
    tags = " ".join(f"#{tag}" for tag in entities.tags(db, entity_id))
    return [entity.summary, entity.notes, tags, entity.player, *search.row_texts(db, entity_id)]
