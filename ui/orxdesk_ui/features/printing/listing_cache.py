"""The print page's items by category, each listed no further than the page needs."""

from collections.abc import Collection, Iterable
from functools import partial

from orxdesk.actions.registry import registry_of
from orxdesk.campaign.audience import Audience
from orxdesk.campaign.campaign import Campaign
from orxdesk_ui.features.printing.catalogue import categories, ids_in, listed_for, listing
from orxdesk_ui.printing.category import PrintItem

_MOST_SINGLY = 2000


class ListingCache:
    """Valid until the campaign changes. It always lists the `wanted` keys, and the entity with `entity_id`.

    The GM's items are enough to count a category, so the audience's are read only for those that are asked for.
    """

    def __init__(self, campaign: Campaign, wanted: Collection[str], entity_id: int, audience: Audience) -> None:
        self.categories = {category.key: category for category in categories(registry_of(campaign))}
        lazy = tuple(f"{key}:" for key, category in self.categories.items() if category.many)
        ids = {entity_id, *ids_in(key for key in wanted if key.startswith(lazy))}
        self._for_audience = partial(listed_for, campaign, audience=audience)
        self._listing = partial(listing, few=ids if len(ids) < _MOST_SINGLY else None, wanted=set(wanted))
        self._listed: dict[str, list[PrintItem]] = {}
        self.sizes = dict.fromkeys(self.categories, 0)
        with campaign.read() as db:
            self.gm_items = self._listing(db)
            for each in self.gm_items:
                self.sizes[each.category.key] += 1
            self.sizes |= {key: each.many.count(db) for key, each in self.categories.items() if each.many}

    def listed(self, keys: Iterable[str]) -> list[PrintItem]:
        """The items of the categories that these keys begin with. Of a `LazyListing`, only those listed so far."""
        asked_for = {key.partition(":")[0] for key in keys}
        in_order = [key for key in self.categories if key in asked_for]
        if missing := [key for key in in_order if key not in self._listed]:
            found = self._for_audience(partial(self._listing, only=missing))
            self._listed |= {key: [each for each in found if each.category.key == key] for key in missing}
        return [each for key in in_order for each in self._listed[key]]

    def whole(self, key: str) -> list[PrintItem]:
        if self.categories[key].many and len(self._listed.get(key, ())) < self.sizes[key]:
            self._listed[key] = self._for_audience(partial(listing, only=[key]))
        return self.listed([key])
