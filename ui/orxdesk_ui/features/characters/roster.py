"""The list of characters, under their groups: a portrait, a name, and how each stands."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from operator import attrgetter

from PySide6.QtCore import QModelIndex, QPoint, QRect, QRectF, QSignalBlocker, QSize, QSortFilterProxyModel, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from orxdesk.campaign.file import FileProblem
from orxdesk.campaign.rowlog import ChangeSet
from orxdesk.lazy import lazy_imports
from orxdesk.text import search_key, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.characters.roster_rows import RosterRow, roster_lines, roster_rows
from orxdesk_ui.features.sheets.portrait import paint_portrait, portrait_pixmap
from orxdesk_ui.manifest import ui_of
from orxdesk_ui.theme.colours import colour
from orxdesk_ui.theme.fonts import px, sans, title
from orxdesk_ui.theme.icons import paint_icon
from orxdesk_ui.widgets.item_views.rows_model import Index, RowsModel
from orxdesk_ui.widgets.item_views.uniform_list import UniformList
from orxdesk_ui.widgets.row_drag import Dragged, DropTarget, RowDrag, Spot

with lazy_imports():
    from orxdesk.features.fields.changes import changes_only_values
    from orxdesk.features.groups.actions import JoinGroup
_CHEVRON = 28
"""How wide the end of a group's row is that folds it."""


