"""Making a person or a faction in one line, without leaving the page."""

from orxdesk.lazy import lazy_imports
from orxdesk.text import tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.widgets.buttons import Button

with lazy_imports():
    from orxdesk.features.people.actions import CreateFromLine

HINT = tr("A name, then a comma and a few words. @ names a faction and # a tag. Begin with %% to keep it secret.")


def ask_for_person(desk: Desk) -> None:
    desk.ask(tr("New person: name, a few words @faction"), lambda line: desk.run(CreateFromLine(line=line)))


def person_button(desk: Desk) -> Button:
    """For beside a board."""
    button = Button("", lambda: ask_for_person(desk), icon="account-plus-outline", hint=f"{tr('New person')}. {HINT}")
    button.setAccessibleName(tr("New person"))
    return button.editing(desk)
