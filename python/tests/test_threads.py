"""Signals, threads, fork and the exit. Each test would hang, not be slow, if it failed."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import upstar
from support import ENDLESS, run_python

# A thread that runs `then` once the engine is in an endless loop. It needs the GIL to get there.
MEANWHILE = f"""
import os, signal, threading, time
signal.signal(signal.SIGINT, signal.default_int_handler)
started = threading.Event()

def endless():
    upstar.evaluate("start(); {ENDLESS}", start=started.set)

def meanwhile(then):
    def wait():
        started.wait()
        time.sleep(0.1)
        then()
    thread = threading.Thread(target=wait)
    thread.start()
    return thread

def ctrl_c():
    os.kill(os.getpid(), signal.SIGINT)

def in_daemon(work):
    threading.Thread(target=work, daemon=True).start()
    started.wait()
"""


@pytest.mark.parametrize(
    "work",
    [
        "endless()",
        "upstar.attempt(endless)",
        "upstar.value(upstar.game(endless)())",
        "started.set() or upstar.value(upstar.domineering(9, 9))",
        "in_daemon(endless) or upstar.nim(1)",  # which waits for its turn
    ],
)
def test_ctrl_c(work: str) -> None:
    code = f"""
meanwhile(ctrl_c)
try:
    {work}
except KeyboardInterrupt:
    print("stopped")
"""
    assert run_python(MEANWHILE + code) == "stopped\n"


def test_all_is_well_after_ctrl_c_and_for_a_thread_that_waited() -> None:
    code = """
session = upstar.Session({"g": upstar.nim(3)})
def use_then_stop():
    threading.Timer(0.1, ctrl_c).start()
    results.append(upstar.value(session["g"] + upstar.star))
results = []
thread = meanwhile(use_then_stop)
try:
    endless()
except KeyboardInterrupt:
    thread.join()
    print(results, session.evaluate("g"))
"""
    assert run_python(MEANWHILE + code) == "[*2] *3\n"


def test_a_signals_handler_may_raise_but_not_compute() -> None:
    code = f"""
def handler(*_):
    try:
        upstar.nim(1)
    except RuntimeError as error:
        raise TimeoutError(error)
signal.signal(signal.SIGALRM, handler)
signal.setitimer(signal.ITIMER_REAL, 0.2, 0.2)
try:
    upstar.evaluate("def f()\\n {ENDLESS}\\n end; attempt(f)")
except TimeoutError as error:
    signal.setitimer(signal.ITIMER_REAL, 0)
    print(error)
"""
    assert "cannot be used by a handler" in run_python(MEANWHILE + code)


def test_threads_share_objects_and_agree_with_one_thread() -> None:
    @upstar.game(impartial=True)
    def heap(n: int) -> object:
        return [heap(n - k) for k in (1, 3, 4) if k <= n]

    shared = [upstar.domineering(2, n) for n in range(1, 6)]

    def work(seed: int) -> list[str]:
        source = random.Random(seed)
        texts = []
        for step in range(101):
            g = source.choice(shared) - source.choice(shared) + heap(source.randrange(300))
            texts.append(f"{g} {upstar.map([g], lambda h: h + 1)} {hash(g) == hash(g + 0)}")
            if step % 100 == 0:
                upstar.forget()
        return texts

    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(work, range(6)))
    assert together == [work(seed) for seed in range(6)]


def test_a_fork_waits_for_a_computation_and_its_child_works() -> None:
    code = f"""
import contextlib, warnings
warnings.simplefilter("ignore", DeprecationWarning)
def timed(session):
    with contextlib.suppress(upstar.LimitError):
        session.evaluate("start(); {ENDLESS}")
    started.set()
upstar.random_seed(1)
in_daemon(lambda: timed(upstar.Session({{"start": started.set}}, timeout=1)))
for _ in range(2):
    if os.fork() == 0:
        timed(upstar.Session({{"start": list}}, timeout=0.05))
        print(upstar.nim(1, 2), upstar.random(0, 10**30), flush=True)
        os._exit(0)
    os.wait()
"""
    first, second = (line.split() for line in run_python(MEANWHILE + code).splitlines())
    assert first[0] == second[0] == "*3"
    assert first[1] != second[1]


def test_a_fork_in_a_callback() -> None:
    printed = run_python("""
        import os, warnings
        warnings.simplefilter("ignore", DeprecationWarning)
        [child] = upstar.map([0], lambda _: os.fork())
        if child:
            os.wait()
        print(upstar.nim(1, 2), flush=True)
        """)
    assert printed == "*3\n*3\n"


@pytest.mark.parametrize(
    "work",
    [
        "endless",
        "lambda: upstar.attempt(lambda: [started.set(), *iter(lambda: time.sleep(0.001), 0)])",
        "lambda: [started.set() or hash(upstar.nim(n)) for n in range(10**9)]",
    ],
    ids=["computing", "in a callback", "calling"],
)
def test_python_exits_while_a_daemon_thread_is_at_work(work: str) -> None:
    assert run_python(f"{MEANWHILE}\nin_daemon({work})\nprint('done')") == "done\n"
