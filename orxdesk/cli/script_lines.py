"""Reading a play script line by line, as it arrives, however an editor or a shell has encoded it."""

import codecs
import io
from collections.abc import Iterator
from typing import cast

from orxdesk.refusal import Refusal
from orxdesk.text import tr

LONGEST_LINE = 16 * 2**20
_UNDECODABLE = "\ud800"  # No decoder yields a lone surrogate, so this can only mean bad bytes.
codecs.register_error("orxdesk.mark", lambda error: (_UNDECODABLE, cast(UnicodeDecodeError, error).end))


def script_lines(stream: io.BufferedReader) -> Iterator[str | Refusal]:
    """Each line that is not blank, or the reason why it cannot be read. The stream is closed at the end."""
    # Windows PowerShell writes UTF-16 when its output is redirected.
    utf16 = stream.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    with io.TextIOWrapper(stream, encoding="utf-16" if utf16 else "utf-8", errors="orxdesk.mark") as text:
        while line := text.readline(LONGEST_LINE):
            if len(line) == LONGEST_LINE and not line.endswith("\n"):
                while (rest := text.readline(LONGEST_LINE)) and not rest.endswith("\n"):
                    pass
                yield Refusal(tr("A line can be {most} MB long at most.", most=LONGEST_LINE // 2**20))
            elif _UNDECODABLE in line:
                yield Refusal(tr("This line is not in UTF-8. Save the script as UTF-8."))
            elif line := line.lstrip("\ufeff").strip():
                yield line
