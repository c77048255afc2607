"""The base class of pages, and the entry that puts one in the sidebar."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum

from PySide6.QtCore import QSettings, Qt, Signal
from PySide6.QtGui import QAction, QFocusEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QSplitter, QWidget
from sqlalchemy import Connection

from orxdesk.campaign.file import FileProblem
from orxdesk.campaign.rowlog import ChangeSet
from orxdesk_ui.desk import Desk
from orxdesk_ui.widgets.basics import column, split


class Page(QWidget):
    """A page of the window. It refreshes after each change or, if it is hidden then, when it is next shown."""

    moved = Signal()
    """The GM has picked another thing here, which Back can return from."""
    # An exception in a slot is reported, where one in an event handler can bring PySide down.
    _due = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.commands: list[QAction] = []
        """Shown in the Play menu and the palette while this page is in front."""
        self.seen = False
        """It has been shown. Until then it was only made ready, so each refresh picks afresh what it opens on."""
        self._stale = True
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._due.connect(self.catch_up)
        desk.changed.connect(self._on_change)

    @property
    def selected(self) -> int | None:
        """The id of the entity that is picked on this page, if any."""
        return None

    @property
    def to_show(self) -> int | str | None:
        """What the players are shown from this page: an entity, or the key of a `Listed` thing that is none."""
        return self.selected

    @property
    def to_print(self) -> int | str | None:
        """What is ticked when Print is asked for from this page."""
        return self.to_show

    @property
    def manual(self) -> str:
        """Where F1 leads just now, if the manual has a closer place than the one in the `PageSpec`."""
        return ""

    def refresh(self) -> None:
        """Read a snapshot with `desk.read`, then show it."""
        raise NotImplementedError

    def notice(self, changes: ChangeSet) -> None:
        """Called on every change, hidden or not, before any refresh: for a page that reads only what has changed."""

    def reveal(self, entity_id: int) -> None:
        """Bring an entity of one of the page's kinds into view."""

    def move_to(self, show: Callable[[int | None], object], entity_id: int) -> None:
        """`show` what the GM has picked or, if their typing cannot be saved, mark again what they were on."""
        if self.desk.save_fields():
            show(entity_id)
            self.moved.emit()
        else:
            show(self.selected)

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._due.emit()
        self.seen = True

    def focusInEvent(self, event: QFocusEvent) -> None:
        """A page looks the same with the focus, and `QWidget` would paint all of it again."""

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """As `focusInEvent`."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.setFocus()
        else:
            super().keyPressEvent(event)

    def split(self, main: QWidget, side: QWidget, side_width: int) -> None:
        """Lay the page out with a side panel whose width is remembered."""
        self.setLayout(column(side_by_side(main, side, side_width, type(self).__name__)))

    def _on_change(self, changes: ChangeSet) -> None:
        self.notice(changes)
        self._stale = True
        if self.isVisible():
            self.catch_up()

    def catch_up(self) -> None:
        """Refresh now. If the file cannot be read, say why and stay due for a refresh."""
        self._stale = False
        try:
            self.refresh()
        except FileProblem as problem:
            self._stale = True
            self.desk.refuse(str(problem))


def side_by_side(main: QWidget, side: QWidget, side_width: int, key: str) -> QSplitter:
    """A splitter with a side panel, whose width is remembered under `key`."""
    setting = f"side_width/{key}"
    splitter = split(main, side, [1, int(str(QSettings().value(setting, side_width)))])
    splitter.setStretchFactor(0, 1)
    splitter.splitterMoved.connect(lambda: QSettings().setValue(setting, splitter.sizes()[1]))
    return splitter


class Section(IntEnum):
    """The groups of the sidebar, in order."""

    HOME = 1
    GAMES = 2
    PREP = 3
    RECORDS = 4


@dataclass(frozen=True)
class PageSpec:
    """A page's place in the sidebar, and how to make it."""

    key: str
    title: str
    icon: str
    make: Callable[[Desk], Page]
    """Imported lazily, so that a page costs nothing until it is opened."""
    kinds: Sequence[str] = ()
    """Links to entities of these kinds lead here."""
    manual: str = field(kw_only=True)
    """Where F1 leads, as a link from one page of the manual to another would spell it."""
    section: Section = field(default=Section.GAMES, kw_only=True)
    keys: str = field(default="", kw_only=True)
    """Its shortcut, which is the same in every campaign."""
    in_use: Callable[[Connection], bool] | None = field(default=None, kw_only=True)
    """If given, the page joins the sidebar only once this is true. It is asked after each change, so must be quick."""
    blurb: str = field(default="", kw_only=True)
    """What the page is for. Until it is `in_use`, the Overview offers it with these words."""
    edits_rules: bool = field(default=False, kw_only=True)
    """It is offered with its game's house rules, and not on the Overview."""
    gm_only: bool = field(default=False, kw_only=True)
    """Players have nothing of it, so View as leaves it out."""
