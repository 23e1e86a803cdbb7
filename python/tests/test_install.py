"""The wheel that is under test, and an install from the source."""

import os
import re
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import upstar
from support import ROOT, run, run_python
from upstar import _core

FIRST_LINES = 'print(repr(upstar.hackenbush("BBBBBBBBB + BR") + upstar.evaluate("<0|*>")))'


def needed_by(module: Path) -> set[str]:
    listing = run("readelf", "--dynamic", module, LC_ALL="C")
    return set(re.findall(r"\(NEEDED\).*\[lib(\w+)", listing))


def test_the_wheel_is_installed_outside_the_checkout() -> None:
    package = Path(upstar.__file__).parent
    assert not package.is_relative_to(ROOT)
    assert (package / "py.typed").exists()
    assert upstar.__version__ == version("upstar")
    assert run_python(FIRST_LINES) == "9½↑\n"


def test_the_module_needs_few_libraries_and_exports_one_name() -> None:
    module = Path(_core.__file__)
    assert needed_by(module).isdisjoint({"fmt", "readline"})
    assert run("nm", "--dynamic", "--defined-only", "--just-symbols", module) == "PyInit__core\n"


def test_importing_brings_in_no_other_package() -> None:
    code = "import sys; print({'networkx', 'IPython', 'numpy'} & sys.modules.keys())"
    assert run_python(code) == "set()\n"


def test_missing_system_packages_are_named_together(tmp_path: Path) -> None:
    hidden = [f"-DCMAKE_FIND_ROOT_PATH={tmp_path}", "-DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY"]
    command = ["cmake", f"-S{ROOT}", f"-B{tmp_path}", "-DUPSTAR_BUILD_PYTHON=ON", *hidden]
    ran = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert ran.returncode != 0
    assert "apt-get install libboost1.81-dev libgmp-dev libfmt-dev" in ran.stderr


def test_install_from_a_git_url(tmp_path: Path) -> None:
    """Of the files as they are, committed or not."""
    repository, site = tmp_path / "upstar.git", tmp_path / "site"
    git = ["git", f"--git-dir={repository}", f"--work-tree={ROOT}"]
    run("git", "init", "--bare", repository)
    run(*git, "add", "--all", folder=ROOT)
    run(*git, "-c", "user.name=Test", "-c", "user.email=test@localhost", "commit", "-m", "Test")
    pip = [sys.executable, "-m", "pip", "install", "--no-index", "--no-build-isolation"]
    run(
        *pip,
        "--no-cache-dir",
        f"--target={site}",
        f"-Ccmake.define.UPSTAR_ARCHIVES={os.environ.get('UPSTAR_ARCHIVES', '')}",
        f"git+{repository.as_uri()}",
        folder=tmp_path,
        PYTHONPATH="",
    )
    printed = run_python(f"print(upstar.__file__); {FIRST_LINES}", PYTHONPATH=str(site))
    assert printed == f"{site}/upstar/__init__.py\n9½↑\n"
    assert (site / "upstar/__init__.pyi").exists()
    [module] = site.glob("upstar/_core*.so")
    assert needed_by(module).isdisjoint({"fmt", "readline"})
