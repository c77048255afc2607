"""The bar that starts and ends adventures, Acts and Scenes."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from orxdesk.features.prep.actions.lookup import next_scene
from orxdesk.features.prep.actions.playing import PlayScene
from orxdesk.features.prep.rules.adventure import PreparedScene
from orxdesk.games.torg.actions.cards import Reshuffle
from orxdesk.games.torg.actions.scenes import EndAct, EndAdventure, EndScene, SetDrama, StartAdventure, StartScene
from orxdesk.games.torg.rules import story
from orxdesk.games.torg.rules.state import TorgState
from orxdesk.games.torg.rules.story import scene_label
from orxdesk.sheets.blocks import Offer
from orxdesk.sheets.checked_offer import checked_offer
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.games.torg.award_form import AwardForm
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import STRETCH, column, row, tip, when_polished
from orxdesk_ui.widgets.buttons import Button, PopupButton
from orxdesk_ui.widgets.fields import Segments
from orxdesk_ui.widgets.markdown.tinted_line import tinted_line
from orxdesk_ui.widgets.menus import add_entry
from orxdesk_ui.widgets.scene_title import SceneTitle


class StoryBar(QWidget):
    def __init__(self, desk: Desk, awards: AwardForm) -> None:
        super().__init__()
        self._desk, self._awards, self._state = desk, awards, TorgState()
        self.title, self.scene_title = (
            SceneTitle(desk, tr("Scene title")),
            tinted_line(desk, tr("The next Scene’s title")),
        )
        self.drama = Segments({False: tr("Standard"), True: tr("Dramatic")}, self._set_drama, role="chip")
        when_polished(self, lambda: self.drama.setMinimumWidth(self.drama.sizeHint().width() + px(10)))
        self.drama.setToolTip(
            tip(tr("The cards favour the heroes in a Standard Scene, and the villains in a Dramatic one."))
        )
        self.scene = Button("", self._start_or_end)
        self.more = PopupButton(
            tr("Story"), self._fill_menu, icon="chevron-down", hint=tr("Adventures, Acts and the deck (Y).")
        )
        self.scene_title.setMinimumWidth(px(180))
        self.scene_title.returnPressed.connect(self._start_or_end)
        self.scene_title.textChanged.connect(self._label_scene_button)
        drama = column(STRETCH, self.drama, STRETCH, gap=0)
        self.setLayout(row((self.title, 1), self.scene_title, drama, self.scene, self.more, gap=6))

    def show_story(self, state: TorgState) -> None:
        was_in_scene, self._state, now = self._state.story.in_scene, state, state.story
        act, scene = (now.act, now.scene) if now.in_scene else story.next_scene(now)
        place = scene_label(act, scene)
        if now.scene_id is not None:
            self.title.show_scene(now.scene_id, now.scene_name, place if place != now.scene_name else "")
        else:
            self.title.show_heading(now.title if now.in_adventure else tr("Torg"))
        self.scene_title.setPlaceholderText(tr("Title of {place}", place=place))
        self.title.place.setToolTip(tip(now.title if now.in_adventure else ""))
        self.scene_title.setVisible(not now.in_scene)
        self._label_scene_button()
        if now.in_scene or was_in_scene:
            self.drama.choose(now.dramatic)

    def start_scene(self) -> None:
        if scene := self._prepared():
            self._desk.run(PlayScene(name=scene.id))
        else:
            action = StartScene(title=self.scene_title.text(), dramatic=self.drama.chosen)
            self._desk.run(action, lambda _: self.scene_title.clear())

    def _prepared(self) -> PreparedScene | None:
        """The Scene that comes next, unless one is under way or the GM has typed the title of another."""
        if self._state.story.in_scene or self.scene_title.text().strip():
            return None
        return self._desk.read(next_scene, "torg")

    def _label_scene_button(self) -> None:
        if scene := self._prepared():
            self.scene.set_label(tr("Play Prepared (S)"))
            self.scene.setToolTip(tip(scene.name, tr("To start another Scene, type its title.")))
        else:
            self.scene.set_label(tr("End Scene") if self._state.story.in_scene else tr("Start Scene (S)"))
            self.scene.setToolTip("")

    def switch_drama(self) -> None:
        self.drama.buttons[not self.drama.chosen].click()

    def open_awards(self, *, adventure: bool) -> None:
        self._awards.open(self._state, adventure=adventure)

    def _start_or_end(self) -> None:
        if self._state.story.in_scene:
            self._desk.run(EndScene())
        else:
            self.start_scene()

    def _set_drama(self, dramatic: bool) -> None:
        if self._state.story.in_scene and dramatic != self._state.story.dramatic:
            self._desk.run(SetDrama(dramatic=dramatic))

    def _fill_menu(self, menu: QMenu) -> None:
        state = self._state
        begin = partial(
            self._desk.take, Offer("", lambda text: StartAdventure(title=text), prompt=tr("The adventure’s title"))
        )
        for text, run, action in (
            (tr("Start an adventure…"), begin, StartAdventure()),
            (tr("End the Act…"), partial(self.open_awards, adventure=False), EndAct()),
            (tr("End the adventure…"), partial(self.open_awards, adventure=True), EndAdventure()),
        ):
            reason = action.objection(state)
            add_entry(menu, text, run, reason).setEnabled(reason is None)
        if state.story.in_act:
            early = partial(self._awards.open, state, adventure=True, overrule=True)
            add_entry(menu.addMenu(tr("Overrule")), tr("End the adventure, with no award for the Act…"), early)
        menu.addSeparator()
        shuffle = checked_offer(state, tr("Shuffle the discards in ({n})", n=len(state.discards)), Reshuffle())
        add_entry(menu, shuffle.label, partial(self._desk.take, shuffle), shuffle.objection).setEnabled(
            not shuffle.objection
        )
