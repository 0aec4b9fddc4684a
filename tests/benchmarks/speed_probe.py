"""Times the frames of any arcade program from inside its process, while a script plays it.

Both sides are measured by this one file. It imports nothing early, so a launch keeps its own order.
"""

import json
import os
import select
import sys
from importlib.machinery import PathFinder
from time import perf_counter, process_time, thread_time


class Probe:
    """The script is a generator function, resumed after each tick of the window with the clocks stopped.

    It yields the window events to send next, whose handling counts towards the following frame.
    """

    def __init__(self, script):
        self.window = None
        self.results = {}
        self.shown = False  # Whether the last tick put a frame on the screen.
        self.ticked_at = 0.0
        self.frames = []  # Wall and main-thread seconds, whether it was shown, and `label`.
        self.label = None  # Ticks are recorded only while this is set.
        self._script = script(self)
        self._wall = self._cpu = self._asleep = 0.0
        sys.meta_path.insert(0, self)

    def find_spec(self, name, path, target=None):
        """As an import finder, it waits for the program to import arcade's window."""
        if name != "arcade.application":
            return None
        sys.meta_path.remove(self)
        spec = PathFinder.find_spec(name, path)
        execute = spec.loader.exec_module
        spec.loader.exec_module = lambda module: (execute(module), self._attach(module.Window))
        return spec

    def wait(self, seconds):
        end = perf_counter() + seconds
        while perf_counter() < end:
            yield

    def until_shown(self, condition=lambda: True):
        """Gives the time at which a frame that meets the condition was on the screen."""
        yield
        while not (self.shown and condition()):
            yield
        return self.ticked_at

    def load_over(self, seconds):
        """The share of one core that all the threads use."""
        wall, cpu = perf_counter(), process_time()
        yield from self.wait(seconds)
        return (process_time() - cpu) / (perf_counter() - wall)

    def _attach(self, window_class):
        tick, flip, sleep = window_class._dispatch_frame, window_class.flip, select.select

        def timed_tick(window, seconds):
            self.window, self.shown = window, False
            tick(window, seconds)
            self._after_tick()

        def noted_flip(window):
            flip(window)
            self.shown = True

        def timed_sleep(*arguments):
            start = perf_counter()
            ready = sleep(*arguments)
            self._asleep += perf_counter() - start
            return ready

        window_class._dispatch_frame, window_class.flip, select.select = timed_tick, noted_flip, timed_sleep

    def _after_tick(self):
        self.ticked_at = perf_counter()
        if self.label:
            wall, cpu = self.ticked_at - self._wall - self._asleep, thread_time() - self._cpu
            self.frames.append((wall, cpu, self.shown, self.label))
        try:
            events = next(self._script) or ()
        except StopIteration:
            print(json.dumps(self.results | {"frames": self.frames}), flush=True)
            os._exit(0)
        except Exception:  # The game would answer with its crash dialog, and wait.
            sys.excepthook(*sys.exc_info())
            os._exit(1)
        self._wall, self._cpu, self._asleep = perf_counter(), thread_time(), 0.0
        for event in events:
            self.window.dispatch_event(*event)


def resident_megabytes(field="VmRSS"):
    """`VmHWM` is the most that it has ever been."""
    with open("/proc/self/status") as status:  # noqa: PTH123
        return next(int(line.split()[1]) for line in status if line.startswith(field)) / 1024
