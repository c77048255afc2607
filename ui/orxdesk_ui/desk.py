"""The open campaign as the window sees it: the one place where a click becomes an action."""

import sys
from collections.abc import Callable, Sequence
from typing import Concatenate, ParamSpec, TypeVar

import msgspec
from msgspec import Struct
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget
from sqlalchemy import Connection

from orxdesk.actions.action import Action, Reply
from orxdesk.actions.registry import registry_of
from orxdesk.actions.script import checked
from orxdesk.campaign.audience import GM
from orxdesk.campaign.campaign import Amendable, Campaign
from orxdesk.campaign.file import Busy, FileProblem
from orxdesk.campaign.rowlog import ChangeSet
from orxdesk.refusal import Forbidden, Refusal
from orxdesk.rules.dice.source import DiceNeeded, DiceSource, RandomDice, Replay, Wanted
from orxdesk.rules.referee import AnswerNeeded, Question
from orxdesk.sheets.blocks import Offer
from orxdesk.text import one_line

P = ParamSpec("P")
T = TypeVar("T")
Then = Callable[[Reply], object]
AUTOSAVE_MS = 1000


class TypingChange(ChangeSet, frozen=True):
    """A change to nothing but the text of some notes, which the GM is still typing."""


class Notice(Struct, frozen=True):
    """A message for the footer. If it has `overrule`, the footer offers to do the refused thing anyway."""

    text: str
    refused: bool = False
    overrule: Callable[[], object] | None = None
    warning: bool = False
    """No rule is in the way: `overrule` simply goes ahead."""


class TextQuestion(Struct, frozen=True):
    """Asks the GM for a line of text."""

    prompt: str
    answer: Callable[[str], object]
    text: str = ""
    """What the field holds at first."""


class DiceQuestion(Struct, frozen=True):
    """Asks the GM for the faces of real dice."""

    wanted: Sequence[Wanted]
    answer: Callable[[list[int]], object]


class YesOrNoQuestion(Struct, frozen=True):
    """Asks the GM to decide something that a rule leaves open."""

    question: Question
    answer: Callable[[bool], object]


def _run_together(lines: Sequence[str]) -> str:
    """Join lines into one, adding a full stop to any, such as a heading, that lacks one."""
    return " ".join([*(f"{line}." if line[-1:].isalnum() else line for line in lines[:-1]), *lines[-1:]])


