"""Runs the game from its entry point, with one of the trials of `speed_trials` at the keyboard."""

import runpy
import sys

from tests.benchmarks.speed_probe import Probe


def script(probe):
    shown_at = probe.ticked_at if probe.shown else (yield from probe.until_shown())
    if TRIAL == "title":
        probe.results["ready_at"] = shown_at
        return
    from tests.benchmarks import speed_trials
    from tests.benchmarks.speed_pilot import Pilot

    yield from getattr(speed_trials, TRIAL)(Pilot(probe))


if __name__ == "__main__":
    TRIAL = sys.argv.pop(1)
    Probe(script)
    runpy.run_module("integer_spell", run_name="__main__")
