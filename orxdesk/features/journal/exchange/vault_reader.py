"""The plan for a folder of Markdown: a note for each file, with its links and its pictures."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial

from orxdesk.actions.registry import Registry, registry_of
from orxdesk.campaign import entities
from orxdesk.campaign.notes import links
from orxdesk.campaign.notes import storage as notes
from orxdesk.exchange import owned_rows, page_data
from orxdesk.exchange.files.source import MARKDOWN, Source
from orxdesk.exchange.imports.plan import Choice, ImportRun, Item, Plan, Skipped
from orxdesk.exchange.imports.reader import Match, Precedence, Reader, Request
from orxdesk.exchange.limits import LARGEST_FILE, MEGABYTE, at_most
from orxdesk.features.journal.exchange.folder import Folder
from orxdesk.features.journal.exchange.linking import Linker
from orxdesk.features.journal.exchange.page import Page, read_page
from orxdesk.features.prep import schema, storage
from orxdesk.pictures import LARGEST_PICTURE, NOTE_SIDE, read_picture
from orxdesk.progress import paced, part_of
from orxdesk.refusal import Refusal
from orxdesk.rules.markup.links import Link
from orxdesk.text import counted, listed, one_line, tr
from orxdesk.values import replace

_LARGEST_NOTE = 8 * MEGABYTE


def _recognises(source: Source, registry: Registry) -> Match:
    if source.is_folder or (source.suffix in MARKDOWN and page_data.OPENING in source.text):
        return Match.CERTAIN
    return Match.LAST_RESORT if source.suffix in MARKDOWN else Match.NO


def _read(request: Request) -> Plan:
    source, pages, skipped, length = request.source, list[Page](), list[Skipped](), 0
    wording = request.choice(
        "labelled", tr("“GM notes” and the like"), {"secret": tr("Secret"), "public": tr("Public")}
    )
    exported = source.is_folder and (source.path / page_data.RECORD).is_file()
    read = partial(read_page, registry_of(request.db), by_wording=wording.value == "secret", exported=exported)
    if source.is_folder:
        folder = Folder.walked(source.path)
    else:
        folder = Folder({}, [])
        pages.append(read(source.name, source.text))
    paths = [path for path in folder.files if path.lower().endswith(MARKDOWN)]
    for path in paced(paths, part_of(request.progress, 0, 0.7)):
        try:
            pages.append(read(path, source.decoded(folder.read(path, _LARGEST_NOTE), one_line(path))))
            length += len(pages[-1].note.text)
        except Refusal as refusal:
            skipped.append(Skipped(one_line(path), str(refusal)))
        at_most(LARGEST_FILE, length, tr("characters of text"))
    if not pages and not skipped:
        raise Refusal(tr("It holds no Markdown files."))
    choices = [wording] * (wording.key in request.chosen or any(page.guessed for page in pages))
    if 0 < sum(page.published for page in pages) < sum(not page.note.secret for page in pages):
        options = {"public": tr("Public"), "secret": tr("Secret")}
        choices.append(unmarked := request.choice("unpublished", tr("Notes not marked to publish"), options))
        pages = [_unpublished(page) if unmarked.value == "secret" else page for page in pages]
    linker = Linker(folder, pages)
    pages = [page for page in pages if not _is_a_stray_scene(page, linker, skipped)]
    return Plan(
        skipped=[*skipped, *folder.skipped, *linker.survey(part_of(request.progress, 0.7, 1))],
        items=_items(registry_of(request.db), pages, linker),
        make=partial(_make, folder, linker),
        remarks=list(_remarks(pages, choices)),
        choices=choices,
    )


def _unpublished(page: Page) -> Page:
    if page.published or page.note.secret:
        return page
    return replace(page, note=replace(page.note, secret=True), why_secret=tr("not marked to publish"))


def _remarks(pages: Sequence[Page], choices: Sequence[Choice]) -> Iterator[str]:
    if guessed := sum(page.guessed for page in pages):
        said = "Names, tags, headings or labels such as “GM notes” make all or part of {notes} secret."
        yield tr(said, notes=counted(guessed, "{n} note", "{n} notes"))
    if any(choice.key == "unpublished" and choice.value == "public" for choice in choices):
        yield tr("Some notes are marked to publish. Those that say nothing of it are public too, unless you choose.")
    if styles := dict.fromkeys(style for page in pages for style in page.styles):
        yield tr("Obsidian’s page styles are not kept: {styles}.", styles=one_line(listed(styles)))
    yield from (page.remark for page in pages if page.remark)


def _pointed_to(page: Page, linker: Linker) -> dict[int, Page]:
    """The pages that an exported thing's rows name, by their old ids."""
    stems = page.data.pages if page.data and page.rows else {}
    return {key: other for key, stem in stems.items() if (other := linker.page_for(stem, page.path))}


