"""The JSON export: the whole campaign in one file."""

import hashlib
from collections.abc import Iterator

import msgspec
from sqlalchemy import Connection, select

from orxdesk.campaign.file import FORMAT_VERSION
from orxdesk.exchange.campaign_json import (
    COUNTED,
    FORMAT,
    ROWS_AT_ONCE,
    TABLES,
    checksum,
    columns_of,
    last_ids_of,
    shape,
)
from orxdesk.progress import Progress


def pieces(db: Connection, report: Progress) -> Iterator[bytes]:
    """The file, with a line to each row."""
    checksums = {}
    yield f'{{\n"format": "{FORMAT}",\n"version": {FORMAT_VERSION},\n"tables": {{'.encode()
    for done, (name, table) in enumerate(TABLES.items()):
        yield f'{"," * bool(done)}\n "{name}": ['.encode()
        digest, columns = hashlib.sha256(), columns_of(table)
        for n, row in enumerate(db.execute(select(*columns).order_by(*table.primary_key))):
            if n % ROWS_AT_ONCE == 0:
                report(done / len(TABLES))
            digest.update(line := msgspec.json.encode(shape(name)(*row)))
            yield (b",\n  " if n else b"\n  ") + line
        yield b"]"
        checksums[name] = digest.hexdigest()[:16]
    last_ids = dict.fromkeys(COUNTED, 0) | last_ids_of(db)
    checksums["last_ids"] = checksum([last_ids[name] for name in COUNTED])
    yield b'\n},\n"last_ids": %b,\n"checksums": %b\n}\n' % tuple(map(msgspec.json.encode, (last_ids, checksums)))
