"""What a gate reads from its inputs, how to open it, and the rolling of its puzzle."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import reduce
from itertools import count
from operator import add, mul, xor

from msgspec.structs import replace

from integer_spell.arithmetic.classes import LARGEST
from integer_spell.arithmetic.conditions import Condition, meets, some_answers
from integer_spell.rules.dice import Dice
from integer_spell.rules.state.plan import Brazier, Gate, Input, Lever, Plate, RuneStone, Switch, Thing
from integer_spell.rules.vocabulary import Cell

# By input: whether a switch is on, or the integer in a stone, which is None while it is blank.
Setting = Mapping[Input, int | None]

_JOINS: dict[str, tuple[Callable[[int, int], int], int]] = {
    "sum": (add, 0),
    "product": (mul, 1),
    "xor": (xor, 0),
}
# The master's and the apprentice's.
MOST_WEIGHTS = 2
# A search keeps this many readings, and tries this many integers in a stone and answers to the gate.
_MOST_READINGS, _MOST_TRIED = 5000, 60
# It gives up after this many settings in all.
_MOST_SETTINGS = 40_000
_DIVISORS = (7, 11, 13, 17, 19)
_ROLLS = 40


def inputs_of(gate: Cell, things: Iterable[Thing]) -> list[Input]:
    return [thing for thing in things if isinstance(thing, Input) and gate in thing.gates]


def first_setting(inputs: Iterable[Input]) -> dict[Input, int | None]:
    return {each: None if isinstance(each, RuneStone) else getattr(each, "on", False) for each in inputs}


def _term(device: Input, state: int | None) -> int | None:
    """What it puts into the reading."""
    if isinstance(device, Switch):
        return device.value if state and device.value else None
    return state


def reading(gate: Gate, setting: Setting) -> int:
    join, empty = _JOINS[gate.reads]
    terms = (_term(device, state) for device, state in setting.items())
    return reduce(join, (term for term in terms if term is not None), empty)


def must_be_on(gate: Gate, device: Input) -> bool:
    return isinstance(device, Switch) and not (device.value and gate.condition)


def opens(gate: Gate, setting: Setting) -> bool:
    """One with no inputs never does."""
    ready = all(
        state is not None and (state or not must_be_on(gate, each)) for each, state in setting.items()
    )
    if not (setting and ready):
        return False
    # No condition can be asked of a number that is too large to be cast.
    number = reading(gate, setting)
    return not gate.condition or (abs(number) <= LARGEST and meets(gate.condition, number))


def solution(
    gate: Gate,
    now: Setting,
    within_reach: Callable[[Input], bool] = lambda _: True,
    weights: int = MOST_WEIGHTS,
) -> Setting | None:
    """A setting that opens it, with only so many plates down. An input out of reach stays as it is."""
    inputs = sorted(now, key=lambda each: isinstance(each, RuneStone))
    # Settings that read the same and press as many plates are as good as each other.
    settings: list[dict[Input, int | None]] = [{}]
    tries = count()
    for device in inputs:
        grown: dict[tuple[int, int], dict[Input, int | None]] = {}
        for setting in settings:
            states: Sequence[int | None] = (
                _states(gate, device, setting, device is inputs[-1]) if within_reach(device) else ()
            )
            for state in states or [now[device]]:
                if next(tries) > _MOST_SETTINGS:
                    return None
                tried = setting | {device: state}
                pressed = sum(bool(down) for each, down in tried.items() if isinstance(each, Plate))
                if pressed <= weights and device is inputs[-1] and opens(gate, tried):
                    return tried
                if pressed <= weights and len(grown) < _MOST_READINGS:
                    grown.setdefault((reading(gate, tried), pressed), tried)
        settings = list(grown.values())
    return None


def _states(gate: Gate, device: Input, before: Setting, is_last: bool) -> Sequence[int]:
    if not isinstance(device, RuneStone):
        return (True,) if must_be_on(gate, device) else (False, True)
    if is_last and any(condition.kind == "exactly" for condition in gate.condition):
        return [n for n in _completions(gate, reading(gate, before)) if meets(device.condition, n)]
    plain = some_answers(device.condition)[:_MOST_TRIED]
    made_up = _completions(gate, reading(gate, before)) if is_last and gate.condition else ()
    return [*plain, *(n for n in made_up if meets(device.condition, n))]


def _completions(gate: Gate, so_far: int) -> Iterator[int]:
    """What one more stone would have to hold."""
    for target in some_answers(gate.condition)[:_MOST_TRIED]:
        if gate.reads != "product":
            yield target - so_far if gate.reads == "sum" else target ^ so_far
        elif so_far and target % so_far == 0:
            yield target // so_far


def is_dealt_by_another(gate: Gate, things: Sequence[Thing]) -> bool:
    """Whether another gate's `shuffle` can bring its condition values from inputs that it does not read."""

    def valued(cell: Cell) -> set[Input]:
        return {each for each in inputs_of(cell, things) if isinstance(each, Switch) and each.value}

    own = valued(gate.cell) if gate.condition else set()
    dealt = (valued(each.cell) for each in things if own and isinstance(each, Gate) and each.shuffle)
    return any(own & theirs and own != theirs for theirs in dealt)


def shuffled_values(inputs: Sequence[Input], dice: Dice) -> dict[Thing, Thing]:
    valued = [each for each in inputs if isinstance(each, Lever | Plate | Brazier) and each.value]
    values = dice.shuffled([each.value for each in valued])
    return {each: replace(each, value=value) for each, value in zip(valued, values, strict=True)}


def rolled(gate: Gate, inputs: Sequence[Input], dice: Dice, depth: int) -> Gate:
    """Its condition is made from a setting, so it has an answer. Neither one pull nor all of them meet it."""
    for tries_left in range(_ROLLS if gate.roll and not gate.condition else 0, 0, -1):
        setting = {each: _drawn_state(each, dice, depth) for each in inputs}
        pressed = sum(bool(state) for each, state in setting.items() if isinstance(each, Plate))
        number, divisor = abs(reading(gate, setting)), dice.pick(_DIVISORS)
        numbers = (number,) if gate.roll == "exactly" else (number % divisor, divisor)
        if number < 2 or number.bit_length() > 62 or pressed > MOST_WEIGHTS:
            continue
        made = replace(gate, condition=(Condition(gate.roll or "", numbers),))
        start = first_setting(inputs)
        one_move = [start | {each: not start[each]} for each in inputs if isinstance(each, Switch)]
        every_move = start | {each: not start[each] for each in inputs if isinstance(each, Switch)}
        # With very few inputs, one of those may be all that there is to ask.
        too_soon = [start, *([*one_move, every_move] if 2 * tries_left > _ROLLS else ())]
        if opens(made, setting) and not any(opens(made, each) for each in too_soon):
            return made
    return gate


def _drawn_state(device: Input, dice: Dice, depth: int) -> int | None:
    if isinstance(device, Switch):
        return not device.value or dice.roll(1) == 1
    assert isinstance(device, RuneStone)
    fitting = [n for n in some_answers(device.condition)[:_MOST_TRIED] if n > 1]
    # Small enough to find in the head, and larger further down.
    small = [n for n in fitting if n < 30 + 3 * min(depth, 20)]
    return dice.pick(small if len(small) >= 8 else fitting[:8]) if fitting else None
