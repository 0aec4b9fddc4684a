"""What monsters' natures make of the pair's actions before they land."""

from itertools import islice

from integer_spell.arithmetic.conditions import meets
from integer_spell.arithmetic.entry import HIGHEST, LOWEST
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.familiarity import is_familiar
from integer_spell.rules.engine.law import REWIND
from integer_spell.rules.engine.mechanic import Active, Verdict
from integer_spell.rules.engine.questions import answering, monsters_answering
from integer_spell.rules.state.magic import Magic
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import Unit
from integer_spell.rules.tables.rows import MonsterRow

_ANSWERS_KEPT = 4


def interceptor(context: Context, actor: Unit, target: Unit) -> Active | None:
    """The power by which another takes what the actor aims at `target`."""
    if actor.side == "party" and target.side == "monsters" and not target.down:
        for active in monsters_answering(context, "intercepts"):
            if active.mechanic.intercepts(active, target):
                return active
    return None


def receiver(context: Context, actor: Unit, target: Unit) -> Unit:
    cover = interceptor(context, actor, target)
    return cover.bearer if cover else target


def readings(context: Context, caster: Unit, integer: int, target: Unit) -> list[tuple[Active, int]]:
    """Each power that makes another integer of the spell, with what it makes of it."""
    found = []
    for active in monsters_answering(context, "read") if caster.side == "party" != target.side else ():
        if (read := active.mechanic.read(active, integer, target)) != integer:
            integer = read
            found.append((active, read))
    return found


def landing_integer(context: Context, caster: Unit, integer: int, target: Unit) -> int:
    read = readings(context, caster, integer, target)
    return read[-1][1] if read else integer


def verdict_on(context: Context, target: Unit, integer: int) -> Verdict | None:
    """What the target's nature or game says of a spell that lands as that integer."""
    for active in answering(context, target, "verdict"):
        return active.mechanic.verdict(active, integer)
    return None


def typed_to_land(context: Context, caster: Unit, wanted: int, target: Unit) -> int | None:
    """An integer that lands on the target as `wanted`."""
    if not monsters_answering(context, "read"):
        return wanted if LOWEST <= wanted <= HIGHEST else None
    sign, size = -1 if wanted < 0 else 1, abs(wanted)
    # Itself; what a garbling that undoes itself makes of it; with a digit more; with one less;
    # the integer before it.
    guesses = (
        wanted,
        landing_integer(context, caster, wanted, target),
        sign * (size * 10 + 1),
        sign * (size // 10),
        sign * (size - 1),
    )
    fitting = (n for n in guesses if LOWEST <= n <= HIGHEST)
    return next((n for n in fitting if landing_integer(context, caster, n, target) == wanted), None)


def breaks_ward(context: Context, foe: Unit, landed: int) -> bool:
    """By what the pair know of the integer that lands. An undiscovered one is taken by its parity."""
    if not (foe.ward and meets(foe.ward, landed)):
        return False
    known = context.run.book.known(landed)
    return "damage" in known if known else landed % 2 == 1


def cracked_answers(context: Context, caster: Unit, target: Unit) -> list[int]:
    """What to cast so that the answer which the target's ward shows lands on it, if it shows one."""
    typed = None if target.ward_answer is None else typed_to_land(context, caster, target.ward_answer, target)
    return [] if typed is None else [typed]


def favoured_integers(context: Context, target: Unit) -> list[int]:
    """The plainest few to which the target's nature or game gives a good verdict."""
    for active in answering(context, target, "verdict"):
        tried = active.mechanic.integers_to_try(active)
        good = (n for n in tried if n != REWIND and active.mechanic.verdict(active, n) == "good")
        return list(islice(good, _ANSWERS_KEPT))
    return []


def game_of(context: Context, unit: Unit) -> Active | None:
    for active in answering(context, unit, "verdict"):
        if active.power.row.kind == "game":
            return active
    return None


def likeness(context: Context, foe: Unit, magic: Magic, verdict: Verdict | None) -> tuple[object, ...]:
    """Spells that agree in this, as they land, do the same damage to the foe at the same strength."""
    breaks = bool(foe.ward) and meets(foe.ward, magic.integer)
    return foe.id, magic.elements, breaks, is_familiar(context, magic.integer), verdict and magic.integer


def is_silenced(context: Context, theorem: Theorem) -> bool:
    for active in monsters_answering(context, "silences"):
        if (silenced := active.mechanic.silences(active, context.battle.round)) and silenced.id == theorem.id:
            return True
    return False


def is_puzzle(context: Context, row: MonsterRow) -> bool:
    """Whether its nature concerns the integer that is cast."""
    return bool(row.nature and context.powers.mechanic_of[row.nature].is_puzzle)
