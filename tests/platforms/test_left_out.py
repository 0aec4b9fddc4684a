import subprocess
import sys

from integer_spell.content.digests import digest_of

SCRIPT = """
import sys
from integer_spell.cli.main import build_parser
from integer_spell.platforms import left_out
build_parser()
left_out.leave_out_openssl(), left_out.leave_out_decoders()
import pyglet
pyglet.options.shadow_window, pyglet.options.headless, pyglet.options.audio = False, True, ("silent",)
import pyglet.media
from integer_spell.content.digests import digest_of
print(digest_of(b"spell"), sys.modules["_hashlib"])
"""


def test_digests_are_the_same_without_openssl_and_pyglet_starts_without_decoders():
    result = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True)
    assert result.stdout.split() == [digest_of(b"spell"), "None"], result.stderr
