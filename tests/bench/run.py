#!/usr/bin/env python3
"""Times upstar on the workloads in workloads.toml, and prints a Markdown table.

Each run is a whole process, start-up included, and its output is checked.
"""

import argparse
import os
import re
import resource
import statistics
import subprocess
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
PATIENCE_SECONDS = 600


@dataclass(frozen=True)
class Workload:
    name: str
    script: str
    output: str
    is_long: bool = False


@dataclass(frozen=True)
class Run:
    output: str
    seconds: float
    peak_megabytes: float
    positions: int


def seconds_of_children() -> float:
    """Processor time, which other work on the machine disturbs less than it does the clock."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run_once(upstar: Path, workload: Workload) -> Run:
    flags = ["--ascii", "--stats", "--timeout", str(PATIENCE_SECONDS)]
    command = [str(upstar), *flags, "-e", workload.script]
    start = seconds_of_children()
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    seconds = seconds_of_children() - start
    output, report = done.stdout.strip(), done.stderr
    return Run(output or report, seconds, megabytes_in(report), positions_in(report))


def megabytes_in(report: str) -> float:
    found = re.search(r"peak memory +([\d.]+)([KMG])", report)
    return float(found[1]) * {"K": 1 / 1024, "M": 1, "G": 1024}[found[2]] if found else 0


def positions_in(report: str) -> int:
    found = re.search(r"positions visited +(\d+)", report)
    return int(found[1]) if found else 0


def measure(upstar: Path, workload: Workload, count: int) -> bool:
    """Prints the workload's row, and says whether its output was right."""
    runs = [run_once(upstar, workload) for _ in range(1 if workload.is_long else count)]
    for run in runs:
        if run.output != workload.output:
            print(f"| {workload.name} | wrong: {run.output[:80]!r} | | |", flush=True)
            return False
    seconds = statistics.median(run.seconds for run in runs)
    duration = f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:.1f} s"
    memory = f"{runs[0].peak_megabytes:.0f} MB"
    print(f"| {workload.name} | {duration} | {memory} | {runs[0].positions:,} |", flush=True)
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="run only workloads with one of these in the name")
    parser.add_argument("--upstar", type=Path, default=HERE.parents[1] / "build" / "upstar")
    parser.add_argument("--runs", type=int, default=5, help="the median of this many counts")
    parser.add_argument("--long", action="store_true", help="add the long workloads, run once each")
    options = parser.parse_args()
    if not os.access(options.upstar, os.X_OK):
        parser.error(f"{options.upstar} is not built: run scripts/run --version first")
    if options.runs < 1:
        parser.error("--runs must be at least 1")

    listed = tomllib.loads((HERE / "workloads.toml").read_text(encoding="utf-8"))["workload"]
    words = [word.lower() for word in options.words] or [""]
    workloads = [
        workload
        for workload in (Workload(**fields) for fields in listed)
        if any(word in workload.name.lower() for word in words)
        and (options.long or not workload.is_long)
    ]
    if not workloads:
        parser.error("no workload has such a name (the long ones need --long)")

    print("| Workload | Time | Peak memory | Positions visited |\n|---|--:|--:|--:|")
    are_right = [measure(options.upstar, workload, options.runs) for workload in workloads]
    return 0 if all(are_right) else 1


if __name__ == "__main__":
    sys.exit(main())
