"""Runs the executable: build/upstar, or the one that $UPSTAR names."""

import json
import os
import signal
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
UPSTAR = Path(os.environ.get("UPSTAR", ROOT / "build" / "upstar")).resolve()
IS_SANITIZED = os.environ.get("UPSTAR_SANITIZED") == "1"

# Long enough for any test on a busy machine under the sanitizers: only a hang reaches it.
PATIENCE_SECONDS = 120

FINE, CHECK_FAILED, ERROR, LIMIT = 0, 1, 2, 3
INTERRUPTED = -signal.SIGINT  # which a shell reports as 130


@dataclass(frozen=True)
class Run:
    status: int
    out: str
    err: str

    def events(self) -> list[dict[str, Any]]:
        """The output of --json."""
        return [json.loads(line) for line in self.out.split("\n")[:-1]]


def run(
    *command: str | Path,
    stdin: str | bytes = "",
    folder: Path | None = None,
    environment: dict[str, str] | None = None,
    seconds: float = PATIENCE_SECONDS,
) -> Run:
    done = subprocess.run(
        command,
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        cwd=folder,
        env=os.environ | (environment or {}),
        timeout=seconds,
    )
    return Run(done.returncode, done.stdout.decode(), done.stderr.decode())


def upstar(*arguments: str | Path, stdin: str | bytes = "", folder: Path | None = None) -> Run:
    return run(UPSTAR, *arguments, stdin=stdin, folder=folder)


def name_of(path: Path) -> str:
    """A test's name, from its file."""
    return str(path.relative_to(ROOT))
