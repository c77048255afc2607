"""The editors of the blocks that only a Torg sheet has."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout

from orxdesk.games.torg.rules import glossary
from orxdesk.games.torg.sheets.blocks import Axioms, Condition, GearAndDeeds, GearItems, SkillLine, Skills
from orxdesk.sheets.blocks import Offer
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.sheets.block_editor import BlockEditor, BlockList, edits
from orxdesk_ui.features.sheets.items_editor import ItemsEditor
from orxdesk_ui.features.sheets.simple_editors import FiguresEditor, FigureTiles
from orxdesk_ui.games.torg.wound_track import WoundTrack
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, ElidedLabel, IconLabel, Label, Panel, boxed, column, restyle, row, tip
from orxdesk_ui.widgets.buttons import MenuButton, OfferButton
from orxdesk_ui.widgets.fields import Dropdown, NumberField
from orxdesk_ui.widgets.flow_layout import FlowLayout
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets

edits(GearItems)(ItemsEditor)
edits(Axioms)(FiguresEditor)


@edits(GearAndDeeds)
class GearAndDeedsEditor(BlockEditor[GearAndDeeds]):
    def __init__(self, desk: Desk, block: GearAndDeeds) -> None:
        layout = column(gap=10)
        Panel.__init__(self, "", layout)
        self._parts = BlockList(desk, layout)

    def show_block(self, block: GearAndDeeds) -> None:
        self._parts.show_blocks(block.parts)

    def end_editing(self) -> None:
        self._parts.end_editing()


@edits(Condition)
class ConditionEditor(BlockEditor[Condition]):
    def body(self) -> QLayout:
        self.track, tiles = WoundTrack(self.desk, compact=False), row()
        self._tiles = FigureTiles(self.desk, tiles)
        return row((self.track, 1), tiles, gap=12)

    def show_body(self, block: Condition) -> None:
        self.track.show_harm(block.harm)
        self._tiles.show_figures(block.figures)


class SkillTile(Panel):
    """A skill's value, and the sum that it comes from."""

    def __init__(self, desk: Desk, line: SkillLine) -> None:
        self._line = line
        self._value, self._star, self._name = (
            Label("", "figure"),
            IconLabel("star", "accent", 14),
            ElidedLabel(line.name, "strong"),
        )
        self._attribute = Label("", "small")
        self.adds = NumberField(desk, tr("Adds in {skill}", skill=line.name), high=glossary.HIGHEST_VALUE, role="")
        self.advance = OfferButton(desk, role="chip")
        self.adds.setFixedWidth(px(30))
        self._value.setFixedWidth(px(32))
        self._value.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._star.setToolTip(tip(tr("Tag Skill"), glossary.TAG_SKILL))
        more = MenuButton(desk, "", lambda: self._line.offers, icon="dots-horizontal", role="flat", hint=tr("More"))
        lines = (
            row(self._name, self._star, STRETCH, more, gap=3),
            row(self._attribute, self.adds, STRETCH, self.advance, gap=1),
        )
        super().__init__("card", row(self._value, (column(*lines, gap=0), 1), gap=4, margin=(6, 3)))
        self.setFixedWidth(px(246))

    def show_line(self, line: SkillLine) -> None:
        self._line = line
        self._value.setText(str(line.value))
        self._star.setVisible(line.tag)
        self._attribute.setText(f"{line.attribute} +")
        self.adds.binding.show(line.adds)
        self.advance.setVisible(bool(line.advances))
        if line.advances:
            self.advance.offer(line.advances[0])
        restyle(self, "marked", line.tag)


@edits(Skills)
class SkillsEditor(BlockEditor[Skills]):
    def body(self) -> QLayout:
        tiles, ways = FlowLayout(), row(gap=4)
        self.tiles = KeyedWidgets[str, SkillTile](tiles, lambda name: SkillTile(self.desk, self._line(name)))
        self.new_skill = Dropdown(tr("New skill"))
        self.new_skill.setMinimumContentsLength(26)
        self.new_skill.activated.connect(self._show_ways)
        self._ways = KeyedWidgets[int, OfferButton](ways, lambda _: OfferButton(self.desk, role="chip"))
        return column(boxed(tiles), row(Label(tr("New skill"), "muted"), self.new_skill, boxed(ways), STRETCH))

    def show_body(self, block: Skills) -> None:
        trained = [line for line in block.lines if line.adds.now]
        for tile, line in zip(self.tiles.sync(line.name for line in trained), trained, strict=True):
            tile.show_line(line)
        others = sorted((line.name, f"{line.name} ({line.attribute})") for line in block.lines if not line.adds.now)
        self.new_skill.offer(list(others))
        self._show_ways()

    def _line(self, name: str) -> SkillLine:
        return next(line for line in self.block.lines if line.name == name)

    def _show_ways(self) -> None:
        line = self._line(self.new_skill.chosen) if self.new_skill.chosen else None
        ways = [*line.advances, Offer(tr("Add free"), line.adds.change(1))] if line and line.adds.change else []
        for button, way in zip(self._ways.sync(range(len(ways))), ways, strict=True):
            button.offer(way)
