"""Keeps the garbage collector out of work that makes many objects and little garbage."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_MANY_OBJECTS = 100_000


@contextmanager
def collector_paused() -> Iterator[None]:
    """Going over a large story's objects again and again would double the time of a load."""
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        # Freezing and thawing files them as long-lived unsearched. A host's frozen ones stay so.
        if gc.get_count()[0] > _MANY_OBJECTS and not gc.get_freeze_count():
            gc.freeze()
            gc.unfreeze()
        gc.enable()
