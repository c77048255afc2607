"""Fields that are edited in place. Each saves as it is typed in, when it is left, and before anything else happens."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QFontMetrics, QKeyEvent, QKeySequence, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)

from orxdesk.actions.action import LONGEST_SENTENCE, MOST
from orxdesk.lazy import lazy_imports
from orxdesk.sheets.blocks import Value
from orxdesk_ui.autosave import TypingRun
from orxdesk_ui.desk import Desk
from orxdesk_ui.theme.fonts import px, title
from orxdesk_ui.widgets.basics import restyle, tip
from orxdesk_ui.widgets.buttons import ENTER_KEYS, Button, claim_space_key
from orxdesk_ui.widgets.flow_layout import FlowLayout
from orxdesk_ui.widgets.markdown.secret_tint import SecretTint

with lazy_imports():
    from orxdesk_ui.widgets.markdown.link_actions import follow_any
    from orxdesk_ui.widgets.markdown.rendered_view import RenderedView

T = TypeVar("T")


class Binding(QObject, Generic[T]):
    """Ties an editor to a `Value`. What is typed goes to the value that was showing when it was typed."""

    def __init__(self, desk: Desk, editor: QWidget, read: Callable[[], T], write: Callable[[T], object]) -> None:
        super().__init__(editor)
        self._desk, self._read, self._write = desk, read, write
        self._value: Value[T] | None = None
        self._shown = read()
        self._saving = False
        self._run = TypingRun(desk)
        self._has_autosaved = False
        desk.saving.connect(self.save)
        desk.autosaving.connect(self._autosave)
        editor.installEventFilter(self)
        if not desk.audience.is_gm and isinstance(editor, QLineEdit | QPlainTextEdit | QAbstractSpinBox):
            editor.setReadOnly(True)

    @property
    def edited(self) -> bool:
        return self._value is not None and self._read() != self._shown

    def show(self, value: Value[T]) -> None:
        if self._saving or not (self.edited or self._has_autosaved):
            self._value = value
            self._revert()

    def save(self) -> None:
        if self._saving or not (self.edited or self._has_autosaved) or not (self._value and self._value.change):
            return
        self._saving, failures = True, self._desk.file_failures
        try:
            self._run.finish(self._send)
        finally:
            self._saving = False
        # If the file failed, the words stay on screen to be tried again.
        if self._desk.file_failures == failures:
            self._has_autosaved = False
            self._revert()

    def _autosave(self) -> None:
        if not self._saving and (self.edited or self._has_autosaved):
            self._has_autosaved = True
            self._run.autosave(self._read(), self._send)

    def _send(self) -> None:
        if self._value and self._value.change and self.edited:
            self._desk.run(self._value.change(self._read()))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.lostFocus() and event.reason() != Qt.FocusReason.PopupFocusReason:
            self.save()
        elif isinstance(event, QKeyEvent):
            if event.type() == QEvent.Type.KeyPress and event.key() == Qt.Key.Key_Escape:
                self._revert()
                self.save()
            # With nothing typed, Undo and Redo are the campaign's and not the field's.
            history = event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)
            return history and event.type() == QEvent.Type.ShortcutOverride and not self.edited
        return False

    def _revert(self) -> None:
        if self._value is not None and self._read() != self._value.now:
            self._write(self._value.now)
        self._shown = self._read()


class LineField(QLineEdit):
    """A one-line field that is bound to a value in the campaign, and tints secret names."""

    _link_wanted = Signal()

    def __init__(self, desk: Desk, name: str, placeholder: str = "", *, role: str = "", bare: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setMaxLength(LONGEST_SENTENCE)
        self.setProperty("role", role)
        self.setProperty("bare", bare)
        self.binding = Binding[str](desk, self, self.text, self._write)
        self.returnPressed.connect(self.binding.save)
        self._link_wanted.connect(self._follow_link)
        self._desk, self.tint = desk, SecretTint(desk, self)
        if role not in ("banner", "title"):  # A name is only ever its letters.
            self.resting = RenderedView(desk, self)
        self._is_title = role == "title"
        if self._is_title:
            self.textChanged.connect(self._fit_title)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._is_title:
            self._fit_title()

    def _fit_title(self) -> None:
        """A title that would be cut off is set smaller."""
        if self.isVisible() or self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            is_long = QFontMetrics(title(20)).horizontalAdvance(self.text()) > self.width() - px(12)
            restyle(self, "long", is_long or None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (
            event.key() in ENTER_KEYS
            and event.modifiers() & Qt.KeyboardModifier.ControlModifier
            and "[[" in self.text()
        ):
            self._link_wanted.emit()
        else:
            super().keyPressEvent(event)

    def _follow_link(self) -> None:
        follow_any(self._desk, self.text(), self, self.mapToGlobal(self.rect().bottomLeft()))

    def _write(self, text: str) -> None:
        self.setText(text)
        self.setCursorPosition(0)


class TextField(QPlainTextEdit):
    """A field of several lines. It grows with its text, so that the page scrolls and not the field."""

    def __init__(self, desk: Desk, name: str, placeholder: str = "", *, lines: int = 3) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setTabChangesFocus(True)
        self.binding = Binding[str](desk, self, self.toPlainText, self.setPlainText)
        self.tint, self.resting = SecretTint(desk, self), (resting := RenderedView(desk, self))
        resting.laid_out.connect(fit_to_text(self, lines, lambda: resting.height))


def fit_to_text(editor: QPlainTextEdit, fewest_lines: int, least_height: Callable[[], int]) -> Callable[[], None]:
    """Keep an editor as tall as its text. Returns what fits it again, for when `least_height` changes."""

    def grow() -> None:
        lines = min(24, max(fewest_lines, int(editor.document().size().height())))
        editor.setFixedHeight(max(lines * editor.fontMetrics().lineSpacing(), least_height()) + px(22))

    editor.document().documentLayout().documentSizeChanged.connect(grow)
    grow()
    return grow


class NumberBox(QSpinBox):
    """A spin box without buttons. The wheel turns it only while it has the focus."""

    def __init__(self, name: str, low: int = 0, high: int = MOST, *, role: str = "", bare: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRange(low, high)
        self.setProperty("role", role)
        self.setProperty("bare", bare)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setFixedWidth(px(52))

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class NumberField(NumberBox):
    """A `NumberBox` that is bound to a value in the campaign."""

    def __init__(self, desk: Desk, name: str, low: int = 0, high: int = MOST, *, role: str = "figure") -> None:
        super().__init__(name, low, high, role=role, bare=True)
        self.binding = Binding[Any](desk, self, self._read, self._write)
        self.editingFinished.connect(self.binding.save)

    def _read(self) -> int | None:
        return None if self.specialValueText() and self.value() == self.minimum() else self.value()

    def _write(self, value: int | None) -> None:
        self.setSpecialValueText("–" if value is None else "")
        self.setValue(self.minimum() if value is None else value)


class DecimalField(QDoubleSpinBox):
    """A number with up to three decimals, bound to a value in the campaign. It shows no trailing zeros."""

    def __init__(self, desk: Desk, name: str, low: float, high: float) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setDecimals(3)
        self.setRange(low, high)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFixedWidth(px(80))
        self.binding = Binding[float](desk, self, self.value, self.setValue)
        self.editingFinished.connect(self.binding.save)

    def textFromValue(self, value: float) -> str:
        return super().textFromValue(value).rstrip(self.locale().zeroDigit()).removesuffix(self.locale().decimalPoint())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class CheckField(QCheckBox):
    def __init__(self, desk: Desk, text: str, hint: str = "") -> None:
        super().__init__(text)
        self.setAccessibleName(text)
        self.setToolTip(tip(hint))
        self.binding = Binding[bool](desk, self, self.isChecked, self.setChecked)
        self.clicked.connect(self.binding.save)
        self.setEnabled(desk.audience.is_gm)

    def event(self, event: QEvent) -> bool:
        return claim_space_key(event) or super().event(event)


class Dropdown(QComboBox):
    """A combo box of (value, label) pairs, which ignores the wheel."""

    def __init__(self, name: str, hint: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setToolTip(tip(hint))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(12)
        self.setMaxVisibleItems(20)
        self._choices: list[tuple[Any, str]] = []

    @property
    def chosen(self) -> Any:
        return self._choices[self.currentIndex()][0] if self.currentIndex() >= 0 else None

    def choose(self, value: Any) -> None:
        self.setCurrentIndex(next((n for n, (each, _) in enumerate(self._choices) if each == value), 0))

    def offer(self, choices: list[tuple[Any, str]]) -> None:
        """Set the choices. The present one stays chosen if it is among them; otherwise the first is."""
        if choices != self._choices:
            chosen, self._choices = self.chosen, choices
            self.clear()
            self.addItems([label for _, label in choices])
            self.choose(chosen)

    def event(self, event: QEvent) -> bool:
        return claim_space_key(event) or super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Segments(QWidget):
    """A few choices side by side, of which one is lit."""

    def __init__(self, choices: dict[Any, str], on_choice: Callable[[Any], object], *, role: str = "") -> None:
        super().__init__()
        self._on_choice = on_choice
        self.buttons = {value: self._button(value, label, role) for value, label in choices.items()}
        self.setLayout(FlowLayout(*self.buttons.values(), gap=4))
        self.chosen: Any = None
        self.choose(next(iter(choices)))

    def choose(self, chosen: Any) -> None:
        self.chosen = chosen
        for value, button in self.buttons.items():
            button.setChecked(value == chosen)

    def _button(self, value: Any, label: str, role: str) -> Button:
        def pick() -> None:
            self.choose(value)
            self._on_choice(value)

        button = Button(label, pick, role=role)
        button.setCheckable(True)
        return button


def enter(field: QLineEdit) -> None:
    """Focus a field and select its text, so that typing replaces it."""
    field.setFocus()
    field.selectAll()
