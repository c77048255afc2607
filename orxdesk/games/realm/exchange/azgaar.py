"""The reader of Azgaar's exports: it recognises the files, and offers the import's choices."""

import re
import zlib
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from orxdesk.actions.registry import Registry
from orxdesk.exchange.files.source import Source
from orxdesk.exchange.imports.plan import Choice, Plan, Skipped, usable_name
from orxdesk.exchange.imports.reader import Match, Reader, Request
from orxdesk.exchange.limits import MOST_FILES
from orxdesk.games.realm.exchange import azgaar_cells, azgaar_lists
from orxdesk.games.realm.exchange.azgaar_json import read_json
from orxdesk.games.realm.exchange.draft_plan import plan_for
from orxdesk.games.realm.exchange.world import World
from orxdesk.lazy import lazy_imports
from orxdesk.refusal import Refusal
from orxdesk.text import capitalised, listed, tr
from orxdesk.values import replace

with lazy_imports():  # Shapely is slow to import.
    from orxdesk.games.realm.exchange.provinces import ImportOptions, draft_of

_WHAT_AND_WHEN = re.compile(r"(?<![a-z])(?:cells|burgs|provinces|states|full|minimal)(?![a-z])|\d{4}(?:-\d\d){4}", re.I)
_MAPS = ("json", "cells")


def _export_in(source: Source) -> str | None:
    """Which export a file is: `json`, `cells`, `map`, `lines`, the name of one of the CSVs, or None."""
    head = source.head.lstrip()
    if source.start.startswith(b"\x1f\x8b"):
        with suppress(zlib.error):
            head = zlib.decompressobj(zlib.MAX_WBITS + 16).decompress(source.start, 200).decode("ascii", "replace")
    if re.match(r"[0-9.]+\|File can be loaded in azgaar", head):
        return "map"
    if head.startswith("{"):
        if '"Feature' not in head[:2000] and re.search(r'"description"\s*:\s*"Azgaar|"mapName"\s*:', head[:2000]):
            return "json"
        if re.search(r'"type"\s*:\s*"Feature(?:Collection)?"', head[:5000]):
            return "cells" if '"province"' in head else "lines"
        # Sorted keys put `info` far from the start.
        return "json" if re.match(r'\{\s*"(?:biomesData|grid|pack|mapCoordinates)"', head) else None
    # The head may end inside a quoted cell.
    for lines in (40, 8, 2):
        with suppress(Refusal):
            header = azgaar_lists.spreadsheet_of("\n".join(head.split("\n", lines)[:lines])).header
            return azgaar_lists.list_headed_by(header) if header else None
    return None


def _files_in(folder: Path) -> list[Source]:
    with suppress(OSError):
        paths = sorted(islice(folder.iterdir(), MOST_FILES))
        return [Source(path) for path in paths if path.is_file() and not path.is_symlink()]
    return []


def _recognises(source: Source, registry: Registry) -> Match:
    if not source.is_folder:
        return Match.CERTAIN if _export_in(source) else Match.NO
    files = _files_in(source.path)
    if any(file.suffix == ".md" for file in files):
        return Match.NO
    return Match.CERTAIN if any(_export_in(f) in _MAPS for f in files if f.suffix.endswith("json")) else Match.NO


def _title(source: Source) -> str:
    title = usable_name(re.sub("[-_ ]+", " ", _WHAT_AND_WHEN.sub("", source.stem)), tr("The world"))
    return capitalised(title)


