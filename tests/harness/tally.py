"""usage: tally.py FOLDER...

Counts the test cases in the folders' JUnit reports.
"""

import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree


def verdict(case: ElementTree.Element) -> str:
    marks = {child.tag for child in case}
    if marks & {"failure", "error"}:
        return "failed"
    return "skipped" if "skipped" in marks else "passed"


def main(folders: list[str]) -> None:
    counts = Counter(
        verdict(case)
        for folder in folders
        for report in Path(folder).glob("*.xml")
        for case in ElementTree.parse(report).iter("testcase")
    )
    print(f"{counts['passed']} passed, {counts['failed']} failed, {counts['skipped']} skipped")


if __name__ == "__main__":
    main(sys.argv[1:])
