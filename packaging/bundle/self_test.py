"""Uses, from inside a package, all that is loaded late or found by name, and so might have been left out of it.

A bundle runs this when ORXDESK_SELF_TEST is set. It opens a real window, and works in a folder of its own.
"""

import os
import pkgutil
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from PIL import features
from pypdf import PdfReader
from PySide6.QtCore import QEventLoop, QSettings, QTimer
from PySide6.QtGui import QImageReader
from PySide6.QtWidgets import QApplication

from orxdesk.campaign import connections, file, migrations
from orxdesk.cli.arguments import EXPORT_FORMATS
from orxdesk.lazy import import_now
from orxdesk_ui import entry
from orxdesk_ui.features.manual.book import Book
from orxdesk_ui.features.printing.catalogue import categories
from orxdesk_ui.manifest import specs_for
from orxdesk_ui.registry import REGISTRY
from orxdesk_ui.shell.application import make_application
from orxdesk_ui.shell.main_window import MainWindow


def main() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        os.environ["ORXDESK_DATA"] = scratch
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, scratch)
        app = make_application()
        _run("new", sample := folder / "Próba.orxdesk", "--sample")
        _import_everything()
        _migrate(folder / "revisions")
        _use_the_window(app, sample)
        _print_and_exchange(folder, sample)
    print("The self-test passed.")


def _expect(holds: object, complaint: str) -> None:
    if not holds:
        raise SystemExit(f"The self-test failed: {complaint}")


def _run(*arguments: str | Path) -> None:
    _expect(entry.main([str(each) for each in arguments]) == 0, f"orxdesk {arguments}")


def _import_everything() -> None:
    """Each module of ours, and all that it imports lazily."""
    for package in map(import_module, ("orxdesk", "orxdesk_ui")):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            if not module.name.endswith(("__main__", "migrations.env")):
                import_now(*vars(import_module(module.name)).values())


def _migrate(path: Path) -> None:
    path.touch()
    db = connections.connect(path)
    try:
        migrations.upgrade(db, file.FORMAT_VERSION)
        _expect(db.exec_driver_sql("SELECT count(*) FROM entity").scalar() == 0, "the revisions")
    finally:
        db.close()


def _use_the_window(app: QApplication, sample: Path) -> None:
    errors: list[BaseException] = []
    sys.excepthook = lambda _kind, error, _trace: errors.append(error)
    window = MainWindow(REGISTRY)
    window.show()
    window.open_file(sample)
    assert window.workspace is not None
    for spec in specs_for(REGISTRY, REGISTRY.games.values()):
        window.workspace.open_page(spec.key)
        window.help.for_here.trigger()
        loop = QEventLoop()
        QTimer.singleShot(150, loop.quit)
        loop.exec()
        _expect(window.workspace.page.isVisible(), f"the page {spec.key}")
    window.close()
    sys.excepthook = sys.__excepthook__
    _expect(not errors, repr(errors))
    _expect(not Book().broken_links(), "the manual's links")
    _expect(not app.windowIcon().pixmap(32).isNull(), "the icon")
    formats = {bytes(name.data()).decode() for name in QImageReader.supportedImageFormats()}
    _expect(formats >= {"png", "svg"}, f"the picture formats are only {formats}")
    _expect(all(map(features.check, ("jpg", "webp", "avif", "libtiff", "littlecms2"))), "the picture decoders")


def _print_and_exchange(folder: Path, sample: Path) -> None:
    keys = {category.key for category in categories(REGISTRY)}
    _expect(keys >= {"book", "map", "reference"}, f"the prints are only {keys}")
    _run("print", sample, "-o", folder / "sheets.pdf", "--fillable")
    _expect(PdfReader(folder / "sheets.pdf").get_fields(), "the fillable sheets")
    _run("print", sample, "-o", folder / "book.pdf", "--what", "book", "--what", "map", "--what", "reference")
    installing = '{"do": "game.install", "key": "cairn"}\n{"do": "realm.rules.install", "key": "coin"}'
    (script := folder / "shipped.jsonl").write_text(installing, encoding="utf-8")
    _run("play", sample, script)
    for kind in EXPORT_FORMATS:
        _run("export", sample, folder / kind, "--as", kind)
    for kind in ("json", "markdown"):
        _run("new", copy := folder / f"{kind}.orxdesk")
        _run("import", copy, folder / kind)
        _run("check", copy)
    _run("odds", "2d2")


if __name__ == "__main__":
    main()