class _CharacterDelegate(QStyledItemDelegate):
    def __init__(self, view: "Roster", desk: Desk) -> None:
        super().__init__(view)
        self._view, self._desk = view, desk

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(px(100), px(54 if self._view.row_at(index).alive else 98))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        character, rect, state = self._view.row_at(index), option.rect.adjusted(1, 1, -1, -1), option.state
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self._view.is_indented(character):
            painter.fillRect(option.rect.left() + px(6), option.rect.top(), 2, option.rect.height(), colour("line"))
            rect.setLeft(rect.left() + px(12))
        selected, hovered = state & QStyle.StateFlag.State_Selected, state & QStyle.StateFlag.State_MouseOver
        painter.setBrush(colour("chosen") if selected else colour("hover", float(bool(hovered))))
        painter.setPen(colour("accent", float(bool(state & QStyle.StateFlag.State_HasFocus))))
        painter.drawRoundedRect(rect, 6, 6)
        picture = QRectF(rect.left() + 6, rect.top() + 6, px(36), px(40))
        if character.is_group:
            self._paint_group_signs(painter, picture, rect, folded=character.id in self._view.folded)
            rect.setRight(rect.right() - px(_CHEVRON) + px(6))
        else:
            game = ui_of(self._desk.registry, self._desk.registry.game_of_kind[character.kind])
            fallback = game.icon if character.alive else "grave-stone"
            paint_portrait(painter, picture, portrait_pixmap(self._desk, character.portrait), fallback)
        text = QRect(int(picture.right()) + 9, rect.top() + 6, 0, px(21))
        text.setRight(rect.right() - 4)
        painter.setFont(title(15))
        painter.setPen(colour("text"))
        painter.drawText(
            text, painter.fontMetrics().elidedText(character.name, Qt.TextElideMode.ElideRight, text.width())
        )
        painter.setFont(sans(11))
        painter.setPen(colour("muted"))
        line = self._view.lines.get(character.id, "")
        lines = 1 if character.alive else 4
        room = text.width() if character.alive else int(text.width() * lines * 0.85)
        fitted = QFontMetrics(sans(11)).elidedText(line, Qt.TextElideMode.ElideRight, room)
        below = QRect(text.left(), text.bottom() + 2, text.width(), px(16) * lines)
        painter.drawText(below, Qt.TextFlag.TextSingleLine if character.alive else Qt.TextFlag.TextWordWrap, fitted)
        painter.restore()

    def _paint_group_signs(self, painter: QPainter, picture: QRectF, rect: QRect, *, folded: bool) -> None:
        sign, chevron = QRectF(0, 0, px(26), px(26)), QRectF(0, 0, px(18), px(18))
        sign.moveCenter(picture.center())
        chevron.moveCenter(QPoint(rect.right() - px(_CHEVRON) // 2, rect.center().y()))
        paint_icon(painter, "account-group", sign, colour("accent"))
        paint_icon(painter, "chevron-right" if folded else "chevron-down", chevron, colour("muted"))


class Roster(UniformList, DropTarget):
    """Items are dropped on its rows, and its characters are dragged to a group. Left and Right fold a group."""

    picked = Signal(int)
    # The work is done in a slot, where an exception is reported.
    _painting = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._alive, self._query = desk, True, ""
        self.everyone: Mapping[int, RosterRow] = {}
        """By id, whether listed or not."""
        self.dead = 0
        """How many of them."""
        self.listed = RowsModel[RosterRow](self, attrgetter("id"), attrgetter("name"))
        self.lines: dict[int, str] = {}
        """What stands under a name, by id. Only those that come into sight are worked out."""
        self._changed: frozenset[int] | None = None
        """Those whose `lines` may be out of date. None stands for everyone."""
        self.folded: frozenset[int] = frozenset()
        """The groups whose members are out of sight, unless something is being looked for."""
        RowDrag(self.viewport(), self._dragged)
        # It filters nothing. It counts the rows once, where the view would ask Python twice for each that it lays out.
        proxy = QSortFilterProxyModel(self)
        proxy.setSourceModel(self.listed)
        self.setModel(proxy)
        self.setItemDelegate(_CharacterDelegate(self, desk))
        self.setAccessibleName(tr("Characters"))
        self.setProperty("role", "roster")
        self.setMouseTracking(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.selectionModel().selectionChanged.connect(self._report)
        self._painting.connect(self._read_lines)

    def notice(self, changes: ChangeSet) -> None:
        """Note whose lines the next `refresh` must read again."""
        if self._changed is not None:
            self._changed = self._changed | changes.entities if changes_only_values(changes) else None

    def refresh(self) -> None:
        if (everyone := self._desk.read(roster_rows)) is not self.everyone:
            self.everyone, self.dead = everyone, sum(not row.alive for row in everyone.values())
            with QSignalBlocker(self):
                self.listed.sync(self._rows_to_list())
        before, changed, self._changed = self.lines, self._changed, frozenset()
        self.lines = {} if changed is None else {key: line for key, line in before.items() if key not in changed}
        if before:
            self._read_lines()
            for key in (key for key, line in self.lines.items() if line != before.get(key)):
                self.update(self._index_of(key))

    def narrow(self, *, alive: bool, query: str) -> None:
        if (alive, search_key(query)) != (self._alive, self._query):
            self._alive, self._query = alive, search_key(query)
            # The rows of the two lists differ in height, and a search can leave hundreds of gaps.
            self.listed.beginResetModel()
            self.listed.rows = self._rows_to_list()
            self.listed.endResetModel()

    def fold(self, group_id: int, *, folded: bool) -> None:
        if folded != (group_id in self.folded):
            self.folded ^= {group_id}
            self.listed.sync(self._rows_to_list())
            self.viewport().update()

    def mark(self, entity_id: int | None) -> None:
        """Show which is picked, without reporting it."""
        if [self.row_at(index).id for index in self.selectedIndexes()] != [entity_id]:
            with QSignalBlocker(self):
                self.setCurrentIndex(self._index_of(entity_id))

    def row_at(self, index: Index) -> RosterRow:
        return self.listed.rows[index.row()]

    def matching_characters(self) -> list[RosterRow]:
        """Those that the filter lets through, in folded groups too."""
        return [row for row in self._matching() if not row.is_group]

    def is_indented(self, row: RosterRow) -> bool:
        """Whether it stands under its group, which it does not in the graveyard or among the matches of a search."""
        return row.group is not None and self._alive and not self._query

    def spot_at(self, point: QPoint) -> Spot | None:
        if (index := self.indexAt(point - self.viewport().pos())).isValid():
            return Spot(self.visualRect(index).translated(self.viewport().pos()), self.row_at(index).id)
        return Spot(self.rect(), None)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._painting.emit()
        super().paintEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(point := event.position().toPoint())
        if index.isValid() and (row := self.row_at(index)).is_group and point.x() > self._chevron_left(index):
            self._fold_by_hand(row.id, folded=row.id not in self.folded)
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = self.row_at(self.currentIndex()) if self.currentIndex().isValid() else None
        group = row and (row if row.is_group else row.group if self.is_indented(row) else None)
        if group and event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._fold_by_hand(group.id, folded=event.key() == Qt.Key.Key_Left)
        else:
            super().keyPressEvent(event)

    def _matching(self) -> list[RosterRow]:
        kinds = self._desk.registry.kinds

        def matches(row: RosterRow) -> bool:
            title = kinds[row.kind].title if row.kind in kinds else ""
            return self._query in search_key(f"{row.name} {row.player} {title} {row.group.name if row.group else ''}")

        rows = [row for row in self.everyone.values() if row.alive == self._alive]
        return list(filter(matches, rows)) if self._query else rows

    def _rows_to_list(self) -> list[RosterRow]:
        rows = self._matching()
        return [row for row in rows if not (row.group and row.group.id in self.folded and self.is_indented(row))]

    def _index_of(self, entity_id: int | None) -> QModelIndex:
        return self.model().index(self.listed.index_of(entity_id).row(), 0)

    def _in_sight(self) -> list[RosterRow]:
        area = self.viewport().rect()
        first, last = (self.indexAt(point).row() for point in (area.topLeft(), area.bottomLeft()))
        return self.listed.rows[first : None if last < 0 else last + 1] if first >= 0 else []

    def _read_lines(self) -> None:
        unread = [row for row in self._in_sight() if row.id not in self.lines]
        if unread and not (self._desk.closed or self._desk.campaign.busy):
            with suppress(FileProblem):
                self.lines |= self._desk.read(roster_lines, unread)

    def _chevron_left(self, index: QModelIndex) -> int:
        return self.visualRect(index).right() - px(_CHEVRON)

    def _fold_by_hand(self, group_id: int, *, folded: bool) -> None:
        # The picked row must stay in sight.
        groups = (self.row_at(index).group for index in self.selectedIndexes())
        if folded and any(group and group.id == group_id for group in groups):
            self.setCurrentIndex(self._index_of(group_id))
        self.fold(group_id, folded=folded)

    def _dragged(self, point: QPoint) -> Dragged | None:
        if not (index := self.indexAt(point)).isValid() or (dragged := self.row_at(index)).is_group:
            return None

        def landing(spot: Spot) -> Callable[[], object] | None:
            target = self.everyone.get(spot.entity_id or 0)
            group = target and (target if target.is_group else target.group)
            if spot.key or group == dragged.group:
                return None
            return partial(self._desk.run, JoinGroup(name=dragged.id, group=group.id if group else None))

        return Dragged(dragged.name, landing)

    def _report(self) -> None:
        chosen: list[QModelIndex] = self.selectedIndexes()
        if chosen:
            self.picked.emit(self.row_at(chosen[0]).id)
