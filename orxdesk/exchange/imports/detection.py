"""Chooses the reader for a file, by its contents or by the key that the GM gave."""

from functools import lru_cache

from orxdesk.actions.registry import Registry
from orxdesk.exchange.files.source import Source
from orxdesk.exchange.imports import whole_campaign
from orxdesk.exchange.imports.reader import Match, Reader
from orxdesk.exchange.manifest import Exchange
from orxdesk.refusal import Refusal
from orxdesk.text import listed, tr

_SPREADSHEET = tr("In Numbers, use Export To and pick Excel or CSV.")
_DOCUMENT = tr("Its text cannot be read from here. Copy the table or the text into a .txt or .md file.")
_ADVICE = {
    ".numbers": _SPREADSHEET,
    **dict.fromkeys((".docx", ".doc", ".odt", ".rtf"), _DOCUMENT),
    ".zip": tr("It is an archive. Unpack it, and import the folder."),
}
"""By suffix, what to tell a GM who offers a common kind of file that no reader takes."""


@lru_cache(maxsize=4)
def readers(registry: Registry) -> dict[str, Reader]:
    """Every reader, by key. Of two that are equally sure of a file, the earlier gets it."""
    offered = [*whole_campaign.READERS, *registry.collect(Exchange, lambda each: each.readers)]
    return {reader.key: reader for reader in sorted(offered, key=lambda reader: reader.precedence)}


def named(registry: Registry, key: str) -> Reader:
    if (reader := readers(registry).get(key.lower())) is None:
        raise Refusal(
            tr("There is no kind of import “{key}”. There are {keys}.", key=key, keys=listed(readers(registry)))
        )
    return reader


def detect(registry: Registry, source: Source) -> Reader:
    """The reader that is surest of this file. If none takes it, the refusal gives the likeliest cause."""
    if not source.head.strip() and not source.is_folder:
        raise Refusal(tr("{file} is empty.", file=source.name))
    best, found, trouble = Match.NO, None, None
    for reader in readers(registry).values():
        try:
            match = reader.recognises(source, registry)
        except Refusal as refusal:
            match, trouble = Match.NO, trouble or refusal
        if match > best:
            best, found = match, reader
        if best is Match.CERTAIN:
            break
    if found is not None:
        return found
    with source.blamed():
        if source.suffix in _ADVICE:
            raise Refusal(_ADVICE[source.suffix])
        if trouble:
            raise trouble
        if source.suffix.endswith("json") or source.head.lstrip().startswith(("{", "[{")):
            _ = source.json  # If it is broken, that is the better message.
        kinds = listed(reader.title for reader in readers(registry).values())
        raise Refusal(tr("It is none of the kinds that can be imported: {kinds}.", kinds=kinds))
