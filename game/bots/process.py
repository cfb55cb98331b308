"""Tasks, the process in which they run, and both ends of the pipes to it."""

import os
import signal
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, NamedTuple

from game.core.strategy import Deadline

_CANCEL = None
_GLANCE_SECONDS = 0.02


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

    def run(self, task: Task, patience: float, cancelled: Callable[[], bool], closing: Callable[[], bool]) -> Any:
        """Waits for the task's own time and `patience` seconds more. Raises ProcessFailedError."""
        left, told = task.seconds + patience, False
        try:
            self._orders.send(task)
            while not self._results.poll(_GLANCE_SECONDS):
                # Counted and not read off a clock, so that a computer's sleep is not taken for a hang.
                left -= _GLANCE_SECONDS
                if left < 0 or closing():
                    raise ProcessFailedError("it did not answer in time")
                if cancelled() and not told:
                    self._orders.send(_CANCEL)
                    left, told = min(left, patience), True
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


def _serve(orders: Any, results: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to answer.
    tasks: SimpleQueue[tuple[Task, threading.Event]] = SimpleQueue()
    threading.Thread(target=_listen, args=(orders, tasks), daemon=True).start()
    with suppress(OSError):
        while True:
            task, cancelled = tasks.get()
            try:
                reply = task.run(Deadline(task.seconds, cancelled=cancelled.is_set)), ""
            except Exception:
                reply = None, traceback.format_exc()
            results.send(reply)


def _listen(orders: Any, tasks: SimpleQueue[tuple[Task, threading.Event]]) -> None:
    """However the parent ends, its pipe closes, and that ends this process even in the middle of a search."""
    cancelled = threading.Event()
    try:
        while True:
            if (order := orders.recv()) is _CANCEL:
                cancelled.set()
            else:
                cancelled = threading.Event()
                tasks.put((order, cancelled))
    finally:
        os._exit(0)
