"""The domain game as a game of the desk."""

from collections import Counter
from collections.abc import Iterator

from sqlalchemy import Connection

from orxdesk.actions.game import Game, Kind, Phase
from orxdesk.actions.realm import mapping, play, rulings
from orxdesk.campaign import realm as storage
from orxdesk.campaign.tables import realm as tables
from orxdesk.rules.realm.house_rules import OPTIONS
from orxdesk.text import tr


def _faults(db: Connection) -> Iterator[str]:
    domains = storage.load(db).domains.values()
    places = Counter((domain.x, domain.y) for domain in domains)
    for domain in domains:
        if places[domain.x, domain.y] > 1:
            yield tr("{domain} stands on the same spot as another domain.", domain=domain.name)


GAME = Game(
    key="realm",
    title=tr("Domains"),
    blurb=tr("Counties and cities on a map, with one action each a season."),
    credit=tr("The domain game is by Paolo Greco, of the Lost Pages blog"),
    kinds=[
        Kind(key="domain", title=tr("Domain"), table=tables.domain, show=rulings.show_domain, set=rulings.set_domain),
        Kind(
            key="side",
            title=tr("Side"),
            table=tables.side,
            show=rulings.show_side,
            set=rulings.set_side,
            supporting=True,
        ),
    ],
    actions=[*mapping.ACTIONS, *play.ACTIONS],
    options=OPTIONS,
    season_steps={Phase.CLOSING: play.close_season},
    before_delete=rulings.before_delete,
    faults=_faults,
)
