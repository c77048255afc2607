"""Printables set into pages a few at a time, so that the window responds and no read stays open in between."""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack

from orxdesk.actions.secrecy import read_as
from orxdesk.campaign import entities, players
from orxdesk.campaign.audience import GM, Audience
from orxdesk.campaign.campaign import Campaign
from orxdesk.campaign.query_cache import BatchCache, batch_cache
from orxdesk.progress import Progress
from orxdesk.values import replace
from orxdesk_ui.printing.category import PrintItem
from orxdesk_ui.printing.job import PrintJob, PrintOptions
from orxdesk_ui.printing.marks import Anchor, entity_key
from orxdesk_ui.printing.paper import LogicalPage, PaperPage, imposed


def choices_for(item: PrintItem, choices: PrintOptions) -> PrintOptions:
    """The options for one item. One that players may not have prints as the GM's copy."""
    return replace(choices, audience=GM) if item.gm_only else choices


class Typesetter:
    """Sets the chosen items into `pages`, a slice at a time with `work` or all at once with `finish`."""

    def __init__(self, campaign: Campaign, chosen: Sequence[PrintItem], choices: PrintOptions) -> None:
        self.chosen, self.choices = chosen, choices
        copies = {own.audience: own for own in (choices_for(item, choices) for item in chosen)}
        self._jobs = {audience: PrintJob(own) for audience, own in copies.items()}
        self.pages: list[PaperPage] = []
        self.share, self.done = 0.0, False
        self.caches: dict[Audience, BatchCache] = {audience: {} for audience in copies}
        """What has been loaded for each audience."""
        self._campaign = campaign
        self._first_logical_pages: dict[str, LogicalPage] = {}
        self._work = imposed(self._logical_pages())

    @property
    def for_gm(self) -> bool:
        """Whether any of it is the GM's copy."""
        return GM in self._jobs

    @property
    def must_wait(self) -> bool:
        """Whether a change is half made behind a progress dialog, so that nothing may be read yet."""
        return self._campaign.busy

    def work(self, seconds: float) -> None:
        """Take one step, and more until the time is up."""
        with ExitStack() as reads:
            for audience, job in self._jobs.items():
                job.db = reads.enter_context(read_as(self._campaign, audience))
                reads.enter_context(batch_cache(job.db, self.caches[audience]))
            until = time.monotonic() + seconds
            try:
                for step in self._work:
                    if isinstance(step, PaperPage):
                        self.pages.append(step)
                    else:
                        self.share = step
                    if time.monotonic() >= until:
                        return
            except BaseException:
                # A generator that has raised looks finished, and half the pages would pass for all of them.
                self.pages, self._work = [], imposed(self._logical_pages())
                raise
        self.done = True

    def finish(self, report: Progress) -> list[PaperPage]:
        while not self.done:
            self.work(0.1)
            report(self.share)
        return self.pages

    def page_of(self, key: str) -> int | None:
        """The index of the page on which the item with this key begins, once that page is set."""
        first = self._first_logical_pages.get(key)
        return next((n for n, page in enumerate(self.pages) if any(each is first for each in page.logical_pages)), None)

    def _logical_pages(self) -> Iterator[LogicalPage | float]:
        for n, item in enumerate(self.chosen):
            printable, job = item.printable, self._jobs[choices_for(item, self.choices).audience]
            key = "" if printable.entity_id is None else entity_key(printable.entity_id)
            opening = [Anchor(key, printable.title if len(self.chosen) > 1 else "", level=0)]
            for step in printable.logical_pages(job):
                if isinstance(step, LogicalPage):
                    logical_page = replace(step, anchors=[*opening, *step.anchors], for_gm=job.choices.audience.is_gm)
                    if player_id := job.choices.audience.player_id:
                        name = entities.names(job.db, players.KIND).get(player_id, "")
                        logical_page = replace(logical_page, for_player=name)
                    if opening:
                        self._first_logical_pages[item.key] = logical_page
                    yield logical_page
                    opening = []
                else:
                    yield (n + step) / len(self.chosen)
            yield (n + 1) / len(self.chosen)
