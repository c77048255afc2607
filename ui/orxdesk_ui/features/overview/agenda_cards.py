"""The home page's two cards: what is prepared, and what is due."""

from functools import partial

from PySide6.QtWidgets import QWidget

from orxdesk.actions.agenda import all_due
from orxdesk.actions.due import Due
from orxdesk.campaign import settings
from orxdesk.features.prep import storage
from orxdesk.features.prep.actions.lookup import prep_support_of
from orxdesk.features.prep.actions.recap import has_news
from orxdesk.features.prep.rules.adventure import PreparedAdventure
from orxdesk.rules.calendar import Date
from orxdesk.text import counted, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.features.prep import commands
from orxdesk_ui.widgets.basics import STRETCH, IconLabel, Label, Panel, boxed, column, row, tip
from orxdesk_ui.widgets.buttons import Button
from orxdesk_ui.widgets.flow_layout import FlowLayout
from orxdesk_ui.widgets.keyed_widgets import KeyedWidgets

_ADVENTURES_SHOWN = 2
_DUE_SHOWN = 4
_MOST_DUE = 100


def _heading(icon: str, title: str) -> QWidget:
    return boxed(row(IconLabel(icon, "accent", 24), Label(title, "title"), STRETCH))


class _AdventureRow(QWidget):
    def __init__(self, desk: Desk, adventure_id: int) -> None:
        super().__init__()
        self._desk = desk
        self._adventure: PreparedAdventure | None = None
        self._name = Button("", partial(desk.entity_wanted.emit, adventure_id), role="name")
        self._next, self._play = Label("", "muted", wrap=True), Button(tr("Play"), self._go, icon="play")
        words = column(row(self._name, STRETCH), row(3, (self._next, 1), gap=0), gap=0)
        self.setLayout(row((words, 1), self._play))

    def show_adventure(self, adventure: PreparedAdventure, *, first: bool) -> None:
        self._adventure, prep_support = adventure, prep_support_of(self._desk.registry, adventure.game)
        self._name.set_label(adventure.name, widest=230)
        self._play.setVisible(adventure.next_scene is not None)
        if scene := adventure.next_scene:
            place = tr(
                "{noun} {n} of {all}",
                noun=prep_support.noun,
                n=adventure.scenes.index(scene) + 1,
                all=len(adventure.scenes),
            )
            self._next.setText(f"{self._desk.registry.games[adventure.game].title} · {place}: {scene.name}")
            self._play.setAccessibleName(tr("Play {name}", name=scene.name))
            self._play.setToolTip(tip(prep_support.help))
            self._play.set_role("primary" if first else "")
        else:
            self._next.setText(tr("{game} · nothing in it yet", game=self._desk.registry.games[adventure.game].title))

    def _go(self) -> None:
        if self._adventure and self._adventure.next_scene:
            commands.play(self._desk, self._adventure, self._adventure.next_scene)


class PreparedCard(Panel):
    def __init__(self, desk: Desk) -> None:
        self._desk, rows = desk, column()
        self._rows = KeyedWidgets[int, _AdventureRow](rows, partial(_AdventureRow, desk))
        self._words = Label("", "muted", wrap=True)
        self._new: Button = Button(tr("Prepare one"), lambda: commands.new_adventure(desk, self._new), icon="plus")
        self._roll = Button("", lambda: commands.roll_adventure(desk), icon="dice-multiple-outline")
        hint = tr("A note to edit, made from the chronicle since the last recap.")
        self._recap = Button(
            tr("Draft a recap"), lambda: commands.draft_recap(desk), icon="notebook-edit-outline", hint=hint
        )
        buttons = FlowLayout(*(each.editing(desk) for each in (self._recap, self._new, self._roll)))
        super().__init__(
            "card", column(_heading(commands.ICON, tr("Prepared")), rows, self._words, STRETCH, buttons, margin=16)
        )

    def refresh(self) -> bool:
        """Read the adventures again, and return whether there are any to list."""
        adventures = [adventure for adventure in self._desk.read(storage.load) if not adventure.finished]
        shown = adventures[:_ADVENTURES_SHOWN]
        for widget, adventure in zip(self._rows.sync(adventure.id for adventure in shown), shown, strict=True):
            widget.show_adventure(adventure, first=adventure is shown[0])
        more = len(adventures) - len(shown)
        others = counted(more, "And {n} more adventure.", "And {n} more adventures.") if more else ""
        self._words.say(others if adventures else tr("No adventure is waiting to be played."))
        self._new.set_label(tr("Prepare another") if adventures else tr("Prepare one"))
        game = self._desk.read(commands.game_with_charts)
        self._roll.set_label(tr("Roll one for {game}", game=game.title) if game else "")
        self._roll.setVisible(game is not None and not adventures)
        self._recap.setVisible(self._desk.read(has_news))
        return bool(adventures)


class _DueRow(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._due = desk, Due("")
        self._text, self._when = Label(wrap=True), Label("", "small")
        self._open = Button("", self._go, icon="arrow-right", role="flat", hint=tr("Go to it"))
        self._done = Button("", self._dismiss, icon="check", role="flat", hint=tr("Done")).editing(desk)
        self.setLayout(row((column(self._text, self._when, gap=0), 1), self._done, self._open, gap=0))

    def show_due(self, due: Due, now: Date) -> None:
        self._due, date = due, due.date or now
        self._text.setText(due.text)
        when = (
            tr("Since {date}") if date.days.stop <= now.ordinal else tr("Now") if now.ordinal in date.days else "{date}"
        )
        self._when.setText(when.format(date=date).removesuffix(f" ({due.text})"))
        self._open.setAccessibleName(tr("Go to: {text}", text=due.text))
        self._done.setAccessibleName(tr("Done: {text}", text=due.text))
        self._open.setVisible(due.about is not None)
        self._done.setVisible(due.dismiss is not None)

    def _go(self) -> None:
        self._desk.entity_wanted.emit(self._due.about)

    def _dismiss(self) -> None:
        if self._due.dismiss:
            self._desk.run(self._due.dismiss)


class DueCard(Panel):
    def __init__(self, desk: Desk) -> None:
        self._desk, rows = desk, column(gap=6)
        self._rows = KeyedWidgets[int, _DueRow](rows, lambda _: _DueRow(desk))
        self._nothing = Label(tr("Nothing is due. Give a note a date, and it comes up here."), "muted", wrap=True)
        self._all = Button("", self.refresh, role="chip")
        self._all.setCheckable(True)
        content = (_heading("clock-outline", tr("Due")), rows, self._nothing, row(self._all, STRETCH), STRETCH)
        super().__init__("card", column(*content, margin=16))

    def refresh(self) -> bool:
        """Read what is due again, and return whether there is anything to list."""
        due, now = self._desk.read(all_due), self._desk.read(settings.today)
        shown = due[: _MOST_DUE if self._all.isChecked() else _DUE_SHOWN]
        for widget, each in zip(self._rows.sync(range(len(shown))), shown, strict=True):
            widget.show_due(each, now)
        self._nothing.setVisible(not due)
        self._all.set_label(tr("Fewer") if self._all.isChecked() else tr("{n} more", n=len(due) - _DUE_SHOWN))
        self._all.setVisible(len(due) > _DUE_SHOWN)
        return bool(due)
