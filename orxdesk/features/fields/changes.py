"""Tells an edit of fields from other changes, so that the window can read less after one."""

from orxdesk.campaign.rowlog import ChangeSet
from orxdesk.campaign.schema.core import chronicle, chronicle_mention
from orxdesk.features.fields.schema import field_value


def changes_only_values(changes: ChangeSet) -> bool:
    """Whether a change is to the values of fields, with perhaps its lines in the chronicle, and to nothing else."""
    return not changes.everything and changes.tables - {chronicle.name, chronicle_mention.name} == {field_value.name}
