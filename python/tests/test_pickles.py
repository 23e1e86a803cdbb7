"""Pickles, and the processes that they pass between."""

import multiprocessing
import pickle
import random
import sys
import zlib
from collections import Counter
from pathlib import Path
from typing import Any

import networkx
import pytest

import upstar
from support import ROOT, run, run_python
from upstar import _pickles
from upstar._builtins import RECORDS

SAMPLES = [
    "1/2 + ↑3 + *5",
    "value({3 | {1 | -2^70}})",
    "{0, nim(1) | } - 3 * domineering(2, 2) + (* : 1)",
    'hackenbush([[0, "a", "blue"]]) + octal("0.4")(5) + impartial(clobber(2, 2))',
    "winning_moves(nim(3, 5))[1]",
    "left",
    'grid("x.|.o")',
    "graph([[1, 2], [3]])",
    "[1 => 2, true => 3]",
    'octal("0.4")',
    "value(±over) + a{0 | {1 | a}} + (1 & 0)",
    'ω^(1/2) - 1/3 + *ω + hackenbush("B[RB]")',
]


@upstar.game
def own(n: int) -> int:
    return n


def is_copy(copy: object, x: object) -> bool:
    if isinstance(x, upstar.Game):
        return type(copy) is type(x) and upstar.form(copy) == upstar.form(x)
    return type(copy) is type(x) and repr(copy) == repr(x)


@pytest.mark.parametrize("text", SAMPLES)
def test_an_object_comes_back_with_its_form(text: str) -> None:
    x = upstar.evaluate(text)
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        assert is_copy(pickle.loads(pickle.dumps(x, protocol)), x)


def test_the_games_in_the_registrys_examples_come_back() -> None:
    count = 0
    for record in RECORDS.values():
        if record.example.startswith((f"{record.name}(", f"[{record.name}(")) and record.result:
            result = upstar.evaluate(record.example)
            for x in result if isinstance(result, list) else [result]:
                if isinstance(x, upstar.Game):
                    assert is_copy(pickle.loads(pickle.dumps(x)), x), record.example
                    count += 1
    assert count > 30


def test_loopy_values_and_their_options_come_back() -> None:
    source = random.Random(2)
    terms = upstar.evaluate(
        "[on, dud, over, upon, ±over, tiny(on), {1 | pass}, {on | *}, 1 & 0, *]"
    )
    for _ in range(60):
        g, h, k = (source.choice(terms) * source.choice([1, -1]) for _ in range(3))
        value = upstar.value(upstar.Game([g + h], [k]))
        assert is_copy(pickle.loads(pickle.dumps(value)), value)
        for x in (move.result for move in upstar.moves(value)):
            copy = pickle.loads(pickle.dumps(x))
            assert (copy, hash(copy)) == (x, hash(x))
            assert Counter(upstar.moves(copy)) == Counter(upstar.moves(x))


def test_pickles_of_format_1_still_load() -> None:
    lines = (Path(__file__).parent / "pickles-1.tsv").read_text(encoding="utf-8").splitlines()
    assert lines
    for text, stored in (line.split("\t") for line in lines):
        assert is_copy(pickle.loads(bytes.fromhex(stored)), upstar.evaluate(text)), text


def test_pickling_starts_no_search_and_shares_subpositions() -> None:
    g: Any = upstar.domineering(20, 20)
    for _ in range(100):
        g = upstar.Game([g], [g])
    data = pickle.dumps(g)
    assert len(data) < 5000
    assert pickle.dumps(pickle.loads(data)) == data


def test_functions_pickle_by_name() -> None:
    assert pickle.loads(pickle.dumps([upstar.nim, upstar.kayles, own])) == [
        upstar.nim,
        upstar.kayles,
        own,
    ]


def test_what_cannot_be_pickled_says_so() -> None:
    impostor = upstar.evaluate("game nim(n) = 7; nim(1)")
    for x in (own(1), own(1) + upstar.up, impostor, upstar.evaluate("n -> n")):
        with pytest.raises(pickle.PicklingError, match="cannot pickle"):
            pickle.dumps(x)


def test_a_newer_or_damaged_pickle_is_refused() -> None:
    with pytest.raises(pickle.UnpicklingError, match="format 99 by a newer Upstar"):
        _pickles.load(99, b"x", zlib.crc32(b"x"))
    with pytest.raises(pickle.UnpicklingError, match="damaged"):
        pickle.loads(pickle.dumps(upstar.nim(1)).replace(b"nim(1)", b"nim(2)"))


def test_a_value_means_the_same_in_another_process() -> None:
    data = pickle.dumps({upstar.value(upstar.domineering(3, 3)): "found"})
    code = (
        f"import pickle; upstar.born_by(2); print(pickle.loads({data!r})[upstar.Game([1], [-1])])"
    )
    assert run_python(code) == "found\n"


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_multiprocessing(method: str) -> None:
    boards = [upstar.domineering(2, n) for n in range(1, 7)]
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map(upstar.value, boards) == boards
        with pytest.raises(upstar.InputError, match="division by zero"):
            pool.map(upstar.evaluate, ["1 / 0"])


def test_the_census_on_a_local_cluster(tmp_path: Path) -> None:
    # Every process of the cluster reads this as it starts.
    (tmp_path / "sitecustomize.py").write_text(
        "import sys\n"
        "def keep_to_loopback(event, details):\n"
        "    if event in ('socket.bind', 'socket.connect') and isinstance(details[1], tuple):\n"
        "        if details[1][0] not in ('127.0.0.1', '::1'):\n"
        "            raise OSError(f'{event} beyond this machine: {details[1]}')\n"
        "sys.addaudithook(keep_to_loopback)\n"
    )
    printed = run(
        sys.executable,
        ROOT / "examples/python/census.py",
        "--vertices=6",
        "--workers=2",
        folder=tmp_path,
        PYTHONPATH=f"{tmp_path}:{Path(upstar.__file__).parents[1]}",
    )
    graphs = [g for g in networkx.graph_atlas_g()[1:209] if networkx.is_connected(g)]
    counts = Counter(map(upstar.snort, graphs))
    assert printed.startswith(f"143 graphs have {len(counts)} values.")
    for line in printed.splitlines()[1:6]:
        count, text = line.split(maxsplit=1)
        assert counts[upstar.parse(text)] == int(count)
