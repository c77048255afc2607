"""The foot of a window: what just happened or was refused, and any question that an action is waiting on."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from orxdesk.text import tr
from orxdesk_ui.desk import Desk, DiceQuestion, Notice, TextQuestion, YesOrNoQuestion
from orxdesk_ui.shell.prompts import DicePrompt, Prompt, TextPrompt, YesOrNoPrompt
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import ElidedLabel, Panel, column, restyle, row, set_shown
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.commands import command
from orxdesk_ui.widgets.flow_layout import LayoutBarrier
from orxdesk_ui.widgets.keyed_widgets import discard
from orxdesk_ui.widgets.markdown.inline import plain_words
from orxdesk_ui.widgets.markdown.secret_tint import SecretTint


class Footer(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._overrule: Callable[[], object] | None = None
        self._look: tuple[bool, ...] = ()
        self.prompt: Prompt | YesOrNoPrompt | None = None
        self.message = ElidedLabel(role="muted")
        self.overrule = command(self, tr("Overrule the Last Refusal"), self._do_overrule, "Ctrl+Shift+O")
        hint = tr("Do it anyway (Ctrl+Shift+O). The chronicle notes any rule that is overruled.")
        self._overrule_button = Button(tr("Overrule"), self._do_overrule, icon="gavel", role="chip", hint=hint)
        bar = Panel("bottom", row(self.message, self._overrule_button, None, margin=(12, 0)))
        self._bar = LayoutBarrier(bar)
        self._bar.setFixedHeight(px(28))
        self._layout = column(self._bar, gap=0)
        self.setLayout(self._layout)
        self._show(Notice(""))
        desk.noticed.connect(self._on_notice)
        desk.asked.connect(self._on_question)
        desk.changed.connect(self._on_change)

    def _in_front(self) -> bool:
        return self._desk.front is self.window()

    def _on_notice(self, notice: Notice) -> None:
        self._show(notice if self._in_front() else Notice(""))

    def _show(self, notice: Notice) -> None:
        self._overrule = notice.overrule
        # A path may have stars or underscores in it, so only what is surely markup is read as that.
        is_marked_up = not notice.refused and any(mark in notice.text for mark in ("**", "[[", "{+"))
        self.message.say(plain_words(notice.text) if is_marked_up else notice.text)
        set_shown(self._bar, self.prompt is None or notice.refused)
        if (look := (notice.refused, notice.warning, notice.overrule is None)) == self._look:
            return
        self._look = look
        restyle(self.message, "role", "bad" if notice.refused else "muted")
        self._overrule_button.set_label(tr("Go ahead") if notice.warning else tr("Overrule"))
        self._overrule_button.setVisible(notice.overrule is not None)
        self.overrule.setEnabled(notice.overrule is not None)

    def _do_overrule(self) -> None:
        if self._overrule:
            self._overrule()

    def _on_change(self) -> None:
        # The dice or the answer that were asked for, and the last notice, were for the campaign as it stood.
        if isinstance(self.prompt, DicePrompt | YesOrNoPrompt):
            self._dismiss()
        self._show(Notice(""))

    def _on_question(self, question: TextQuestion | DiceQuestion | YesOrNoQuestion) -> None:
        self._dismiss()
        if self._in_front():
            match question:
                case DiceQuestion():
                    self.prompt = DicePrompt(question, self._dismiss)
                case YesOrNoQuestion():
                    self.prompt = YesOrNoPrompt(question, self._dismiss)
                case TextQuestion():
                    self.prompt = TextPrompt(question, self._dismiss)
                    SecretTint(self._desk, self.prompt.fields[0])
            self._layout.insertWidget(0, self.prompt)
            self._bar.hide()
            self.prompt.show()
            self.prompt.setFocus()

    def _dismiss(self) -> None:
        if (prompt := self.prompt) is not None:
            self.prompt = None
            if prompt.came_from is not None and isValid(prompt.came_from):
                prompt.came_from.setFocus()
            discard(prompt)
            self._bar.show()
