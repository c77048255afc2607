"""A list of completions under a line."""

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtWidgets import QCompleter, QLineEdit

from orxdesk_ui.theme.style import style_window


class Completer(QCompleter):
    """Offers those of `texts` that begin with what is typed, or with `anywhere` that contain it, in any case."""

    def __init__(self, line: QLineEdit, texts: QStringListModel, *, anywhere: bool = False) -> None:
        super().__init__(texts, line)
        self.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        if anywhere:
            self.setFilterMode(Qt.MatchFlag.MatchContains)
        line.textEdited.connect(self._style_popup)

    def _style_popup(self) -> None:
        # Qt makes the list when it is first asked for, and gives it no parent to take the theme from.
        if popup := self.popup():
            popup.setProperty("role", "places")
            popup.setProperty("floating", True)
            style_window(popup)
