"""The Orders page: who has sent theirs, what they are, and the reports that ask for the next."""

from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication, QFileDialog

from orxdesk.actions.action import Reply
from orxdesk.campaign import settings
from orxdesk.games.realm.orders import reply, storage
from orxdesk.games.realm.orders.fate import Fate
from orxdesk.games.realm.orders.senders import Sender
from orxdesk.refusal import Refusal
from orxdesk.text import counted, listed, tr
from orxdesk_ui import preferences
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.calendar.chip import end_season
from orxdesk_ui.features.importing import file_dialogs
from orxdesk_ui.features.printing.options_panel import remembered_options
from orxdesk_ui.games.realm.orders import roster
from orxdesk_ui.games.realm.orders.report_files import write_reports
from orxdesk_ui.games.realm.orders.review import Review
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.background import waiting
from orxdesk_ui.widgets.basics import Label, Panel, boxed, column, row
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.commands import campaign_wide, command, page_button
from orxdesk_ui.widgets.empty_state import EmptyState
from orxdesk_ui.widgets.fields import Segments
from orxdesk_ui.widgets.flow_layout import FlowLayout
from orxdesk_ui.widgets.item_views.row_table import RowTable
from orxdesk_ui.widgets.page import Page

_FOLDER = "reports/folder"
_PURPOSE = tr("Rivals each get a turn report, and send back sealed orders, which all take effect as the season ends.")


class OrdersPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._picked: Sender | None = None
        self._syncing = False
        self._roster = roster.RosterModel(self)
        self.senders = RowTable(tr("Who sends orders"), self._roster, (90, None, 110))
        self.senders.selectionModel().currentRowChanged.connect(self._pick)
        self._season = Segments({False: tr("This season"), True: tr("Last season")}, lambda _: self.refresh())
        self._date, self._awaited = Label(role="title", wrap=True), Label(role="muted", wrap=True)
        self.review = Review(desk)
        self.review.finder.field.textEdited.connect(self._take_if_pasted)
        reports = command(self, tr("Make Reports…"), self._make_reports, "Ctrl+Shift+R", "file-export-outline")
        paste = command(self, tr("Paste Orders"), self._paste, icon="script-text-outline")
        files = command(self, tr("Open Orders…"), desk.import_wanted.emit, icon="file-import-outline")
        end = campaign_wide(command(self, tr("End the Season"), self._end_season, "Ctrl+E", "calendar-sync-outline"))
        self.commands = [reports, paste, files, end, *self.review.commands]
        self._reports = page_button(reports, "primary")
        self._add_players = Button(
            tr("Add the players"), lambda: desk.page_wanted.emit("players"), icon="domino-mask", role="primary"
        )
        buttons = FlowLayout(self._add_players, self._reports, *map(page_button, (paste, files, end)), gap=6)
        left = Panel("left", column(self._date, self._awaited, buttons, 6, self._season, (self.senders, 1), margin=16))
        left.setMaximumWidth(px(450))
        self._body = boxed(row((left, 4), (self.review, 5), gap=0))
        first = Button(tr("Make a map"), lambda: desk.page_wanted.emit("realm.map"), role="primary")
        self._empty = EmptyState("script-text-outline", tr("No sides yet"), _PURPOSE, first)
        self.setLayout(column(self._body, self._empty))

    def refresh(self) -> None:
        now = self.desk.read(roster.load, last=False)
        lines = self.desk.read(roster.load, last=True) if self._season.chosen else now
        self._body.setVisible(bool(now))
        self._empty.setVisible(not now)
        self._date.setText(tr("Orders for {date}", date=self.desk.read(settings.date)))
        self._awaited.setText(_standing(now))
        has_players = any(line.player for line in now)
        self._add_players.setVisible(not has_players)
        self._reports.setVisible(has_players)
        self._syncing = True
        self._roster.sync(lines)
        self.senders.selectRow(max(0, self._roster.index_of(self._picked).row()))
        self._syncing = False
        self._pick()

    def _pick(self) -> None:
        if not self._syncing:
            at = self.senders.currentIndex().row()
            line = self._roster.rows[at] if at >= 0 else None
            self._picked = line.sender if line else self._picked
            self.review.show_line(line, editable=not self._season.chosen)

    def _end_season(self) -> None:
        end_season(self, self.desk, self._sum_up)

    def _sum_up(self, ended: Reply) -> None:
        """In place of every line that the season told, which would not fit the footer."""
        fates = [entry.fate for each in self.desk.read(storage.of_last_season) for entry in each.entries]
        begins = ended.get("headline") or tr("{date} begins.", date=self.desk.read(settings.date))
        done = tr("Orders carried out: {n} of {all}.", n=fates.count(Fate.DONE), all=len(fates)) * bool(fates)
        self.desk.say(" ".join(filter(None, (begins, done, tr("Now make the reports.")))))

    def _paste(self) -> None:
        file_dialogs.preview_text(self.desk, QApplication.clipboard().text(), self)

    def _take_if_pasted(self, text: str) -> None:
        if reply.has_reply(text):
            self.review.finder.field.clear()
            self._paste()

    def _make_reports(self) -> None:
        if not any(line.player for line in self.desk.read(roster.load, last=False)):
            self.desk.refuse(tr("No player plays a side or a domain yet. Add them on the Players page."))
            return
        usual = str(QSettings().value(_FOLDER, preferences.usual_folder()))
        if not (
            self.desk.save_fields()
            and (place := QFileDialog.getExistingDirectory(self, tr("Where to put the reports"), usual))
        ):
            return
        QSettings().setValue(_FOLDER, place)
        try:
            with waiting.progress(self, tr("Making the reports…"), after_ms=300) as progress:
                folder, count = write_reports(self.desk.campaign, Path(place), remembered_options(), progress)
        except Refusal as refusal:
            self.desk.refuse(str(refusal))
        else:
            made = counted(count, "{n} report is in", "{n} reports are in")
            self.desk.say(tr("{made} {folder}. Send each player only their own.", made=made, folder=folder))


def _standing(lines: list[roster.Line]) -> str:
    if not any(line.player for line in lines):
        return tr("No player plays a side or a domain yet. Each one who does gets a report.")
    if awaited := dict.fromkeys(line.player for line in lines if line.is_awaited):
        return tr("Waiting for {players}.", players=listed(awaited))
    return tr("Everybody has sent theirs. Ctrl+E ends the season, and carries them out.")
