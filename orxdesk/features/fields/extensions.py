"""What own fields offer to other features and to the layers above."""

from orxdesk.exchange.field_support import FieldSupport
from orxdesk.exchange.manifest import Exchange
from orxdesk.features.definitions.schema import definition
from orxdesk.features.definitions.secrets import replacement_keys
from orxdesk.features.fields import schema
from orxdesk.lazy import lazy_imports
from orxdesk.sheets.manifest import Sheets

with lazy_imports():
    from orxdesk.features.fields.actions.starts import keep_unrolled
    from orxdesk.features.fields.exchange.columns import with_columns
    from orxdesk.features.fields.exchange.travelling import fit, kinds_defined
    from orxdesk.features.fields.exchange.vault_section import VAULT_SECTIONS
    from orxdesk.features.fields.sheets.blocks import amend, amend_card

EXTENSIONS = [
    Exchange(
        carried=[schema.own_character, schema.field_value],
        shared=[definition],
        after_copy=keep_unrolled,
        vault_sections=VAULT_SECTIONS,
    ),
    FieldSupport(with_columns=with_columns, public_keys=replacement_keys, kinds_defined=kinds_defined, fit=fit),
    Sheets(amend=amend, amend_card=amend_card),
]
