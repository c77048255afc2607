"""An orc's Descriptors on its card. A click puts one into the roll, or offers to buy back one that is lost."""

from collections.abc import Callable, Collection

from orxdesk.games.orx.rules import glossary
from orxdesk.games.orx.rules.orc import Orc
from orxdesk.text import tr
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import restyle
from orxdesk_ui.widgets.buttons import Button, elided, on_two_lines
from orxdesk_ui.widgets.flow_layout import FlowLayout
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets
from orxdesk_ui.widgets.markdown.inline import plain_words

_WIDEST = 170
_PADDING = {"chip": 19, "slip": 7}


class DescriptorChips:
    def __init__(self, pick: Callable[[int, Button], None]) -> None:
        self._pick, self.layout = pick, FlowLayout(gap=3)
        self._chips = KeyedWidgets[int, Button](self.layout, self._chip)

    def show_orc(self, orc: Orc, width: int, *, narrow: bool) -> None:
        role = "slip" if narrow else "chip"
        widest = min(_WIDEST, (width - _PADDING[role]) * _WIDEST // px(_WIDEST))
        for chip, descriptor in zip(self._chips.sync(d.key for d in orc.descriptors), orc.descriptors, strict=True):
            text = plain_words(descriptor.text)
            chip.set_role(role)
            label = "✕ " * descriptor.lost + text + " ¹" * descriptor.temporary
            chip.set_label(label, widest, on_two_lines if narrow else elided)
            restyle(chip, "struck", descriptor.used or descriptor.lost)
            hint = tr("{text}: good for one roll." if descriptor.temporary else "{text}.", text=text)
            used = tr("Used in this Scene.") if descriptor.used else None
            lost = tr("Lost. Click to buy it back with a point of Fate.")
            chip.grey(lost if descriptor.lost else used, f"{hint} {glossary.DESCRIPTOR}")

    def light(self, keys: Collection[int]) -> None:
        for key, chip in self._chips.widgets.items():
            chip.setChecked(key in keys)

    def _chip(self, key: int) -> Button:
        def pick() -> None:
            chip.toggle()  # It is lit by the roll, which may refuse it, and not by the click.
            self._pick(key, chip)

        chip = Button("", pick, role="chip")
        chip.setCheckable(True)
        return chip
