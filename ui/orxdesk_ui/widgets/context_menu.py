"""A right-click on a thing in a list opens the same menu as the ⋯ beside its title."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractItemView, QWidget

from orxdesk_ui.widgets.buttons import MoreButton
from orxdesk_ui.widgets.flow_layout import finish_layouts


def share_more_menu(widget: QWidget, detail: QWidget, pick: Callable[[], object] = lambda: None) -> None:
    """Give `widget` the menu of the topmost ⋯ in `detail`, once `pick` has shown its thing there."""

    def open_at(point: QPoint) -> None:
        surface = widget
        if isinstance(widget, QAbstractItemView):
            surface = widget.viewport()
            if widget.indexAt(point) not in widget.selectedIndexes():
                return
        pick()
        finish_layouts()
        if shown := [each for each in detail.findChildren(MoreButton) if each.isVisible()]:
            min(shown, key=lambda each: each.below().y()).open_menu_at(surface.mapToGlobal(point))

    widget.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
    widget.customContextMenuRequested.connect(open_at)
