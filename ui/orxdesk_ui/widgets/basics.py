"""Labels, panels and layouts. A `role` picks a look from the style sheet."""

import html
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPlainTextEdit,
    QScrollArea,
    QSizePolicy,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from orxdesk_ui.keys import as_on_this_keyboard
from orxdesk_ui.theme.colours import colour
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.theme.icons import paint_icon

STRETCH = None
LayoutItem = QWidget | QLayout | tuple[QWidget | QLayout, int] | int | None
"""A widget or layout, alone or with its stretch; a gap in pixels; or `STRETCH`."""


def tip(*paragraphs: str | None) -> str:
    """A tooltip that shows its text as typed, wrapped."""
    return "".join(f"<p>{html.escape(as_on_this_keyboard(text))}</p>" for text in paragraphs if text)


def qt_length(text: str) -> int:
    """The length of a text as Qt counts it: in UTF-16 units, of which an emoji has two."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet selects on."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().polish(widget)
            widget.update()


def set_shown(widget: QWidget, shown: bool) -> None:
    """As `setVisible`, which would lay out all that holds the widget even if it was not hidden."""
    if not shown or widget.isHidden():
        widget.setVisible(shown)


class Label(QLabel):
    """A label that always shows its text as plain text."""

    def __init__(self, text: str = "", role: str = "", *, wrap: bool = False, hint: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        if role:
            self.setProperty("role", role)
        if wrap:
            self.setWordWrap(True)
        if hint:
            self.setToolTip(tip(hint))
        if role in ("pill", "alert"):
            self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def say(self, text: str) -> None:
        """Show this text, or hide if there is none. The label must have a parent by now."""
        self.setText(text)
        set_shown(self, bool(text))


class ElidedLabel(Label):
    """A one-line label that is cut short when space is short, and then has its whole text as a tooltip."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__("", role)
        self.whole = ""
        self.say(text)

    def say(self, text: str) -> None:
        if text != self.whole:
            self.whole = text
            self.updateGeometry()
            self._fit()

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.whole) + 4, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(px(30), super().sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self.setText(self.fontMetrics().elidedText(self.whole, Qt.TextElideMode.ElideRight, self.width()))
        self.setToolTip(tip(self.whole) if self.text() != self.whole else "")


def caption(text: str, hint: str = "") -> Label:
    """A small heading in capitals."""
    return Label(text.upper(), "caption", hint=hint)


class IconLabel(QWidget):
    """A decorative icon in a theme colour."""

    def __init__(self, name: str, tint: str = "text", size: int = 16) -> None:
        super().__init__()
        self._name, self._tint = name, tint
        self.setFixedSize(px(size), px(size))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_icon(painter, self._name, QRectF(self.rect()), colour(self._tint))


class Panel(QFrame):
    """A frame that the style sheet draws according to its `role`."""

    def __init__(self, role: str = "card", layout: QLayout | None = None) -> None:
        super().__init__()
        self.setProperty("role", role)
        if layout is not None:
            self.setLayout(layout)


def row(*parts: LayoutItem, gap: int = 8, margin: int | tuple[int, int] = 0) -> QHBoxLayout:
    layout = QHBoxLayout()
    _fill(layout, parts, gap, margin)
    return layout


def column(*parts: LayoutItem, gap: int = 8, margin: int | tuple[int, int] = 0) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, parts, gap, margin)
    return layout


def boxed(layout: QLayout) -> QWidget:
    """A layout as a widget, so that it can be hidden or scrolled as one."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolled(content: QWidget, area: QScrollArea | None = None) -> QScrollArea:
    """`content` in a transparent scroll area, which is a plain one unless another is given."""
    area = area or QScrollArea()
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    content.setObjectName("scrolled")
    content.setParent(area.viewport())

    def hand_over() -> None:
        # Qt would wrap all its text for three or four widths that it will never have.
        content.setAttribute(Qt.WidgetAttribute.WA_Resized)
        with layouts_paused(filter(None, [content.layout()])):
            area.setWidget(content)

    when_polished(area, hand_over)
    _Once(area, QEvent.Type.Resize).happened.connect(lambda: area.setWidgetResizable(True))
    return area


@contextmanager
def layouts_paused(layouts: Iterable[QLayout]) -> Iterator[None]:
    """Keep these layouts from being worked out for the length of a block."""
    paused = [layout for layout in layouts if layout.isEnabled()]
    for layout in paused:
        layout.setEnabled(False)
    try:
        yield
    finally:
        for layout in paused:
            layout.setEnabled(True)


def split(first: QWidget, second: QWidget, widths: list[int]) -> QSplitter:
    """Two widgets side by side, with a handle between them."""
    splitter = QSplitter(childrenCollapsible=False, handleWidth=3)
    for side in (first, second):
        side.hide()  # A splitter measures at once whatever is not hidden.
        splitter.addWidget(side)

    def show_sides() -> None:
        first.show()
        second.show()
        splitter.setSizes(widths)

    when_polished(splitter, show_sides)
    return splitter


class _Once(QObject):
    """Signals just before a widget first gets an event of one type."""

    happened = Signal()

    def __init__(self, widget: QWidget, awaited: QEvent.Type) -> None:
        super().__init__(widget)
        self._awaited = awaited
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == self._awaited:
            watched.removeEventFilter(self)
            self.deleteLater()
            self.happened.emit()
        return False


def when_polished(widget: QWidget, run: Callable[[], object]) -> None:
    """Call `run` once, just before the widget is first measured or shown.

    It is for whatever measures widgets while they are being put together. They have no style until they are in a
    window, so the measure would be wrong, and would have to be taken again.
    """
    _Once(widget, QEvent.Type.Polish).happened.connect(run)


def centred(content: QWidget | QLayout, widest: int, margin: int = 20) -> QWidget:
    """A column that grows up to `widest`, in the middle of whatever is left."""
    inner = content if isinstance(content, QWidget) else boxed(content)
    inner.setMaximumWidth(px(widest))
    return boxed(row(STRETCH, (inner, 1000), STRETCH, gap=0, margin=margin))


def theme_changed(event: QEvent) -> bool:
    return event.type() == QEvent.Type.StyleChange


def _fill(layout: QBoxLayout, parts: tuple[LayoutItem, ...], gap: int, margin: int | tuple[int, int]) -> None:
    across, down = margin if isinstance(margin, tuple) else (margin, margin)
    layout.setContentsMargins(across, down, across, down)
    layout.setSpacing(gap)
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, int):
            layout.addSpacing(item)
        elif isinstance(item, QWidget):
            layout.addWidget(item, stretch)
        else:
            layout.addLayout(item, stretch)


def text_of(editor: QPlainTextEdit) -> str:
    """An editor's text. Unlike `toPlainText`, this keeps no-break spaces."""
    raw = editor.document().toRawText()
    return raw.replace("\u2029", "\n").replace("\u2028", "\n").encode(errors="replace").decode()
