"""The campaign's secret names, read once for all the editors that tint them."""

from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal

from orxdesk.campaign.file import FileProblem
from orxdesk.campaign.rowlog import ChangeSet
from orxdesk.lazy import lazy_imports
from orxdesk.rules.markup.secret_names import SecretNames
from orxdesk_ui.desk import Desk, TypingChange

with lazy_imports():
    from orxdesk.actions.secrecy import secret_names

_RETRY_MS = 200


class SecretWatch(QObject):
    changed = Signal()
    """A thing has been marked secret, revealed or renamed."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self._names: SecretNames | None = None
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._look)
        desk.changed.connect(self._on_change)

    @classmethod
    def of(cls, desk: Desk) -> "SecretWatch":
        """The desk's one instance, made on first use."""
        return desk.findChild(cls) or cls(desk)

    @property
    def names(self) -> SecretNames:
        """The secret names. Empty until they are first read, which waits until the window has been painted."""
        if self._names is None and not self._soon.isActive():
            self._soon.start(0)
        return self._names or _NONE

    def _on_change(self, changes: ChangeSet) -> None:
        if self._names is not None and not isinstance(changes, TypingChange):
            self._soon.start(0)

    def _look(self) -> None:
        if self._desk.campaign.busy:
            self._soon.start(_RETRY_MS)
            return
        with suppress(FileProblem):
            if not self._desk.closed and (names := self._desk.read(secret_names)) is not self._names:
                self._names = names
                self.changed.emit()


_NONE = SecretNames()
