"""The reactor, on a thread of its own, so that a frozen window stalls nothing. It cannot be restarted, so it stays."""

import threading
import time
from collections.abc import Callable
from functools import cache
from typing import Any


@cache
def reactor() -> Any:
    """Only `callFromThread` may be used from other threads."""
    from twisted.internet import reactor as installed
    from twisted.logger import STDLibLogObserver, globalLogBeginner

    observer: Any = STDLibLogObserver()
    globalLogBeginner.beginLoggingTo([observer], redirectStandardIO=False)
    loop: Any = installed
    loop.seconds = time.monotonic  # Setting the clock back must not hold up the heartbeat.
    threading.Thread(target=loop.run, kwargs={"installSignalHandlers": False}, name="network", daemon=True).start()
    return loop


def soon(action: Callable[..., object], *arguments: object) -> None:
    """Runs it on the network's thread."""
    reactor().callFromThread(action, *arguments)
