"""The form in which a relation is added or changed, in place."""

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit
from sqlalchemy import Connection

from orxdesk.campaign import entities
from orxdesk.features.relations import storage
from orxdesk.features.relations.actions.relating import SetRelation
from orxdesk.features.relations.rules.ties import LONGEST_LABEL, End
from orxdesk.text import name_key, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.relations.thing_field import ThingField
from orxdesk_ui.widgets.basics import STRETCH, ElidedLabel, Panel, column, row, tip
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.completer import Completer
from orxdesk_ui.widgets.markdown.secret_tint import SecretTint

_USUAL_LABELS = tr("belongs to|leads|serves|owes|loves|hates|fears|spies on|rival of|friend of|lives in").split("|")


class RelationForm(Panel):
    """Adds a relation of one thing, its `subject`, to another."""

    finished = Signal()

    def __init__(self, desk: Desk) -> None:
        self._desk, self._subject = desk, End(0, "")
        self._name, self.label = ElidedLabel(role="name"), QLineEdit()
        self.other = ThingField(desk, tr("Related to"), tr("whom or what"))
        self.secret = QCheckBox(tr("Secret"))
        buttons = (Button(tr("Cancel"), self._cancel), Button(tr("Add"), self._submit, role="primary"))
        fields = row((self.label, 2), (self.other, 3), gap=6)
        super().__init__("card", column(self._name, fields, row(self.secret, STRETCH, *buttons, gap=6), margin=10))
        self._labels = QStringListModel(self)
        self.label.setCompleter(Completer(self.label, self._labels))
        self.label.setAccessibleName(tr("Label"))
        self.label.setPlaceholderText(tr("owes, leads…"))
        self.label.setMaxLength(LONGEST_LABEL)
        self.secret.setAccessibleName(tr("Secret relation"))
        self.secret.setToolTip(tip(tr("Players are not shown it, even if they know both ends.")))
        self._tint = SecretTint(desk, self.label)
        for field in (self.label, self.other):
            # Queued, so that a name picked from the list with Enter is in the field by then.
            field.returnPressed.connect(self._submit, Qt.ConnectionType.QueuedConnection)

    def begin(self, subject: End, other: End | None = None) -> None:
        self._subject = subject
        self._name.say(f"{subject.name}…")
        self._labels.setStringList(self._desk.read(_known_labels))
        self.label.clear()
        self.other.put(other.id, other.name) if other else self.other.clear()
        self.secret.setChecked(False)
        self.show()
        self.label.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._cancel()
        else:
            super().keyPressEvent(event)

    def _cancel(self) -> None:
        self.finished.emit()

    def _submit(self) -> None:
        if not self.isVisible():
            return
        if empty := next((field for field in (self.label, self.other) if not field.text().strip()), None):
            empty.setFocus()
            return
        # What only a secret has named is a secret itself.
        hidden = self.secret.isChecked() or bool(self._desk.read(entities.hidden_among, [self._subject.id]))
        self.other.resolve(self._relate, secret=hidden)

    def _relate(self, other_id: int) -> None:
        secret = self.secret.isChecked() or None
        if self._desk.run(
            SetRelation(a=self._subject.id, b=other_id, text=self.label.text(), secret=secret, also=True)
        ):
            self.finished.emit()


def _known_labels(db: Connection) -> list[str]:
    labels = (*_USUAL_LABELS, *(each.label for each in storage.all_relations(db)))
    return sorted({name_key(label): label for label in labels}.values(), key=name_key)
