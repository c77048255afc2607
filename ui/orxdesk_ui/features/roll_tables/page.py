"""The campaign's roll tables and the built-in charts, with one of them beside the list."""

from typing import Any, cast

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit
from sqlalchemy import Connection

from orxdesk.actions.registry import games_shown, registry_of
from orxdesk.campaign import entities
from orxdesk.features.roll_tables import storage
from orxdesk.features.roll_tables.rules.charts import charts
from orxdesk.text import name_key, search_key, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.roll_tables.paste_form import DRAFT, PasteForm
from orxdesk_ui.features.roll_tables.table_view import TableView
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import Panel, column, row
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.commands import command
from orxdesk_ui.widgets.context_menu import share_more_menu
from orxdesk_ui.widgets.detail_pane import DetailPane
from orxdesk_ui.widgets.fields import enter
from orxdesk_ui.widgets.form_draft import saved_draft_keys
from orxdesk_ui.widgets.item_views.outline import Entry, Outline, section
from orxdesk_ui.widgets.page import Page


def _groups(db: Connection, wanted: str) -> dict[str, list[Entry]]:
    """The list's entries by heading, without charts that a table replaces or whose game is not played or `wanted`."""
    own = sorted(entities.of_kinds(db, [storage.KIND]), key=lambda table: search_key(table.name))
    taken = {name_key(table.name) for table in own}
    groups = {tr("Your tables"): [Entry(table.id, table.name) for table in own]}
    games = registry_of(db).games
    keys = {wanted, *(game.key for game in games_shown(db))}
    titles = {key: game.title for key, game in games.items() if key in keys} | {"any": tr("Any game")}
    for game, title in titles.items():
        names = [chart.name for key, chart in charts().items() if chart.game == game and key not in taken]
        groups[tr("{game}: built in", game=title)] = [Entry(name, name) for name in names]
    return groups


class TablesPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.list, self._filter, self._detail = Outline(tr("Tables")), QLineEdit(), DetailPane()
        self._groups: dict[str, list[Entry]] = {}
        self._game_wanted = ""
        self._form: PasteForm | None = None
        self._filter.setAccessibleName(tr("Filter"))
        self._filter.setPlaceholderText(tr("Filter by name"))
        self._filter.setClearButtonEnabled(True)
        self._filter.returnPressed.connect(self._open_first)
        self._filter.textChanged.connect(self._narrow)
        share_more_menu(self.list, self._detail)
        self.list.picked.connect(self._pick)
        new = Button(tr("New table"), self._open_form, icon="plus", role="primary", hint=tr("Type or paste a list."))
        side = Panel("left", column(new.editing(desk), self._filter, (self.list, 1), margin=10))
        side.setFixedWidth(px(256))
        self.setLayout(row(side, (self._detail, 1), gap=0))
        self.commands = [
            command(self, tr("&Roll on the Table"), self._roll, "Ctrl+R"),
            command(self, tr("&New Table…"), self._open_form, "Ctrl+Shift+A"),
            command(self, tr("&Paste a List as a Table…"), self._paste, "Ctrl+Shift+V"),
            command(self, tr("&Filter the Tables"), lambda: enter(self._filter), "Ctrl+F"),
        ]
        if DRAFT in saved_draft_keys(desk):
            self._show_form()

    @property
    def view(self) -> TableView | None:
        return self._detail.shown if isinstance(self._detail.shown, TableView) else None

    @property
    def selected(self) -> int | None:
        return self.view.key if self.view and isinstance(self.view.key, int) else None

    @property
    def to_show(self) -> int | str | None:
        return self.view.paper if self.view else None

    def refresh(self) -> None:
        self._groups = self.desk.read(_groups, self._game_wanted)
        if self.seen and self.view and self.view.key in self._keys():
            self.view.refresh()
            self._narrow()
        elif self._form and self._detail.shown is self._form:
            self._narrow()
        else:
            self._show_first()

    def reveal(self, entity_id: int) -> None:
        if entity_id in self._keys():
            self._show(entity_id)

    def show_chart(self, name: str) -> None:
        chart = charts()[name_key(name)]
        self._game_wanted = chart.game
        self._filter.clear()
        self.refresh()
        self._show(chart.name)

    def _roll(self) -> None:
        if self.view:
            self.view.roll()

    def _keys(self) -> list[Any]:
        return [entry.key for entries in self._groups.values() for entry in entries]

    def _show_first(self) -> None:
        self._show(self._keys()[0])

    def _show(self, key: int | str) -> None:
        if not self.view or self.view.key != key:
            self._detail.put(view := TableView(self.desk, key))
            view.copied.connect(self._begin_on)
            view.refresh()
        self._narrow()

    def _pick(self, key: int | str) -> None:
        if self.desk.save_fields():
            self._show(key)
            self.moved.emit()
        else:
            self._narrow()

    def _begin_on(self, table_id: int) -> None:
        self._filter.clear()
        self._pick(table_id)
        if self.view:
            self.view.grid.setFocus()

    def _open_first(self) -> None:
        if first := next((entry for entry in self.list.entries.rows if not entry.heading), None):
            self._pick(cast(int | str, first.key))
            self.list.setFocus()

    def _narrow(self) -> None:
        wanted = search_key(self._filter.text().strip())
        entries = [
            entry
            for title, group in self._groups.items()
            for entry in section(title, [entry for entry in group if wanted in search_key(entry.text)])
        ]
        self.list.show_entries(entries, self.view.key if self.view else None)

    def _open_form(self) -> None:
        if self.desk.save_fields():
            form = self._show_form()
            self._narrow()
            form.setFocus()

    def _show_form(self) -> PasteForm:
        if self._form is None:
            self._form = PasteForm(self.desk)
            self._form.made.connect(self._begin_on)
            self._form.cancelled.connect(self._show_first)
        self._detail.put(self._form, keep=True)
        return self._form

    def _paste(self) -> None:
        self._open_form()
        if self._form:
            self._form.text.appendPlainText(QGuiApplication.clipboard().text())
