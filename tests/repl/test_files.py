"""What `save`, `draw` and `load` do to real files, streams and pipes."""

import os
import signal
import stat
import subprocess
from pathlib import Path

import pytest

from harness.program import ERROR, FINE, INTERRUPTED, LIMIT, PATIENCE_SECONDS, UPSTAR, run, upstar

WRITERS = ['save("f.svg", 2)', 'draw(nim(2), "f.svg")']
LARGE = 'save("f.svg", [k for k in 1..30000])'


def saved(value: str) -> str:
    return upstar("-e", f'save("/dev/stdout", {value})').out


@pytest.mark.parametrize(
    "name",
    [
        "/dev/stdout",
        "/dev/stderr",
        "/dev/fd/1",
        "/dev/fd/7",
        "/proc/self/fd/7",
        "/proc/thread-self/fd/7",
        "link",
        "folder/7",
        "log",
    ],
)
@pytest.mark.parametrize("redirection", [">>", ">"])
def test_a_stream_is_added_to_in_order(tmp_path: Path, name: str, redirection: str) -> None:
    (tmp_path / "link").symlink_to("/dev/stdout")
    (tmp_path / "folder").symlink_to("/dev/fd")
    script = f'1; save("{name}", 2); 3'
    shell = f'{{ echo old; "$0" -e "$1"; }} {redirection} log 2>&1 7>&1'
    assert run("sh", "-c", shell, UPSTAR, script, folder=tmp_path).status == FINE
    assert (tmp_path / "log").read_text() == f"old\n1\n{saved('2')}3\n"


def test_a_stream_for_reading_is_not_written(tmp_path: Path) -> None:
    (tmp_path / "data").write_text("old")
    ran = run("sh", "-c", '"$0" -e "$1" < data', UPSTAR, 'save("/dev/stdin", 2)', folder=tmp_path)
    assert ran.status == ERROR
    assert (tmp_path / "data").read_text() == "old"


@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize("mode", [0o664, 0o666, 0o600, 0o2755])
def test_a_file_keeps_its_mode_and_owner(tmp_path: Path, writer: str, mode: int) -> None:
    file = tmp_path / "f.svg"
    file.write_text("old")
    if os.geteuid() == 0:
        os.chown(file, 1234, 5678)
    file.chmod(mode)
    old = file.stat()
    assert upstar("-e", writer, folder=tmp_path).status == FINE
    new = file.stat()
    assert (stat.S_IMODE(new.st_mode), new.st_uid, new.st_gid) == (mode, old.st_uid, old.st_gid)
    assert "old" not in file.read_text()


@pytest.mark.parametrize("old", ["", "x", "x" * 9999], ids=len)
def test_hard_links_stay_one_file(tmp_path: Path, old: str) -> None:
    (tmp_path / "other").write_text(old)
    os.link(tmp_path / "other", tmp_path / "f.svg")
    assert upstar("-e", WRITERS[0], folder=tmp_path).status == FINE
    assert (tmp_path / "other").read_text() == saved("2")


def test_a_dangling_link_stays_a_link(tmp_path: Path) -> None:
    (tmp_path / "sub").mkdir()
    (tmp_path / "sub" / "next").symlink_to("../target")
    (tmp_path / "f.svg").symlink_to("sub/next")
    assert upstar("-e", WRITERS[0], folder=tmp_path).status == FINE
    assert (tmp_path / "f.svg").is_symlink()
    assert (tmp_path / "target").read_text() == saved("2")


def test_a_loop_of_links_is_an_error(tmp_path: Path) -> None:
    (tmp_path / "f.svg").symlink_to("f.svg")
    assert upstar("-e", WRITERS[0], folder=tmp_path).status == ERROR
    assert (tmp_path / "f.svg").is_symlink()


