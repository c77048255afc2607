"""A note's folder and its date, each a chip with a menu."""

from functools import partial

from PySide6.QtWidgets import QMenu

from orxdesk.actions.dates import date_reply
from orxdesk.actions.things import Set
from orxdesk.campaign import settings
from orxdesk.campaign.notes import storage
from orxdesk.campaign.notes.storage import Note
from orxdesk.rules.calendar import Date
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.journal.folder_tree import natural_key, paths_to
from orxdesk_ui.widgets.buttons import PopupButton
from orxdesk_ui.widgets.date_prompt import ask_for_date
from orxdesk_ui.widgets.menus import add_entry

_SEASONS_OFFERED = 6


class _NoteChip(PopupButton):
    def __init__(self, desk: Desk, icon: str, hint: str) -> None:
        super().__init__("", self._fill_for_note, icon=icon, role="chip", hint=hint)
        self.editing(desk)
        self.desk = desk
        self._note: Note | None = None

    def show_note(self, note: Note) -> None:
        self._note = note
        name, label = self.words(note)
        self.set_label(label, widest=250)
        self.setAccessibleName(name)

    def words(self, note: Note) -> tuple[str, str]:
        """Its name, and what it shows."""
        raise NotImplementedError

    def fill(self, menu: QMenu, note: Note) -> None:
        raise NotImplementedError

    def change(self, note: Note, field: str, value: object) -> None:
        self.desk.run(Set(name=note.id, values={field: value}))

    def _fill_for_note(self, menu: QMenu) -> None:
        if self._note:
            self.fill(menu, self._note)


class FolderChip(_NoteChip):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "folder-outline", tr("Move it to another folder"))

    def words(self, note: Note) -> tuple[str, str]:
        return tr("Folder"), note.folder or tr("No folder")

    def fill(self, menu: QMenu, note: Note) -> None:
        move = partial(self.change, note, "folder")
        add_entry(menu, tr("A new folder…"), lambda: self.desk.ask(tr("Folder, such as Places/Inns"), move))
        menu.addSeparator()
        folders = {path for folder in self.desk.read(storage.folders) for path in paths_to(folder)}
        for folder in ["", *sorted(folders, key=natural_key)]:
            add_entry(menu, folder or tr("No folder"), partial(move, folder)).setEnabled(folder != note.folder)


class DateChip(_NoteChip):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "bell-outline", tr("A dated note comes up as a reminder when its time arrives."))

    def words(self, note: Note) -> tuple[str, str]:
        label = tr("{date} (done)", date=note.date) if note.done else str(note.date)
        return tr("Reminder"), label if note.date else tr("No reminder")

    def fill(self, menu: QMenu, note: Note) -> None:
        date, seasons = self.desk.read(settings.date), self.desk.read(settings.seasons_a_year)
        if (today := self.desk.read(settings.today)).is_day:
            add_entry(menu, tr("Today"), partial(self._set, note, today), str(today))
            tomorrow = today.calendar.date_at(today.ordinal + 1)
            add_entry(menu, tr("Tomorrow"), partial(self._set, note, tomorrow), str(tomorrow))
        for n in range(_SEASONS_OFFERED):
            add_entry(menu, str(date) if n else tr("{date} (now)", date=date), partial(self._set, note, date))
            date = date.next(seasons)
        add_entry(menu, tr("Another date…"), partial(ask_for_date, self.desk, partial(self._set, note)))
        if note.date:
            menu.addSeparator()
            done = tr("Remind me again") if note.done else tr("Done: remind me no more")
            add_entry(menu, done, partial(self.change, note, "done", not note.done))
            add_entry(menu, tr("No reminder"), partial(self.change, note, "date", None))

    def _set(self, note: Note, date: Date) -> None:
        """Date the note. In the past it is history, and so is not due."""
        is_past = date.days.stop <= self.desk.read(settings.today).ordinal
        self.desk.run(Set(name=note.id, values={"date": date_reply(date)} | ({"done": True} if is_past else {})))
