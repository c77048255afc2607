"""Python's garbage collector, kept to the window's thread."""

import ctypes
import gc
import sys

from PySide6.QtCore import QObject, QTimer

_EVERY_MS = 500
_SWEEPS_PER_TRIM = 10
"""Memory that was given back is slower to use again, so it is given back seldom."""


class GarbageCollector(QTimer):
    """Collects on a timer. Python would collect on any thread that allocates, and destroy Qt's objects there."""

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner, interval=_EVERY_MS)
        self._sweeps = 0
        self.timeout.connect(self._sweep)
        gc.disable()
        self.start()

    def _sweep(self) -> None:
        due = [count > threshold for count, threshold in zip(gc.get_count(), gc.get_threshold(), strict=True)]
        if due[0]:
            gc.collect(max(generation for generation, is_due in enumerate(due) if is_due))
        self._sweeps += 1
        if self._sweeps % _SWEEPS_PER_TRIM == 0:
            _trim_heap()


def _trim_heap() -> None:
    """Give freed memory back to the system. By itself glibc keeps all that lies below a block in use."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(ctypes.c_size_t(0))
