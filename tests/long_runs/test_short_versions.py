import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

posix = pytest.mark.skipif(os.name != "posix", reason="It forks.")


@pytest.mark.parametrize(
    ("name", "count", "summary"),
    [
        pytest.param("kills", 6, r"All [1-9]\d* acknowledged actions were kept", marks=posix),
        ("actions", 4, r"and \d{3,} successes"),
        ("clicks", 100, r"100 inputs on \d+ pages, with 0 kinds of failure"),
    ],
)
def test_a_short_seeded_run_is_clean(name, count, summary):
    command = [sys.executable, "-m", f"tests.long_runs.{name}", str(count)]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
    assert re.search(summary, run.stdout)
