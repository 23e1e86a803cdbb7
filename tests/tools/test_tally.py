"""The count of tests that ends a run."""

import sys
from pathlib import Path

from harness.program import ROOT, run


def test_repeated_runs_count_once_with_their_worst_verdict(tmp_path: Path) -> None:
    reports = {
        "plain/heaps.xml": {"steady": "", "flaky": "", "native": "", "never": "<skipped/>"},
        "plain/heaps.one_slot.xml": {"steady": "", "flaky": "<failure/>"},
        "plain/boards.xml": {"steady": ""},
        "sanitized/heaps.xml": {"steady": "", "native": "<skipped/>", "never": "<skipped/>"},
    }
    for name, cases in reports.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        body = "".join(f'<testcase name="{case}">{mark}</testcase>' for case, mark in cases.items())
        (tmp_path / name).write_text(f"<testsuite>{body}</testsuite>")
    ran = run(sys.executable, ROOT / "tests/harness/tally.py", *tmp_path.iterdir())
    assert ran.out == "3 passed, 1 failed, 1 skipped\n"
