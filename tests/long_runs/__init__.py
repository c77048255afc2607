"""The three long runs. Each is a command: `python -m tests.long_runs.NAME --help`."""

import argparse
import marshal
import os
import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from sqlalchemy.dialects import sqlite

from orxdesk.campaign import file
from orxdesk.campaign.schema.catalogue import all_tables


def arguments(description, usual_count):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("count", type=int, nargs="?", default=usual_count)
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


@contextmanager
def scratch_folder():
    """It is also the home and the data folder, so that nothing is written anywhere else."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(dict.fromkeys(("ORXDESK_DATA", "HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"), folder))
        yield Path(folder)


def fingerprint(campaign):
    """By table, a hash of every row that Undo answers for."""
    with campaign.read() as db:
        return {
            name: hash(marshal.dumps(file.query(db, _in_order(table)), 2))
            for name, table in all_tables().items()
            if table.info.get("logged", True)
        }


@cache
def _in_order(table):
    return str(table.select().order_by(*table.primary_key).compile(dialect=sqlite.dialect()))
