"""Under any thing's tags: which players know of it and of its secret paragraphs, and the menus that change that."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QMenu
from sqlalchemy import Connection

from orxdesk.actions.secrecy import foe_ids
from orxdesk.campaign import entities, players
from orxdesk.campaign.audience import Audience
from orxdesk.campaign.entities import Entity
from orxdesk.features.players import knowers
from orxdesk.lazy import lazy_imports
from orxdesk.rules.markup.revealed import secret_paragraphs
from orxdesk.text import counted, listed, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.widgets.basics import boxed, row, tip
from orxdesk_ui.widgets.buttons import PopupButton
from orxdesk_ui.widgets.entity_panel import EntityPanel
from orxdesk_ui.widgets.menus import add_entry, literal

with lazy_imports():
    from orxdesk.features.players.revealing import Reveal
    from orxdesk_ui.features.journal.reveal_menu import add_readers, opening_words
_BECAUSE = {
    knowers.Why.PUBLIC: tr("It is not secret."),
    knowers.Why.OWN: tr("It is their own, or their unit is there."),
    knowers.Why.WITH_OWNER: tr("They know of what it belongs to."),
}


class _Summary(NamedTuple):
    label: str
    is_foe: bool
    paragraphs: int
    """How many of its paragraphs are secret."""


class KnownTo(EntityPanel):
    """It is all in its `button`, which shows only once the campaign has players."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._id = desk, 0
        self._thing = PopupButton("", self._list_players, icon="domino-mask", role="chip")
        hint = tr("Reveal a secret paragraph to some players, or take it back.")
        self._paragraphs = PopupButton("", self._list_paragraphs, icon="note-text-outline", role="chip", hint=hint)
        self.button = boxed(row(self._thing, self._paragraphs, gap=4))
        self.hide()

    def show_entity(self, entity_id: int) -> None:
        self._id, shown = entity_id, self._desk.read(_summary, entity_id) if self._desk.audience.is_gm else None
        self.button.setVisible(shown is not None)
        if shown:
            hint = tr("A foe’s sheet is only for whoever plays it.") if shown.is_foe else None
            self._thing.set_label(shown.label, widest=230)
            self._thing.setToolTip(tip(shown.label, hint))
            self._paragraphs.set_label(counted(shown.paragraphs, "{n} secret paragraph", "{n} secret paragraphs"))
            self._paragraphs.setVisible(shown.paragraphs > 0)

    def _list_players(self, menu: QMenu) -> None:
        self._desk.save_fields()
        if thing := self._desk.read(entities.get, self._id):
            known = self._desk.read(knowers.knowers, thing)
            for player in self._desk.read(players.all_players):
                why = known.get(player.id)
                reveal = Reveal(name=thing.id, to=player.id, remove=why is not None)
                entry = add_entry(menu, player.name, partial(self._desk.run, reveal), why and _BECAUSE.get(why))
                entry.setCheckable(True)
                entry.setChecked(why is not None)
                entry.setEnabled(why not in _BECAUSE)
            if self._desk.read(knowers.is_public, thing):
                menu.addSeparator()
                menu.addAction(tr("To choose who knows of it, mark it Secret")).setEnabled(False)

    def _list_paragraphs(self, menu: QMenu) -> None:
        self._desk.save_fields()
        if thing := self._desk.read(entities.get, self._id):
            for number, paragraph in enumerate(secret_paragraphs(thing.notes), 1):
                add_readers(menu.addMenu(literal(opening_words(paragraph))), self._desk, thing.id, number, paragraph)


def _summary(db: Connection, entity_id: int) -> _Summary | None:
    """None if the campaign has no players, or no such thing."""
    if not (everyone := players.all_players(db)) or not (thing := entities.get(db, entity_id)):
        return None
    known = knowers.knowers(db, thing)
    in_full = [key for key in known if knowers.fog_over(db, thing, Audience(player_id=key)) is knowers.Cover.NONE]
    label = tr("Known to {names}", names=_named(everyone, known))
    if len(in_full) < len(known):
        label = tr("{label}, in full to {names}", label=label, names=_named(everyone, in_full))
    return _Summary(label, entity_id in foe_ids(db), len(secret_paragraphs(thing.notes)))


def _named(everyone: Sequence[Entity], ids: Collection[int]) -> str:
    if everyone[1:] and len(ids) == len(everyone):
        return tr("all players")
    return listed(each.name for each in everyone if each.id in ids) or tr("no player")
