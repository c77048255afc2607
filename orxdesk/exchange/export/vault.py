"""The Markdown export: a folder that Obsidian opens as a vault, with a page for each thing and for each year."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any

from sqlalchemy import Connection

from orxdesk.actions.registry import registry_of
from orxdesk.campaign import chronicle, entities, file, former_names, settings
from orxdesk.campaign.chronicle import Entry, Tone
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.file import FORMAT_VERSION
from orxdesk.campaign.schema.core import entity_tag
from orxdesk.campaign.schema.notes import note as note_table
from orxdesk.campaign.secrecy.player_view import audience_of, has_sheet
from orxdesk.exchange import owned_rows, page_data
from orxdesk.exchange.export.destination import File
from orxdesk.exchange.export.markdown import bullets, escaped, paragraphs, plain, unopened
from orxdesk.exchange.export.sheet_markdown import sheet_markdown
from orxdesk.exchange.export.spreadsheet import cell_text
from orxdesk.exchange.export.vault_index import VaultIndex
from orxdesk.exchange.field_support import public_key
from orxdesk.exchange.files import front_matter
from orxdesk.exchange.manifest import Exchange
from orxdesk.exchange.owned_rows import carried_kinds
from orxdesk.exchange.page_data import PageData
from orxdesk.lazy import import_now
from orxdesk.progress import Progress, paced, part_of
from orxdesk.rules.dice.faces import die_name
from orxdesk.rules.markup.secrets import CALLOUT, secret_spans
from orxdesk.sheets.catalogue import sheet_kinds, sheet_of, standings
from orxdesk.text import name_key, one_line, tr
from orxdesk.values import replace


def files(db: Connection, progress: Progress) -> Iterator[File]:
    """The vault's files. The GM's copy marks generated text as secret, and adds the data that an import needs."""
    return indexed_files(VaultIndex(db), progress, with_gm_data=audience_of(db).is_gm)


def indexed_files(index: VaultIndex, progress: Progress, *, with_gm_data: bool) -> Iterator[File]:
    """The files of all that the index's connection gives. The contents come last."""
    import_now(*(each.markdown_blocks for each in index.registry.extensions(Exchange)))
    db, scenes, years = index.db, defaultdict(list), defaultdict(list)
    gm = _GmData(index) if with_gm_data else None
    generated = _gm_only if gm else str
    for entry in chronicle.read(db, chronicle.Filter()):
        scenes[entry.scene_id].append(entry)
        years[entry.date.year].append(entry)
    for entity in paced(list(index.things.values()), part_of(progress, 0, 0.7)):
        yield _file(index.path(entity), _page(index, entity, scenes[entity.id], gm))
    year_stems = []
    for year in paced(sorted(years), part_of(progress, 0.7, 0.9)):
        year_stems.append(stem := index.stems.take(tr("Year {n}", n=year)))
        seasons = groupby(years[year], key=lambda entry: entry.date)
        text = paragraphs(*(paragraphs(f"## {date}", _told(index, list(entries))) for date, entries in seasons))
        yield _file(f"{index.folder(tr('Chronicle'))}/{stem}.md", generated(text))
    extras = [file for make in registry_of(db).collect(Exchange, lambda each: each.vault_files) for file in make(index)]
    for path, data in extras:
        yield _file(path, generated(data.decode().rstrip())) if path.endswith(".md") else (path, data)
    for digest, path in paced(list(index.pictures.items()), part_of(progress, 0.9, 1)):
        yield path, entities.picture_data(db, digest) or b""
    yield _file(f"{index.stems.take(settings.title(db))}.md", generated(_contents(index, year_stems, extras)))


