"""The small form that adds a field to a kind, from a sheet or from the designer."""

from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from orxdesk.actions.action import validated
from orxdesk.features.definitions import storage as definitions
from orxdesk.features.definitions.rules.built_in import check_with_built_in, field_set_of
from orxdesk.features.definitions.rules.editing import key_for, put
from orxdesk.features.definitions.rules.structs import FieldDef, FieldType
from orxdesk.features.fields.actions.defining import AddField, with_siblings
from orxdesk.features.fields.actions.redefining import kind_of
from orxdesk.refusal import Refusal
from orxdesk.text import tr
from orxdesk.values import replace
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.sheets.field_types import NEEDED, TYPES, typed_setting
from orxdesk_ui.features.sheets.problem_line import ProblemLine
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, Label, Panel, boxed, caption, column, row
from orxdesk_ui.widgets.buttons import Button

_ACROSS = 5
_NOT_COLUMNS = (FieldType.GAUGE, FieldType.LIST)
_LONGEST_TITLE = 200


class NewFieldPopup(Panel):
    """Asks for a name, a type, and the one thing more that the type needs.

    With `list_key` it adds a column to that list. `added` gets the path of the new field.
    """

    def __init__(
        self,
        desk: Desk,
        kind: str,
        parent: QWidget,
        *,
        section: str = "",
        list_key: str = "",
        added: Callable[[str], object] = lambda path: None,
    ) -> None:
        super().__init__("card")
        self.setParent(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("marked", True)
        self._desk, self._list_key, self._added = desk, list_key, added
        self._game, self._kind = desk.read(kind_of, kind)
        self._built_in = desk.read(definitions.load).built_in
        self._type = FieldType.NUMBER
        self.name, self.section = QLineEdit(maxLength=_LONGEST_TITLE), QLineEdit(section, maxLength=_LONGEST_TITLE)
        for line, name, example in ((self.name, tr("Name"), tr("Sanity")), (self.section, tr("Section"), "")):
            line.setAccessibleName(name)
            line.setPlaceholderText(tr("Name, such as {example}", example=example) if example else name)
        self._setting, self._asking, self._blurb = ProblemLine(), Label("", "muted"), Label("", "small")
        self._secret = QCheckBox(tr("Secret from players"))
        self._secret.setAccessibleName(tr("Secret from players"))
        self._types = {each: self._type_button(each) for each in TYPES if not (list_key and each in _NOT_COLUMNS)}
        types = QGridLayout()
        types.setSpacing(4)
        for n, button in enumerate(self._types.values()):
            types.addWidget(button, n // _ACROSS, n % _ACROSS)
        self._add = Button(tr("Add the column") if list_key else tr("Add the field"), self._finish, role="primary")
        self._more = boxed(column(self._asking, self._setting, gap=3))
        owner = desk.registry.kinds[kind].title
        layout = column(
            caption(tr("A new column") if list_key else tr("A new field for every {kind}", kind=owner)),
            row((self.name, 3), (self.section, 2)),
            types,
            self._blurb,
            self._more,
            row(self._secret, STRETCH, self._add),
            margin=14,
        )
        layout.setSizeConstraint(layout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        self.section.setVisible(not list_key)
        for line in (self.name, self.section, self._setting.line):
            line.returnPressed.connect(self._finish)
            line.textEdited.connect(self._check)
        self._choose(self._type)

    def open_at(self, point: QPoint) -> None:
        """Show it under this point of the screen, or as near as there is room."""
        self.adjustSize()
        room = self.screen().availableGeometry().adjusted(0, 0, -px(16), 0)
        x, y = min(point.x(), room.right() - self.width()), min(point.y(), room.bottom() - self.height() - px(60))
        self.move(max(room.left(), x), max(room.top(), y))
        self.show()
        self.name.setFocus()

    def _type_button(self, field_type: FieldType) -> Button:
        info = TYPES[field_type]
        button = Button(info.title, partial(self._pick, field_type), icon=info.icon, hint=info.blurb)
        button.setCheckable(True)
        return button

    def _pick(self, chosen: FieldType) -> None:
        """Choose a type, and go on to a line in which Enter adds the field."""
        self._choose(chosen)
        (self._setting.line if TYPES[chosen].setting and self.name.text().strip() else self.name).setFocus()

    def _choose(self, chosen: FieldType) -> None:
        self._type, info = chosen, TYPES[chosen]
        for each, button in self._types.items():
            button.setChecked(each is chosen)
        self._blurb.setText(info.blurb)
        self._asking.setText(info.asking)
        self._setting.line.setAccessibleName(info.asking)
        self._setting.line.setPlaceholderText(info.example)
        self._setting.line.clear()
        self._more.setVisible(bool(info.setting))
        self._check()

    def _field(self) -> FieldDef:
        """The field as it is typed. One that the game could not have is refused."""
        owner = next((each for each in self._kind.fields if each.key == self._list_key), None)
        siblings, setting = owner.columns if owner else self._kind.fields, TYPES[self._type].setting
        title, whole = self.name.text().strip(), field_set_of(self._kind, self._game, self._built_in)
        taken = ["name", *(each.key for each in siblings)] if owner else [*whole.fields, *whole.lookups]
        keys: dict[str, Any] = {
            "key": key_for(title, taken),
            "title": title,
            "type": self._type,
            "section": self.section.text().strip() if owner is None else "",
            "secret": self._secret.isChecked(),
            **NEEDED.get(self._type, {}),
        }
        if setting and (value := typed_setting(setting, self._setting.line.text())) is not None:
            keys[setting] = value
        field = validated(keys, FieldDef, title)
        kind = with_siblings(self._kind, self._path(field), put(siblings, None, field))
        check_with_built_in(replace(self._game, kinds=put(self._game.kinds, self._kind, kind)), self._built_in)
        return field

    def _path(self, field: FieldDef) -> str:
        return f"{self._list_key}.{field.key}" if self._list_key else field.key

    def _check(self) -> FieldDef | None:
        field, objection = None, None
        try:
            field = self._field()
        except Refusal as refusal:
            objection = refusal
        self._setting.show_problem(objection)
        nameless = None if self.name.text().strip() else tr("Give it a name.")
        self._add.grey(str(objection) if objection else nameless)
        return None if nameless else field

    def _finish(self) -> None:
        if field := self._check():
            fellows = [n for n, each in enumerate(self._kind.fields, 1) if each.section == field.section]
            place = {"position": fellows[-1] + 1} if fellows and not self._list_key else {}
            keys = msgspec.to_builtins(field) | {"kind": self._kind.key, "key": self._path(field), **place}
            if self._desk.run(msgspec.convert(keys, AddField)):
                self.close()
                self._added(self._path(field))
        elif not self.name.text().strip():
            self.name.setFocus()
