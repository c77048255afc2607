"""Make a .deb of the Linux bundle. packaging/build.py runs this as: deb.py BUNDLE WORK_FOLDER OUT_FOLDER"""

import gzip
import hashlib
import os
import re
import shutil
import subprocess
import sys
from datetime import UTC, datetime
from email.utils import format_datetime
from importlib import metadata
from pathlib import Path
from string import Template

from orxdesk_resources import ICON

HERE = Path(__file__).parent
VERSION = metadata.version("orxdesk")
NOW = datetime.fromtimestamp(int(os.environ.get("SOURCE_DATE_EPOCH") or datetime.now().timestamp()), UTC)
MAINTAINER = os.environ.get("DEBFULLNAME", "The orxdesk contributors") + (
    f" <{os.environ['DEBEMAIL']}>" if os.environ.get("DEBEMAIL") else ""
)
# The bundle carries these for desktops that lack them. A package can ask for them instead.
_ASKED_FOR = re.compile(r"lib(ffi\.|sqlite3\.|xcb-)")
# It gives GTK's file dialogs where GTK is installed, and is skipped elsewhere.
_OPTIONAL_PLUGIN = "libqgtk3.so"
_CONTROL = """\
Package: orxdesk
Version: {version}
Architecture: {architecture}
Maintainer: {maintainer}
Installed-Size: {size}
Depends: {depends}
Recommends: fonts-dejavu-core, xdg-utils
Section: misc
Priority: optional
Description: character and campaign manager for game masters
 Make characters, prepare adventures, run scenes at the table, print sheets,
 and turn the seasons on a map. It plays ORX, Into the Odd, Torg (1990), a
 seasonal domain game, and games of your own. A campaign is one offline file,
 every action is saved at once, and Undo has no limit.
"""


def build(bundle: Path, work: Path, out: Path) -> None:
    root = work / "debian" / "orxdesk"
    shutil.rmtree(work, ignore_errors=True)
    _place_program(bundle, root)
    _place_desktop_files(root / "usr/share", bundle)
    files = sorted(path for path in root.rglob("*") if path.is_file() and not path.is_symlink())
    for path in files:
        path.chmod(0o755 if path == root / "usr/lib/orxdesk/orxdesk" else 0o644)
    sums = "".join(f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(root)}\n" for path in files)
    _write(root / "DEBIAN/md5sums", sums)
    architecture = _output("dpkg", "--print-architecture")
    control = _CONTROL.format(
        version=VERSION,
        architecture=architecture,
        maintainer=MAINTAINER,
        size=sum(path.stat().st_size // 1024 + 1 for path in files),
        depends=_dependencies(work, root, files),
    )
    _write(root / "DEBIAN/control", control)
    _output(
        "dpkg-deb",
        "--root-owner-group",
        "-Zxz",
        "-z1",
        "--build",
        root,
        out / f"orxdesk_{VERSION}_{architecture}.deb",
    )


def _place_program(bundle: Path, root: Path) -> None:
    program = shutil.copytree(bundle, root / "usr/lib/orxdesk", symlinks=True)
    for library in list((program / "_internal").iterdir()):
        if _ASKED_FOR.match(library.name):
            library.unlink()
    (root / "usr/bin").mkdir()
    (root / "usr/bin/orxdesk").symlink_to("../lib/orxdesk/orxdesk")


def _place_desktop_files(share: Path, bundle: Path) -> None:
    def text(name: str) -> str:
        return (HERE / name).read_text(encoding="utf-8")

    licence = (bundle / "licences/orxdesk/LICENSE").read_text(encoding="utf-8")
    changes = (
        f"orxdesk ({VERSION}) stable; urgency=medium\n\n  * orxdesk {VERSION}.\n\n"
        f" -- {MAINTAINER}  {format_datetime(NOW)}\n"
    )
    for place, contents in {
        "applications/orxdesk.desktop": text("orxdesk.desktop"),
        "doc/orxdesk/changelog.gz": changes,
        "doc/orxdesk/copyright": f"{licence}\nThe bundled libraries' licences are in /usr/lib/orxdesk/licences.\n",
        "icons/hicolor/scalable/apps/orxdesk.svg": ICON.read_text(encoding="utf-8"),
        "lintian/overrides/orxdesk": text("lintian-overrides"),
        "man/man1/orxdesk.1.gz": text("orxdesk.1"),
        "metainfo/local.orxdesk.orxdesk.metainfo.xml": Template(text("orxdesk.metainfo.xml")).substitute(
            version=VERSION, date=NOW.date()
        ),
        "mime/packages/orxdesk.xml": text("orxdesk.xml"),
    }.items():
        _write(share / place, contents)


def _dependencies(work: Path, root: Path, files: list[Path]) -> str:
    """What the programs link to, with the versions that their symbols need. A library that is missing is an error."""
    linked = [path for path in files if _is_elf(path) and path.name != _OPTIONAL_PLUGIN]
    _write(work / "debian/control", "Source: orxdesk\n\nPackage: orxdesk\nArchitecture: any\n")
    private = [f"-l{folder}" for folder in sorted({path.parent for path in linked})]
    found = _output("dpkg-shlibdeps", "-O", "--warnings=0", *private, *linked, cwd=work)
    return found.removeprefix("shlibs:Depends=")


def _is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(text.encode(), mtime=0) if path.suffix == ".gz" else text.encode())


def _output(*command: str | Path, cwd: Path | None = None) -> str:
    return subprocess.run(command, cwd=cwd, stdout=subprocess.PIPE, text=True, check=True).stdout.strip()


if __name__ == "__main__":
    os.umask(0o022)
    build(*(Path(name).absolute() for name in sys.argv[1:]))
