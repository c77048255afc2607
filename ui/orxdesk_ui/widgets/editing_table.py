"""A table whose cells are edited in place, and which keeps what is typed in one as a field does."""

from PySide6.QtWidgets import QAbstractItemDelegate, QTableView, QWidget

from orxdesk_ui.desk import Desk


class EditingTable(QTableView):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._unwritten = False
        desk.saving.connect(self._save_open_editor)

    def commitData(self, editor: QWidget) -> None:
        failures = self._desk.file_failures
        super().commitData(editor)
        self._unwritten = self._desk.file_failures > failures

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        if not self._unwritten or hint == QAbstractItemDelegate.EndEditHint.RevertModelCache:
            self._unwritten = False
            super().closeEditor(editor, hint)

    def _save_open_editor(self) -> None:
        if (editor := self.indexWidget(self.currentIndex())) is not None:
            self.commitData(editor)
