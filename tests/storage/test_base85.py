from base64 import b85encode
from random import Random

from integer_spell.storage.replays.base85 import in_base_85


def test_it_is_the_standard_encoding_at_every_length():
    for length in (*range(10), 2001):
        for content in (Random(length).randbytes(length), bytes(length), b"\xff" * length):
            assert in_base_85(content) == b85encode(content).decode()
