"""The file's formats, as Alembic revisions. A revision's id is the `user_version` that it leads to.

Alembic is slow to import, so nothing imports this package unless a file needs it.
"""

from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection


def configuration(db: Connection) -> Config:
    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return config


def upgrade(db: Connection, version: int) -> None:
    """Bring a file to a version in one transaction. Foreign keys must be off, or batch mode would delete children."""
    db.exec_driver_sql("BEGIN IMMEDIATE")
    try:
        # The header is the one record of the version, so Alembic's own table lasts only as long as this does.
        if found := db.exec_driver_sql("PRAGMA user_version").scalar_one():
            command.stamp(configuration(db), str(found))
        command.upgrade(configuration(db), str(version))
        db.exec_driver_sql("DROP TABLE alembic_version")
        db.exec_driver_sql(f"PRAGMA user_version = {version}")
        db.commit()
    finally:
        db.rollback()
