"""Runs many scripts in one process: tests/cases/runner.cpp, built for this machine or for node."""

import json
import os
import select
import subprocess
from dataclasses import dataclass
from pathlib import Path

from harness.program import PATIENCE_SECONDS, UPSTAR, Run

RUNNER = Path(os.environ.get("UPSTAR_RUNNER", UPSTAR.with_name("case_runner"))).resolve()

# Node's usual stack, like a browser's, holds some 2,000 calls, and the tables go to 100,000.
NODE_WITH_LARGE_STACK = ("sh", "-c", 'ulimit -s 524288 && exec node --stack-size=500000 "$0"')


@dataclass(frozen=True)
class Answer(Run):
    failure: str  # `:line:column: message`, of an error or a limit


class Batch:
    """A crash or a hang fails the script that caused it, and the next gets a new process."""

    def __init__(
        self, folder: Path, runner: Path = RUNNER, node: tuple[str, ...] = NODE_WITH_LARGE_STACK
    ) -> None:
        self.folder = folder
        self.command = [*node, str(runner)] if runner.suffix == ".js" else [str(runner)]
        self.process: subprocess.Popen[bytes] | None = None

    def run(self, script: str, is_ascii: bool = False, seconds: float = PATIENCE_SECONDS) -> Answer:
        process = self.process = self.process or subprocess.Popen(
            self.command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=self.folder
        )
        assert process.stdin
        assert process.stdout
        process.stdin.write(json.dumps({"script": script, "ascii": is_ascii}).encode() + b"\n")
        process.stdin.flush()
        is_ready = select.select([process.stdout], [], [], seconds)[0]
        if is_ready and (line := process.stdout.readline()).endswith(b"\n"):
            return Answer(**json.loads(line))
        self.process = None
        if not is_ready:
            process.kill()
        process.communicate()
        why = f"died with status {process.returncode}" if is_ready else f"took over {seconds} s"
        raise AssertionError(f"the runner {why}")

    def close(self) -> None:
        if self.process:
            self.process.communicate(timeout=PATIENCE_SECONDS)
            # LeakSanitizer reports at the end.
            assert self.process.returncode == 0
