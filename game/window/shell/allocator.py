"""Keeps the freeing of memory from costing the window frames or megabytes."""

import gc
import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE_BYTES = 2_000_000
_FEW_OBJECTS, _MANY_OBJECTS = 100, 4000
_YOUNG_COLLECTIONS = 200


def collect_young() -> None:
    """Left to itself, the collector runs in the very frames that have most to do. This clears up after them instead."""
    gc.set_threshold(_MANY_OBJECTS)
    if gc.isenabled() and gc.get_count()[0] > _FEW_OBJECTS:
        gc.collect(1)


def collect_old() -> None:
    """A full collection takes several frames' time, so call it while nothing moves."""
    if gc.get_count()[2] > _YOUNG_COLLECTIONS:
        gc.collect()


def give_back_large_blocks() -> None:
    """Once glibc has freed one screen-sized picture, it puts the next on its heap, where they leave holes for good."""
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            mallopt = ctypes.CDLL(None).mallopt
            mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
            mallopt(_M_TRIM_THRESHOLD, 4 * _LARGE_BYTES)
