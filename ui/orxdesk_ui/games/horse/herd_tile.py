"""A horse's tile in the herd view: its text, model and delegate."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from orxdesk.games.horse.rules import breeding, schedule
from orxdesk.games.horse.rules.glossary import RollKind, Trait
from orxdesk.games.horse.rules.horse import CARRIED_QUARTERS, GROWS_AT, Horse
from orxdesk.games.horse.rules.stud import Stud
from orxdesk.games.horse.sheets.sheet import line_of
from orxdesk.text import listed, tr
from orxdesk.values import replace
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.sheets.portrait import portrait_pixmap
from orxdesk_ui.games.horse.painting import paint_emblem, sex_icon, write_line
from orxdesk_ui.theme.colours import colour
from orxdesk_ui.theme.fonts import px, sans, title
from orxdesk_ui.theme.icons import paint_icon
from orxdesk_ui.widgets.basics import tip
from orxdesk_ui.widgets.item_views.rows_model import Index, RowsModel


class HerdTile(Struct, frozen=True, kw_only=True):
    """The text and progress shown on one horse's tile."""

    horse: Horse
    portrait: str | None
    line: str
    detail: str
    state: str
    ready: bool = False
    progress: tuple[int, int] | None = None
    """Quarters done, and in all."""


class TileMaker:
    """Makes the tiles of a herd. While nothing changes but some horses' own rolls, the others keep their tiles."""

    def __init__(self) -> None:
        self._shared: object = None
        self._tiles: dict[int, HerdTile] = {}

    def tiles(self, stud: Stud, horses: Sequence[Horse], portraits: Mapping[int, str]) -> list[HerdTile]:
        mates, names = breeding.mates(stud), {key: horse.name for key, horse in stud.horses.items()}
        shared = replace(stud, horses={}, breeders={}), names, portraits, {key: m.id for key, m in mates.items()}
        kept = self._tiles if shared == self._shared else {}
        self._shared, self._tiles = shared, {}
        for horse in horses:
            is_kept = horse.id in kept and kept[horse.id].horse is horse
            self._tiles[horse.id] = kept[horse.id] if is_kept else _tile(stud, horse, portraits.get(horse.id), mates)
        return list(self._tiles.values())


def _tile(stud: Stud, horse: Horse, portrait: str | None, mates: Mapping[int, Horse]) -> HerdTile:
    traits = [tr("{trait}" if t in horse.evident else "({trait})", trait=t.label) for t in Trait if t in horse.traits]
    parents = " × ".join(each.name for each in filter(None, (stud.get(horse.dam_id), stud.get(horse.sire_id))))
    ready = horse.kept and horse.adult and horse.mare and breeding.is_ready(stud, horse)
    progress = None
    if horse.pregnancy:
        progress = horse.pregnancy.quarters, CARRIED_QUARTERS
    elif horse.kept and not horse.adult:
        progress = stud.clock - horse.born, GROWS_AT[RollKind.THIRD_YEAR]
    return HerdTile(
        horse=horse,
        portrait=portrait,
        line=line_of(stud, horse),
        detail=", ".join(traits) or parents,
        state=tr("Ready to breed") if ready else _state(stud, horse, mates),
        ready=ready,
        progress=progress,
    )


def _state(stud: Stud, horse: Horse, mates: Mapping[int, Horse]) -> str:
    if not horse.kept:
        born = stud.date_at(horse.born)
        return tr("Born in {year}", year=born.year_name) if born.year > 0 else tr("Born before year 1")
    dates = {due.occasion: due.date for due in schedule.due_for(stud, horse, mates)}
    if "birth" in dates:
        return tr("In foal, due {date}", date=dates["birth"].phrase)
    if "grading" in dates:
        return tr("Graded in {date}", date=dates["grading"].phrase)
    if not horse.mare:
        mares = [stud.horses[mare_id].name for mare_id, mate in mates.items() if mate.id == horse.id]
        return tr("Paired with {mares}", mares=listed(mares)) if mares else tr("At stud")
    if "conceiving" in dates and (mate := mates.get(horse.id)):
        return tr("To {mate} in {season}", mate=mate.name, season=dates["conceiving"].season_name)
    return tr("Receptive in {season}", season=dates["receptive"].season_name)


class HerdModel(RowsModel[HerdTile]):
    def cell(self, row: HerdTile, column: int, role: int) -> object:
        if role == Qt.ItemDataRole.ToolTipRole:
            hidden = tr("A trait in brackets is hidden from players.") if row.horse.traits - row.horse.evident else ""
            return tip(row.horse.name, row.line, row.detail, row.state, hidden)
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return f"{row.line}. {row.state}"
        return super().cell(row, column, role)


class HerdTileDelegate(QStyledItemDelegate):
    def __init__(self, view: QListView, tiles: HerdModel, desk: Desk) -> None:
        super().__init__(view)
        self._view, self._tiles, self._desk = view, tiles, desk

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        tile, rect = self._tiles.rows[index.row()], QRectF(option.rect).adjusted(0.5, 0.5, -7.5, -7.5)
        horse, state = tile.horse, QStyle.StateFlag
        selected, focused = option.state & state.State_Selected, option.state & state.State_HasFocus
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(colour("text" if focused else "accent" if selected else "line"))
        painter.setBrush(colour("chosen" if selected else "hover" if option.state & state.State_MouseOver else "card"))
        painter.drawRoundedRect(rect, 8, 8)
        emblem = QRectF(rect.left() + 8, rect.top() + 8, px(42), px(50))
        paint_emblem(painter, emblem, horse.level, portrait_pixmap(self._desk, tile.portrait))
        text = QRectF(emblem.right() + 8, rect.top() + 6, rect.right() - emblem.right() - 12, px(20))
        write_line(painter, text.adjusted(0, 0, -px(18), 0), horse.name, title(15))
        sign = QRectF(text.right() - px(18), text.top() + 2, px(15), px(15))
        paint_icon(painter, sex_icon(horse.mare), sign, colour("muted"))
        write_line(painter, text.translated(0, px(18)), tile.line, sans(11), "muted")
        write_line(painter, text.translated(0, px(33)), tile.detail, sans(11), "muted")
        self._paint_state(painter, tile, QRectF(emblem.left(), emblem.bottom() + 4, rect.width() - 16, px(18)))
        painter.restore()

    def _paint_state(self, painter: QPainter, tile: HerdTile, rect: QRectF) -> None:
        paired = tile.horse.standing and tile.horse.kept
        ink = "accent" if tile.ready else "text"
        write_line(painter, rect.adjusted(0, 0, -px(16) * paired, 0), tile.state, sans(12, bold=tile.ready), ink)
        if paired:
            paint_icon(
                painter, "link-variant", QRectF(rect.right() - px(14), rect.top() + 2, px(14), px(14)), colour("muted")
            )
        if tile.progress:
            done, steps = tile.progress
            pitch = (rect.width() + 2) / steps
            for n in range(steps):
                step = QRectF(rect.left() + n * pitch, rect.bottom() + 2, pitch - 2, 3)
                painter.fillRect(step, colour("good" if n < done else "line"))
