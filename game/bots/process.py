"""Tasks, the process in which they run, and both ends of the pipes to it."""

import os
import signal
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from math import inf
from queue import SimpleQueue
from time import perf_counter
from typing import Any, NamedTuple

from game.core.strategy import Deadline

_GLANCE_SECONDS = 0.005


class Task(NamedTuple):
    run: Callable[[Deadline], Any]  # a module's function with its other arguments, so that it can be pickled
    seconds: float = 1.0  # how long it may think
    simpler: "Task | None" = None  # something quick to do instead if this fails


class ProcessFailedError(Exception):
    """The process died or hung, or its task raised."""


class ThinkingProcess:
    """Used from one thread, which it blocks. Raises OSError if it cannot start."""

    def __init__(self) -> None:
        import multiprocessing  # Here, so that the menu is quick to show.

        context = multiprocessing.get_context("spawn")
        their_orders, self._orders = context.Pipe(duplex=False)
        self._results, their_results = context.Pipe(duplex=False)
        self._process = context.Process(target=_serve, args=(their_orders, their_results), name="bot", daemon=True)
        with their_orders, their_results:
            self._process.start()

    @property
    def alive(self) -> bool:
        return self._process.is_alive()

    def run(self, task: Task, patience: float, enough: Callable[[], float], closing: Callable[[], bool]) -> Any:
        """Waits for the task's time, or what is `enough` by then, and `patience` more. Raises ProcessFailedError."""
        left, told = task.seconds + patience, inf
        try:
            self._orders.send(task)
            while not self._results.poll(_GLANCE_SECONDS):
                # Counted and not read off a clock, so that a computer's sleep is not taken for a hang.
                left -= _GLANCE_SECONDS
                if left < 0 or closing():
                    raise ProcessFailedError("it did not answer in time")
                if (seconds := enough()) < told:
                    self._orders.send(seconds)
                    left, told = min(left, seconds + patience), seconds
            result, fault = self._results.recv()
        except (OSError, EOFError) as error:
            raise ProcessFailedError("it died") from error
        if fault:
            raise ProcessFailedError(fault)
        return result

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        self._orders.close()
        self._results.close()


class _Run:
    def __init__(self, task: Task) -> None:
        self.task, self.enough = task, inf

    def result(self) -> Any:
        began = perf_counter()
        return self.task.run(Deadline(self.task.seconds, cancelled=lambda: perf_counter() - began >= self.enough))


def _serve(orders: Any, results: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to answer.
    runs: SimpleQueue[_Run] = SimpleQueue()
    threading.Thread(target=_listen, args=(orders, runs), daemon=True).start()
    with suppress(OSError):
        while True:
            run = runs.get()
            try:
                reply = run.result(), ""
            except Exception:
                reply = None, traceback.format_exc()
            results.send(reply)


def _listen(orders: Any, runs: SimpleQueue[_Run]) -> None:
    """However the parent ends, its pipe closes, and that ends this process even in the middle of a search."""
    try:
        while True:
            if isinstance(order := orders.recv(), Task):
                runs.put(run := _Run(order))
            else:
                run.enough = order
    finally:
        os._exit(0)
