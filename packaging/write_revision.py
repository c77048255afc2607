"""Writes the SQL of the newest revision: each table that differs from the format before, with its indexes.

It also writes the outline of the whole schema.
"""

import json

from sqlalchemy import Connection

import orxdesk.registry  # noqa: F401 (the games and features add their tables to the metadata)
from orxdesk.campaign import migrations
from orxdesk.campaign.file import FORMAT_VERSION
from orxdesk.campaign.schema.catalogue import OUTLINE_FILE, all_tables, whole_metadata


def statements(db: Connection) -> dict[str, list[str]]:
    """By table, the statement that makes it and then those of its indexes."""
    found: dict[str, list[str]] = {}
    listing = "SELECT tbl_name, sql FROM sqlite_master WHERE sql NOT NULL ORDER BY tbl_name, type DESC, name"
    for table, sql in db.exec_driver_sql(listing):
        found.setdefault(table, []).append("\n".join(line.rstrip() for line in sql.expandtabs(4).strip().splitlines()))
    return found


def outline_text() -> str:
    """What `catalogue.outline` reads, with a line for each table."""
    tables = {
        name: {"columns": table.c.keys()} | ({} if table.info.get("logged", True) else {"logged": False})
        for name, table in sorted(all_tables().items())
    }
    return "{\n" + ",\n".join(f'  "{name}": {json.dumps(table)}' for name, table in tables.items()) + "\n}\n"


def main() -> None:
    with migrations.empty_database(FORMAT_VERSION - 1) as db:
        before = {table: " ".join(made).split() for table, made in statements(db).items()}
    with migrations.empty_database(0) as db:
        whole_metadata().create_all(db)
        changed = [made for table, made in statements(db).items() if " ".join(made).split() != before.get(table)]
    (revision,) = (migrations.FOLDER / "versions").glob(f"{FORMAT_VERSION}_*.py")
    sql = "\n".join(f"{statement};\n" for made in changed for statement in made)
    revision.with_suffix(".sql").write_text(sql, encoding="utf-8", newline="\n")
    OUTLINE_FILE.write_text(outline_text(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
