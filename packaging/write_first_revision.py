"""Write the first Alembic revision from the tables as they stand. It is for use only while no format is released.

uv run packaging/write_first_revision.py
"""

from pathlib import Path

from sqlalchemy import create_engine
from sqlalchemy.schema import CreateIndex, CreateTable

from orxdesk.campaign import tables
from orxdesk.campaign.schema import metadata

TARGET = Path(tables.__file__).parent.parent / "migrations" / "versions"
engine = create_engine("sqlite://")
statements = [
    str(statement.compile(engine)).strip().replace(", \n", ",\n").replace("\t", "    ")
    for table in metadata.sorted_tables
    for statement in (CreateTable(table), *map(CreateIndex, sorted(table.indexes, key=lambda index: index.name)))
]
(TARGET / "1_first.sql").write_text(
    "".join(f"{statement};\n\n" for statement in statements).rstrip() + "\n", encoding="utf-8"
)
