from itertools import repeat
from math import inf

from integer_spell.ui.base import chores as module
from integer_spell.ui.base.chores import LATER, Chores


def noting(done, steps):
    return (done.append(step) for step in steps)


def test_the_newest_goes_first_and_replaces_its_namesake_and_one_that_waits_blocks_none():
    chores, done = Chores(), []
    for name, steps in (("floor", "xx"), ("story", "cd"), ("floor", "ab")):
        chores.add(name, noting(done, steps))
    chores.add("idle", repeat(LATER))
    chores.work(-1)
    assert done == ["a"]
    chores.work(inf)
    assert done == list("abcd")


def test_nothing_is_added_to_a_long_frame_or_to_the_next_few(monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(module, "thread_time", lambda: clock[0])
    chores, done = Chores(), []
    chores.add("story", noting(done, "a"))
    for _ in range(5):
        chores.after_frame()
    clock[0] += 0.05
    for _ in range(6):
        chores.after_frame()
    assert not done
    chores.after_frame()
    assert done == ["a"]
