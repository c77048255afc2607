"""Tints what players will not see in any text editor, says why, and offers to let a name through."""

from collections.abc import Callable
from contextlib import suppress
from itertools import chain

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QToolTip
from shiboken6 import isValid

from orxdesk.campaign.file import FileProblem
from orxdesk.lazy import lazy_imports
from orxdesk.rules.markup.redaction import LinkJudge
from orxdesk.rules.markup.secret_highlights import Highlight, HighlightKind, find_highlights, toggled
from orxdesk.rules.markup.spans import Span
from orxdesk.text import listed, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.keys import as_on_this_keyboard
from orxdesk_ui.widgets.basics import theme_changed, tip
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.keyed_widgets import discard
from orxdesk_ui.widgets.markdown.editor_adapters import LineEditAdapter, TextEditAdapter
from orxdesk_ui.widgets.markdown.secret_watch import SecretWatch

with lazy_imports():
    from orxdesk.actions.secrecy import link_judge

TOGGLE_KEYS = "Ctrl+Shift+P"
_PAUSE_MS = 120
_LINGER_MS = 700
"""Long enough for the pointer to cross from a name to its button."""
_NAMING = tr("Players will not see this, because it names something secret: {names}. Ctrl+Shift+P lets it through.")
_REASONS = {
    HighlightKind.WORDS: tr("Players will not see these words, because they are marked secret."),
    HighlightKind.NAME: tr(
        "Players will not see this, because it names something secret. Ctrl+Shift+P lets it through."
    ),
    HighlightKind.LET_THROUGH: tr(
        "Players will see this name here, even while it is secret. Ctrl+Shift+P hides it again."
    ),
}


