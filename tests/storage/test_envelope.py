import pytest
from msgspec import Struct

from integer_spell.storage.envelope import Format
from integer_spell.storage.notices import DamagedFileError, NewerFileError


class Purse(Struct):
    coins: int
    owner: str


FIRST = Format("purse", dict)
THIRD = Format(
    "purse",
    Purse,
    version=3,
    migrations={1: lambda data: {"coins": data["gold"] * 10}, 2: lambda data: data | {"owner": "nobody"}},
)


def test_an_old_file_passes_through_each_migration_in_turn():
    assert THIRD.decode(FIRST.encode({"gold": 4})) == Purse(40, "nobody")


def test_an_old_file_that_a_migration_cannot_read_is_damaged():
    with pytest.raises(DamagedFileError, match="version 1"):
        THIRD.decode(FIRST.encode({"silver": 4}))


def test_a_newer_file_is_known_as_such_whatever_else_has_changed():
    with pytest.raises(NewerFileError, match="newer version"):
        FIRST.decode(b'{"format": "purse", "version": 2, "blocks": []}')


def test_no_change_to_one_byte_is_read_as_other_data():
    sound = THIRD.encode(Purse(1234, "エイダ"))
    for place in range(len(sound)):
        for bit in range(8):
            changed = bytearray(sound)
            changed[place] ^= 1 << bit
            with pytest.raises((DamagedFileError, NewerFileError)):
                Format("purse", Purse, version=3).decode(bytes(changed))
