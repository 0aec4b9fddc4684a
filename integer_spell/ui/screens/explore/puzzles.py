"""A gate's puzzle as it stands, in words. Where there is a riddle, nothing here tells its answer."""

from collections import Counter
from collections.abc import Callable
from math import dist

from integer_spell.content.locale import Translator
from integer_spell.content.wording import requirement_text, signed
from integer_spell.rules.dungeon.circuits import Setting, must_be_on, reading
from integer_spell.rules.dungeon.devices import setting_of, shut_gates, wired_to
from integer_spell.rules.state.cells import has
from integer_spell.rules.state.floor import Fixture, Floor
from integer_spell.rules.state.plan import Gate, Input, RuneDoor, RuneStone, Switch
from integer_spell.ui.base import theme
from integer_spell.ui.screens.explore.facts import Description, Fact
from integer_spell.ui.shared.floor.devices import has_riddle, riddle_text

_SIGNS = {"sum": " + ", "product": " × ", "xor": " XOR "}
_NEAR = 4.5
_MOST_BITS = 12


def demand_text(tr: Translator, lock: Gate | RuneDoor) -> str:
    return riddle_text(tr, lock) or requirement_text(tr, lock.condition)


def gates_of(floor: Floor, device: Fixture) -> list[Fixture]:
    """The shut gates that it is, or that read it."""
    return [gate for gate in shut_gates(floor) if gate is device or device in wired_to(floor, gate)]


def working(tr: Translator, gate: Gate, setting: Setting) -> list[str]:
    """Such as "8 + 2 = 10, needs 13" or "5 × ? = 65". XOR has a second line, in bits."""
    if not gate.condition:
        return []
    terms: list[int | None] = [
        each.value for each, on in setting.items() if isinstance(each, Switch) and on and each.value
    ]
    terms += [held for each, held in setting.items() if isinstance(each, RuneStone)]
    total, first = reading(gate, setting), gate.condition[0]
    is_stated = len(gate.condition) == 1 and first.kind == "exactly" and not has_riddle(gate)
    goal = first.numbers[0] if is_stated else None

    def line(write: Callable[[int], str]) -> str:
        left = _SIGNS[gate.reads].join("?" if term is None else write(term) for term in terms)
        if None in terms:
            return f"{left} = {'?' if goal is None else write(goal)}"
        done = f"{left} = {write(total)}" if len(terms) > 1 else tr("puzzle.reads", n=write(total))
        return done if goal in (None, total) else tr("puzzle.needs", working=done, goal=write(goal or 0))

    numbers = [n for n in (*terms, total, goal) if n is not None]
    width = max(n.bit_length() for n in numbers)
    if gate.reads == "xor" and min(numbers) >= 0 and 0 < width <= _MOST_BITS:
        return [line(signed), tr("puzzle.bits", working=line(lambda n: f"{n:0{width}b}"))]
    return [line(signed)]


def puzzle_facts(tr: Translator, floor: Floor, gate: Fixture, at: Fixture) -> list[Fact]:
    """All that the gate wants, as seen from `at`, which is the gate or one of its inputs."""
    thing, setting = gate.thing, setting_of(floor, gate)
    assert isinstance(thing, Gate)
    facts = [Fact(demand_text(tr, thing), theme.GOLD)] if thing.condition or has_riddle(thing) else []
    facts += [Fact(line, theme.ICE) for line in working(tr, thing, setting)]
    facts += (rules := _stones_rules(tr, setting, at))
    if thing.condition:
        facts.append(Fact(tr(f"puzzle.how.{thing.reads}"), theme.MUTED))
    missing = Counter(
        each.kind
        for each, state in setting.items()
        if (state is None and not rules) or (not state and must_be_on(thing, each))
    )
    return facts + [Fact(tr(f"puzzle.missing.{kind}", count=n), theme.AMBER) for kind, n in missing.items()]


def _stones_rules(tr: Translator, setting: Setting, at: Fixture) -> list[Fact]:
    """A line for each stone, in the order of the working. None if they all take any integer."""
    stones, facts = [each for each in setting if isinstance(each, RuneStone)], []
    for n, stone in enumerate(stones if any(each.condition for each in stones) else (), 1):
        rule = requirement_text(tr, stone.condition) if stone.condition else tr("puzzle.any_integer")
        key = "stone" if len(stones) == 1 else "this_stone" if stone == at.thing else "nth_stone"
        facts.append(Fact(tr(f"puzzle.{key}", n=n, condition=rule), theme.PINK))
    return facts


def input_facts(tr: Translator, device: Fixture) -> list[Fact]:
    thing, facts = device.thing, []
    if isinstance(thing, Switch) and thing.value:
        facts.append(Fact(tr("puzzle.worth", n=signed(thing.value))))
    if isinstance(thing, RuneStone) and thing.condition:
        facts.append(Fact(tr("puzzle.stone", condition=requirement_text(tr, thing.condition)), theme.PINK))
    if device.integer is not None:
        facts.append(Fact(tr("puzzle.holds", n=signed(device.integer))))
    return facts


def puzzle_near(
    tr: Translator, floor: Floor, in_sight: int, reach: float = _NEAR, first: Fixture | None = None
) -> Description | None:
    """That of `first`, or else of the nearest gate or input, if it is close and its gate is shut."""

    def distance(fixture: Fixture) -> float:
        return dist(fixture.thing.cell, floor.cell)

    devices = (f for f in floor.fixtures if isinstance(f.thing, Gate | Input) and has(in_sight, f.thing.cell))
    near = (each for each in devices if distance(each) <= reach)
    for device in sorted(near, key=lambda each: (each is not first, distance(each))):
        if gates := gates_of(floor, device):
            facts = puzzle_facts(tr, floor, gates[0], device)
            is_seen = has(floor.seen, gates[0].thing.cell)
            return Description(
                tr("explore.thing.gate.name" if is_seen else "puzzle.unseen_gate"), "prop/gate", tuple(facts)
            )
    return None