class _GmData:
    """What the GM's copy knows of all its pages."""

    def __init__(self, index: VaultIndex) -> None:
        self._index = index
        carried = carried_kinds(index.registry)
        returning = [e for e in index.things.values() if e.kind in carried]
        self._former_names = former_names.by_entity(index.db)
        self.rows = owned_rows.read(index.db, returning)
        for key in index.notes:
            # A note's front matter says all that its own row and its tags do.
            if more := [each for each in self.rows.pop(key) if each[0] not in (note_table, entity_tag)]:
                self.rows[key] = more
        self.hidden = entities.hidden_among(
            index.db, [e.id for e in index.things.values() if e.kind not in carried_kinds(index.registry)]
        )

    def comment(self, entity: Entity, above: str) -> str:
        """The data of a page, or nothing for a note that Obsidian can hold as it is."""
        index, note = self._index, self._index.notes.get(entity.id)
        tags = {_tag(tag): tag for tag in entities.tags(index.db, entity.id) if _tag(tag) != tag}
        former = self._former_names.get(entity.id, []) if entity.secret else []
        folder = note.folder if note and secret_spans(note.folder) else None
        data = PageData(format=FORMAT_VERSION, tags=tags, former_names=former, folder=folder)
        if entity.id not in self.rows:
            is_needed = folder or former or above or any(map(secret_spans, tags.values()))
            return (
                page_data.comment(replace(data, checksum=page_data.checksum(above) * bool(above))) if is_needed else ""
            )
        rows, named = defaultdict(list), set[int]()
        for table, row in self.rows[entity.id]:
            if table is not entity_tag:
                rows[str(table.name)].append({str(name): value for name, value in row.items()})
                named.update(row[column.name] for column in owned_rows.pointers(table))
        pages = {key: index.stem(key) for key in named if key != entity.id and key in index.things}
        data = replace(data, id=entity.id, summary=entity.summary, has_portrait=bool(entity.portrait))
        return page_data.comment(replace(data, checksum=page_data.checksum(above), rows=rows, pages=pages))


def _gm_only(text: str) -> str:
    return paragraphs(page_data.GM_ONLY[0], text, page_data.GM_ONLY[1])


def _file(path: str, text: str) -> File:
    return path, f"{text}\n".encode()


def _page(index: VaultIndex, entity: Entity, entries: Sequence[Entry], gm: _GmData | None) -> str:
    entity = replace(entity, secret=entity.secret or (gm is not None and entity.id in gm.hidden))
    front, text = _front_matter(*_properties(index, entity).items()), index.text(entity)
    opening = paragraphs(index.picture(entity, entity.portrait), plain(entity.summary))
    writers = index.registry.collect(Exchange, lambda each: each.vault_sections)
    sections = paragraphs(*(write(index, entity) for write in writers))
    if entity.id in index.notes:
        sections = _gm_only(sections) if gm and sections else sections
        # A note that begins with a rule needs front matter of its own, or the rule would be read as that.
        front = front or "---\n---" * text.lstrip().startswith("---")
        return paragraphs(front, opening, text, sections, gm.comment(entity, sections) if gm else "")
    credit = ""
    if not has_sheet(index.db, entity.id):
        own = ""
    elif write_page := dict(index.registry.collect(Exchange, lambda each: each.vault_pages)).get(entity.kind):
        own = write_page(index, entity)
    elif entity.id in index.brief:
        line = standings(index.db, entity.kind, [entity.id])[entity.id].line
        own = paragraphs(_named_things(index, entity), line and f"*{plain(line)}*")
    elif entity.kind in sheet_kinds(index.registry):
        sheet = sheet_of(index.db, replace(entity, notes=""), for_paper=True)
        own, credit = (
            paragraphs(_named_things(index, entity), sheet_markdown(sheet)),
            sheet.credit and f"*{plain(sheet.credit)}*",
        )
    else:
        own = _fields(index, index.registry.kinds[entity.kind].show(index.db, entity))
    sheet_text = paragraphs(own, sections, _told(index, entries), credit)
    notes = paragraphs(text and f"## {tr('Notes')}", text)
    if gm is None:
        return paragraphs(front, opening, sheet_text, notes)
    if entity.id not in gm.rows:
        return paragraphs(front, opening, _gm_only(paragraphs(sheet_text, notes)), gm.comment(entity, ""))
    above = paragraphs(opening, sheet_text and _gm_only(sheet_text))
    return paragraphs(front, above, gm.comment(entity, above), notes)


@lru_cache(maxsize=64)
def _front_matter(*properties: tuple[str, Any]) -> str:
    """Most pages of a kind have the same, and YAML is slow to write."""
    return front_matter.written(dict(properties))