def _by_export(sources: Sequence[Source]) -> dict[str, Source]:
    found: dict[str, Source] = {}
    for source in sources:
        with source.blamed():
            export = _export_in(source) or ("json" if source.head.lstrip().startswith("{") else None)
            if export == "map":
                raise Refusal(
                    tr(
                        "A .map file is the generator’s own save. Open it in Azgaar’s generator, choose Export, "
                        "and under “Export To JSON” press “full”. Then import that file."
                    )
                )
            if export == "lines":
                raise Refusal(tr("This GeoJSON is not of Azgaar’s cells. Export the cells, or the Full JSON."))
            if export is None:
                _ = source.text  # If it is not text, that is the better message.
                raise Refusal(tr("It is none of Azgaar’s exports. A CSV needs its header row, which starts with Id."))
        if export in azgaar_lists.LISTS and export in found:
            export = f"{export} {len(found)}"  # An editor downloads only the state that it is filtered by.
        if rival := found.get(export) or next((found[k] for k in _MAPS if k in found and export in _MAPS), None):
            raise Refusal(tr("{a} and {b} cannot be of one map. Import one at a time.", a=rival.name, b=source.name))
        found[export] = source
    return found


def _beside(given: dict[str, Source]) -> dict[str, Source]:
    """The newest of each export of the same map that was not given, by the names of the files in the same folder."""
    first, found = next(iter(given.values())), {}
    for file in _files_in(first.path.parent):
        if file.suffix in (".csv", ".geojson") and _title(file) == _title(first):
            with suppress(Refusal):
                found[_export_in(file)] = file
    return {name: found[name] for name in ("cells", *azgaar_lists.LISTS) if name in found and name not in given}


def _world(request: Request, choices: list[Choice]) -> World:
    folders = [file for source in request.sources if source.is_folder for file in _files_in(source.path)]
    given = _by_export([*(s for s in request.sources if not s.is_folder), *filter(_export_in, folders)])
    if not given:
        raise Refusal(tr("There is none of Azgaar’s exports in it."))
    if whole := given.pop("json", None):
        with whole.blamed():
            world = read_json(whole.json, _title(whole))
        world.skipped += [Skipped(each.name, tr("The JSON has all that it has.")) for each in given.values()]
        return world
    world = World(_title(given.get("cells") or next(iter(given.values()))))
    if beside := _beside(given):
        options = {"leave": tr("Leave them out"), "use": tr("Use them too")}
        choices.append(request.choice("beside", tr("Files beside it"), options, "leave" if "cells" in given else "use"))
        used = choices[-1].value == "use"
        sentence = "{files}, from the same folder, went into it." if used else "The same folder also has {files}."
        world.remarks.append(tr(sentence, files=listed(each.name for each in beside.values())))
        given |= beside if used else {}
    if cells := given.pop("cells", None):
        with cells.blamed():
            azgaar_cells.read_cells(cells.json, world)
    elif "burgs" not in given:
        raise Refusal(tr("This list does not say where anything is. Import it together with the cells GeoJSON."))
    else:
        world.remarks.append(tr("The CSVs have no cells. Import the cells GeoJSON along with them."))
    request.progress(0.2)
    azgaar_lists.read_lists(given, world)
    return world


def _read(request: Request) -> Plan:
    choices: list[Choice] = []
    world = _world(request, choices)
    request.progress(0.3)
    burgs = {
        "capitals": tr("The states’ capitals"),
        "provinces": tr("Provinces’ capitals too"),
        "large": tr("The largest tenth too"),
        "ports": tr("Ports too"),
        "all": tr("All {n} burgs", n=len(world.burgs)),
    }
    cities = request.choice("burgs", tr("Cities"), burgs)
    names = request.choice("names", tr("Counties’ names"), {"short": tr("Short"), "full": tr("In full")})
    lanes = request.choice("lanes", tr("Lands cut off"), {"none": tr("Stay cut off"), "link": tr("Get a link")})
    choices += [cities] * any(not burg.capital for burg in world.burgs)
    choices += [names] * any(province.full_name for province in world.provinces.values())
    choices += [lanes] * bool(world.cells)
    wanted = ImportOptions(cities.value, full_names=names.value == "full", bridges=lanes.value == "link")
    plan = plan_for(draft_of(world, wanted, request.progress), request)
    return replace(plan, choices=[*choices, *plan.choices])


READER = Reader(
    key="azgaar",
    title=tr("Azgaar’s map"),
    suffixes=(".json", ".geojson", ".csv", ".map"),
    recognises=_recognises,
    read=_read,
    together=True,
)
