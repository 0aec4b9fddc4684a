import threading
import time

from integer_spell.ui.sound.clip import Clip
from integer_spell.ui.sound.workshop import Workshop


def wait_for(workshop, key):
    while not (clip := workshop.fetch(key)):
        time.sleep(0.001)
    return clip


def test_asking_does_not_wait_for_the_clip():
    finish = threading.Event()
    workshop = Workshop(lambda key: finish.wait(10) and Clip(key, ()), keep_bytes=10)
    assert workshop.fetch(b"ab") is None
    finish.set()
    assert wait_for(workshop, b"ab").pcm == b"ab"


def test_only_the_most_recently_wanted_clips_are_kept():
    made = []
    workshop = Workshop(lambda key: made.append(key) or Clip(bytes(4), ()), keep_bytes=8)
    for key in "abacab":
        wait_for(workshop, key)
    assert made == list("abcb")
