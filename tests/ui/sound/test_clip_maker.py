import threading
import time

from integer_spell.ui.sound.clip import Clip
from integer_spell.ui.sound.clip_maker import ClipMaker


def wait_for(maker, key):
    while not (clip := maker.fetch(key)):
        time.sleep(0.001)
    return clip


def test_asking_does_not_wait_for_the_clip():
    finish = threading.Event()
    maker = ClipMaker(lambda key: finish.wait(10) and Clip(key, ()), keep_bytes=10)
    assert maker.fetch(b"ab") is None
    finish.set()
    assert wait_for(maker, b"ab").pcm == b"ab"


def test_only_the_most_recently_wanted_clips_are_kept():
    made = []
    maker = ClipMaker(lambda key: made.append(key) or Clip(bytes(4), ()), keep_bytes=8)
    for key in "abacab":
        wait_for(maker, key)
    assert made == list("abcb")


def test_a_preferred_clip_outlasts_one_that_was_wanted_later():
    made = []
    maker = ClipMaker(lambda key: made.append(key) or Clip(bytes(4), ()), keep_bytes=8)
    for key in "abcab":
        if key == "c":
            maker.prefer("a")
        wait_for(maker, key)
    assert made == list("abcb")
