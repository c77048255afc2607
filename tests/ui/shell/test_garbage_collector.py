import gc
import threading
import weakref

from orxdesk_ui.shell import garbage_collector
from orxdesk_ui.shell.garbage_collector import GarbageCollector


class Knot:
    def __init__(self):
        self.itself = self


def test_garbage_is_collected_on_the_window_s_thread_whichever_thread_makes_the_next(qapp, qtbot):
    sweeper, threads, kept = GarbageCollector(qapp), [], []
    try:
        weakref.finalize(Knot(), lambda: threads.append(threading.current_thread()))
        worker = threading.Thread(target=lambda: kept.extend([] for _ in range(3 * gc.get_threshold()[0])))
        worker.start()
        worker.join()
        assert threads == []
        qtbot.waitUntil(lambda: threads == [threading.main_thread()])
    finally:
        sweeper.stop()
        gc.enable()


def test_freed_memory_is_given_back_at_every_tenth_sweep(qapp, monkeypatch):
    trim, trims = garbage_collector._trim_heap, []
    monkeypatch.setattr(garbage_collector, "_trim_heap", lambda: trims.append(trim()))
    sweeper = GarbageCollector(qapp)
    try:
        for _ in range(25):
            sweeper.timeout.emit()
        assert len(trims) == 2
    finally:
        sweeper.stop()
        gc.enable()
