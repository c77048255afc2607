"""The encounter board that serves every game made of definitions, and its slide for the players."""

from collections.abc import Callable
from functools import lru_cache, partial

from orxdesk.actions.manifest import Game
from orxdesk.lazy import lazy_imports
from orxdesk_ui.widgets.page import PageSpec
from orxdesk_ui.widgets.slide import Slide

with lazy_imports():
    from orxdesk_ui.features.encounters.board_page import BoardPage
    from orxdesk_ui.features.encounters.players_screen import board_summary
    from orxdesk_ui.features.players.board_slide import BoardSlide


def page(game: Game) -> PageSpec:
    return _page(game.key, game.title)


def slide(game: Game) -> Callable[[], Slide]:
    return partial(BoardSlide, partial(board_summary, game.key))


@lru_cache(maxsize=64)
def _page(key: str, title: str) -> PageSpec:
    """The same object after a change to the game's fields, so that the sidebar is left alone."""
    manual = "own-games-play.md#run-an-encounter"
    return PageSpec(f"{key}.board", title, "dice-multiple-outline", partial(BoardPage, game=key), manual=manual)
