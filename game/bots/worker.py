"""Thinkers: they turn requests for moves, hints and reviews into tasks, and run them."""

import atexit
import logging
import threading
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from math import inf
from queue import PriorityQueue
from random import Random
from typing import Any, Generic, TypeAlias, TypeVar

from game.bots import levels
from game.bots.hints import Hint, bare, from_lines
from game.bots.process import ProcessFailedError, Task, ThinkingProcess
from game.bots.review import REVIEW_SECONDS, Analysis
from game.core.log import Log
from game.core.strategy import DEFAULT_THINK_SECONDS, Deadline
from game.registry import rules_for, strategy_for
from game.tables.thinking import Thought

PATIENCE_SECONDS = 10.0  # beyond a task's own time, after which the process counts as hung
_HURRY_SECONDS, _LEAST_SHARE = 0.8, 0.2  # how much sooner a hurried search may end, and what it has even so
_CLOSE, _ANSWER, _REVIEW = range(3)  # by urgency

_log = logging.getLogger(__name__)
T = TypeVar("T")
_Tasks: TypeAlias = Generator[Task, Any, None]
_Job: TypeAlias = "Question[Any] | Analysis"


def hurried(seconds: float) -> float:
    return max(seconds - _HURRY_SECONDS, seconds * _LEAST_SHARE)


class Question(Generic[T]):
    """A thought that takes one task."""

    def __init__(self, task: Task) -> None:
        self._task = task
        self._answer: T | None = None
        self.cancelled = False
        self.enough = inf  # seconds of thought, after which the best so far will do

    def answer(self) -> T | None:
        return None if self.cancelled else self._answer

    def hurry(self) -> None:
        self.enough = hurried(self._task.seconds)

    def cancel(self) -> None:
        self.cancelled = True

    def tasks(self) -> _Tasks:
        self._answer = yield self._task


class Adviser:
    """A Thinker that also gives hints and reviews, at once. `seconds` is the time for a hard move or a hint."""

    def __init__(self, seconds: float, review_seconds: float) -> None:
        self.seconds = seconds
        self.review_seconds = review_seconds

    def choose(self, game: str, state: Any, level: str, seed: int) -> Thought[Any]:
        task = _at_level(partial(_choose, game, state, seed), level, self.seconds)
        return self._ask(task, levels.needs_thought(game, state, level))

    def hint(self, game: str, state: Any, names: Sequence[str]) -> Thought[Hint]:
        task = _at_level(partial(_advise, game, state, tuple(names)), "hard", self.seconds)
        return self._ask(task, levels.needs_thought(game, state, "hard"))

    def analyse(self, log: Log, levels: Sequence[str] = ()) -> Analysis:
        """`levels` says how well each seat plays, as `ratings.levels_of` gives it."""
        analysis = Analysis(log, self.review_seconds, levels)
        self._start(analysis)
        return analysis

    def close(self) -> None:
        pass

    def _start(self, job: _Job) -> None:
        _finish_here(job)

    def _ask(self, task: Task, slow: bool) -> Thought[Any]:
        question: Question[Any] = Question(task)
        (self._start if slow else _finish_here)(question)
        return question


class InlineThinker(Adviser):
    """Thinks on the caller's thread, and hides no fault. For `picture`, scripts and tests, where waiting is fine."""

    def __init__(self, seconds: float = 0.01, review_seconds: float = 0.2) -> None:
        super().__init__(seconds, review_seconds)


class Worker(Adviser):
    """Thinks in a process of its own, which starts when first needed. No call waits, and any thread may make them."""

    def __init__(self, seconds: float = DEFAULT_THINK_SECONDS, review_seconds: float = REVIEW_SECONDS) -> None:
        super().__init__(seconds, review_seconds)
        self._lock = threading.Lock()
        self._foreman: _Foreman | None = None

    def close(self) -> None:
        """Ends the process and drops what is unanswered. A later request starts a new one."""
        with self._lock:
            foreman, self._foreman = self._foreman, None
        if foreman:
            foreman.close()

    def _start(self, job: _Job) -> None:
        with self._lock:
            self._foreman = self._foreman or _Foreman()
            self._foreman.advance(job, job.tasks())


class _Foreman:
    """A thread that feeds the process one task at a time, moves and hints ahead of reviews, and replaces it if lost."""

    def __init__(self) -> None:
        # Its own hook at exit would end the process first, which looks like a crash. Hooks run in reverse order.
        import multiprocessing.util  # noqa: F401

        self._process: ThinkingProcess | None = None
        self._queue: PriorityQueue[tuple[int, int, tuple[_Job, _Tasks, Task] | None]] = PriorityQueue()
        self._tickets = count()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._work, name="bot foreman", daemon=True)
        self._thread.start()
        atexit.register(self.close)

    def advance(self, job: _Job, tasks: _Tasks, result: Any = None) -> None:
        """Hands the job its last task's result, and queues its next task, if any."""
        urgency = _REVIEW if isinstance(job, Analysis) else _ANSWER
        with suppress(StopIteration):
            self._queue.put((urgency, next(self._tickets), (job, tasks, tasks.send(result))))

    def close(self) -> None:
        atexit.unregister(self.close)
        self._closing.set()
        self._queue.put((_CLOSE, next(self._tickets), None))
        self._thread.join(PATIENCE_SECONDS)

    def _work(self) -> None:
        while entry := self._queue.get()[2]:
            job, tasks, task = entry
            if not job.cancelled:
                result = self._run(task, job)
                if not job.cancelled:
                    self.advance(job, tasks, result)
        self._end_process()

    def _run(self, task: Task, job: _Job) -> Any:
        try:
            if self._process is None or not self._process.alive:
                self._end_process()
                self._process = ThinkingProcess()
            return self._process.run(task, PATIENCE_SECONDS, partial(_enough, job), self._closing.is_set)
        except Exception as error:
            self._end_process()
            if self._closing.is_set():
                job.cancel()
                return None
            _log.warning("The bots' process failed: %s", error, exc_info=not isinstance(error, ProcessFailedError))
            return _run_here(task.simpler)

    def _end_process(self) -> None:
        process, self._process = self._process, None
        if process:
            process.end()


def _enough(job: _Job) -> float:
    return 0 if job.cancelled else job.enough if isinstance(job, Question) else inf


def _finish_here(job: _Job) -> None:
    tasks, result = job.tasks(), None
    with suppress(StopIteration):
        while True:
            task = tasks.send(result)
            result = task.run(Deadline(task.seconds))


def _at_level(think: Callable[[str, Deadline], Any], level: str, seconds: float) -> Task:
    """If it fails, each simpler level is tried in turn."""
    simpler = _at_level(think, levels.SIMPLER[level], seconds) if level in levels.SIMPLER else None
    return Task(partial(think, level), seconds, simpler)


def _choose(game: str, state: Any, seed: int, level: str, deadline: Deadline) -> Any:
    return levels.choose(game, state, level, Random(seed), deadline)


def _advise(game: str, state: Any, names: Sequence[str], level: str, deadline: Deadline) -> Hint:
    rules = rules_for(game)
    if level != "hard" or len(rules.legal(state)) == 1:
        return bare(rules, state, _choose(game, state, 0, level, deadline), names)
    strategy = strategy_for(game)
    return from_lines(rules, strategy, state, strategy.lines(state, Random(0), deadline), names)


def _run_here(task: Task | None) -> Any | None:
    """The task's result, or else that of the first simpler one that works."""
    while task is not None:
        try:
            return task.run(Deadline(task.seconds))
        except Exception:
            _log.exception("A simpler level failed too")
        task = task.simpler
    return None