class Desk(QObject):
    """Runs actions on the campaign, announces each change, and carries requests between pages as signals."""

    changed = Signal(object)
    """A `ChangeSet`, once it is on disk."""
    noticed = Signal(object)
    file_failed = Signal(object)
    """The `FileProblem` that stopped an action."""
    asked = Signal(object)
    saving = Signal()
    """Fields write what has been typed in them now."""
    autosaving = Signal()
    """Every second: fields and forms save what has been typed in them, without disturbing the GM."""
    autosaved = Signal()
    """A change is on disk that `changed` will tell of only when the GM leaves the field."""
    typed = Signal()
    """The GM has left some notes, and they are saved."""
    closing = Signal(object)
    """The last chance to write anything else that has been typed in this window or, with None, in any."""
    page_wanted = Signal(str)
    entity_wanted = Signal(object)
    passage_wanted = Signal(object, str)
    """Follows `entity_wanted` with the same id, and a heading or words to look for in its notes."""
    chart_wanted = Signal(str)
    """The name of a built-in chart."""
    search_wanted = Signal(str)
    place_wanted = Signal(str, object)
    """The key of a page, and the id of an entity to show there rather than on its own page."""
    maker_wanted = Signal(str, object)
    """A kind of character, and the id of the dead one that it replaces, or None."""
    print_wanted = Signal(object)
    showing_wanted = Signal(object)
    """The id of an entity to put on the players' screen."""
    view_wanted = Signal(object)
    """The `Audience` to view the campaign as."""
    import_wanted = Signal()
    design_wanted = Signal(object)
    """The id of a definition to show in the designer, or the key of a kind, or None."""
    window_wanted = Signal(object)
    """The id of an entity whose sheet is to have a window of its own."""

    def __init__(self, campaign: Campaign, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.campaign, self.registry = campaign, registry_of(campaign)
        """The registry has the campaign's own games, so it is replaced whenever a definition changes."""
        self.audience = GM
        """Whose knowledge `read` gives. At any desk but the GM's, nothing can be changed."""
        self.rolls: DiceSource = RandomDice()
        self.real_dice = False
        self.front: QWidget | None = None
        """The window that notices and questions go to."""
        self.file_failures = 0
        """How often a write has failed. A rise means that something typed is not on disk."""
        self._saving = self._closed = False
        self._amending: Amendable | None = None
        self._quiet = self._typing = False
        self._unannounced = ChangeSet()
        self.autosave_timer = QTimer(self, interval=AUTOSAVE_MS)
        self.autosave_timer.timeout.connect(self._autosave)
        self.autosave_timer.start()
        campaign.listeners.append(self._announce)

    @property
    def closed(self) -> bool:
        return self._closed

    def read(self, load: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call `load` with a connection to the campaign, and return its result."""
        with self.campaign.read() as db:
            return load(db, *args, **kwargs)

    def run(self, action: Action, then: Then | None = None, *, real_dice: bool = False, typing: bool = False) -> bool:
        """Perform an action, and return whether it is done. `then` gets its reply once it is.

        If it needs dice or an answer, the GM is asked and it runs again. With `typing`, its change is announced as a
        `TypingChange`.
        """
        if action.dice is None and (real_dice or self.real_dice):
            action = msgspec.structs.replace(action, dice=[])
        if action.answers is None and action.may_ask:
            action = msgspec.structs.replace(action, answers=[])
        return self._attempt(action, then, Replay(self.rolls), typing)

    def _attempt(self, action: Action, then: Then | None, rolls: Replay, typing: bool) -> bool:
        def again(**more: object) -> None:
            self._attempt(msgspec.structs.replace(action, **more), then, rolls, typing)

        if self._closed:
            return False
        step, self._amending = self._amending, None
        if self._quiet:
            return self._attempt_quietly(action, step)
        self.save_fields()
        try:
            reply = self._perform(action, step, rolls.rewound(), typing=typing)
        except DiceNeeded as needed:
            self.say("")
            self.asked.emit(DiceQuestion(needed.wanted, lambda faces: again(dice=[*(action.dice or []), *faces])))
        except AnswerNeeded as open_:
            self.say("")
            self.asked.emit(YesOrNoQuestion(open_.question, lambda yes: again(answers=[*(action.answers or []), yes])))
        except Forbidden as rule:
            overruled = msgspec.structs.replace(action, overrule=True)
            self.noticed.emit(Notice(str(rule), refused=True, overrule=lambda: self.run(overruled, then)))
        except FileProblem as problem:
            self.file_failures += 1
            self.refuse(str(problem))
            self.file_failed.emit(problem)
        except Refusal as refusal:
            self.refuse(str(refusal))
        except Exception as error:
            # Fields save from inside event handlers, where an exception could bring PySide down.
            self.file_failures += 1
            sys.excepthook(type(error), error, error.__traceback__)
        else:
            if step:
                step.id = None
            self.say(one_line(reply.get("headline") or _run_together(reply.get("told", ()))))
            if then:
                then(reply)
            return True
        return False

    def _perform(self, action: Action, step: Amendable | None, dice: DiceSource, *, typing: bool) -> Reply:
        self._typing = typing
        try:
            with self.campaign.amending(step):
                return checked(action).perform(self.campaign, dice)
        finally:
            self._typing = False

    def amend(self, step: Amendable, write: Callable[[], object], *, quietly: bool) -> bool:
        """Call `write`, so that the action it runs replaces `step` in the history. False if it runs none."""
        self._amending, self._quiet = step, quietly
        try:
            write()
            return self._amending is None
        finally:
            self._amending, self._quiet = None, False

    def take_back(self, step: Amendable, *, quietly: bool) -> None:
        """Undo `step`, unless something else has been done since."""
        if step.id is not None and not self._closed:
            self._quiet = quietly
            try:
                self.campaign.notice_other_writers()
                if self.campaign.landmark and self.campaign.landmark.id == step.id:
                    self.campaign.undo()
                step.id = None
            except FileProblem as problem:
                self.file_failures += 1
                self.file_failed.emit(problem)
            finally:
                self._quiet = False

    def _attempt_quietly(self, action: Action, step: Amendable | None) -> bool:
        """Autosave an action. Returns False, so that the caller carries on as if nothing had been saved."""
        try:
            self._perform(action, step, RandomDice(), typing=False)
        except FileProblem as problem:
            self.file_failures += 1
            if not isinstance(problem, Busy):
                self.file_failed.emit(problem)
        except (Refusal, DiceNeeded, AnswerNeeded):
            pass  # It is told or asked when the GM leaves the field.
        return False

    def _autosave(self) -> None:
        if not (self._closed or self._saving or self._amending or self._quiet or self.campaign.busy):
            self.autosaving.emit()

    def take(self, offer: Offer, *, overrule: bool = False) -> None:
        """Run an offer's action, first asking for any text that it needs."""

        def run(action: Action) -> None:
            self.run(msgspec.structs.replace(action, overrule=overrule))

        if isinstance(make := offer.action, Action):
            run(make)
        elif offer.objection and not overrule:
            self.noticed.emit(Notice(offer.objection, refused=True, overrule=lambda: self.take(offer, overrule=True)))
        else:
            self.ask(offer.prompt, lambda text: run(make(text)))

    def ask(self, prompt: str, answer: Callable[[str], object], text: str = "") -> None:
        self.asked.emit(TextQuestion(prompt, answer, text))

    def say(self, text: str) -> None:
        self.noticed.emit(Notice(text))

    def refuse(self, text: str) -> None:
        self.noticed.emit(Notice(text, refused=True))

    def save_fields(self) -> bool:
        """Make every field write what is typed in it. False if a write failed: that text is still on screen."""
        failures = self.file_failures
        if not self._saving:
            self._saving = True
            try:
                self.saving.emit()
            finally:
                self._saving = False
        return self.file_failures == failures

    def save_everything(self, window: QWidget | None = None) -> bool:
        """As `save_fields`, before one window closes, or all do."""
        failures = self.file_failures
        self.save_fields()
        self.closing.emit(window)
        return self.file_failures == failures

    def close(self) -> None:
        self._closed = True
        self.campaign.close()

    def _announce(self, changes: ChangeSet) -> None:
        self._unannounced |= changes
        if self._quiet and not changes.everything:
            self.registry = registry_of(self.campaign)
            self.autosaved.emit()
            return
        quiet, self._quiet = self._quiet, False
        try:
            with self.campaign.shared_read():
                self.registry = registry_of(self.campaign)
                changes, self._unannounced = self._unannounced, ChangeSet()
                self.changed.emit(TypingChange(*msgspec.structs.astuple(changes)) if self._typing else changes)
        finally:
            self._quiet = quiet
