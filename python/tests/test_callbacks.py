"""Python's code in the middle of the engine's: its stack, its exceptions and its memory."""

import gc
import sys
import weakref
from typing import Any

import pytest

import upstar
from support import ENDLESS, run_python


class Token:
    def method(self) -> None:
        pass


def test_functions_pass_both_ways() -> None:
    assert upstar.map([1, 2], lambda n: upstar.nim(n) + 1) == upstar.evaluate("[1 + *, 1 + *2]")
    assert upstar.evaluate("f", f=len) is len
    assert upstar.nim_values(upstar.octal("0.77"), 5) == upstar.nim_values(upstar.kayles, 5)


def test_an_exception_comes_through_as_itself() -> None:
    error = OSError("mine")

    def fail(_: object) -> None:
        raise error

    with pytest.raises(OSError, match="mine") as caught:
        upstar.map([1], lambda _: upstar.map([1], fail))
    assert caught.value is error
    assert caught.traceback[-1].name == "fail"


def test_a_callback_may_catch_an_error_and_go_on() -> None:
    def safe(text: str) -> Any:
        try:
            return upstar.Session(timeout=0.05 if text == ENDLESS else None).evaluate(text)
        except upstar.Error as error:
            return type(error).__name__

    texts = ["def f() = 1 / 0; f()", ENDLESS, "2"]
    assert upstar.map(texts, safe) == ["InputError", "LimitError", 2]
    with pytest.raises(upstar.InputError) as caught:
        upstar.evaluate("f(texts[1])\n[][1]", f=safe, texts=texts)
    assert caught.value.callers == []


def test_attempt_catches_errors_and_limits_but_no_exit() -> None:
    assert upstar.attempt(lambda: {"a": 1}["key"]) == [False, "KeyError: 'key'"]
    assert upstar.attempt(lambda: upstar.evaluate(ENDLESS), upstar.evaluate("1/20")) == [
        False,
        "the time limit of 0.05 s was reached",
    ]
    with pytest.raises(SystemExit):
        upstar.attempt(sys.exit)


def test_the_tables_cannot_be_dropped_from_inside() -> None:
    with pytest.raises(RuntimeError, match="middle of a computation"):
        upstar.map([1], lambda _: upstar.forget())


def test_python_and_the_engine_each_keep_to_their_own_stack() -> None:
    printed = run_python("""
        import json, sys, threading

        def through_c(_):
            return repr(nest)

        def back_and_forth(_):
            return upstar.map([0], back_and_forth)

        def from_the_depths(f):
            return upstar.evaluate("def deep(n) = if n == 0 then f(0) else deep(n - 1) end; "
                                   "deep(5000)", f=f)

        def main():
            for f in (through_c, back_and_forth):
                try:
                    from_the_depths(f)
                except RecursionError:
                    print("refused")
            print(from_the_depths(lambda _: from_the_depths(lambda _: json.dumps([[1]]))))

        nest = []
        for _ in range(300_000):
            nest = [nest]
        main()
        thread = threading.Thread(target=main)
        thread.start()
        thread.join()
        """)
    assert printed.split() == ["refused", "refused", "[[1]]"] * 2


def test_a_function_is_let_go_after_the_call() -> None:
    token = Token()
    alive = weakref.ref(token)
    upstar.attempt(token.method)
    del token
    assert alive() is None


def test_a_recursive_ruleset_lasts_as_long_as_its_positions_and_no_longer() -> None:
    def make() -> tuple[Any, Any]:
        @upstar.game(order=lambda n: n)
        def count(n: int) -> Any:
            return [count(n - 1)] if n else [], []

        return count(3) + upstar.star, weakref.ref(count)

    position, alive = make()
    upstar.forget()
    gc.collect()
    assert position == 3 + upstar.star
    del position
    upstar.forget()
    gc.collect()
    assert alive() is None


def test_a_cycle_through_a_session_is_collected() -> None:
    token: Any = Token()
    token.session = upstar.Session({"f": token.method})
    alive = weakref.ref(token)
    del token
    gc.collect()
    assert alive() is None
