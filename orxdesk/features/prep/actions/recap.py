"""Drafting a recap from the chronicle."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import groupby, takewhile

from sqlalchemy import Connection

from orxdesk.actions.action import Action, Ref, Reply
from orxdesk.actions.context import Context
from orxdesk.actions.edit import follow_up
from orxdesk.actions.registry import registry_of
from orxdesk.campaign import chronicle, entities, settings
from orxdesk.campaign.campaign import Campaign
from orxdesk.campaign.chronicle import Entry, Filter, Tone
from orxdesk.campaign.notes.links import link_to
from orxdesk.campaign.notes.storage import NewNote, create_notes
from orxdesk.campaign.secrecy.lines import gm_spans
from orxdesk.campaign.sentence import Run, Sentence
from orxdesk.features.prep import storage
from orxdesk.features.prep.actions.lookup import adventure_named, preparable_games
from orxdesk.features.prep.rules.adventure import PreparedAdventure
from orxdesk.lazy import lazy_imports
from orxdesk.refusal import Refusal
from orxdesk.rules.dice.source import DiceSource, RandomDice
from orxdesk.rules.markup.links import Link, rewrite_links
from orxdesk.rules.markup.secrets import CALLOUT
from orxdesk.rules.markup.spans import Span, masked
from orxdesk.rules.naming import LONGEST_NAME
from orxdesk.rules.referee import Referee
from orxdesk.text import tr
from orxdesk.values import replace

with lazy_imports():
    from orxdesk.actions.secrecy import as_players

MOST_LINES = 2_000
_MARKUP = re.compile(r"[\\`*_\[\]<>%~|#]|(?<=[<\[])!")

Linker = Callable[[int, str], Link]
Known = Mapping[int, Sequence[Span]]
"""By the id of each line that players get, the parts of it that they do not."""


class DraftRecap(Action, tag="night.recap", kw_only=True, frozen=True):
    """Draft a note from the chronicle, and reply with its `id`: of a `night`, or since the last recap."""

    night: Ref | None = None

    def perform(self, campaign: Campaign, rolls: DiceSource | None = None) -> Reply:

        self._expect_no_dice()
        with campaign.read() as db:
            adventure = None if self.night is None else adventure_named(db, self.night)
            only = _span(db, adventure)
            lines = _within(chronicle.read(db, only, _limit(adventure)), adventure)
            entries = _worth_telling(db, lines[-MOST_LINES:])
        if not entries:
            raise Refusal(
                tr("The chronicle has nothing to recap since the last one." if adventure is None else _UNPLAYED)
            )
        with as_players(campaign) as db:
            shown = {entry.id for entry in chronicle.read(db, replace(only, after=entries[0].id - 1))}
            known = {entry.id: gm_spans(db, entry) for entry in entries if entry.id in shown}
        with campaign.edit(label := tr("Draft a recap")) as step:
            note = _write(step.db, adventure, entries, known, cut=len(lines) > MOST_LINES)
            storage.keep_recap(step.db, note, entries[-1].id)
            follow_up(Context(step.db, Referee(RandomDice()), label))
        return {"id": note}


_UNPLAYED = "None of that adventure has been played yet."


def has_news(db: Connection) -> bool:
    """Whether there has been play since the last recap, and not only preparation."""
    return any(map(_is_play, chronicle.read(db, _span(db, None), 20)))


def _span(db: Connection, adventure: PreparedAdventure | None) -> Filter:
    if adventure is None:
        return Filter(after=storage.recapped_through(db))
    if adventure.since is None or not adventure.begun:
        raise Refusal(tr(_UNPLAYED))
    return Filter(
        after=adventure.since,
        not_topics=tuple(game for game in preparable_games(registry_of(db)) if game != adventure.game),
    )


def _limit(adventure: PreparedAdventure | None) -> int | None:
    return MOST_LINES + 1 if adventure is None else None


def _within(entries: list[Entry], adventure: PreparedAdventure | None) -> list[Entry]:
    """The entries from an adventure's first Scene to its last, and on until another Scene or season begins."""
    if adventure is None:
        return entries
    own = {scene.played_as_id for scene in adventure.scenes if scene.played_as_id}
    inside = [
        n
        for n, entry in enumerate(entries)
        if entry.scene_id in own or any(run.entity_id in own for run in entry.line.sentence.runs)
    ]
    if not inside:
        return []
    end = inside[-1] + 1
    while end < len(entries) and entries[end].scene_id is None and entries[end].date == entries[inside[-1]].date:
        end += 1
    return entries[inside[0] : end]


def _worth_telling(db: Connection, lines: Sequence[Entry]) -> list[Entry]:
    """The entries without the GM's rulings, or the making of things before play began."""
    entries = [entry for entry in lines if entry.line.tone is not Tone.RULING]
    before = list(takewhile(lambda entry: not _is_play(entry), entries))
    made = [n for n, entry in enumerate(before) if _introduces(db, entry)]
    if made and not storage.recapped_through(db):
        # Links, alliances and the like stand among a new campaign's first things.
        return entries[made[-1] + 1 :]
    return [entry for n, entry in enumerate(entries) if n not in made]