class SecretTint(QObject):
    """Tints the secrets in one editor, which owns it. Pointing at a name shows a button to let it through."""

    # The work is done in slots, where an exception is reported.
    _pointed = Signal(QPoint)
    _key_pressed = Signal()
    _shown = Signal()

    def __init__(
        self, desk: Desk, editor: QLineEdit | QPlainTextEdit, source: Callable[[], int | None] = lambda: None
    ) -> None:
        """`source` gives the entity whose notes the editor holds, if it holds any."""
        super().__init__(editor)
        self._desk, self._editor, self._source, self._watch = desk, editor, source, SecretWatch.of(desk)
        self._surface = LineEditAdapter(editor) if isinstance(editor, QLineEdit) else TextEditAdapter(editor)
        self.tints: list[Highlight] = []
        self._text, self._part, self._stale = "", Span(0, 0), False
        self._unseen = False
        self._offered: Highlight | None = None
        self._hovered: Highlight | None = None
        self._button: Button | None = None
        self._soon = QTimer(self, singleShot=True, interval=_PAUSE_MS if isinstance(editor, QPlainTextEdit) else 0)
        self._linger = QTimer(self, singleShot=True, interval=_LINGER_MS)
        self._soon.timeout.connect(self.survey)
        self._linger.timeout.connect(self._stop_hovering)
        self._shown.connect(self.survey_when_shown)
        self._pointed.connect(self._hover)
        self._key_pressed.connect(self.toggle_at_cursor)
        self._watch.changed.connect(self.survey_when_shown)
        editor.textChanged.connect(self._on_typing)
        editor.cursorPositionChanged.connect(self._offer)
        if isinstance(editor, QPlainTextEdit):
            editor.verticalScrollBar().valueChanged.connect(self._on_scroll)

    def survey(self) -> None:
        """Find the tints afresh, and draw them."""
        self._soon.stop()
        text, had_any = self._surface.text(), bool(self.tints)
        self._text, self._stale, self._hovered = text, False, None
        self._part = self._surface.part_in_view(text)
        self.tints = find_highlights(text, self._watch.names, self._link_judge(), self._part) if text else []
        if self.tints or had_any:
            self._surface.show(text, self.tints)
            self._surface.area.setMouseTracking(True)
            # Only now, since a filter sends every event of its widget through Python.
            for watched in (self._editor, self._surface.area):
                watched.installEventFilter(self)
            self._offer()

    def survey_when_shown(self) -> None:
        """As `survey`, but an editor that is hidden and has text waits until it is shown."""
        self._unseen = not self._editor.isVisible() and bool(self._surface.text())
        if self._unseen:
            self._editor.installEventFilter(self)
        else:
            self.survey()

    def reason_at(self, point: QPoint) -> str:
        return self._reason(tint) if (tint := self._tint_under(point)) else ""

    def _reason(self, tint: Highlight) -> str:
        owners = self._watch.names.owners(self._text[slice(*tint.span)]) if tint.why is HighlightKind.NAME else []
        return _NAMING.format(names=listed(f"“{name}”" for name in owners)) if owners else _REASONS[tint.why]

    def toggle_at_cursor(self) -> None:
        """Let the name at the cursor through, or hide it again. Away from any name, only select the next."""
        self.survey()
        caret, names = self._surface.caret(self._text), self._names()
        if here := self._name_at(caret):
            self._toggle(here)
        elif ahead := next(chain((each for each in names if each.span.start > caret), names), None):
            self._surface.select(self._text, ahead.span)
            self._desk.say(as_on_this_keyboard(self._reason(ahead)))
        else:
            self._desk.say(tr("No secret name is in this text."))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isValid(self._editor):
            return False  # Its viewport still gets events while it is being destroyed.
        kind, is_area = event.type(), isinstance(event, QMouseEvent | QHelpEvent) and watched is self._surface.area
        if isinstance(event, QKeyEvent) and QKeySequence(event.keyCombination()) == QKeySequence(TOGGLE_KEYS):
            if kind == QEvent.Type.KeyPress:
                self._key_pressed.emit()
            event.accept()
            return True
        if is_area and kind == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            if reason := self.reason_at(event.pos()):
                QToolTip.showText(event.globalPos(), tip(reason), self._editor)
            return bool(reason)
        if is_area and kind == QEvent.Type.MouseMove and isinstance(event, QMouseEvent) and not event.buttons():
            self._pointed.emit(event.position().toPoint())
        elif kind in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self._linger.start()
        elif kind == QEvent.Type.Hide or (kind == QEvent.Type.Wheel and self._button):
            self._withdraw()
        elif kind == QEvent.Type.Show and self._unseen:
            self._shown.emit()
        elif kind in (QEvent.Type.FocusIn, QEvent.Type.Resize) or theme_changed(event):
            self._soon.start()
        return False

    def _link_judge(self) -> LinkJudge:
        if "[[" in self._text and (source := self._source()) and not self._desk.closed:
            with suppress(FileProblem):
                return self._desk.read(link_judge, source)
        return lambda link: None

    def _on_typing(self) -> None:
        self._stale = True
        self._withdraw()
        self._soon.start()

    def _on_scroll(self) -> None:
        self._withdraw()
        if self._part != (0, len(self._text)) and not self._soon.isActive():
            self._soon.start()

    def _names(self) -> list[Highlight]:
        """The tints that can be let through or hidden again. A secret thing's own name, in its title, cannot."""
        is_title = self._editor.property("role") in ("banner", "title")
        whole = Span(0, len(self._text))
        fixed = [Highlight(whole, HighlightKind.NAME)] if is_title else []
        found = [tint for tint in self.tints if tint.why is not HighlightKind.WORDS and tint not in fixed]
        return [] if self._editor.isReadOnly() or self._stale else found

    def _name_at(self, position: int) -> Highlight | None:
        return next((tint for tint in self._names() if tint.span.start <= position <= tint.span.end), None)

    def _tint_under(self, point: QPoint) -> Highlight | None:
        if self._stale or self._editor.property("rendered"):
            return None
        at = self._surface.position_at(self._text, point)
        return None if at is None else next((t for t in self.tints if t.span.start <= at <= t.span.end), None)

    def _hover(self, point: QPoint) -> None:
        if (tint := self._tint_under(point)) in self._names():
            self._linger.stop()
            self._hovered = tint
            self._offer()
        elif self._hovered and not self._linger.isActive():
            self._linger.start()

    def _stop_hovering(self) -> None:
        if self._button and isValid(self._button) and self._button.underMouse():
            self._linger.start()
        else:
            self._hovered = None
            self._offer()

    def _offer(self) -> None:
        """Put the button by the name that the pointer or the cursor is on."""
        tint = self._hovered
        if not tint and self.tints and self._editor.hasFocus() and not self._editor.property("rendered"):
            tint = self._name_at(self._surface.caret(self._text))
        if tint == self._offered:
            return
        hovered = self._hovered
        self._withdraw()
        if tint is None or not self._editor.isVisible():
            return
        label = tr("Let players see it") if tint.why is HighlightKind.NAME else tr("Hide it again")
        icon = "eye-outline" if tint.why is HighlightKind.NAME else "eye-off-outline"
        self._offered, self._hovered, window = tint, hovered, self._editor.window()
        self._button = button = Button(label, self._take_offer, icon=icon, role="floating", hint=self._reason(tint))
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        button.setParent(window)
        self.destroyed.connect(button.deleteLater)
        button.adjustSize()
        # Above, where it covers nothing that is about to be typed, and no tooltip covers it.
        corner = self._surface.area.mapTo(window, self._surface.rect_at(self._text, tint.span.start).topLeft())
        left = max(corner.x(), self._surface.area.mapTo(window, QPoint()).x())
        button.move(min(left, window.width() - button.width()), max(0, corner.y() - button.height()))
        button.show()

    def _withdraw(self) -> None:
        if self._button and isValid(self._button):
            discard(self._button)
        self._button = self._offered = self._hovered = None

    def _take_offer(self) -> None:
        if tint := self._offered:
            self._editor.setFocus()
            if self._surface.text() == self._text:
                self._toggle(tint)

    def _toggle(self, tint: Highlight) -> None:
        span, words = toggled(self._text, tint)
        self._surface.select(self._text, span)
        self._surface.insert(words)
        # Back onto the name, so that the same key or button takes it back.
        inside = span.start + len(words.rstrip("]"))
        self._surface.select(self._surface.text(), Span(inside, inside))
        self.survey()
