"""pdfLaTeX accepts what --latex, latex() and TikZ write, and the pages say what was meant."""

import re
from pathlib import Path

import pytest

from harness.program import FINE, ROOT, run, upstar

PREAMBLE = "\\documentclass{article}\n\\usepackage{tikz}\n\\begin{document}\n"

# As the language spells them.
AWKWARD_STRINGS = [
    '"' + "".join(f"\\x{code:02x}" for code in range(128)) + '"',
    r'"50% & a_b #1 ~ ^ $"',
    r'"}{ \\end{document} \\ [2cm] *"',
    r'"tiny(1 {2|3 2^3^4 x²³₁₂ tiny(2)₃ ′² $$"',
    r'"x₁ é ð ą Ж ゲーム 🎲 ω \xff \u{9b} \u{2028}"',
    r'"a\n\n[b]\n*c"',
    r'"nim(\"a_b%\""',
]

IN_MATH_MODE = [
    "1 + tiny(2)",
    '["50% & a_b", 1/2, true, left, [↑*], nim, x -> x, game_tree(1), thermograph(±1)]',
    'moves(hackenbush([[0, "a_1%", "B"]]) + {↑|*} - domineering("..|.#"), left)',
    "thermograph({3||1|-2})",
    'table((a, b) -> [a, "*" + b], [1/2, ↑], ["[x]", "&"])',
    'form({0, ↑*|tiny(2)} + 2 * toads_and_frogs("T.F"))',
    "order_diagram(born_by(1))",
]

EXPLAINED = [
    "{*, ↑|0}",
    "↑ + *",
    "{0|↑*} = ↑ + ↑",
    "nim(17, 14, 7)",
    "kayles(1, 11)",
    'domineering("..|.#")',
    'hackenbush("BRRB + G(G, GB)")',
    'hackenbush([[0, "a_1%", "B"], ["a_1%", "ゲ$", "R"], ["ゲ$", 0, "G"]])',
    "temperature({3||1|-2})",
    "atomic_weight({0|↑*})",
    "col([[1, 2], [2, 3]], [1], [])",
]


def typeset(folder: Path, document: str) -> str:
    """The text of the pages."""
    (folder / "page.tex").write_text(document, encoding="utf-8")
    made = run("sh", "-c", "pdflatex -halt-on-error -no-shell-escape page >log", folder=folder)
    log = (folder / "page.log").read_text(encoding="utf-8", errors="replace")
    assert made.status == 0, log[-2000:]
    assert "Missing character" not in log
    return run("pdftotext", "page.pdf", "-", folder=folder).out


def printed(*arguments: str) -> str:
    ran = upstar(*arguments)
    assert ran.status == FINE, ran.err
    return ran.out


def typeset_body(folder: Path, body: str, preamble: str = PREAMBLE) -> str:
    return typeset(folder, preamble + body + "\\end{document}\n")


def test_any_string_is_safe_anywhere(tmp_path: Path) -> None:
    script = f"""
    for s in [{", ".join(AWKWARD_STRINGS)}] do
      g = hackenbush([[0, s, "B"]])
      for x in [s, [s], moves(g, left), form(g), table((a, b) -> s, [s], [s])] do
        print("\\\\[" + latex(x) + "\\\\]")
      end
      print(tikz(g), tikz(col([[s, "b"]])), latex(explanation(() -> g + *)))
    end"""
    pages = typeset_body(tmp_path, printed("-e", script))
    assert "50% & a" in pages
    assert "[U+30B2]" in pages


def test_results_under_the_flag_are_formulas(tmp_path: Path) -> None:
    texts = [*IN_MATH_MODE, f"latex({AWKWARD_STRINGS[1]})"]
    results = [printed("--latex", "-e", text) for text in texts]
    pages = typeset_body(tmp_path, "".join(f"\\[{result}\\]\n" for result in results))
    assert pages.count("50% & a") == 2


@pytest.mark.parametrize("flag", ["--latex", "--ascii"])
def test_explanations_are_paragraphs_with_or_without_tikz(flag: str, tmp_path: Path) -> None:
    how = "explain {}" if flag == "--latex" else "print(latex(explanation(() -> {})))"
    body = printed(flag, "-e", "\n".join(how.format(text) for text in EXPLAINED))
    assert re.search("[↑≤⊕→−½]", body) is None
    preamble = PREAMBLE if flag == "--latex" else PREAMBLE.replace("\\usepackage{tikz}\n", "")
    assert "reversible" in typeset_body(tmp_path, body, preamble)


def test_a_string_is_the_scripts_own_tex() -> None:
    script = 'latex(tiny(2)); "$" + latex(3) + "$"; "a & " + latex(3); print("a & b")'
    assert printed("--latex", "-e", script) == "{+}_{2}\n$3$\na & 3\na & b\n"


def test_an_explanation_prints_what_explain_does() -> None:
    for text in EXPLAINED:
        assert printed("-e", f"explanation(() -> {text})") == printed("-e", f"explain {text}")


def test_each_kind_of_picture_compiles(tmp_path: Path) -> None:
    script = """
    draw(hackenbush("BR(G, B) + RB"), "numbers", "values")
    draw(chomp(2, 2) + traffic_jam(1) + col("L.") - 2 * nim(3, 30), "numbers")
    draw(game_tree(domineering(2, 2), 1), "boards", "values")
    draw(thermograph({1|0}), "options")
    draw([0, *, *2])
    draw([↑, 1/2])"""
    assert "heap 2" in typeset_body(tmp_path, printed("--latex", "-e", script))


def problem_sheet(folder: Path, seed: int) -> dict[str, str]:
    ran = upstar(ROOT / "examples/teaching/problem-sheet.cgt", str(seed), folder=folder)
    assert ran.status == FINE, ran.err
    return {name: (folder / f"{name}.tex").read_text("utf-8") for name in ["sheet", "solutions"]}


def test_the_problem_sheet_and_its_solutions_compile(tmp_path: Path) -> None:
    documents = problem_sheet(tmp_path, 1)
    sheet = typeset(tmp_path, documents["sheet"])
    solutions = typeset(tmp_path, documents["solutions"])
    assert "Overfull" not in (tmp_path / "page.log").read_text("utf-8", errors="replace")
    assert "Find every winning move" in sheet
    assert (sheet.count("Solution."), solutions.count("Solution.")) == (0, 6)
    assert "nim-sum" in solutions


def test_a_seed_fixes_the_problem_sheet(tmp_path: Path) -> None:
    first, second, again = (problem_sheet(tmp_path, seed)["sheet"] for seed in [1, 2, 1])
    assert first == again
    assert first.partition("\\item")[2] != second.partition("\\item")[2]
