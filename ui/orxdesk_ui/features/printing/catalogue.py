"""Everything that can be printed from a campaign."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache

from sqlalchemy import Connection

from orxdesk.actions.registry import Registry, games_shown, registry_of
from orxdesk.actions.secrecy import read_as
from orxdesk.campaign.audience import Audience
from orxdesk.campaign.campaign import Campaign
from orxdesk.campaign.query_cache import batch_cache, cached_query
from orxdesk.lazy import import_now
from orxdesk.text import listed, tr
from orxdesk.values import replace
from orxdesk_ui.features.printing import references, sheets
from orxdesk_ui.manifest import FeatureUi
from orxdesk_ui.printing.category import PrintCategory, PrintItem

_TITLES_TOLD = 3
_LONGEST_ID = 18


@lru_cache(maxsize=4)
def categories(registry: Registry) -> list[PrintCategory]:
    found = [*sheets.categories(registry), *references.categories(registry)]
    for ui in registry.extensions(FeatureUi):
        import_now(*ui.block_printers)
        found += ui.print_categories
    return sorted(found, key=lambda category: category.order)


def listing(
    db: Connection,
    *,
    every_game: bool = False,
    only: Collection[str] | None = None,
    few: Collection[int] | None = None,
    wanted: Collection[str] = (),
) -> list[PrintItem]:
    """Everything that can be printed, or `only` those categories.

    With `few`, a category with a `LazyListing` gives only those entities. Of a game that is not shown, it gives only
    the charts and references that are `wanted` by key, and blank sheets while no game is shown at all.
    """
    registry = registry_of(db)
    games = {game.key for game in (registry.games.values() if every_game else games_shown(db))}
    asked_for = {key.partition(":")[0] for key in wanted if not key.rpartition(":")[2].isdecimal()}
    found: list[PrintItem] = []
    for category in (each for each in categories(registry) if only is None or each.key in only):
        if category.game in ("", *games) or (category.key == sheets.BLANK and not games):
            if category.many and few is not None:
                found += (PrintItem(category, each) for each in category.many.among(db, few))
            else:
                found += _items(db, category)
        elif category.key in asked_for:
            found += (each for each in _items(db, category) if each.key in wanted)
    return found


@cached_query
def _items(db: Connection, category: PrintCategory) -> list[PrintItem]:
    return [PrintItem(category, each) for each in category.printables(db)]


def ids_in(keys: Iterable[str]) -> set[int]:
    """The numbers that these items' keys end in, which are ids in a category with a `LazyListing`."""
    ends = (key.rpartition(":")[2] for key in keys)
    return {int(end) for end in ends if end.isdecimal() and len(end) < _LONGEST_ID}


def listed_for(
    campaign: Campaign, list_on: Callable[[Connection], list[PrintItem]], audience: Audience
) -> list[PrintItem]:
    """What `list_on` finds. For players it is as they know it, and what they lack is `gm_only`."""
    with campaign.read() as db:
        whole = list_on(db)
    if audience.is_gm:
        return whole
    with read_as(campaign, audience) as db, batch_cache(db, {}):
        public = {each.key: each for each in list_on(db)}
    merged = [public.pop(each.key) if each.key in public else replace(each, gm_only=True) for each in whole]
    return [*merged, *public.values()]


def titles(some: Sequence[PrintItem]) -> str:
    """The titles of the first few items, for a message."""
    more = [tr("{n} more", n=len(some) - _TITLES_TOLD)] * (len(some) > _TITLES_TOLD)
    return listed([*(each.printable.title for each in some[:_TITLES_TOLD]), *more])
