"""usage: tally.py FOLDER...

Counts the tests in the folders' JUnit reports. A test that ran several times, in other builds or
with other caches, counts once: as failed if it ever failed, and as skipped if it never ran.
"""

import sys
from collections import Counter, defaultdict
from pathlib import Path
from xml.etree import ElementTree


def verdict(case: ElementTree.Element) -> str:
    marks = {child.tag for child in case}
    if marks & {"failure", "error"}:
        return "failed"
    return "skipped" if "skipped" in marks or case.get("status") == "notrun" else "passed"


def main(folders: list[str]) -> None:
    runs = defaultdict(list)
    for report in (report for folder in folders for report in Path(folder).glob("*.xml")):
        # PROGRAM.xml, or PROGRAM.VARIANT.xml for another run of the same program.
        program = report.name.split(".")[0]
        for case in ElementTree.parse(report).iter("testcase"):
            runs[program, case.get("classname"), case.get("name")].append(verdict(case))
    counts = Counter(min(seen, key=["failed", "passed", "skipped"].index) for seen in runs.values())
    print(f"{counts['passed']} passed, {counts['failed']} failed, {counts['skipped']} skipped")


if __name__ == "__main__":
    main(sys.argv[1:])
