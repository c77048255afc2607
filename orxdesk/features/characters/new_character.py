"""Reads a record as a new character, describes it for the preview, and creates it."""

import re
from collections.abc import Callable, Sequence

from msgspec import Struct

from orxdesk.actions.action import LONGEST_NOTES, LONGEST_SENTENCE
from orxdesk.actions.registry import registry_of
from orxdesk.campaign import entities
from orxdesk.campaign.notes import storage as journal
from orxdesk.campaign.sentence import say
from orxdesk.exchange.character_format import CharacterFormat, ParsedCharacter, Record
from orxdesk.exchange.files.cells import typed_list
from orxdesk.exchange.files.spreadsheet import is_total
from orxdesk.exchange.imports.plan import ImportRun, Item
from orxdesk.features.characters import family, people, relations, secret_cells
from orxdesk.features.characters.column_matching import FORMER_NAMES, GM_NOTES, ID, LINE, NAME, NOTES, PUBLIC, SECRET
from orxdesk.features.people import storage as people_storage
from orxdesk.refusal import Refusal
from orxdesk.rules.naming import clean_name
from orxdesk.text import counted, listed, name_key, tr
from orxdesk.values import replace

NOTE = replace(people.FORM, title=tr("Note"), kind=journal.KIND)
"""For the text of a bestiary that is no creature's."""


class NewCharacter(Struct, frozen=True):
    """A character, or a person with no scores, that has been read and is ready to be created."""

    form: CharacterFormat
    name: str
    parsed: ParsedCharacter
    summary: str
    player: str
    notes: str
    tags: Sequence[str]
    secret: bool
    life: family.Life
    former_names: Sequence[str] = ()
    related: Sequence[relations.ExportedRelation] = ()

    @property
    def identity(self) -> relations.Identity:
        return self.life.id, name_key(self.name)


def from_record(form: CharacterFormat, read: Callable[[str, Record], ParsedCharacter], record: Record) -> NewCharacter:
    """The character in a record, or a refusal. `read` is what the format's `reader` returned."""
    name, marked = _name(form, record)
    parsed = read(name, record)
    tags = [clean_name(tag) for tag in record.listing("tags")]
    secret = _is_secret(record) or marked or any(map(secret_cells.is_mark, tags))
    summary, player = record.text("summary", LONGEST_SENTENCE), record.text("player")
    life = family.read_life(record, record.text(ID), dead=parsed.dead)
    former = record.listing(FORMER_NAMES.key)
    public = [*record.rest, *record.filled(NOTES.key)]
    paragraphs = [
        *parsed.notes,
        *(_paragraph(heading, text) for heading, text in public),
        *(
            secret_cells.secret_paragraph(_paragraph(*cell))
            for cell in (*record.filled(GM_NOTES.key), *_secrets(record))
        ),
    ]
    if len(notes := "\n\n".join(filter(None, paragraphs))) > LONGEST_NOTES:
        raise Refusal(tr("Its notes are over {most:,} characters long.", most=LONGEST_NOTES))
    return NewCharacter(form, name, parsed, summary, player, notes, tags, secret, life, former)


def with_unknown_kin(new: NewCharacter, unknown: Sequence[tuple[str, str]]) -> NewCharacter:
    """With the relatives who are nowhere to be found in its notes. They may be secret, so that paragraph is."""
    lines = "\n".join(_paragraph(heading, name) for heading, name in unknown)
    return replace(new, notes=f"{new.notes}\n\n{secret_cells.secret_paragraph(lines)}".lstrip()) if unknown else new


def item_of(new: NewCharacter) -> Item:
    detail = ", ".join(filter(None, [*[tr("dead")] * new.parsed.dead, new.parsed.detail or new.summary[:100]]))
    fields = {
        tr("State"): tr("dead") * new.parsed.dead,
        tr("Summary"): new.summary,
        tr("Player"): new.player,
        tr("Age"): "" if new.life.age is None else str(new.life.age),
        tr("Kin"): listed(name for _, name in new.life.kin),
        tr("Tags"): listed(new.tags),
    }
    filled = [*map(_figure_row, typed_list(new.parsed.detail)), *(field for field in fields.items() if field[1])]
    return Item(
        tr("Person") if new.form.kind == people.FORM.kind else new.form.title,
        new.name,
        detail,
        new,
        entity_kind=new.form.kind,
        secret=new.secret,
        former_names=new.former_names,
        rows=[(tr("Field"), tr("Value")), *filled] if filled else (),
        text=new.notes,
    )


