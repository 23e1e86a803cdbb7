"""Drives the prompt through a pseudo-terminal, and reads the screen as a user would."""

import os
import time
from collections.abc import Callable
from pathlib import Path

import pexpect
import pyte

from harness.program import PATIENCE_SECONDS, UPSTAR

ROWS, COLUMNS = 200, 100
ENTER, TAB, BACKSPACE, UP, CTRL_C, CTRL_D = "\r", "\t", "\x7f", "\x1b[A", "\x03", "\x04"


class Terminal:
    def __init__(self, home: Path, *arguments: str, **environment: str) -> None:
        inherited = {name: text for name, text in os.environ.items() if "SAN_OPTIONS" in name}
        self.screen = pyte.Screen(COLUMNS, ROWS)
        self.stream = pyte.ByteStream(self.screen)
        self.received = b""
        self.child = pexpect.spawn(
            str(UPSTAR),
            list(arguments),
            cwd=home,
            env=inherited | {"HOME": str(home), "TERM": "xterm", "LANG": "C.UTF-8"} | environment,
            dimensions=(ROWS, COLUMNS),
        )
        self.child.delaybeforesend = None

    def line(self, row: int) -> str:
        return "".join(self.screen.buffer[row][x].data for x in range(COLUMNS)).rstrip()

    def lines(self) -> list[str]:
        """Down to the cursor's."""
        return [self.line(row) for row in range(self.screen.cursor.y + 1)]

    def current_line(self) -> str:
        return self.line(self.screen.cursor.y)

    def wait_until(self, condition: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < deadline, "\n".join(self.lines())
            try:
                data = self.child.read_nonblocking(1 << 16, timeout=0.1)
            except pexpect.TIMEOUT:
                continue
            self.received += data
            self.stream.feed(data)

    def wait_for_line(self, text: str) -> None:
        self.wait_until(lambda: self.current_line() == text)

    def send(self, keys: str) -> None:
        self.child.send(keys.encode())

    def enter(self, keys: str, until: str = ">", last_key: str = ENTER) -> str:
        """Types a line and waits for the next prompt. Gives what came between."""
        row = self.screen.cursor.y
        self.send(keys + last_key)
        self.wait_until(lambda: self.screen.cursor.y > row and self.current_line().endswith(until))
        return "\n".join(self.lines()[row + 1 : -1])

    def status(self) -> int | None:
        """Waits for the program to end."""
        self.child.expect(pexpect.EOF, timeout=PATIENCE_SECONDS)
        self.child.wait()
        status: int | None = self.child.exitstatus
        return status

    def close(self) -> None:
        self.child.close(force=True)


def pasted(text: str) -> str:
    return f"\x1b[200~{text}\x1b[201~".replace("\n", "\r")
