from orxdesk.campaign.schema.catalogue import TableOutline, all_tables, outline
from orxdesk.registry import REGISTRY


def test_the_outline_is_that_of_the_declared_tables():
    """If it is not, run packaging/write_revision.py."""
    declared = {name: TableOutline(tuple(t.c.keys()), t.info.get("logged", True)) for name, t in all_tables().items()}
    assert outline() == declared


def test_each_kind_names_a_table_of_entities():
    assert all("id" in kind.table.c for kind in REGISTRY.kinds.values() if kind.table_name)
