"""The newest of the chronicle beside a board, with a line to narrate on, under the cue card and the clocks."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget
from sqlalchemy import Connection

from orxdesk.actions.action import LONGEST_SENTENCE
from orxdesk.actions.registry import registry_of
from orxdesk.campaign import chronicle, entities
from orxdesk.campaign.chronicle import Entry
from orxdesk.campaign.rowlog import ChangeSet
from orxdesk.campaign.schema import core
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.clocks.running import RunningClocks
from orxdesk_ui.features.people.quick_add import person_button
from orxdesk_ui.features.prep.cue_card_slot import CueCardSlot
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import Panel, caption, column, row, tip
from orxdesk_ui.widgets.form_draft import FormDraft
from orxdesk_ui.widgets.item_views.chronicle_view import ChronicleView
from orxdesk_ui.widgets.markdown.secret_tint import SecretTint

with lazy_imports():
    from orxdesk.actions.chronicle import Narrate

_SHOWN = 40


class NarrationLine(QLineEdit):
    """Enter adds what is typed to the chronicle, under `scene_id` and the entities that it is `about`."""

    narrated = Signal()

    def __init__(self, desk: Desk, place: str) -> None:
        super().__init__()
        self._desk = desk
        self.scene_id: int | None = None
        self.about: tuple[int, ...] = ()
        self.setAccessibleName(tr("Narration"))
        self.setPlaceholderText(tr("Narrate, or add a note…"))
        self.setToolTip(tip(tr("The players get this line too, unless you begin it with %%.")))
        self.setMaxLength(LONGEST_SENTENCE)
        self.setEnabled(desk.audience.is_gm)
        self.returnPressed.connect(self._narrate)
        self.tint = SecretTint(desk, self)
        desk.closing.connect(self._keep_before_closing)
        FormDraft(desk, f"narration in {place}", self)

    def _keep_before_closing(self, window: QWidget | None) -> None:
        if window in (None, self.window()):
            self._narrate()

    def _narrate(self) -> None:
        if not self.text().strip():
            return
        # On a page that has been out of sight, these may have been undone since they were given.
        known = {each for each in (self.scene_id, *self.about) if each and self._desk.read(entities.get, each)}
        scene, about = self.scene_id if self.scene_id in known else None, tuple(known & {*self.about})
        if self._desk.run(Narrate(text=self.text(), scene=scene, about=about)):
            self.clear()
            self.narrated.emit()


def newest_entries(db: Connection, game: str | None) -> list[Entry]:
    """The end of the chronicle. With a game's key, the other games' lines are left out."""
    others = {key: each for key, each in registry_of(db).games.items() if game not in (None, key)}
    kinds = tuple(kind.key for each in others.values() for kind in each.kinds)
    return chronicle.read(db, chronicle.Filter(not_topics=tuple(others), not_seasons_of=kinds), _SHOWN)


class ChroniclePanel(Panel):
    def __init__(self, desk: Desk, game: str | None = None) -> None:
        self.view, self.narration = ChronicleView(desk), NarrationLine(desk, game or "overview")
        self._cues: list[CueCardSlot | RunningClocks] = [CueCardSlot(desk, game), RunningClocks(desk)] if game else []
        writing = row((self.narration, 1), person_button(desk), gap=4)
        super().__init__("right", column(*self._cues, caption(tr("Chronicle")), (self.view, 1), writing, margin=12))
        self._desk, self._game = desk, game
        self._stale = True
        self.setMinimumWidth(px(210))
        desk.changed.connect(self._on_change)

    def refresh(self, scene_id: int | None = None, about: tuple[int, ...] = ()) -> None:
        self.narration.scene_id, self.narration.about = scene_id, about
        self._catch_up()
        for cues in self._cues:
            cues.refresh()

    def _on_change(self, changes: ChangeSet) -> None:
        self._stale = self._stale or changes.touches(core.chronicle, core.entity)
        if self.isVisible():
            self._catch_up()

    def _catch_up(self) -> None:
        if self._stale:
            self._stale = False
            self.view.show_entries(self._desk.read(newest_entries, self._game))
