import re
import subprocess
import sys
from inspect import ismodule
from pathlib import Path

import pytest

import integer_spell
from integer_spell.content.digests import digest_of
from integer_spell.platforms import left_out

SCRIPT = """
import sys
from integer_spell.cli.main import build_parser
from integer_spell.platforms import left_out
build_parser()
left_out.leave_out_openssl(), left_out.leave_out_decoders(), left_out.leave_out_numpys_help()
import pyglet
pyglet.options.shadow_window, pyglet.options.headless, pyglet.options.audio = False, True, ("silent",)
import pyglet.media
from integer_spell.content.digests import digest_of
print(digest_of(b"spell"), sys.modules["_hashlib"])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a headless pyglet")
def test_digests_are_the_same_without_openssl_and_pyglet_starts_without_decoders():
    result = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True)
    assert result.stdout.split() == [digest_of(b"spell"), "None"], result.stderr


def test_arcade_starts_without_its_physics_and_text():
    script = """
import sys
from integer_spell.platforms.left_out import leave_out_parts_of_arcade
leave_out_parts_of_arcade()
import arcade
print(arcade.SpriteSolidColor(4, 6).height, *sys.modules.keys() & {"pymunk", "pyglet.font", "pyglet.shapes"})
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stdout.split() == ["6.0"], result.stderr


def test_the_game_uses_no_part_of_arcade_that_is_left_out():
    import arcade

    parts = tuple(f"arcade.{part}" for part in left_out.PARTS_OF_ARCADE)
    sources = "".join(path.read_text("utf-8") for path in Path(integer_spell.__file__).parent.rglob("*.py"))
    for name in set(re.findall(r"\barcade\.(\w+)", sources)) & vars(arcade).keys():
        value = getattr(arcade, name)
        home = value.__name__ if ismodule(value) else getattr(value, "__module__", "")
        assert not f"{home}.".startswith(tuple(f"{part}." for part in parts)), name
