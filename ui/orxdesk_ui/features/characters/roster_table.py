"""Characters in a table that can be sorted, with the GM's own fields as its columns."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QModelIndex, QPoint, QRect, QSortFilterProxyModel, Qt
from PySide6.QtWidgets import QHeaderView, QMenu
from sqlalchemy import Connection

from orxdesk.campaign import entities
from orxdesk.features.definitions.rules.structs import FieldDef, FieldType
from orxdesk.features.definitions.storage import field_set
from orxdesk.features.fields.storage import values_of_kind
from orxdesk.text import one_line, tr
from orxdesk_ui import preferences
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.characters.roster_rows import RosterRow, roster_lines
from orxdesk_ui.features.journal.folder_tree import natural_key
from orxdesk_ui.theme.fonts import px, sans
from orxdesk_ui.widgets.basics import tip
from orxdesk_ui.widgets.buttons import PopupButton
from orxdesk_ui.widgets.item_views.row_table import RowTable
from orxdesk_ui.widgets.item_views.rows_model import Index, RowsModel
from orxdesk_ui.widgets.menus import add_entry
from orxdesk_ui.widgets.row_drag import DropTarget, Spot

Role = Qt.ItemDataRole
_USUAL_FIELDS = 6
_WIDEST_COLUMN, _NARROWEST_LAST = 260, 90
# No field's key has a colon.
_PLAYER, _KIND, _GROUP, _STANDING = ":player", ":kind", ":group", ":standing"


class _Cell(NamedTuple):
    text: str = ""
    number: int | None = None
    """What it is sorted by, if not by its text."""


class _Row(NamedTuple):
    id: int
    cells: tuple[_Cell, ...]


class _Column(NamedTuple):
    title: str
    usual: bool
    """It is shown until the GM says otherwise."""


class _Model(RowsModel[_Row]):
    def show_rows(self, headings: Sequence[str], rows: Sequence[_Row]) -> None:
        if headings != self.headings:
            self.beginResetModel()
            self.headings, self.columns, self.rows = headings, len(headings), []
            self.endResetModel()
        self.sync(rows)

    def cell(self, row: _Row, column: int, role: int) -> Any:
        match role:
            case Role.DisplayRole:
                return row.cells[column].text
            case Role.ToolTipRole:
                return tip(row.cells[column].text)
            case Role.FontRole if column == 0:
                return sans(bold=True)
        return None


class _Sorted(QSortFilterProxyModel):
    def __init__(self, source: _Model) -> None:
        super().__init__(source)
        self._source = source
        self.setSourceModel(source)

    def lessThan(self, left: Index, right: Index) -> bool:
        a, b = (self._source.rows[index.row()].cells[index.column()] for index in (left, right))
        return (bool(a.text), a.number or 0, natural_key(a.text)) < (bool(b.text), b.number or 0, natural_key(b.text))


class RosterTable(RowTable, DropTarget):
    """A click or Enter opens a character's sheet. `columns_button` is for its owner to place."""

    def __init__(self, desk: Desk, name: str) -> None:
        self._desk, self._model = desk, _Model(desk, lambda row: row.id)
        self._sorted = _Sorted(self._model)
        super().__init__(name, self._sorted, ())
        self._model.setParent(self)
        self._characters: Sequence[RosterRow] = ()
        self._offered: dict[str, _Column] = {}
        self._shown: list[str] = []
        self.columns_button = PopupButton(tr("Columns"), self._offer_columns, icon="table-large", role="chip")
        header = self.horizontalHeader()
        header.setSectionsClickable(True)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setStretchLastSection(True)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorClearable(True)
        self.setSortingEnabled(True)
        self.setHorizontalScrollMode(RowTable.ScrollMode.ScrollPerPixel)
        self.clicked.connect(self._open)
        self.entered_on.connect(lambda: self._open(self.currentIndex()))

    def show_characters(self, characters: Sequence[RosterRow]) -> None:
        self._characters = characters
        self._offered = self._desk.read(self._columns)
        chosen = preferences.of_campaign("roster_columns", self._desk.campaign.path)
        self._shown = [key for key, column in self._offered.items() if chosen.get(key, column.usual)]
        headings = [tr("Name"), *(self._offered[key].title for key in self._shown)]
        self._model.show_rows(headings, self._desk.read(self._rows))
        for n in range(len(headings)):
            wanted = max(self.sizeHintForColumn(n) + px(14), self.horizontalHeader().sectionSizeHint(n))
            # The last column takes whatever is left.
            self.setColumnWidth(n, min(wanted, px(_WIDEST_COLUMN if n + 1 < len(headings) else _NARROWEST_LAST)))

    def show_up_to(self, most: int) -> None:
        """Be as tall as the rows, or as this many of them."""
        rows = min(most, self._model.rowCount()) * self.verticalHeader().defaultSectionSize()
        self.setFixedHeight(self.horizontalHeader().sizeHint().height() + rows + px(14))

    def spot_at(self, point: QPoint) -> Spot | None:
        corner = self.viewport().pos()
        if not (index := self.indexAt(point - corner)).isValid():
            return None
        area = QRect(0, self.rowViewportPosition(index.row()), self.viewport().width(), self.rowHeight(index.row()))
        return Spot(area.translated(corner), self._id_at(index))

    def _columns(self, db: Connection) -> dict[str, _Column]:
        """Every column that can be shown. Fields of several kinds share one if they have the same key."""
        kinds = dict.fromkeys(each.kind for each in self._characters)
        fields = {key: each for kind in kinds for key, each in field_set(db, kind).fields.items()}
        short = [key for key, each in fields.items() if each.type not in (FieldType.LIST, FieldType.TEXT)]
        usual = [key for key in (*short, *(key for key in fields if key not in short)) if not fields[key].secret]
        return {
            _PLAYER: _Column(tr("Player"), any(each.player for each in self._characters)),
            _KIND: _Column(tr("Kind"), len(kinds) > 1),
            _GROUP: _Column(tr("Group"), len({each.group for each in self._characters}) > 1),
            **{key: _Column(each.label, key in usual[:_USUAL_FIELDS]) for key, each in fields.items()},
            _STANDING: _Column(tr("At a glance"), len(fields) < _USUAL_FIELDS),
        }

    def _rows(self, db: Connection) -> list[_Row]:
        kinds, ids = {each.kind for each in self._characters}, [each.id for each in self._characters]
        with_fields = (kind for kind in kinds if field_set(db, kind).fields.keys() & self._shown)
        values = {kind: values_of_kind(db, kind, ids) for kind in with_fields}
        lines = roster_lines(db, self._characters) if _STANDING in self._shown else {}

        def cell(character: RosterRow, key: str) -> _Cell:
            if character.kind in values and key in (own := values[character.kind][character.id]).by_key:
                return _field_cell(db, own.fields.fields[key], own.by_key[key])
            common = {
                _PLAYER: character.player,
                _KIND: self._desk.registry.kinds[character.kind].title,
                _GROUP: character.group.name if character.group else "",
                _STANDING: lines.get(character.id, ""),
            }
            return _Cell(common.get(key, ""))

        return [
            _Row(each.id, (_Cell(each.name), *(cell(each, key) for key in self._shown))) for each in self._characters
        ]

    def _offer_columns(self, menu: QMenu) -> None:
        for key, column in self._offered.items():
            entry = add_entry(menu, column.title, partial(self._toggle, key))
            entry.setCheckable(True)
            entry.setChecked(key in self._shown)

    def _toggle(self, key: str) -> None:
        path = self._desk.campaign.path
        preferences.set_of_campaign(
            "roster_columns", path, preferences.of_campaign("roster_columns", path) | {key: key not in self._shown}
        )
        self.show_characters(self._characters)

    def _id_at(self, index: QModelIndex) -> int:
        return self._model.rows[self._sorted.mapToSource(index).row()].id

    def _open(self, index: QModelIndex) -> None:
        if index.isValid():
            self._desk.entity_wanted.emit(self._id_at(index))


def _field_cell(db: Connection, field: FieldDef, value: Any) -> _Cell:
    match field.type:
        case _ if value is None:
            return _Cell()
        case FieldType.GAUGE:
            return _Cell("/".join(str(each) for each in value.values() if each is not None), value["now"])
        case FieldType.CHECK:
            return _Cell(tr("yes") if value else "")
        case FieldType.LINK:
            return _Cell(target.name if (target := entities.get(db, value)) else "")
        case FieldType.LIST:
            return _Cell(", ".join(row["name"] for row in value))
    return _Cell(one_line(str(value)), value if isinstance(value, int) else None)
