"""cmake --install, the Debian packages, and other projects that use the libraries."""

import re
import shutil
from pathlib import Path

import pytest

from harness.program import FINE, IS_SANITIZED, ROOT, UPSTAR, name_of, run

BUILD = UPSTAR.parent
CONSUMER = Path(__file__).parent / "consumer"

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


def assert_consumer_works(folder: Path, *options: str) -> None:
    output_of("cmake", "-S", CONSUMER, "-B", folder, *options)
    output_of("cmake", "--build", folder, "--parallel", "2")
    assert output_of(folder / "uses_values") == "½⇑*\n{4|½} has temperature 1¾\n"
    assert output_of(folder / "uses_games") == "{2½|0}\ntake 8 from heap 1: nim(9, 14, 7)\n"


def test_install(tmp_path: Path) -> None:
    output_of("cmake", "--install", BUILD, "--prefix", tmp_path / "first")
    prefix = (tmp_path / "first").rename(tmp_path / "moved")
    assert_program_works(prefix)
    assert sorted(path.name for path in prefix.rglob("*.hpp")) == ["games.hpp", "values.hpp"]
    assert_consumer_works(tmp_path / "consumer", f"-DCMAKE_PREFIX_PATH={prefix}")


def test_debian_packages(tmp_path: Path) -> None:
    output_of("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", tmp_path)
    library, program = sorted(tmp_path.glob("*.deb"))
    needs = output_of("dpkg-deb", "--field", program, "Depends")
    assert {"libgmp10", "libreadline8", "libstdc++6"} <= set(re.split(r"[ ,\n]", needs))
    assert "libgmp-dev" in output_of("dpkg-deb", "--field", library, "Depends")
    for package in (library, program):
        output_of("dpkg-deb", "--extract", package, tmp_path / "root")
    assert_program_works(tmp_path / "root/usr")
    assert_consumer_works(tmp_path / "consumer", f"-DCMAKE_PREFIX_PATH={tmp_path}/root/usr")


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
    assert_consumer_works(tmp_path / "consumer", f"-DUPSTAR_URL={url}", "-DCMAKE_UNITY_BUILD=ON")


@pytest.mark.parametrize("source", sorted(CONSUMER.glob("*.cpp")), ids=name_of)
def test_the_manual_shows_these_programs(source: Path) -> None:
    assert source.read_text() in (ROOT / "docs/library.md").read_text(encoding="utf-8")
