"""A label for a sentence whose names are links."""

import html

from PySide6.QtCore import QEvent, QSize, Qt, Signal

from orxdesk.campaign.sentence import Sentence
from orxdesk_ui.theme.colours import colours
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import Label, set_shown, theme_changed
from orxdesk_ui.widgets.markdown.inline import styled_runs

_LEAST_WIDTH, _USUAL_WIDTH = 60, 260


class SentenceLabel(Label):
    """Tab and Enter reach its links, as a click does."""

    followed = Signal(int)
    """The id of the entity that a link leads to."""

    def __init__(self, role: str = "") -> None:
        super().__init__("", role, wrap=True)
        self._sentence = Sentence()
        self._heights: dict[int, int] = {}
        self.whole = ""
        """Its words, without the markup."""
        self.setTextFormat(Qt.TextFormat.RichText)
        self.linkActivated.connect(lambda key: self.followed.emit(int(key)))

    def show_sentence(self, sentence: Sentence) -> None:
        """Show it, or hide if it is empty. The label must have a parent by now."""
        set_shown(self, bool(sentence))
        if sentence != self._sentence:
            self._sentence, self.whole = sentence, str(sentence)
            flags = Qt.TextInteractionFlag
            links = flags.LinksAccessibleByMouse | flags.LinksAccessibleByKeyboard
            self.setTextInteractionFlags(links if sentence.entity_ids else flags.NoTextInteraction)
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus if sentence.entity_ids else Qt.FocusPolicy.NoFocus)
            self.setAccessibleName(self.whole)
            self._render()

    # `QLabel` sets its text at half a dozen widths to find these, and at each width again whenever it is asked.
    def sizeHint(self) -> QSize:
        width = self.width() if self.testAttribute(Qt.WidgetAttribute.WA_Resized) else px(_USUAL_WIDTH)
        return QSize(width, self.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(_LEAST_WIDTH), self.fontMetrics().height())

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            self._heights[width] = super().heightForWidth(width)
        return self._heights[width]

    def changeEvent(self, event: QEvent) -> None:
        if theme_changed(event):
            self._render()
        elif event.type() == QEvent.Type.FontChange:
            self._heights = {}
        super().changeEvent(event)

    def _render(self) -> None:
        link = f'<a href="{{}}" style="color: {colours().text}; font-weight: 600; text-decoration: none">{{}}</a>'
        runs = ((run.entity_id, html.escape(run.text).replace("\n", "<br>")) for run, _ in styled_runs(self._sentence))
        self._heights = {}
        self.setText("".join(link.format(key, words) if key else words for key, words in runs))
