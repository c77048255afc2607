"""What the domain game offers to other features and to the layers above."""

from orxdesk.actions.chronicle_support import ChronicleSupport
from orxdesk.exchange.export.web_front import FrontPageSupport
from orxdesk.exchange.manifest import Exchange
from orxdesk.features.families.ruling_houses import RulingHouses
from orxdesk.features.prep.game_support import PrepSupport
from orxdesk.features.relations.tie_source import TieSource
from orxdesk.lazy import lazy_imports
from orxdesk.sheets.manifest import Sheets
from orxdesk.sheets.sheet import SheetKind
from orxdesk.text import tr

with lazy_imports():
    from orxdesk.games.realm.actions.allegiance import ties
    from orxdesk.games.realm.actions.copying import NOT_COPIED, RESET_IN_COPY, after_copy
    from orxdesk.games.realm.actions.history.owners import parts_of_side
    from orxdesk.games.realm.actions.living.hooks import claims, succeed, unattended
    from orxdesk.games.realm.actions.prepared_scenes import SETTINGS, fit_setting, play, under_way
    from orxdesk.games.realm.exchange import READERS
    from orxdesk.games.realm.exchange.export import SPREADSHEETS, VAULT_FILES
    from orxdesk.games.realm.exchange.rule_reader import FORMATS
    from orxdesk.games.realm.orders.web_report import front_page
    from orxdesk.games.realm.sheets.card import card
    from orxdesk.games.realm.sheets.reference import reference
    from orxdesk.games.realm.sheets.sheet import blank, describe, standings
    from orxdesk.games.realm.sheets.side_sheet import blank_side, describe_side, side_standings


EXTENSIONS = [
    ChronicleSupport(searched_kinds=("side", "domain", "war"), parts=parts_of_side),
    PrepSupport(
        noun=tr("Expedition"),
        help=tr("The cast’s characters set out on an adventure in the cast’s first domain."),
        play=play,
        under_way=under_way,
        cast_kinds=["domain"],
        settings=SETTINGS,
        fit_setting=fit_setting,
    ),
    RulingHouses(unattended=unattended, claims=claims, succeed=succeed),
    FrontPageSupport(front_page),
    TieSource(ties),
    Sheets(
        kinds={
            "domain": SheetKind(describe, blank, standings),
            "side": SheetKind(describe_side, blank_side, side_standings),
        },
        cards={"unit": card},
        reference=reference,
    ),
    Exchange(
        readers=READERS,
        formats=FORMATS,
        spreadsheets=SPREADSHEETS,
        vault_files=VAULT_FILES,
        not_copied=NOT_COPIED,
        reset_in_copy=RESET_IN_COPY,
        after_copy=after_copy,
    ),
]
