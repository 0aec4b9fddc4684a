"""The lesson and the first floors show only what has been introduced. The rest is listed under More."""

from math import dist
from typing import get_args

from integer_spell.rules.state.floor import Fixture, Floor
from integer_spell.rules.state.plan import MonsterSpot, RuneDoor, Sign
from integer_spell.rules.state.run import LESSON_DEPTH, Run
from integer_spell.ui.input.actions import InputAction

_SIGN_REACH = 3
# Where each joins the first generation's key bar. Any other is there from floor 1.
_KEY_DEPTHS: dict[InputAction, int] = {
    "party": 2, "ask": 2, "guard": 2, "help": 2,
    "look": 3, "travel": 3, "item": 3, "flee": 3, "struggle": 3,
    "wait": 4, "turn": 4, "codex": 4, "history": 4, "memo": 4,
}  # fmt: skip


def in_lesson(run: Run) -> bool:
    return run.depth == LESSON_DEPTH


def is_first_floor(run: Run) -> bool:
    """Of the first generation, where much is new at once."""
    return run.generation == run.depth == 1


def signs_teach(run: Run) -> bool:
    """Up to the floor of a newcomer's first puzzle."""
    return in_lesson(run) or (run.generation == 1 and run.depth <= 2)


def has_met_slots(run: Run) -> bool:
    """The spellbook is taught beyond the rune door."""
    shut = (each for each in run.floor.fixtures if isinstance(each.thing, RuneDoor) and not each.used)
    return not in_lesson(run) or any(run.book.slots) or not any(shut)


def keys_introduced(run: Run) -> frozenset[InputAction] | None:
    """None when all have been."""
    if not in_lesson(run):
        later = {key for key, depth in _KEY_DEPTHS.items() if run.generation == 1 and run.depth < depth}
        return frozenset(get_args(InputAction)) - later if later else None
    keys: set[InputAction] = {"confirm", "back", "skip_lesson", "decline", "recast"}
    if run.book.pages:
        keys |= {"cast"}
    if has_met_slots(run):
        keys |= {"spellbook", "memo"}
    if run.battles > 1:
        keys |= {"rest"}
    return frozenset(keys)


def sign_at_hand(run: Run) -> Fixture | None:
    """The nearest read sign that teaches, until the pair walk on or win the fight that it is about."""
    floor = run.floor
    away = {dist(f.thing.cell, floor.cell): f for f in floor.fixtures if f.used and isinstance(f.thing, Sign)}
    sign = away[min(away)] if run.is_taught and away and min(away) <= _SIGN_REACH else None
    return None if sign is None or (run.phase == "explore" and _is_won(floor, sign)) else sign


def _is_won(floor: Floor, sign: Fixture) -> bool:
    spots = (each.cell for each in floor.plan.things if isinstance(each, MonsterSpot))
    return any(dist(spot, sign.thing.cell) <= _SIGN_REACH and not floor.monster_at(spot) for spot in spots)
