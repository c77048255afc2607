"""A desk that reads the campaign as players know it, and changes nothing."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from PySide6.QtCore import QObject, QTimer
from sqlalchemy import Connection

from orxdesk.actions.action import Action, Query
from orxdesk.actions.registry import registry_of
from orxdesk.actions.secrecy import read_as
from orxdesk.campaign.audience import Audience
from orxdesk.campaign.query_cache import BatchCache, batch_cache
from orxdesk.campaign.rowlog import ChangeSet
from orxdesk.campaign.secrecy.declarations import Scope
from orxdesk.refusal import Refusal
from orxdesk_ui.desk import Desk, Then
from orxdesk_ui.widgets.buttons import READ_ONLY

P = ParamSpec("P")
T = TypeVar("T")
_RETRY_MS = 200


class PlayerDesk(Desk):
    """Any page that is given this desk shows what `audience` knows. It follows the changes made at the GM's desk."""

    def __init__(self, gm_desk: Desk, audience: Audience, parent: QObject) -> None:
        super().__init__(gm_desk.campaign, parent)
        self.campaign.listeners.remove(self._announce)
        self.autosave_timer.stop()
        self.audience = audience
        self._loaded: tuple[Scope | None, BatchCache] = None, {}
        self.registry = self.read(registry_of)
        # The GM's own window repaints first, and a burst of changes is read once.
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._catch_up)
        elsewhere = self.print_wanted, self.showing_wanted, self.window_wanted, self.import_wanted
        for wanted in (*elsewhere, self.maker_wanted, self.design_wanted):
            wanted.connect(lambda *_: self.refuse(READ_ONLY))
        gm_desk.changed.connect(self._on_change)

    def read(self, load: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        with read_as(self.campaign, self.audience) as db:
            if BatchCache in db.info:
                return load(db, *args, **kwargs)
            if self._loaded[0] is not db.info[Scope]:
                self._loaded = db.info[Scope], {}
            with batch_cache(db, self._loaded[1]):
                return load(db, *args, **kwargs)

    def run(self, action: Action, then: Then | None = None, *, real_dice: bool = False, typing: bool = False) -> bool:
        """Answer a query, and refuse anything else."""
        try:
            if not isinstance(action, Query):
                raise Refusal(READ_ONLY)
            reply = self.read(action.read)
        except Refusal as refusal:
            self.refuse(str(refusal))
            return False
        if then:
            then(reply)
        return True

    def ask(self, prompt: str, answer: Callable[[str], object], text: str = "") -> None:
        self.refuse(READ_ONLY)

    def close(self) -> None:
        """Stop following changes. The campaign stays open."""
        self._closed = True
        self._soon.stop()

    def _on_change(self, changes: ChangeSet) -> None:
        if not self._closed:
            self._soon.start(0)

    def _catch_up(self) -> None:
        if self.campaign.busy:
            self._soon.start(_RETRY_MS)
        else:
            self.registry = self.read(registry_of)
            # A change to one row, such as a mark of Secret, can hide or reveal any other.
            self.changed.emit(ChangeSet(everything=True))
