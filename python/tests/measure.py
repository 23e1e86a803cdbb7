"""The figures in docs/python.md. Run it with `scripts/python --measure`."""

import os
import signal
import threading
import time
import timeit
from fractions import Fraction
from typing import Any

import upstar

OPERATIONS = [
    "g + h",
    "g + 1",
    "g + half",
    "-g",
    "g == h",
    "g < h",
    "hash(g)",
    "upstar.nim(3, 5)",
    "upstar.outcome(g)",
    "upstar.value(g + h)",
    "upstar.temperature(h)",
    "upstar.evaluate('1/2 + ↑')",
]


def microseconds(code: str) -> float:
    g, h = upstar.evaluate("[↑*, value({2 | 1})]")
    names = {"upstar": upstar, "g": g, "h": h, "half": Fraction(1, 2)}
    count = 5000
    runs = timeit.repeat(code, timer=time.process_time, number=count, repeat=10, globals=names)
    return min(runs) / count * 1e6


def seconds_to_stop(delay: float) -> float:
    sent = []

    def press() -> None:
        sent.append(time.perf_counter())
        os.kill(os.getpid(), signal.SIGINT)

    threading.Timer(delay, press).start()
    try:
        upstar.value(upstar.domineering(9, 9))
    except KeyboardInterrupt:
        return time.perf_counter() - sent[0]
    raise AssertionError("it was not stopped")


def microseconds_an_option() -> float:
    @upstar.game(impartial=True)
    def heap(n: int) -> Any:
        return [heap(k) for k in range(n)]

    size = 500
    start = time.process_time()
    upstar.value(heap(size))
    return (time.process_time() - start) / (size * (size + 1) / 2) * 1e6


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for operation in OPERATIONS:
        print(f"{operation:30}{microseconds(operation):6.1f} µs")
    print(f"{'an option of a Python ruleset':30}{microseconds_an_option():6.1f} µs")
    slowest = max(seconds_to_stop(0.1 + trial / 97) for trial in range(10))
    print(f"{'Ctrl-C, the slowest of ten':30}{slowest * 1000:6.0f} ms")