def _properties(index: VaultIndex, entity: Entity) -> dict[str, Any]:
    note = index.notes.get(entity.id)
    is_renamed = not f"/{index.path(entity)}".endswith(f"/{entity.name}.md")
    values: dict[str, Any] = {
        "title": is_renamed and entity.name,
        "aliases": is_renamed and (entity.name,),
        "kind": not note and public_key(index.db, entity.kind),
        "player": entity.player,
        "tags": tuple(map(_tag, entities.tags(index.db, entity.id))),
        "secret": entity.secret,
    }
    if note and note.date:
        values |= {"year": note.date.year, "season": note.date.season.value, "day": note.date.day, "done": note.done}
    return {name: value for name, value in values.items() if value}


def _tag(tag: str) -> str:
    """Obsidian's tags have no spaces or punctuation, and are never digits alone."""
    word = re.sub(r"(?:\s|(?![\w/-])[\0-\x7f])+", "-", tag)
    return f"_{word}" if word.isdecimal() else word


def _named_things(index: VaultIndex, entity: Entity) -> str:
    """Links to what a sheet names, such as a horse's dam or a domain's neighbours, since it holds none itself."""
    if (table := index.registry.kinds[entity.kind].table) is None:
        return ""
    pointers = [column.name for column in owned_rows.pointers(table)]
    [row] = file.query(index.db, f'SELECT {", ".join(pointers)} FROM "{table.name}" WHERE id = ?', entity.id)
    others = {name: key for name, key in zip(pointers, row, strict=True) if name != "id" and key in index.things}
    links = {_label(name): index.link(other) for name, other in others.items()}
    for name, value in index.registry.kinds[entity.kind].show(index.db, entity).items():
        if value and isinstance(value, list) and all(type(each) is str and index.knows(each) for each in value):
            links[_label(name)] = ", ".join(map(index.link_by_name, value))
    return " · ".join(f"**{label}:** {linked}" for label, linked in links.items())


def _fields(index: VaultIndex, fields: Mapping[str, Any]) -> str:
    def written(value: object) -> str:
        if isinstance(value, list | tuple):
            return ", ".join(map(written, value))
        if isinstance(value, Mapping) and "name" in value:
            link = index.link(value["id"]) if value.get("id") in index.things else written(value["name"])
            others = (
                key if each is True else cell_text(each)
                for key, each in value.items()
                if each and key not in ("id", "name")
            )
            return f"{link} ({escaped(said)})" if (said := ", ".join(others)) else link
        return index.link_by_name(value) if type(value) is str else escaped(cell_text(value))

    filled = {name: value for name, value in fields.items() if name != "fields" and (value or type(value) is int)}
    return bullets(f"**{_label(name)}:** {one_line(written(value))}" for name, value in filled.items())


def _label(field: str) -> str:
    return field.removesuffix("_id").replace("_", " ").capitalize()


def _told(index: VaultIndex, entries: Sequence[Entry]) -> str:
    def told(entry: Entry) -> str:
        line = entry.line
        text = one_line(index.sentence(line.sentence))
        if line.tone is Tone.HEADING and not line.secret:
            return f"### {text}"
        sides = (
            [f"{die_name(die.sides)}: {die.face}" for die in line.dice if die.against is foe] for foe in (False, True)
        )
        rolled = ". ".join(filter(None, (line.verdict, tr(" against ").join(", ".join(s) for s in sides if s))))
        text = unopened(text) + (f" *({escaped(rolled)})*" if rolled else "")
        return f"{CALLOUT}\n> {text}" if line.secret else text

    return paragraphs(*map(told, entries))


def _contents(index: VaultIndex, year_stems: Sequence[str], extras: Sequence[File]) -> str:
    groups = defaultdict(list)
    for entity in sorted(index.things.values(), key=lambda entity: name_key(entity.name)):
        groups[entity.kind].append(index.link(entity.id))
    lists = {kind.title: groups[kind.key] for kind in index.registry.kinds.values()}
    lists[tr("Chronicle")] = [f"[[{stem}]]" for stem in year_stems]
    return paragraphs(
        tr("It is now {date}.", date=settings.today(index.db)),
        bullets(f"[[{path.removesuffix('.md')}]]" for path, _ in extras if path.endswith(".md")),
        *(paragraphs(f"## {title}", bullets(items)) for title, items in lists.items() if items),
    )
