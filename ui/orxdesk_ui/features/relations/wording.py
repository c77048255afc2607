"""What a web is called, on the screen and on paper."""

from orxdesk.features.relations.rules.web import Web
from orxdesk.text import counted, tr

CATEGORY = "webs"
"""The key of the webs' `PrintCategory`."""


def print_key(centre_id: int) -> str:
    return f"{CATEGORY}:{centre_id}"


def title_of(web: Web) -> str:
    centre = web.nodes.get(web.centre_id)
    return title_around(centre.name) if centre else tr("The whole web")


def remark_on(web: Web) -> str:
    """What the picture alone would not explain, if anything."""
    if web.left_out:
        return counted(web.left_out, "{n} more thing does not fit.", "{n} more things do not fit.")
    return "" if web.ties else tr("There are no ties to show.")


def title_around(name: str) -> str:
    return tr("The web around {name}", name=name)