def test_a_writable_file_in_a_read_only_folder_is_written(tmp_path: Path) -> None:
    (tmp_path / "f.svg").write_text("old")
    tmp_path.chmod(0o555)
    ran = upstar("-e", WRITERS[0], folder=tmp_path)
    tmp_path.chmod(0o755)
    assert ran.status == FINE
    assert (tmp_path / "f.svg").read_text() == saved("2")


@pytest.mark.parametrize("is_linked", [False, True])
@pytest.mark.parametrize("old", ["old", "old" * 99999], ids=len)
def test_a_failed_write_loses_nothing(tmp_path: Path, is_linked: bool, old: str) -> None:
    (tmp_path / "f.svg").write_text(old)
    if is_linked:
        os.link(tmp_path / "f.svg", tmp_path / "other")
    names = sorted(tmp_path.iterdir())
    ran = run("sh", "-c", 'ulimit -f 8; "$0" -e "$1"', UPSTAR, LARGE, folder=tmp_path)
    assert ran.status == ERROR
    assert (tmp_path / "f.svg").read_text() == old
    assert sorted(tmp_path.iterdir()) == names


def test_any_string_reads_back(tmp_path: Path) -> None:
    script = 's = [args[1], "\\r\\n"]; save("f", s); load("f") == s'
    word = os.fsdecode(b"a\r\n\xff\xc3\x1b\xe2\x80\x9c\\")
    assert upstar("-e", script, word, folder=tmp_path).out == "true\n"


def test_a_name_may_start_from_home(tmp_path: Path) -> None:
    (tmp_path / "sub").mkdir()
    script = tmp_path / "sub" / "script.cgt"
    script.write_text('save("~/g.cgt", 2); draw(nim(1), "~/g.svg"); load("~/g.cgt")')
    assert run(UPSTAR, script, environment={"HOME": str(tmp_path)}).out == "2\n"
    assert (tmp_path / "g.svg").exists()


def test_a_named_pipe_carries_a_value(tmp_path: Path) -> None:
    os.mkfifo(tmp_path / "f.svg")
    shell = '"$0" -e "$1" & "$0" -e "$2"; wait'
    assert (
        run("sh", "-c", shell, UPSTAR, LARGE, 'len(load("f.svg"))', folder=tmp_path).out
        == "30000\n"
    )


@pytest.mark.parametrize("script", [LARGE, 'load("f.svg")'])
@pytest.mark.parametrize("has_other_end", [False, True])
@pytest.mark.parametrize("ending", [LIMIT, INTERRUPTED])
def test_a_silent_named_pipe_is_left(
    tmp_path: Path, script: str, has_other_end: bool, ending: int
) -> None:
    os.mkfifo(tmp_path / "f.svg")
    other_end = os.open(tmp_path / "f.svg" if has_other_end else os.devnull, os.O_RDWR)
    flags = ["--timeout", "0.5"] if ending == LIMIT else []
    command = [str(UPSTAR), *flags, "-e", f"1; {script}"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as process:
        assert process.stdout
        assert process.stdout.readline() == b"1\n"
        if ending == INTERRUPTED:
            process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE_SECONDS) == ending
    os.close(other_end)


def test_text_is_written_and_appended_as_given(tmp_path: Path) -> None:
    script = r"""
        write_text("a.txt", "lost"); write_text("a.txt", "½\n"); append_text("a.txt", "\x00\xff")
        append_text("new.txt", "x")
    """
    assert upstar("-e", script, folder=tmp_path).status == FINE
    assert (tmp_path / "a.txt").read_bytes() == "½\n".encode() + b"\x00\xff"
    assert (tmp_path / "new.txt").read_text() == "x"


@pytest.mark.parametrize("writer", ["write_text", "append_text"])
def test_text_that_cannot_be_written_names_the_file(writer: str, tmp_path: Path) -> None:
    result = upstar("-e", f'{writer}("missing/a.txt", "x")', folder=tmp_path)
    assert result.status == ERROR
    assert "cannot write missing/a.txt" in result.err
