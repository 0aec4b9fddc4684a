"""The apprentice and the bots before a ward, a door or a gate with `or`, `not`, a sign or a large answer."""

import pytest

from integer_spell.arithmetic.conditions import meets, odd_answers, parse_requirement
from integer_spell.bots.explorer import Explorer
from integer_spell.rules.state.plan import RuneDoor, RuneStone
from integer_spell.rules.theorems.conditions import Need
from integer_spell.rules.theorems.search import least_integer_for
from tests.support.magic_floor import GATE, MagicFloor, gate

ANSWERS = {
    "exactly -7": -7,
    "exactly 31415": 31415,
    "negative and not (prime or square)": -15,
    "exactly 2021 or (negative and cube and above 1)": -27,
}


@pytest.mark.parametrize("text", ANSWERS)
def test_the_apprentice_and_the_bots_find_an_answer_to_a_ward(text):
    ward = parse_requirement(text)
    assert least_integer_for([Need(ward)]) == ANSWERS[text]
    assert meets(ward, odd_answers(ward)[0])


@pytest.mark.parametrize("text", ANSWERS)
def test_a_bot_opens_a_door_and_a_gate(text):
    stones = [RuneStone(cell=(8, y), gates=(GATE,)) for y in (3, 5)]
    door = RuneDoor(cell=(6, 8), condition=parse_requirement(text))
    floor, explorer = MagicFloor(gate(text), door, *stones, linger_steps=9999), Explorer()
    floor.floor.seen = (1 << 1024) - 1
    for _ in range(40):
        if not all(each.used for each in floor.floor.fixtures[:2]):
            floor.send(explorer.choose(floor.game))
    assert floor.gate_is_open and floor.floor.fixtures[1].used
