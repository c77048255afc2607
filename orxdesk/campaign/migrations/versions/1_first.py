"""The first format. Its schema stands beside this file, as SQL."""

from pathlib import Path

from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    schema = Path(__file__).with_suffix(".sql").read_text(encoding="utf-8")
    for statement in schema.split(";\n")[:-1]:
        op.execute(statement)
