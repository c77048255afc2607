"""Two costs that thousands of tests would each pay for nothing. The programs that tests start still pay them."""

import re
from unittest.mock import patch

from orxdesk.campaign import connections, rowlog


def unsynced_commits():
    """Only a power cut could tell."""
    return patch.object(connections, "_PRAGMAS", (*connections._PRAGMAS, "synchronous = OFF"))


def triggers_made_at_once():
    """The row log's own triggers, written straight into the temporary schema, which takes a fifth of the time."""

    def as_a_row(trigger):
        name, table = re.match(r'CREATE TEMP TRIGGER "(\w+)" .*? ON main\."(\w+)"', trigger).groups()
        stored = trigger.replace("TEMP ", "", 1).replace("'", "''")
        return f"('trigger', '{name}', '{table}', 0, '{stored}')"

    insertion = f"INSERT INTO sqlite_temp_master VALUES {', '.join(map(as_a_row, rowlog._triggers()))}"
    statements = ("PRAGMA writable_schema = ON", insertion, "PRAGMA writable_schema = RESET")
    return patch.object(rowlog, "_triggers", lambda: statements)
