"""The prompts in which a window's footer asks for text, real dice, or a yes or a no."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from orxdesk.actions.action import LONGEST_SENTENCE
from orxdesk.rules.dice.faces import FUDGE, die_name, faces_of
from orxdesk.rules.dice.source import Wanted
from orxdesk.text import tr
from orxdesk_ui.desk import DiceQuestion, TextQuestion, YesOrNoQuestion
from orxdesk_ui.keys import as_on_this_keyboard
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import Label, Panel, boxed, row
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.commands import command
from orxdesk_ui.widgets.dice.dice_view import DieFace, paint_face
from orxdesk_ui.widgets.flow_layout import FlowLayout
from orxdesk_ui.widgets.typing_guard import is_single_key

# = is + without Shift. 1 is left out, or the -1 of a script would be typed as two dice.
_FUDGE_KEYS = {"+": 1, "=": 1, "0": 0, "-": -1, "−": -1}


class _Question(Panel):
    """A prompt's panel. While it has the focus, no single key reaches the page behind it. Escape dismisses it."""

    _dismiss: Callable[[], None]

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and is_single_key(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._dismiss()


class Prompt(_Question):
    def __init__(self, dismiss: Callable[[], None], fields: list[QLineEdit], body: QWidget) -> None:
        self.fields, self._dismiss = fields, dismiss
        self.came_from = QApplication.focusWidget()
        buttons = Button(tr("Done"), self.accept, role="primary"), Button(tr("Cancel"), dismiss)
        super().__init__("prompt", row((body, 1), *buttons, margin=(12, 3)))
        self.setFocusProxy(fields[0])
        for field in fields:
            field.returnPressed.connect(self.accept)

    def accept(self) -> None:
        raise NotImplementedError


class YesOrNoPrompt(_Question):
    """Asks yes or no. Neither button has the focus at first, so an Enter meant for a die answers nothing."""

    def __init__(self, asked: YesOrNoQuestion, dismiss: Callable[[], None]) -> None:
        def answer(yes: bool) -> None:
            dismiss()
            asked.answer(yes)

        self.came_from = QApplication.focusWidget()
        question = asked.question
        self._dismiss, buttons = dismiss, row()
        text, cancel = Label(question.text, "strong", wrap=True), tr("Nothing of this has happened yet.")
        super().__init__("prompt", row((text, 1), buttons, margin=(12, 6)))
        # Every plain letter is some page's already.
        for words, keys, yes in ((question.yes, "Alt+Y", True), (question.no, "Alt+N", False)):
            action = command(self, words, partial(answer, yes), keys)
            button = Button(as_on_this_keyboard(f"{words} ({keys})"), action.trigger)
            button.setAccessibleName(words)
            buttons.addWidget(button)
        buttons.addWidget(button := Button(tr("Cancel (Esc)"), dismiss, hint=cancel))
        button.setAccessibleName(tr("Cancel"))
        self.setAccessibleName(question.text)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)


class TextPrompt(Prompt):
    def __init__(self, question: TextQuestion, dismiss: Callable[[], None]) -> None:
        self._answer = question.answer
        field = QLineEdit()
        field.setAccessibleName(question.prompt)
        field.setMaxLength(LONGEST_SENTENCE)
        field.setText(question.text)
        field.selectAll()
        super().__init__(dismiss, [field], boxed(row(Label(question.prompt, "strong"), field)))

    def accept(self) -> None:
        if text := self.fields[0].text().strip():
            self._dismiss()
            self._answer(text)


class DicePrompt(Prompt):
    """Asks for real dice. The focus moves on once no further digit could be meant, so a roll is typed in one go."""

    def __init__(self, question: DiceQuestion, dismiss: Callable[[], None]) -> None:
        self._question = question
        self._problem = Label("", "bad")
        self._moved_to: QLineEdit | None = None
        fields = [self._field(die) for die in question.wanted]
        asks = [
            boxed(row(_Shape(d.sides), Label(d.purpose), f, 8, gap=5))
            for d, f in zip(question.wanted, fields, strict=True)
        ]
        super().__init__(dismiss, fields, boxed(FlowLayout(Label(tr("Your dice:"), "strong"), *asks, self._problem)))

    def accept(self) -> None:
        faces = []
        for die, field in zip(self._question.wanted, self.fields, strict=True):
            text = field.text().strip()
            if (face := _typed_face(die.sides, text)) is None:
                self._problem.setText(_faces_hint(die.sides) if text or die.sides == FUDGE else "")
                field.setFocus()
                field.selectAll()
                return
            faces.append(face)
        self._dismiss()
        self._question.answer(faces)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Ignore a Tab typed from habit, which would skip the die that the focus has just moved to."""
        moved_to, self._moved_to = self._moved_to, None
        if forwards and moved_to and moved_to is self.focusWidget() and not moved_to.text():
            return True
        return super().focusNextPrevChild(forwards)

    def _field(self, die: Wanted) -> QLineEdit:
        field = QLineEdit()
        field.setAccessibleName(f"{die.purpose}, {die_name(die.sides)}")
        field.setMaxLength(len(str(faces_of(die.sides)[-1])))
        field.setPlaceholderText("+ 0 −" if die.sides == FUDGE else "")
        field.setFixedWidth(px(42))
        field.setAlignment(Qt.AlignmentFlag.AlignCenter)

        def move_on(text: str) -> None:
            later = self.fields[self.fields.index(field) + 1 :]
            if die.sides == FUDGE:
                if text not in _FUDGE_KEYS:
                    field.clear()
                    self._problem.setText(_faces_hint(FUDGE) if text.strip() else "")
                elif later:
                    later[0].setFocus(Qt.FocusReason.TabFocusReason)
                    self._moved_to = later[0]
            elif not text[:1].isdecimal():
                field.clear()
            elif later and not (text.isdecimal() and 0 < int(text) * 10 <= die.sides):
                # A digit that would make the face too big, or a space, belongs to the next die.
                spills = len(text) > 1 and not (text.isdecimal() and int(text) <= die.sides)
                field.setText(text[:-1] if spills else text)
                later[0].setFocus(Qt.FocusReason.TabFocusReason)
                self._moved_to = later[0]
                if spills:
                    later[0].insert(text[-1])

        field.textEdited.connect(move_on)
        return field


def _typed_face(sides: int, text: str) -> int | None:
    """The face that the text stands for, if the die has one."""
    if sides == FUDGE:
        return _FUDGE_KEYS.get(text)
    if text == "0" and sides == 10:
        return 10  # Most d10s show a 0 for ten.
    return int(text) if text.isdecimal() and int(text) in faces_of(sides) else None


def _faces_hint(sides: int) -> str:
    if sides == FUDGE:
        return tr("A dF shows + or −. Type 0 for a blank.")
    return tr("A d{sides} shows 1 to {sides}.", sides=sides)


class _Shape(QWidget):
    def __init__(self, sides: int) -> None:
        super().__init__()
        self._face = DieFace(sides=sides, colour="muted", look="outline")
        self.setFixedSize(px(34), px(34))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_face(painter, QRectF(self.rect()), self._face)
