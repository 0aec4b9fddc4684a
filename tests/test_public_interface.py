import pytest

import integer_spell
from integer_spell import EntryError, generate_magic


def test_an_integer_or_an_entry_gives_a_magic():
    magic = generate_magic(17)
    assert (magic.elements, magic.traits) == (("heat", "cold", "light"), ("damage", "stun"))
    assert (generate_magic("0x11"), generate_magic("fire").integer) == (magic, 634)
    assert integer_spell.__all__ == ["EntryError", "generate_magic"]


def test_the_main_element_is_the_first_of_heat_cold_light_dark_and_void():
    mains = [generate_magic(n).main_element for n in (17, -7, 9, -9, 0)]
    assert mains == ["heat", "cold", "light", "dark", "void"]


def test_only_6_rewinds_and_0_matches_no_other_row():
    assert ("rewind" in generate_magic(6).traits, "rewind" in generate_magic(-6).traits) == (True, False)
    assert generate_magic(0).traits == ("heal",)


def test_the_law_is_the_dungeons_and_only_the_labyrinths_follows_the_seed():
    def answers(dungeon):
        return {generate_magic(17, dungeon, seed) for seed in range(5)}

    assert len(answers("tower")) == len(answers("underground")) == 1 < len(answers("labyrinth"))
    assert answers("tower") != answers("underground")


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ((2**63,), EntryError),
        (("",), EntryError),
        ((1, "moon"), ValueError),
        ((1.0,), TypeError),
        ((True,), TypeError),
    ],
)
def test_bad_arguments_are_refused(arguments, error):
    with pytest.raises(error):
        generate_magic(*arguments)
