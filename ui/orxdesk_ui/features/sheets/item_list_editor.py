"""What the editors of lists of items share: their keys, dropping on them, and taking items from the library."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu

from orxdesk.features.library import storage as library
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.items.controls import DOWN, GIVE, STASH, UP, ItemControls
from orxdesk_ui.features.sheets.block_editor import B, BlockEditor
from orxdesk_ui.widgets.buttons import PopupButton
from orxdesk_ui.widgets.commands import start_at_the_first_entry
from orxdesk_ui.widgets.menus import popup_menu
from orxdesk_ui.widgets.row_drag import DropTarget, Spot


class ItemListEditor(BlockEditor[B], DropTarget, Generic[B]):
    """An editor of rows. If its block names an `item_list`, it has `controls` for them."""

    def __init__(self, desk: Desk, block: B) -> None:
        super().__init__(desk, block)
        self.controls: ItemControls | None = None
        if block.item_list is None or not block.item_list.holder:
            return
        hint = tr("Add from the library")
        self._library = PopupButton("", self._offer_library, icon="book-open-variant", role="tiny", hint=hint)
        self.heading.insertWidget(2, self._library)
        keys: dict[str, Callable[[ItemControls, int], object]] = {
            GIVE: self._offer_receivers,
            STASH: ItemControls.stash,
            UP: lambda controls, row: controls.move(row, row - 1),
            DOWN: lambda controls, row: controls.move(row, row + 1),
        }
        for key, run in keys.items():
            shortcut = QShortcut(QKeySequence(key), self, context=Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(partial(self._on_current_row, run))

    def row_rects(self) -> list[QRect]:
        """Where each row is in this widget."""
        raise NotImplementedError

    def current_row(self) -> int | None:
        raise NotImplementedError

    def focus_row(self, row: int) -> None:
        raise NotImplementedError

    def add_item_entries(self, menu: QMenu, row: int) -> None:
        if self.controls:
            self.controls.add_entries(menu, row)

    def show_block(self, block: B) -> None:
        if block.item_list and block.item_list.holder:
            self.controls = ItemControls(self.desk, block.item_list, self.focus_row)
            self._library.setVisible(any(each.shelf == "item" for each in self.desk.read(library.entries)))
        super().show_block(block)

    def spot_at(self, point: QPoint) -> Spot | None:
        if self.controls is None:
            return None
        ref, rects = self.controls.ref, self.row_rects()
        if not rects:
            return Spot(self.rect(), ref.holder, ref.key)
        at = sum(rect.center().y() < point.y() for rect in rects)
        edge = rects[at].top() if at < len(rects) else rects[-1].bottom()
        return Spot(QRect(rects[0].left(), edge - 1, rects[0].width(), 3), ref.holder, ref.key, at)

    def _on_current_row(self, run: Callable[[ItemControls, int], object]) -> None:
        if self.controls and (row := self.current_row()) is not None:
            run(self.controls, row)

    def _offer_library(self, menu: QMenu) -> None:
        if self.controls:
            self.controls.add_library_items(menu)

    def _offer_receivers(self, controls: ItemControls, row: int) -> None:
        controls.add_receivers(menu := popup_menu(self), row)
        menu.popup(self.mapToGlobal(self.row_rects()[row].bottomLeft()))
        start_at_the_first_entry()
