"""cmake --install, the Debian packages, and other projects that use the libraries."""

import re
import shutil
import sys
from pathlib import Path

import pytest

from harness.program import FINE, IS_SANITIZED, ROOT, UPSTAR, run

BUILD = UPSTAR.parent
CONSUMER = Path(__file__).parent / "consumer"
RELEASED_CONSUMER = ROOT / "tests/release/consumer"
PROGRAM_AND_OUTPUT = re.compile(r"^```cpp\n((?:(?!```).)*)```\n\n```\n(.*?)^```$", re.M | re.S)

pytestmark = pytest.mark.skipif(IS_SANITIZED, reason="a sanitized build is not for installing")


def output_of(*command: str | Path, folder: Path | None = None) -> str:
    ran = run(*command, folder=folder, seconds=800)
    assert ran.status == FINE, ran.out + ran.err
    return ran.out


def assert_program_works(prefix: Path) -> None:
    program = prefix / "bin/upstar"
    assert output_of(program, "-e", "{9|10}", folder=prefix) == "9½\n"
    assert output_of(program, min(prefix.glob("share/upstar/examples/**/*.cgt")), folder=prefix)
    assert any(prefix.glob("share/upstar/editors/**/*.vim"))
    page = run("groff", "-man", "-Tutf8", "-ww", prefix / "share/man/man1/upstar.1")
    assert "combinatorial games" in page.out
    assert page.err == ""


def build(source: Path, folder: Path, *options: str, target: str = "all") -> None:
    output_of("cmake", "-S", source, "-B", folder, *options)
    output_of("cmake", "--build", folder, "--parallel", "2", "--target", target)


def assert_released_programs_work(folder: Path, *options: str, only: str | None = None) -> None:
    build(RELEASED_CONSUMER, folder, *options, target=only or "all")
    for source in RELEASED_CONSUMER.glob(f"{only or '*'}.cpp"):
        released = source.with_suffix(".out").read_text(encoding="utf-8")
        assert output_of(folder / source.stem) == released


@pytest.fixture(scope="module")
def prefix(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("install")
    output_of("cmake", "--install", BUILD, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved")


def test_install(prefix: Path) -> None:
    assert_program_works(prefix)
    headers = sorted(path.name for path in prefix.rglob("*.hpp"))
    assert headers == sorted(path.name for path in ROOT.glob("*/include/upstar/*.hpp"))


def test_the_package_names_no_path_of_this_machine(prefix: Path) -> None:
    files = list(prefix.rglob("*.cmake"))
    assert files
    for file in files:
        assert not re.search(rf"/usr/|{re.escape(str(ROOT))}/", file.read_text()), file


@pytest.mark.parametrize("version", ["1.0.0", "99.0.0"])
def test_the_package_refuses_another_fmt(prefix: Path, tmp_path: Path, version: str) -> None:
    # Like fmt's own, this package offers itself for any older version.
    (tmp_path / "fmt-config.cmake").write_text("add_library(fmt::fmt INTERFACE IMPORTED)")
    (tmp_path / "fmt-config-version.cmake").write_text(
        f"set(PACKAGE_VERSION {version})\n"
        "if(PACKAGE_VERSION VERSION_GREATER_EQUAL PACKAGE_FIND_VERSION)\n"
        "  set(PACKAGE_VERSION_COMPATIBLE TRUE)\n"
        "endif()\n"
    )
    # With no other place to look, so that the system's fmt is not found instead.
    options = [
        f"-DCMAKE_PREFIX_PATH={prefix};{tmp_path}",
        "-DCMAKE_IGNORE_PREFIX_PATH=/;/usr;/usr/local",
    ]
    ran = run("cmake", "-S", RELEASED_CONSUMER, "-B", tmp_path / "build", *options)
    assert ran.status != FINE
    assert "fmt" in ran.err
    assert version in ran.err


def test_the_manuals_programs_and_a_shared_library(prefix: Path, tmp_path: Path) -> None:
    page = (ROOT / "docs/library.md").read_text(encoding="utf-8")
    programs = PROGRAM_AND_OUTPUT.findall(page)
    assert len(programs) == page.count("int main(") > 0
    for number, (program, _) in enumerate(programs):
        (tmp_path / f"program_{number}.cpp").write_text(program, encoding="utf-8")
    folder = tmp_path / "build"
    build(CONSUMER, folder, f"-DCMAKE_PREFIX_PATH={prefix}", f"-DPROGRAMS={tmp_path}")
    for number, (_, output) in enumerate(programs):
        assert output_of(folder / f"program_{number}") == output
    call = (
        "from ctypes import *; CDLL('./libplugin.so').print_domineering(c_size_t(2), c_size_t(3))"
    )
    assert output_of(sys.executable, "-c", call, folder=folder) == "{2|-½}\n"


def test_debian_packages(tmp_path: Path) -> None:
    output_of("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", tmp_path)
    library, program = sorted(tmp_path.glob("*.deb"))
    needs = output_of("dpkg-deb", "--field", program, "Depends")
    assert {"libgmp10", "libreadline8", "libstdc++6"} <= set(re.split(r"[ ,\n]", needs))
    assert "libgmp-dev" in output_of("dpkg-deb", "--field", library, "Depends")
    for package in (library, program):
        output_of("dpkg-deb", "--extract", package, tmp_path / "root")
    assert_program_works(tmp_path / "root/usr")
    assert_released_programs_work(tmp_path / "consumer", f"-DCMAKE_PREFIX_PATH={tmp_path}/root/usr")


def test_fetch_content(tmp_path: Path) -> None:
    # A new repository, so that the test sees what is not yet committed.
    repository = tmp_path / "upstar"
    for folder in ("cmake", "values", "games"):
        shutil.copytree(ROOT / folder, repository / folder)
    shutil.copy(ROOT / "CMakeLists.txt", repository)
    git = ["git", "-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for words in (["init", "-b", "main"], ["add", "."], ["commit", "-m", "Copy the libraries"]):
        output_of(*git, *words, folder=repository)
    url = repository.as_uri()
    # Both libraries are set up in one way, and the larger would take minutes to compile again.
    assert_released_programs_work(
        tmp_path / "consumer", f"-DUPSTAR_URL={url}", "-DCMAKE_UNITY_BUILD=ON", only="uses_values"
    )