def make(run: ImportRun) -> None:
    """Make the `NewCharacter`s, and then tie them to their kin and their relations."""
    context, db, made, lives = run.context, run.context.db, [], {}
    ids, related = {each.identity: key for each, key in run.present}, []
    new: NewCharacter
    finishing = []
    for n, new in enumerate(run.each()):
        if new.form.kind == journal.KIND:
            journal.create_notes(db, [journal.NewNote(new.name, new.notes, "", new.tags, new.secret)])
            continue
        entity = entities.create(
            db, new.form.kind, new.name, summary=new.summary, player=new.player, notes=new.notes, secret=new.secret
        )
        ((n in run.updates and new.parsed.store_update) or new.parsed.store)(context, entity.id)
        finishing.append((new.parsed.finish, entity.id))
        if new.tags:
            entities.set_tags(db, entity.id, new.tags)
        ids[new.identity] = entity.id
        related.append((entity.id, new.related))
        if new.form.kind in people.FORMS:
            people_storage.add_row(db, entity)
        else:
            lives[entity.id] = new.life
            made += [entity] * (not new.secret)
    relations.store_relations(db, ids, related)
    for finish, key in finishing:
        finish(context, key)
    kinds = registry_of(db).character_kinds
    family.store_lives(db, lives, {key: each.life for each, key in run.present if each.form.kind in kinds})
    if made:
        games = {registry_of(run.context.db).game_of_kind[entity.kind] for entity in made}
        context.topic = games.pop() if len(games) == 1 else ""
        who = made if len(made) <= 8 else counted(len(made), "{n} character", "{n} characters")
        context.tell(say("Imported: {who}.", who=who))


def _figure_row(detail: str) -> tuple[str, str]:
    """`Level 3` as a label and a value. A weapon or the like has no label."""
    found = re.fullmatch(r"(.+) (-?d?[0-9]+)", detail)
    return (found[1], found[2]) if found else ("", detail)


def _name(form: CharacterFormat, record: Record) -> tuple[str, bool]:
    """The name, and whether it is marked as secret."""
    cell = record.first(NAME.key)
    name = cell[1] if cell else form.name_in("\n".join(text for _, text in record.filled(LINE))) or ""
    name, marked = secret_cells.without_mark(f"{name} {record.text('surname')}".strip())
    if not name:
        raise Refusal(tr("It has no name."))
    if is_total(name):
        raise Refusal(tr("It sums up the other rows."))
    return clean_name(secret_cells.with_secrets_marked(name)), marked


def _is_secret(record: Record) -> bool:
    """Whether any cell marks the row as secret. A mark that cannot be read counts as a yes."""
    hidden = (secret_cells.says_hidden(text) is not False for _, text in record.cells.get(SECRET.key, ()))
    not_shown = (not secret_cells.says_shown(text) for _, text in record.cells.get(PUBLIC.key, ()))
    marked = (
        secret_cells.is_mark(text) for key in (NOTES.key, GM_NOTES.key, "state") for _, text in record.filled(key)
    )
    ticked = (
        SECRET.rank(head) is not None and secret_cells.says_hidden(text) for head, text in record.filled(GM_NOTES.key)
    )
    return any(hidden) or any(not_shown) or any(marked) or any(ticked)


def _secrets(record: Record) -> list[tuple[str, str]]:
    """The cells of marks that say more than yes or no."""
    cells = (*record.filled(SECRET.key), *record.filled(PUBLIC.key))
    return [(heading, text) for heading, text in cells if secret_cells.says_hidden(text) is None]


def _paragraph(heading: str, text: str) -> str:
    if quoted := re.fullmatch(r'"\s*([•·].*)"', text, re.DOTALL):
        text = quoted[1]
    text = re.sub(r"^[•·]\s*", "- ", text, flags=re.MULTILINE)
    if not heading or NOTES.rank(heading) is not None:
        return text
    label = heading.replace("_", " ").strip(" :")
    return f"**{label[:1].upper()}{label[1:]}:**{' ' if text[0] not in '>-' or text[1:2].isdigit() else chr(10)}{text}"
