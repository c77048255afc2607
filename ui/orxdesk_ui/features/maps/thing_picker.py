"""The popup that asks what a pin leads to."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget
from sqlalchemy import Connection

from orxdesk.campaign.notes import links, search
from orxdesk.rules.naming import LONGEST_NAME
from orxdesk.text import name_key, one_line, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import Panel, caption, column
from orxdesk_ui.widgets.item_views.place_list import PlaceList
from orxdesk_ui.widgets.item_views.rows_model import RowsModel
from orxdesk_ui.widgets.markdown.link_actions import distinct_label

_MOST = 6
_Choice = tuple[str, Callable[[], object]]


class ThingPicker(Panel):
    """Typing finds things by name. With `make`, it also offers a new note of the typed name."""

    closed = Signal()

    def __init__(
        self,
        desk: Desk,
        owner: QWidget,
        number: int,
        at: QPoint,
        pick: Callable[[int], object],
        make: Callable[[str], object] | None = None,
    ) -> None:
        self._desk, self._pick, self._make = desk, pick, make
        self.query, self.list = QLineEdit(), PlaceList(tr("Matches"))
        title = tr("Pin {number} leads to", number=number)
        super().__init__("card", column(caption(title), self.query, (self.list, 1), margin=10))
        self.setParent(owner, Qt.WindowType.Popup)
        self.setProperty("marked", True)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        self._choices = RowsModel[_Choice](self, id, lambda choice: choice[0])
        self.list.setModel(self._choices)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.clicked.connect(self._choose)
        self.query.setAccessibleName(title)
        self.query.setMaxLength(LONGEST_NAME)
        self.query.setPlaceholderText(
            tr("A name for its note, or any thing’s name") if make else tr("Any thing’s name")
        )
        self.query.textChanged.connect(self._offer)
        self.query.returnPressed.connect(lambda: self._choose(self.list.currentIndex()))
        self.query.installEventFilter(self)
        self._offer("")
        self.setFixedWidth(px(340))
        room = owner.screen().availableGeometry()
        x = at.x() + px(22) if at.x() + px(22) + self.width() <= room.right() else at.x() - px(22) - self.width()
        self.move(x, max(room.top(), min(at.y() - px(48), room.bottom() - px(100 + 32 * _MOST))))
        self.show()
        self.query.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            QApplication.sendEvent(self.list, event)
            return True
        return False

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def _offer(self, text: str) -> None:
        self._choices.sync(self._desk.read(self._found, one_line(text)))
        self.list.setCurrentIndex(self._choices.index(0, 0))
        self.list.setFixedHeight(len(self._choices.rows) * self.list.sizeHintForRow(0) + 2 * self.list.frameWidth())
        self.setFixedHeight(self.sizeHint().height())

    def _found(self, db: Connection, typed: str) -> list[_Choice]:
        """A thing of just that name comes first, then the new note, and then the other matches."""
        things = search.search(db, typed, _MOST, names_only=True) if typed else links.newest(db, _MOST)
        things = sorted(things, key=lambda thing: name_key(thing.name) != name_key(typed))
        found: list[_Choice] = [(f"{t.name}   ·   {distinct_label(db, t)}", partial(self._pick, t.id)) for t in things]
        if self._make:
            label = tr("A new note: “{name}”", name=typed) if typed else tr("A new note")
            namesakes = sum(name_key(thing.name) == name_key(typed) for thing in things)
            found.insert(namesakes, (label, partial(self._make, typed)))
        return found

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid():
            _, choose = self._choices.rows[index.row()]
            # Once closed, it could be deleted under its own key handler by anything that shows its progress.
            self.hide()
            self.deleteLater()
            choose()
