"""Keyed maps: a picture with fog, numbered pins, a scale, a grid and the party's marker."""

from orxdesk.actions.manifest import Feature, Kind
from orxdesk.exchange.manifest import Exchange
from orxdesk.lazy import lazy_imports
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.features.maps.actions import creating, fog, pins
    from orxdesk.features.maps.actions.fields import faults, set_fields, show
    from orxdesk.features.maps.actions.pins import tell_lost_pins
    from orxdesk.features.maps.exchange.reader import READERS
    from orxdesk.features.maps.exchange.vault_page import FILES, PAGES
    from orxdesk.features.maps.schema import TABLES
    from orxdesk.features.maps.secrets import SECRETS
    from orxdesk.features.maps.storage import load


FEATURE = Feature(
    key="maps",
    title=tr("Maps"),
    tables=TABLES,
    kinds=[
        Kind(
            key="map",
            title=tr("Map"),
            table_name="keyed_map",
            show=show,
            set=set_fields,
            ruled=False,
        )
    ],
    action_modules=[creating, fog, pins],
    before_delete=tell_lost_pins,
    load=load,
    faults=faults,
    secrets=SECRETS,
    extensions=[Exchange(readers=READERS, vault_pages=PAGES, vault_files=FILES)],
)
