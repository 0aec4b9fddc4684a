"""The lesson and the first floor show only what has been introduced. The rest is listed under More."""

from math import dist
from typing import get_args

from integer_spell.rules.state.floor import Fixture
from integer_spell.rules.state.plan import RuneDoor, Sign
from integer_spell.rules.state.run import LESSON_DEPTH, Run
from integer_spell.ui.input.actions import InputAction

_SIGN_REACH = 3
_CAN_WAIT = {"wait", "turn", "item", "codex", "history", "memo", "guard", "flee", "struggle"}
_FIRST_FLOOR_KEYS: frozenset[InputAction] = frozenset(get_args(InputAction)) - _CAN_WAIT


def in_lesson(run: Run) -> bool:
    return run.depth == LESSON_DEPTH


def is_first_floor(run: Run) -> bool:
    """Of the first generation, where much is new at once."""
    return run.generation == run.depth == 1


def has_met_slots(run: Run) -> bool:
    """The spellbook is taught beyond the rune door."""
    shut = (each for each in run.floor.fixtures if isinstance(each.thing, RuneDoor) and not each.used)
    return not in_lesson(run) or any(run.book.slots) or not any(shut)


def keys_introduced(run: Run) -> frozenset[InputAction] | None:
    """None after the first floor, when all have been."""
    if not in_lesson(run):
        return _FIRST_FLOOR_KEYS if is_first_floor(run) else None
    keys: set[InputAction] = {"confirm", "back", "skip_lesson", "decline", "recast"}
    if run.book.pages:
        keys |= {"cast"}
    if has_met_slots(run):
        keys |= {"spellbook", "memo"}
    return frozenset(keys)


def sign_at_hand(run: Run) -> Fixture | None:
    """The lesson's sign about the fight that begins here."""
    floor = run.floor
    away = {dist(f.thing.cell, floor.cell): f for f in floor.fixtures if isinstance(f.thing, Sign)}
    return away[min(away)] if in_lesson(run) and away and min(away) <= _SIGN_REACH else None
