"""A turn report as the front page of a player's HTML export."""

from urllib.parse import quote

import msgspec
from sqlalchemy import Connection

from orxdesk.campaign import players
from orxdesk.exchange.export.markdown import bullets, escaped, grid, paragraphs, plain, unopened
from orxdesk.exchange.export.vault_index import VaultIndex
from orxdesk.exchange.export.web_front import FrontPage
from orxdesk.features.definitions.secrets import replacement_keys
from orxdesk.games.realm.exchange.vault_map import map_svg
from orxdesk.games.realm.orders import form, form_builder, reply, report
from orxdesk.games.realm.orders.model import LONGEST_MESSAGE
from orxdesk.games.realm.orders.report import Report, Section
from orxdesk.games.realm.rules.fog import Sight
from orxdesk.games.realm.rules.model import Domain, Side
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.rules.markup.pictures import Picture
from orxdesk.text import one_line, tr


def front_page(index: VaultIndex) -> FrontPage | None:
    if (turn := report.read(index.db)) is None:
        return None
    path = index.picture_path(tr("Your lands"), "svg")
    picture = Picture(quote(path), tr("Your lands in {date}", date=turn.realm.date))
    return FrontPage(
        title=turn.title,
        kicker=turn.kicker,
        markdown=paragraphs(str(picture), *(_section(index, each) for each in turn.sections)),
        pictures={path: map_svg(index.db, turn.realm, turn.domain_ids)},
        form=form_data(index.db, turn),
        brief=_far_off(turn.realm),
    )


def _far_off(realm: Realm) -> set[int]:
    """The domains that are out of sight, and the members of houses that rule nothing that is seen in full."""
    seats: list[Side | Domain] = [*realm.sides.values(), *realm.domains.values()]
    rulers = {seat.ruler_id for seat in seats if realm.sight(seat.id) is Sight.FULL}
    near = {noble.house for key, noble in realm.nobles.items() if key in rulers or key in realm.played}
    strangers = {key for key, noble in realm.nobles.items() if noble.house not in near}
    return strangers | {key for key in realm.domains if realm.sight(key) is Sight.COMMON}


def _section(index: VaultIndex, section: Section) -> str:
    def cell(column: int, text: str) -> str:
        return escaped(text) if column in section.figures else index.link_by_name(text)

    sentences = [unopened(one_line(index.sentence(each))) for each in section.sentences]
    return paragraphs(
        f"## {plain(section.title)}",
        grid(list(map(escaped, section.headings)), ([cell(*each) for each in enumerate(row)] for row in section.rows)),
        " ".join(sentences) if section.runs_on else bullets(sentences),
        plain(section.note),
    )


def form_data(db: Connection, turn: Report) -> dict[str, object] | None:
    """What `orders.js` needs, or None for a player who commands nothing."""
    if not (forms := form_builder.own_forms(db)):
        return None
    if keys := replacement_keys(db):
        forms = [form.with_keys(each, keys) for each in forms]
    date, secret = turn.realm.date, players.signing_key(db, turn.player_id)
    return {
        "title": tr("Orders of {player} for {date}", player=turn.player, date=date),
        "header": list(reply.header(turn.player_id, date.quarter)),
        "key": list(reply.season_key(secret, turn.player_id, date.quarter)),
        "longest_message": LONGEST_MESSAGE,
        "sides": msgspec.to_builtins(forms),
    }
