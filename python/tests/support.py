"""What the tests of the Python package share."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path

ROOT = Path(__file__).parents[2]

# Only a limit or an interrupt ends it, and it takes no memory.
ENDLESS = "while true do n = 1 end"


def run(*command: str | Path, folder: Path | None = None, **environment: str) -> str:
    """The output of a command that must succeed. The limit on time is only against a hang."""
    ran = subprocess.run(
        command,
        cwd=folder,
        env={**os.environ, "PYTHONUTF8": "1", **environment},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=1800,
        check=False,
    )
    assert ran.returncode == 0, ran.stdout[-4000:] + ran.stderr[-4000:]
    return ran.stdout


def run_python(code: str, **environment: str) -> str:
    program = f"import upstar\n{textwrap.dedent(code)}"
    return run(sys.executable, "-c", program, folder=None, **environment)
