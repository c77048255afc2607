"""The base class of a game's fixed words."""

from enum import StrEnum

from orxdesk.text import tr


class Term(StrEnum):
    """A stored word whose label is that word with a capital, and with spaces for its underscores."""

    @property
    def label(self) -> str:
        return tr(self.replace("_", " ").capitalize())
