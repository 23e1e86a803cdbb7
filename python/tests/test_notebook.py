"""The example notebook and `%%upstar`, in a real kernel."""

from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree

import nbformat
import pytest
from nbclient import NotebookClient

import upstar
from support import ROOT

MISTAKES = [
    "%%upstar\nprint(1)\n1 + birthdy(2)",
    "%%upstar\ncheck ↑ = *",
    "%%upstar nowhere\n1",
]


@pytest.fixture(scope="module")
def outputs(tmp_path_factory: pytest.TempPathFactory) -> Iterator[dict[str, list[Any]]]:
    """Of each cell, by its source."""
    notebook = nbformat.read(ROOT / "examples/python/tour.ipynb", as_version=4)
    for source in MISTAKES:
        notebook.cells.append(
            nbformat.v4.new_code_cell(source, metadata={"tags": ["raises-exception"]})
        )
    folder = tmp_path_factory.mktemp("notebook")
    with pytest.MonkeyPatch.context() as patch:
        for variable in ("JUPYTER_DATA_DIR", "JUPYTER_CONFIG_DIR", "IPYTHONDIR"):
            patch.setenv(variable, str(folder))
        NotebookClient(notebook, startup_timeout=600).execute(cwd=str(folder))
        yield {cell.source: cell.outputs for cell in notebook.cells if cell.cell_type == "code"}


def shown(outputs: dict[str, list[Any]], word: str) -> list[Any]:
    [found] = [each for source, each in outputs.items() if word in source]
    return [output.get("data", output) for output in found]


def test_a_value_is_mathematics(outputs: dict[str, list[Any]]) -> None:
    assert shown(outputs, "hackenbush") == [
        {"text/plain": "9½↑", "text/latex": r"$9\frac{1}{2}{\uparrow}$"}
    ]


def test_positions_and_thermographs_are_pictures(outputs: dict[str, list[Any]]) -> None:
    for word in ("domineering", "thermograph", "moves[0]"):
        [data] = shown(outputs, word)
        assert ElementTree.fromstring(data["image/svg+xml"]).tag.endswith("svg")
        assert "text/latex" not in data


def test_an_explanation_and_a_table_are_set(outputs: dict[str, list[Any]]) -> None:
    page = ElementTree.fromstring(shown(outputs, "explain")[0]["text/html"])
    assert "nim-sum" in [cell.text for cell in page.iter("th")]
    assert len(list(page.iter("li"))) >= 3
    table = ElementTree.fromstring(shown(outputs, "cake")[0]["text/html"])
    assert [cell.text for cell in list(table.iter("tr"))[2]][:5] == ["2", "-1", "0", "0", "1"]


def test_a_cell_runs_a_script(outputs: dict[str, list[Any]]) -> None:
    result, picture, tally = shown(outputs, "%%upstar board")
    assert result["text/plain"] == str(upstar.domineering("..#|...|...") + upstar.star)
    assert "image/svg+xml" in picture
    assert tally["text"] == "1 check passed\n"


def test_a_cell_shows_an_error_in_its_own_terms(outputs: dict[str, list[Any]]) -> None:
    errors = [[each for each in outputs[cell] if "ename" in each] for cell in MISTAKES]
    assert [error.ename for [error] in errors] == ["InputError", "CheckError", "NameError"]
    assert errors[0][0].traceback[0].startswith("<cell 2>:3:5: error: unknown name birthdy")


def test_text_is_escaped() -> None:
    page = upstar.table(lambda row, column: "<b>&", ["<"], [1])._repr_html_()
    assert [cell.text for cell in ElementTree.fromstring(page).iter("td")] == ["<b>&"]


def test_what_is_too_large_is_not_set() -> None:
    long = upstar.value(upstar.up + 10**3000)
    assert long._repr_latex_() is None
    assert len(repr(long)) < len(str(long))
