"""What an empty page shows: what it is for, and the first step."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QWidget

from orxdesk_ui.widgets.basics import STRETCH, IconLabel, Label, centred, column, row
from orxdesk_ui.widgets.flow_layout import FlowLayout


class EmptyState(QWidget):
    def __init__(self, icon: str, title: str, text: str, *steps: QWidget) -> None:
        super().__init__()
        self.heading, self.body = Label(title, "title", wrap=True), Label(text, "muted", wrap=True)
        for label in (self.heading, self.body):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.steps = FlowLayout(*steps, gap=8, centred=True)
        content = column(row(STRETCH, IconLabel(icon, "muted", 44), STRETCH), self.heading, self.body, 6, self.steps)
        self.setLayout(column(STRETCH, centred(content, 480, margin=8), STRETCH))

    @property
    def first_step(self) -> QAbstractButton | None:
        return next((each for each in self.findChildren(QAbstractButton) if each.isVisible()), None)
