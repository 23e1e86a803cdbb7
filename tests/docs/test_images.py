"""The pictures in the README are what the program draws today."""

from pathlib import Path

from harness.program import FINE, ROOT, upstar

IMAGES = ROOT / "docs/images"


def pictures_in(folder: Path) -> dict[str, str]:
    return {path.name: path.read_text(encoding="utf-8") for path in folder.glob("*.svg")}


def test_the_images_are_current(tmp_path: Path) -> None:
    made = upstar(IMAGES / "make.cgt", folder=tmp_path)
    assert made.status == FINE, made.err
    assert pictures_in(tmp_path) == pictures_in(IMAGES), "run `upstar make.cgt` in docs/images"
