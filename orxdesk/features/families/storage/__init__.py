"""Characters' ages, families, winters and reigns, to and from their rows."""

from orxdesk.features.families.storage.families import living_with_age, load, set_age, store, store_people, with_ids

__all__ = ["living_with_age", "load", "set_age", "store", "store_people", "with_ids"]
