"""usage: layers.py [ROOT]

Checks that includes go one way, from the hosts down through the libraries, and that no folders
include each other, directly or round a longer cycle.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from os.path import normpath
from pathlib import Path
from typing import NamedTuple

LIBRARIES = ("values", "games", "lang")  # each may include those before it
INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)[">]')
NOT_SOURCE = re.compile(r"build(-.*)?|node_modules|\..*")


class Include(NamedTuple):
    source: Path
    line: int
    header: Path

    def __str__(self) -> str:
        return f"{self.source}:{self.line}: includes {self.header}"


def sources_in(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.suffix in (".cpp", ".hpp"):
            yield path
        elif path.is_dir() and not NOT_SOURCE.fullmatch(path.name):
            yield from sources_in(path)


def includes_under(root: Path) -> Iterator[Include]:
    sources = dict.fromkeys(path.relative_to(root) for path in sources_in(root))
    searched = [Path(), *(Path(library, "include") for library in LIBRARIES)]
    for source in sources:
        for number, line in enumerate((root / source).read_text("utf-8").split("\n"), 1):
            if found := INCLUDE.match(line):
                paths = (Path(normpath(base / found[1])) for base in (source.parent, *searched))
                if header := next((path for path in paths if path in sources), None):
                    yield Include(source, number, header)


def height(top_folder: str) -> int:
    """Any other folder is a host, and the tests stand above the hosts."""
    if top_folder in LIBRARIES:
        return LIBRARIES.index(top_folder)
    return len(LIBRARIES) + (top_folder == "tests")


def goes_the_wrong_way(include: Include) -> bool:
    upper, lower = include.source.parts[0], include.header.parts[0]
    return upper != lower and height(upper) <= height(lower)


def own_folders(include: Include) -> tuple[Path, Path]:
    return include.source.parent, include.header.parent


def outer_folders(include: Include) -> tuple[Path, Path]:
    """Each folder with all that is inside it, just below where the two paths part."""
    source, header = own_folders(include)
    common = next(folder for folder in include.source.parents if header.is_relative_to(folder))
    depth = len(common.parts) + 1
    return Path(*source.parts[:depth]), Path(*header.parts[:depth])


def cycles(edges: dict[tuple[Path, Path], Include]) -> Iterator[frozenset[Include]]:
    """Each as an include for every step. Removing all that are reported leaves no cycle."""
    graph: defaultdict[Path, list[Path]] = defaultdict(list)
    for source, header in edges:
        if source != header:
            graph[header].append(source)
    while True:
        try:
            TopologicalSorter(graph).prepare()
            return
        except CycleError as error:
            steps = list(pairwise(error.args[1]))
        yield frozenset(edges[step] for step in steps)
        for source, header in steps:
            graph[header].remove(source)


def faults_under(root: Path) -> list[str]:
    includes = list(includes_under(root))
    faults = [f"{one}, which is not below it" for one in includes if goes_the_wrong_way(one)]
    for folders_of in (own_folders, outer_folders):
        for cycle in cycles({folders_of(include): include for include in includes}):
            faults.append("\n  ".join(["folders include each other:", *map(str, sorted(cycle))]))
    return list(dict.fromkeys(faults))


if __name__ == "__main__":
    faults = faults_under(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1])
    sys.exit("\n".join(faults) or 0)
