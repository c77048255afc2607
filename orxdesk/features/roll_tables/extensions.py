"""What roll tables offer to other features and to the layers above."""

from orxdesk.actions.link_support import LinkSupport
from orxdesk.exchange.manifest import Exchange
from orxdesk.features.roll_tables import storage
from orxdesk.features.roll_tables.schema import roll_table
from orxdesk.lazy import lazy_imports

with lazy_imports():
    from orxdesk.features.roll_tables.exchange import READERS
    from orxdesk.features.roll_tables.exchange.foundry_export import FORMATS
    from orxdesk.features.roll_tables.exchange.vault_page import PAGES
    from orxdesk.features.roll_tables.rules.charts import charts


EXTENSIONS = [
    LinkSupport(charts=charts),
    Exchange(
        carried_kinds=[storage.KIND],
        readers=READERS,
        formats=FORMATS,
        vault_pages=PAGES,
        earned=[(roll_table.c.cross_off, False)],
        before_update=storage.keep_crossed,
    ),
]
