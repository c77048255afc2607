"""The `orxdesk` command. It imports Qt only for the window and for printing."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from orxdesk.cli.arguments import parse_arguments
from orxdesk.lazy import import_now, lazy_imports
from orxdesk.refusal import Refusal
from orxdesk.text import tr

with lazy_imports():
    from orxdesk import error_log
    from orxdesk.campaign import connections, early_check
    from orxdesk.cli import commands
    from orxdesk_ui import preflight, registry
    from orxdesk_ui.features.printing.cli import print_command
    from orxdesk_ui.shell import application


def main(argv: Sequence[str] | None = None) -> int:
    _set_encodings()
    arguments = parse_arguments(sys.argv[1:] if argv is None else argv)
    try:
        return _run(arguments)
    except Refusal as refusal:
        print(f"orxdesk: {refusal}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes once more on exit, which would complain about the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        if os.environ.get("ORXDESK_DEBUG"):
            raise
        error_log.record(error)
        template = "Something unexpected went wrong ({error!r}). The details are in {log}."
        message = tr(template, error=error, log=error_log.log_path())
        print(f"orxdesk: {message}", file=sys.stderr)
    return 1


def _set_encodings() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write to a pipe or a file in a code page that lacks most letters.
            is_legacy = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if is_legacy else None, errors="backslashreplace")


def collect_garbage_seldom() -> None:
    """Raise the collector's thresholds: loading makes many objects and few cycles, and a search stalls a click."""
    gc.set_threshold(50_000, 20, 20)


def _run(arguments: argparse.Namespace) -> int:
    collect_garbage_seldom()
    if arguments.command == "window":
        return _open_window(arguments.file)
    if arguments.command in commands.COMMANDS:
        return commands.COMMANDS[arguments.command](arguments)

    preflight.require_qt()
    return print_command(arguments, registry.REGISTRY)


def _open_window(path: Path | None) -> int:
    gc.disable()  # From here on the window's `GarbageCollector` collects.
    if path is not None:
        early_check.begin(path)
    import_now(connections)  # This brings in SQLAlchemy, which is quicker to import before PySide6.
    preflight.require_display()
    import_now(registry, application)
    gc.freeze()  # No later collection need search the modules.
    return application.run_window(path, registry.REGISTRY)
