"""The bar that says why the campaign cannot be written or backed up, and offers ways to carry on."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Signal

from orxdesk.campaign import backups, copies
from orxdesk.campaign.backups import replacement
from orxdesk.lazy import lazy_imports
from orxdesk.refusal import Refusal
from orxdesk.text import tr
from orxdesk_ui import preferences
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.safety.backup_service import BackupService
from orxdesk_ui.widgets.background import waiting
from orxdesk_ui.widgets.basics import IconLabel, Label, Panel, column, row
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.flow_layout import FlowLayout

with lazy_imports():
    from orxdesk_ui.widgets import dialogs


class TroubleBar(Panel):
    file_wanted = Signal(Path)
    backups_wanted = Signal()
    restore_wanted = Signal(Path, Path)
    """A backup, and the campaign whose place it is to take."""

    def __init__(self, desk: Desk, service: BackupService) -> None:
        super().__init__("trouble")
        self._desk, self._service = desk, service
        self.message = Label("", "strong", wrap=True)
        self._put_back = self._button(tr("Put my version back"), self._restore_mine, "primary")
        self._find = self._button(tr("Find it…"), self._find_file)
        self._theirs = self._button(tr("Open the other version"), lambda: self.file_wanted.emit(desk.campaign.path))
        self._keep = self._button(tr("Keep this version"), service.keep_the_replacement)
        self._again = self._button(tr("Try again"), self._try_again, "primary")
        self._elsewhere = self._button(tr("Carry on in a new file…"), self._move_out)
        self._backups = self._button(tr("Backups…"), self.backups_wanted.emit)
        self._dismiss = self._button(tr("Dismiss"), service.forget_troubles)
        buttons = (self._put_back, self._find, self._theirs, self._keep, self._again, self._elsewhere, self._backups)
        ways = FlowLayout(*buttons, self._dismiss, gap=6)
        self.setLayout(
            row(IconLabel("alert-outline", "bad", 24), (column(self.message, ways, gap=6), 1), gap=12, margin=(14, 8))
        )
        self.hide()
        service.changed.connect(self._refresh)

    def _button(self, text: str, run: Callable[[], object], role: str = "") -> Button:
        def attempt() -> None:
            try:
                run()
            except Refusal as refusal:
                dialogs.tell(self, "orxdesk", str(refusal))

        return Button(text, attempt, role=role)

    def _refresh(self) -> None:
        service, there = self._service, self._desk.campaign.path.exists()
        replaced = service.replaced and not service.write_problem
        if service.rescued or replaced:
            sequel = tr("Nothing is lost: your version is kept as a backup.")
        elif service.displaced:
            sequel = tr("No backup of your version could be made, so carry on in a new file before you close.")
        else:
            sequel = tr("Whatever you type stays on screen.") if service.write_problem else ""
        problem = service.write_problem or service.backup_problem
        said = replacement.sentence(self._desk.campaign.path) if replaced else problem
        self.message.setText(f"{said} {sequel}".strip())
        for button, shown in (
            (self._put_back, service.rescued or replaced),
            (self._keep, replaced),
            (self._find, service.displaced and not there),
            (self._theirs, service.rescued and there),
            (self._again, service.write_problem and not service.displaced),
            (self._elsewhere, service.write_problem),
            (self._backups, not service.write_problem),
            (self._dismiss, not service.displaced and not replaced),
        ):
            button.setVisible(bool(shown))
        self.setVisible(said is not None)

    def _try_again(self) -> None:
        self._desk.say("")
        self._service.try_again()
        self._desk.save_fields()

    def _restore_mine(self) -> None:
        if rescued := self._service.rescued:
            path = self._desk.campaign.path
            self._service.wait()
            self._desk.campaign.close_readers()
            aside = waiting.working(self, tr("Putting it back…"), lambda: backups.restore(rescued.path, path))
            self._carry_on(path)
            if aside:
                self._desk.say(tr("Your version is back. The other is kept beside it as “{name}”.", name=aside.name))
        elif ours := self._service.replaced:
            self.restore_wanted.emit(ours.path, self._desk.campaign.path)

    def _find_file(self) -> None:
        if path := dialogs.choose_old_file(self):
            self._carry_on(path)

    def _move_out(self) -> None:
        suggested = copies.free_name(preferences.usual_folder() / self._desk.campaign.path.name, tr("continued"))
        if path := dialogs.choose_new_file(self, tr("Carry on in a new file"), suggested):
            self._service.recent_steps.rebuild(path)
            self._carry_on(path)

    def _carry_on(self, path: Path) -> None:
        left = self._desk.campaign.path
        self._desk.campaign.move_to(path)
        if not left.exists():
            preferences.forget_file(left.absolute())
        preferences.remember_file(path)
        self._service.back_up_soon()
        if self._desk.save_fields():
            self._desk.say(tr("Carrying on in {file}.", file=path))
