"""The notes that can be made by following a link to nothing: one from each template."""

from functools import partial

from orxdesk.features.journal.actions.notes import CreateNote
from orxdesk.features.journal.templates import BLANK, TEMPLATES, Template


def _create(template: Template, name: str, secret: bool) -> CreateNote:
    return CreateNote(name=name, text=template.text, folder=template.folder, secret=secret)


MAKERS = {each.title: partial(_create, each) for each in (BLANK, *TEMPLATES)}
