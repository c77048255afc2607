"""The Herd view: a filter and a list of the horses at stud, or of those that have left."""

from PySide6.QtWidgets import QLineEdit, QWidget

from orxdesk.campaign import entities
from orxdesk.games.horse.rules.horse import Horse
from orxdesk.games.horse.rules.stud import Stud
from orxdesk.games.horse.sheets.sheet import line_of
from orxdesk.games.horse.storage import KIND
from orxdesk.text import search_key, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.games.horse.herd_tile import TileMaker
from orxdesk_ui.games.horse.herd_view import HerdView
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import ElidedLabel, Label, column, row
from orxdesk_ui.widgets.fields import Segments


class HerdPanel(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._stud, self._maker = desk, Stud(), TileMaker()
        self._selected: int | None = None
        self._followed: tuple[int, bool] | None = None
        """The picked horse and its list. The list follows when either changes."""
        self.view, self._search, self._nothing = HerdView(desk), QLineEdit(), Label("", "muted", wrap=True)
        self._lists = Segments({True: "", False: ""}, lambda _: self._fill(), role="chip")
        self._search.setAccessibleName(tr("Filter"))
        self._search.setPlaceholderText(tr("Filter by name, type or breeder"))
        self._search.setFixedWidth(px(230))
        self._search.textChanged.connect(self._fill)
        hint = ElidedLabel(
            tr("Drag a mare on to a stallion to breed them. Enter or a right-click offers more."), "small"
        )
        self.setFocusProxy(self.view)
        self.setLayout(column(row((self._lists, 1), self._search), self._nothing, (self.view, 1), hint))

    def show_stud(self, stud: Stud, selected: int | None) -> None:
        self._stud, self._selected, kept = stud, selected, len(stud.kept())
        self._lists.buttons[True].set_label(tr("At stud ({n})", n=kept))
        self._lists.buttons[False].set_label(tr("Retired, sold and dead ({n})", n=len(stud.horses) - kept))
        horse = stud.get(selected)
        before, self._followed = self._followed, (horse.id, horse.kept) if horse else None
        if self._followed != before:
            self._lists.choose(horse.kept if horse else True)
        self._fill()

    def _fill(self) -> None:
        stud, query = self._stud, search_key(self._search.text())

        def wanted(horse: Horse) -> bool:
            words = (
                horse.name,
                tr(horse.sex),
                line_of(stud, horse),
                stud.name_of(horse.breeder_id),
                stud.name_of(horse.owner_id),
            )
            return query in search_key(" ".join(words))

        listed = (horse for horse in stud.horses.values() if horse.kept == self._lists.chosen)
        horses = list(filter(wanted, listed) if query else listed)
        if self._lists.chosen:
            horses.sort(key=lambda horse: (not horse.adult, horse.adult and horse.mare, -horse.breeds_as.level))
        else:
            horses.reverse()
        portraits = self._desk.read(entities.portraits, KIND)
        self.view.show_tiles(self._maker.tiles(stud, horses, portraits), self._selected)
        self._nothing.say("" if horses else tr("No horse matches.") if query else tr("There are none."))
