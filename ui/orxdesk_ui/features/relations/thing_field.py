"""A field in which any thing is named."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QStringListModel
from PySide6.QtWidgets import QCompleter, QLineEdit

from orxdesk.actions.link_support import LinkSupport, TargetMaker
from orxdesk.campaign.notes import links, search
from orxdesk.rules.naming import LONGEST_NAME
from orxdesk.text import name_key, one_line, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.widgets.completer import Completer
from orxdesk_ui.widgets.markdown.link_actions import distinct_label
from orxdesk_ui.widgets.menus import add_entry, popup_menu

_MOST_OFFERED = 12
_LIKELIEST = (tr("Person"), tr("Faction"))


class ThingField(QLineEdit):
    """It offers names as they are typed. `resolve` then says which thing is meant."""

    def __init__(self, desk: Desk, name: str, placeholder: str) -> None:
        super().__init__()
        self._desk, self._names = desk, QStringListModel(self)
        self._given: tuple[int, str] | None = None
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setMaxLength(LONGEST_NAME)
        completer = Completer(self, self._names)
        completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.setCompleter(completer)
        self.textEdited.connect(self._offer)

    def put(self, entity_id: int, name: str) -> None:
        """Name one thing, which stays meant whatever its namesakes."""
        self._given = entity_id, name
        self.setText(name)
        self.setCursorPosition(0)

    def resolve(self, then: Callable[[int], object], *, secret: bool | None = None) -> None:
        """Call `then` with the id of what is named, first asking in a menu if that is unclear.

        Given whether it is to be `secret`, the menu offers to make a thing that does not exist.
        """
        name = one_line(self.text())
        if self._given and self._given[1] == name:
            then(self._given[0])
            return
        found = self._desk.read(links.namesakes, name)
        if len(found) == 1:
            then(found[0].id)
            return
        found = found or self._desk.read(search.search, name, _MOST_OFFERED, names_only=True)
        if secret is None and len(found) < 2:
            then(found[0].id) if found else self._desk.refuse(tr("Nothing is named “{name}”.", name=name))
            return
        menu = popup_menu(self)
        for thing in found:
            add_entry(menu, f"{thing.name} ({self._desk.read(distinct_label, thing)})", partial(then, thing.id))
        menu.addSeparator()
        makers = self._desk.registry.collect(LinkSupport, lambda support: support.makers.items())
        makers.sort(key=lambda each: each[0] not in _LIKELIEST)
        for title, maker in makers if secret is not None else ():
            words = "Make the secret {what} “{name}”" if secret else "Make the {what} “{name}”"
            add_entry(menu, tr(words, what=title.lower(), name=name), partial(self._make, maker, bool(secret), then))
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))
        menu.setActiveAction(next(entry for entry in menu.actions() if not entry.isSeparator()))

    def _make(self, maker: TargetMaker, secret: bool, then: Callable[[int], object]) -> None:
        self._desk.run(maker(one_line(self.text()), secret), lambda reply: then(reply["id"]))

    def _offer(self, text: str) -> None:
        found = self._desk.read(search.search, text, _MOST_OFFERED, names_only=True)
        names = dict.fromkeys(thing.name for thing in found)
        # Once the name is whole there is nothing left to offer, and Enter should not be spent on the list.
        self._names.setStringList([] if name_key(text) in map(name_key, names) else list(names))
