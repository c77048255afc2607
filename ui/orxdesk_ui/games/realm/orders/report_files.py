"""Every player's turn report, as a page for a phone and as a PDF, in one step."""

from pathlib import Path

from orxdesk.actions.secrecy import read_as
from orxdesk.campaign import settings
from orxdesk.campaign.audience import Audience
from orxdesk.campaign.campaign import Campaign
from orxdesk.campaign.query_cache import BatchCache, batch_cache
from orxdesk.exchange.export import web_page
from orxdesk.exchange.export.destination import File, write_folder
from orxdesk.exchange.export.file_names import Stems, safe_stem
from orxdesk.games.realm.orders import senders
from orxdesk.progress import Progress, part_of
from orxdesk.refusal import Refusal
from orxdesk.text import tr
from orxdesk.values import replace
from orxdesk_ui.games.realm.prints import turn_report
from orxdesk_ui.printing.category import PrintItem
from orxdesk_ui.printing.job import PrintOptions
from orxdesk_ui.printing.output import pdf_of
from orxdesk_ui.printing.typesetter import Typesetter

_RECORD = ".orxdesk-reports"


def write_reports(campaign: Campaign, place: Path, choices: PrintOptions, progress: Progress) -> tuple[Path, int]:
    """Write them into a folder for this season within `place`, all or none. Return it, and the number of players."""
    with campaign.read() as db:
        rivals, date = senders.rivals(db), settings.date(db)
        folder = place / safe_stem(tr("Reports for {date} ({title})", date=date, title=settings.title(db)))
    if not rivals:
        raise Refusal(tr("No player plays a side or a domain yet."))
    stems, files = Stems(), list[File]()
    for n, player in enumerate(rivals):
        audience = Audience(player_id=player.id)
        own = part_of(progress, n / len(rivals), (n + 1) / len(rivals))
        stem = stems.take(f"{player.name}, {date}")
        loaded: BatchCache = {}
        with read_as(campaign, audience) as db, batch_cache(db, loaded):
            files.append((f"{stem}.html", b"".join(web_page.pieces(db, part_of(own, 0, 0.5)))))
            chosen = [PrintItem(turn_report.CATEGORY, each) for each in turn_report.printables(db)]
        typesetter = Typesetter(campaign, chosen, replace(choices, audience=audience))
        typesetter.caches[audience] = loaded
        files.append((f"{stem}.pdf", pdf_of(typesetter, part_of(own, 0.5, 1))[0]))
    write_folder(folder, files, overwrite=True, record=_RECORD)
    return folder, len(rivals)