def _adventure_of(page: Page, linker: Linker) -> Page | None:
    """The page of the adventure that a prepared Scene belongs to, or None for any other page."""
    for table, row in page.subject.rows if page.subject else ():
        if table is schema.scene and (other := _pointed_to(page, linker).get(row["night_id"])):
            return other if other.subject and other.subject.kind == storage.KIND else None
    return None


def _is_a_stray_scene(page: Page, linker: Linker, skipped: list[Skipped]) -> bool:
    if stray := bool(page.subject and page.subject.kind == storage.SCENE_KIND and not _adventure_of(page, linker)):
        skipped.append(
            Skipped(one_line(page.path), tr("It is a prepared Scene, and its adventure's page is not here."))
        )
    return stray


def _items(registry: Registry, pages: Sequence[Page], linker: Linker) -> list[Item]:
    positions = {page.path: n for n, page in enumerate(pages)}
    adventures = {page.path: adventure for page in pages if (adventure := _adventure_of(page, linker))}
    needs: dict[str, list[int]] = {adventure.path: [] for adventure in adventures.values()}
    for path, adventure in adventures.items():
        named = (other.path for other in _pointed_to(pages[positions[path]], linker).values())
        needs[adventure.path] += [
            positions[each] for each in (path, *named) if each != adventure.path and each in positions
        ]
    return [_item(registry, page, adventures.get(page.path), needs.get(page.path, [])) for page in pages]


def _item(registry: Registry, page: Page, adventure: Page | None, needs: Sequence[int]) -> Item:
    note, subject = page.note, page.subject
    kind = subject.kind if subject else notes.KIND
    folder = adventure.note.name if adventure else "" if subject else notes.clean_folder(note.folder)
    tags = " ".join(f"#{tag.lstrip('#')}" for tag in note.tags[:5])
    why = page.why_secret * (page.why_secret != "secret: true")
    return Item(
        registry.kinds[kind].title if kind in registry.kinds else kind.replace("_", " ").capitalize(),
        note.name,
        " · ".join(filter(None, (why, folder, tags))),
        page,
        optional=adventure is None,
        entity_kind=kind,
        folder=folder,
        secret=note.secret,
        former_names=[*page.aliases, *page.former_names],
        text=f"{subject.sheet}\n\n{note.text}" if subject else note.text,
        needs=needs,
    )


def _make(folder: Folder, linker: Linker, run: ImportRun) -> None:
    db, ids = run.context.db, {page.path: key for page, key in run.present}
    pages: Sequence[Page] = run.values
    plain = [page for page in pages if page.subject is None]
    made = notes.create_notes(db, (page.note for page in paced(plain, part_of(run.progress, 0, 0.4))))
    ids |= {page.path: entity.id for page, entity in zip(plain, made, strict=True)}
    is_shared = cache(lambda name: len(links.namesakes(db, name)) > 1)

    def link_to(page: Page) -> Link:
        return Link(page.note.name, pin=ids.get(page.path) if is_shared(page.note.name) else None)

    @cache
    def keep(path: str) -> str:
        return entities.store_picture(db, read_picture(folder.read(path, LARGEST_PICTURE), NOTE_SIDE))

    for page in pages:
        if (subject := page.subject) is not None:
            fields = {"summary": subject.summary, "player": subject.player, "notes": page.note.text}
            ids[page.path] = entities.create(db, subject.kind, page.note.name, secret=page.note.secret, **fields).id
            entities.set_tags(db, ids[page.path], page.note.tags)
            if subject.portrait and (portrait := linker.picture_for(subject.portrait, page.path)):
                entities.update(db, ids[page.path], portrait=keep(portrait))
    owned_rows.insert(db, [(page.rows, _new_ids(page, linker, ids)) for page in pages if page.rows])
    for page in paced(pages, part_of(run.progress, 0.5, 1)):
        if (text := linker.text_of(page, link_to, keep)) != page.note.text:
            entities.update(db, ids[page.path], notes=text)
        if page.done and page.subject is None:
            notes.update(db, ids[page.path], done=True)


def _new_ids(page: Page, linker: Linker, ids: Mapping[str, int]) -> dict[int, int]:
    """For each id in an exported thing's rows, the one in this campaign."""
    pages = _pointed_to(page, linker) | ({page.data.id: page} if page.data else {})
    return {old: ids[other.path] for old, other in pages.items() if other.path in ids}


READER = Reader(
    key="notes",
    precedence=Precedence.MARKDOWN,
    title=tr("Notes (Markdown)"),
    suffixes=MARKDOWN,
    recognises=_recognises,
    read=_read,
)
