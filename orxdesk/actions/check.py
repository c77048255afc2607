"""Opening a campaign only if it can be played, and verifying one without changing it."""

import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from sqlalchemy import Connection

from orxdesk.actions.manifest import Feature
from orxdesk.actions.registry import Registry, registry_of
from orxdesk.campaign import backups, connections, copies, entities, file, history, settings
from orxdesk.campaign.campaign import Campaign
from orxdesk.campaign.known_kinds import attach
from orxdesk.lazy import lazy_imports
from orxdesk.rules.options import Option
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.campaign import migrations

UNLOADABLE = (LookupError, TypeError, ValueError, AttributeError)
"""What a loader raises when the rows are not what it wrote."""


def open_playable(path: Path, registry: Registry) -> Campaign:
    """Open a campaign, unless it is so wrong that some game could not be loaded. An older one is migrated."""
    campaign = open_migrated(path, registry)
    try:
        expect_playable(campaign)
    except BaseException:
        campaign.close()
        raise
    return campaign


def open_migrated(path: Path, registry: Registry) -> Campaign:
    """As `open_playable`, but it loads no game, and leaves `expect_playable` to its caller."""
    try:
        return Campaign(path, registry)
    except file.Outdated:
        backups.take(path, backups.Reason.MIGRATION)
        _migrate(path, path, registry)
        return Campaign(path, registry)


def expect_playable(campaign: Campaign) -> None:
    """Raise `Damaged` if a game that the campaign uses cannot be loaded."""
    with campaign.read() as db:
        _expect_playable(campaign.path, db)


def faults_of_file(path: Path, registry: Registry) -> list[str]:
    """The faults of the campaign at a path. One in an older format is checked as a migrated copy."""
    with suppress(file.Outdated), Campaign(path, registry) as campaign:
        return faults(campaign)
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, path.name)
        with connections.reading(path) as db:
            copies.copy_pages(db, copy)
        _migrate(copy, path, registry)
        with Campaign(copy, registry) as campaign:
            return faults(campaign)


def faults(campaign: Campaign) -> list[str]:
    """A sentence for each thing that is wrong with an open campaign."""
    with campaign.read() as db:
        # The invariants can only be looked at in a file whose rows hold together.
        return [*_file_faults(db), *_misfits(db)] or [
            fault for feature in registry_of(campaign).features for fault in broken_invariants(db, feature)
        ]


def row_faults(db: Connection, *, rules: bool) -> list[str]:
    """The faults that would keep imported rows from loading and, with `rules`, those that break a game's rules."""
    found = list(_loose_ends(db)) or list(_unplayable(db))
    return found or [fault for feature in registry_of(db).features if rules for fault in broken_invariants(db, feature)]


def loads(db: Connection, feature: Feature) -> bool:
    """Whether a game or feature can load its state from these rows."""
    try:
        feature.load(db)
    except UNLOADABLE:
        return False
    return True


def is_lawful(db: Connection, option: Option) -> bool:
    """Whether a house rule's stored value is one of its choices."""
    try:
        return option.accepts(settings.options(db, [option])[option.key])
    except (ValueError, TypeError):
        return False


def _migrate(path: Path, named: Path, registry: Registry) -> None:
    def verify(db: Connection) -> None:
        attach(db, registry)
        _expect_playable(named, db)

    migrations.migrate(path, verify, named=named)


def _expect_playable(path: Path, db: Connection) -> None:
    if fault := next(_unplayable(db), None):
        raise file.damaged(path, fault.rstrip("."))


def _unplayable(db: Connection) -> Iterator[str]:
    yield from _misfits(db)
    in_use = entities.kinds_in_use(db)
    yield from (
        _missing(feature)
        for feature in registry_of(db).features
        if any(k.key in in_use for k in feature.kinds) and not loads(db, feature)
    )


def broken_invariants(db: Connection, feature: Feature) -> list[str]:
    """The faults of one game or feature."""
    try:
        return list(feature.faults(db))
    except UNLOADABLE:
        return [_missing(feature)]


def _missing(feature: Feature) -> str:
    return tr("Some of what {game} needs is missing.", game=feature.title)


def _file_faults(db: Connection) -> Iterator[str]:
    yield from (verdict for verdict in db.exec_driver_sql("PRAGMA integrity_check").scalars() if verdict != "ok")
    yield from _loose_ends(db)
    for step_id in history.damaged_steps(db):
        yield tr("The record of step {id} is damaged, so Undo cannot go past it.", id=step_id)


def _loose_ends(db: Connection) -> Iterator[str]:
    for table, _, parent, _ in db.exec_driver_sql("PRAGMA foreign_key_check"):
        yield tr("A row of “{table}” points to a row of “{parent}” that is not there.", table=table, parent=parent)


def _misfits(db: Connection) -> Iterator[str]:
    kinds, in_use = registry_of(db).kinds, entities.kinds_in_use(db)
    for unknown in in_use - kinds.keys():
        yield tr("There are things of the unknown kind “{kind}”.", kind=unknown)
    for table in dict.fromkeys(kind.table_name for kind in kinds.values() if kind.table_name):
        sharing = [kind for kind in kinds.values() if kind.table_name == table]
        titles = {key: kind.title for kind in sharing if kind.key in in_use for key in entities.ids(db, kind.key)}
        for key in titles.keys() ^ {key for (key,) in file.query(db, f'SELECT id FROM "{table}"')}:
            title = titles.get(key, sharing[0].title)
            yield tr("{kind} {id} has a name but no values, or values but no name.", kind=title, id=key)
    for key, option in registry_of(db).options.items():
        if not is_lawful(db, option):
            yield tr("The house rule {key} has a value that it cannot have.", key=key)
