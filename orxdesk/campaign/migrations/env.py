"""Alembic runs this, with the connection that `upgrade` was given."""

from alembic import context

from orxdesk.campaign.schema.catalogue import whole_metadata

context.configure(
    connection=context.config.attributes["connection"], target_metadata=whole_metadata(), render_as_batch=True
)
with context.begin_transaction():
    context.run_migrations()