def _is_play(entry: Entry) -> bool:
    return bool(entry.scene_id) or entry.line.tone not in (Tone.PLAIN, Tone.RULING)


def _introduces(db: Connection, entry: Entry) -> bool:
    subject = next((run.entity_id for run in entry.line.sentence.runs if run.entity_id), None)
    return subject is not None and storage.first_mention(db, subject) == entry.id


def _write(
    db: Connection, adventure: PreparedAdventure | None, entries: Sequence[Entry], known: Known, *, cut: bool
) -> int:
    link = cache(partial(link_to, db))
    paragraphs = list(_paragraphs(db, entries, known, link))
    if cut:
        words = tr(
            "Only the last {n} lines are here, from {date} on. The Chronicle page has those before them.",
            n=f"{MOST_LINES:,}",
            date=entries[0].date,
        )
        paragraphs.insert(0, f"{CALLOUT}\n> {words}")
    if adventure:
        paragraphs.append(
            f"{CALLOUT}\n> " + tr("Prepared as {adventure}.", adventure=link(adventure.id, adventure.name))
        )
    name = _fresh_name(
        db, tr("Recap: {what}", what=adventure.name if adventure else settings.today(db))[: LONGEST_NAME - 10]
    )
    [note] = create_notes(db, [NewNote(name, "\n\n".join(paragraphs) + "\n", tr("Recaps"), [tr("recap")])])
    return note.id


def _fresh_name(db: Connection, stem: str) -> str:
    name, number = stem, 1
    while entities.matching(db, name):
        name = f"{stem} ({(number := number + 1)})"
    return name


def _paragraphs(db: Connection, entries: Sequence[Entry], known: Known, link: Linker) -> Iterator[str]:
    headed = None
    for scene_id, scene_entries in groupby(entries, key=lambda entry: entry.scene_id):
        lines = list(scene_entries)
        if scene_id and (scene := entities.get(db, scene_id)):
            heading, seen = link(scene.id, scene.name), any(entry.id in known for entry in lines)
            if headed not in ((scene_id, True), (scene_id, seen)):
                headed = scene_id, seen
                yield f"## {heading}" if seen else f"{CALLOUT}\n> **{heading}**"
            lines = [entry for entry in lines if entry.line.tone is not Tone.HEADING]
        for is_public, run in groupby(lines, key=lambda entry: entry.id in known):
            if is_public:
                yield from (_paragraph(entry, link, known[entry.id]) for entry in run)
            else:
                yield f"{CALLOUT}\n> " + "\n>\n> ".join(_one_line(entry.line.sentence, link) for entry in run)


def _paragraph(entry: Entry, link: Linker, secrets: Sequence[Span]) -> str:
    parts = _split_at_secrets(entry.line.sentence, secrets)
    text = " ".join("".join(_marked(part, link, secret=secret) for part, secret in parts).split())
    if entry.line.tone is Tone.HEADING:
        return f"## {text}"
    if entry.line.tone is Tone.NARRATION:
        return f"*{text}*"
    return f"**{entry.line.verdict}.** {text}" if entry.line.verdict else text


def _split_at_secrets(sentence: Sentence, secrets: Sequence[Span]) -> Iterator[tuple[list[Run], bool]]:
    """Yield the sentence's stretches in order, each with whether it is secret."""
    text, pieces, start = str(sentence), [], 0
    # The space beside a secret goes with it, or it would part what is left from its marks of emphasis.
    padded = (Span(len(text[:a].rstrip()), b if a else len(text) - len(text[b:].lstrip())) for a, b in secrets)
    flags = masked(" " * len(text), padded)
    for run in sentence.runs:
        own, start = flags[start : start + len(run.text)], start + len(run.text)
        if run.entity_id is not None or run.markup:
            pieces.append((run, "\0" in own))
        else:
            pieces += [(Run(run.text[slice(*found.span())]), "\0" in found[0]) for found in re.finditer(" +|\0+", own)]
    for secret, stretch in groupby(pieces, key=lambda piece: piece[1]):
        yield [run for run, _ in stretch], secret


def _marked(runs: Sequence[Run], link: Linker, *, secret: bool) -> str:
    if not secret:
        return _markdown(runs, link)
    bare = (run if run.entity_id or run.markup else Run(re.sub("%%|<!--|-->", "", run.text)) for run in runs)
    return f"%%{_markdown(bare, link)} %%"


def _one_line(sentence: Sentence, link: Linker) -> str:
    """The sentence as one line of Markdown, so that nothing in it can end a secret paragraph early."""
    return " ".join(_markdown(sentence.runs, link).split())


def _markdown(runs: Iterable[Run], link: Linker) -> str:
    def spelt(run: Run) -> str:
        if (key := run.entity_id) is None:
            return run.markup or _MARKUP.sub(r"\\\g<0>", run.text)
        if run.markup:
            return rewrite_links(run.markup, lambda typed: replace(typed, pin=link(key, typed.name).pin))
        return str(link(key, run.text))

    return "".join(map(spelt, runs))


ACTIONS = (DraftRecap,)
