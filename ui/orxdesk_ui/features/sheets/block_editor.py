"""What the editors of a sheet's blocks share, and which editor is for which block."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from orxdesk.lazy import import_now
from orxdesk.sheets.blocks import Block
from orxdesk_ui.desk import Desk
from orxdesk_ui.manifest import FeatureUi, GameUi
from orxdesk_ui.widgets.basics import STRETCH, Label, Panel, caption, column, row, tip
from orxdesk_ui.widgets.buttons import MenuButton, OfferButton
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets

B = TypeVar("B", bound=Block)
E = TypeVar("E", bound="type[BlockEditor[Any]]")
_Key = tuple[type[Block], str, int]
"""A block's type, its title, and how many with both come before it."""
_EDITORS: dict[type[Block], "type[BlockEditor[Any]]"] = {}


def edits(block_type: type[Block]) -> Callable[[E], E]:
    """Registers an editor. A block without one appears on paper only."""

    def record(editor: E) -> E:
        _EDITORS[block_type] = editor
        return editor

    return record


class BlockEditor(Panel, Generic[B]):
    """A card with the block's title and offers. A subclass gives `body`, and fills it in `show_body`.

    One editor shows this block of every thing of a kind in turn, so `body` may rely only on what they all share.
    """

    def __init__(self, desk: Desk, block: B) -> None:
        super().__init__("card")
        self.desk, self.block = desk, block
        self._caption, self._note = caption(block.title, block.hint), Label(block.note, "small")
        offers = row(gap=4)
        self._offers = KeyedWidgets[int, OfferButton](offers, lambda _: OfferButton(desk, role="chip"))
        self.heading = heading = row(self._caption, offers, STRETCH, self._note)
        if block.menu:
            heading.insertWidget(
                1, MenuButton(desk, block.menu, lambda: self.block.offers, icon="chevron-down", role="chip")
            )
        self.setLayout(column(heading, self.body(), STRETCH, gap=6, margin=(14, 10)))

    def body(self) -> QWidget | QLayout:
        raise NotImplementedError

    def show_body(self, block: B) -> None:
        raise NotImplementedError

    def show_block(self, block: B) -> None:
        if block.hint != self.block.hint:
            self._caption.setToolTip(tip(block.hint))
        if block.note != self.block.note:
            self._note.setText(block.note)
        self.block = block
        offers = [] if block.menu else block.offers
        if offers or self._offers.widgets:
            for button, offer in zip(self._offers.sync(range(len(offers))), offers, strict=True):
                button.offer(offer)
        self.show_body(block)

    def end_editing(self) -> None:
        """Close any editor that is open in it, and forget what was picked, before it shows another thing."""


class BlockList:
    """Keeps the editors in a layout in step with a list of blocks."""

    def __init__(self, desk: Desk, layout: QBoxLayout, game: str = "", *, even: bool = False) -> None:
        """It can show the features' blocks, and those of `game`."""
        for key, ui in desk.registry.extensions_by_key(FeatureUi).items():
            if key == game or not isinstance(ui, GameUi):
                import_now(*ui.block_editors)
        self._desk, self._layout, self._even = desk, layout, even
        self._blocks: dict[_Key, Block] = {}
        self._width = 0
        """What new editors are likely to be given, if that is known."""
        self._editors = KeyedWidgets[_Key, BlockEditor[Any]](layout, self._make)

    def show_gradually(self, blocks: Sequence[Block], room: QSize) -> None:
        """As `show_blocks`, but a new list makes only those that fill `room`, and the rest once they are painted."""
        if self._blocks:
            self.show_blocks(blocks)
            return
        self._blocks, self._width, height = _keyed(blocks), room.width(), 0
        for count in range(1, len(self._blocks) + 1):
            if height >= room.height():
                # `QTimer.singleShot(0, ...)` posts an event, which would come ahead of the painting.
                timer = QTimer(self._layout, singleShot=True, interval=0)
                timer.timeout.connect(self._make_the_rest)
                timer.start()
                return
            editor = self._editors.sync(list(self._blocks)[:count])[-1]
            height += editor.heightForWidth(room.width()) if editor.hasHeightForWidth() else editor.sizeHint().height()

    def show_blocks(self, blocks: Sequence[Block]) -> None:
        wanted, made = _keyed(blocks), self._editors.widgets
        for key, block in wanted.items():
            if key in made and block is not self._blocks.get(key):
                self._blocks[key] = block  # One at a time, since reading the file may fail before the last.
                made[key].show_block(block)
        self._blocks = wanted
        if list(made) != list(self._blocks):
            for n in range(len(self._editors.sync(self._blocks))):
                self._layout.setStretch(n, int(self._even))

    def end_editing(self) -> None:
        for editor in self._editors.widgets.values():
            editor.end_editing()

    def _make(self, key: _Key) -> BlockEditor[Any]:
        """It is filled before it joins the window, where each change would lay the sheet out again."""
        editor = _EDITORS[key[0]](self._desk, self._blocks[key])
        editor.show_block(self._blocks[key])
        if self._width:
            editor.resize(self._width, editor.height())
        return editor

    def _make_the_rest(self) -> None:
        if not self._desk.closed:
            self._editors.sync(self._blocks)


def _keyed(blocks: Sequence[Block]) -> dict[_Key, Block]:
    """Those that have an editor."""
    keyed: dict[_Key, Block] = {}
    seen: dict[tuple[type[Block], str], int] = {}
    for block in blocks:
        if type(block) in _EDITORS:
            before = seen.get(name := (type(block), block.title), 0)
            keyed[*name, before], seen[name] = block, before + 1
    return keyed
