"""Intents: each monster's next move, drawn from its rows of the moves table and shown beforehand."""

from fractions import Fraction

from msgspec.structs import replace

from integer_spell.rules.battle.intended_integers import intended_integer
from integer_spell.rules.battle.targets import is_in_reach
from integer_spell.rules.dice import Dice
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.counters import announced_integer
from integer_spell.rules.engine.focus import strength_of
from integer_spell.rules.engine.law import REWIND
from integer_spell.rules.engine.questions import answering
from integer_spell.rules.formula import round_half_up
from integer_spell.rules.state.events.battle import Intended
from integer_spell.rules.state.units import Intent, Monster, Unit
from integer_spell.rules.tables.rows import LONGEST_COOLDOWN, MonsterRow, MoveRow


def announces(row: MonsterRow) -> bool:
    """A row that lists `spells` of its own, as older tables do, chooses among them as it acts."""
    return row.behaviour == "moves" and not row.spells


def settle_intents(context: Context, acted: Unit | None = None) -> None:
    """Give an intent to each monster that lacks one, and a new target to one that has lost its own.

    One that has just `acted` gets its next when its turn ends.
    """
    for monster in context.battle.monsters:
        if monster.down or monster.chant or not announces(context.row(monster)):
            monster.intent = None
            continue
        if monster is acted:
            continue
        intent = _aimed_anew(context, monster, monster.intent) if monster.intent else _draw(context, monster)
        if intent != monster.intent:
            monster.intent = intent
            context.emit(Intended(monster.id, intent))


def _dice(context: Context, monster: Monster, purpose: int | str) -> Dice:
    """From the seed alone, so that neither looking nor rewinding rolls again."""
    run = context.run
    return Dice.seeded(run.seed, "intent", run.depth, run.battles, monster.id, purpose)


def _draw(context: Context, monster: Monster) -> Intent:
    dice = _dice(context, monster, monster.intents_drawn)
    moves = [
        move
        for move in context.content.moves.values()
        if move.monster == monster.tag and _may_intend(context, monster, move)
    ]
    move = dice.weighted(moves, [move.weight for move in moves]) if moves else None
    monster.intents_drawn += 1
    monster.recent_moves = (move.id if move else "", *monster.recent_moves[: LONGEST_COOLDOWN - 1])
    if move is None:
        return Intent("guard", "", monster.id)
    size = _size(context, monster, move) if move.kind in ("blow", "spell") else 0
    integer = None
    if move.kind == "spell":
        integer = intended_integer(context, move, _dice(context, monster, move.id))
        for active in () if move.is_friendly else answering(context, monster, "intends"):
            integer = active.mechanic.intends(active, integer, dice)
        # A rewind's strength is the round that it returns to. Further than the last would undo a whole fight.
        size = max(1, min(size, context.battle.round)) if integer == REWIND else size
    return Intent(move.kind, move.id, _target(context, monster, move, dice).id, size, integer)


def _size(context: Context, monster: Monster, move: MoveRow) -> int:
    return max(1, round_half_up(strength_of(context, monster) * move.size))


def _may_intend(context: Context, monster: Monster, move: MoveRow) -> bool:
    if not move.weight or monster.phase < move.from_phase or move.id in monster.recent_moves[: move.cooldown]:
        return False
    side = context.standing("monsters")
    if move.kind == "spell":
        # The pair have at most one spell to counter at a time.
        is_second = any(announced_integer(ally) is not None for ally in side)
        is_spent = move.effect == "rewind" and "monsters" in context.battle.rewound
        if is_second or is_spent or _size(context, monster, move) > monster.mp:
            return False
    match move.when:
        case "always":
            return True
        case "opening" | "later":
            return (monster.intents_drawn == 0) == (move.when == "opening")
        case "hurt" | "ally_hurt":
            return any(
                unit.hp * 3 <= unit.max_hp * 2 for unit in ([monster] if move.when == "hurt" else side)
            )
        case "alone" | "company":
            return (len(side) == 1) == (move.when == "alone")


def _targets(context: Context, monster: Monster, move: MoveRow) -> list[Unit]:
    if move.is_friendly:
        return context.standing("monsters") if move.aim == "ally" else [monster]
    foes = context.opponents(monster)
    return [foe for foe in foes if is_in_reach(monster, foe)] if move.kind == "blow" else foes


def _prey(context: Context, monster: Monster, options: list[Unit]) -> Unit | None:
    wanted = [active.mechanic.prey(active) for active in answering(context, monster, "prey")]
    return next((unit for unit in options if unit.id in wanted), None)


def _target(context: Context, monster: Monster, move: MoveRow, dice: Dice) -> Unit:
    options = _targets(context, monster, move)
    if prey := _prey(context, monster, options):
        return prey
    if move.aim == "ally" and move.kind == "bolster":
        return min(options, key=lambda ally: (ally is monster, ally.rank))
    if move.aim in ("weakest", "ally"):
        return min(options, key=lambda unit: Fraction(unit.hp, unit.max_hp))
    return dice.pick([unit for unit in options if move.aim == "chanter" and unit.chant] or options)


def _aimed_anew(context: Context, monster: Monster, intent: Intent) -> Intent:
    move = context.content.moves.get(intent.move)
    if move is None:
        target = context.unit(intent.target)
        return intent if target and not target.down else _draw(context, monster)
    options = _targets(context, monster, move)
    target = _prey(context, monster, options) or next(
        (unit for unit in options if unit.id == intent.target), None
    )
    target = target or _target(context, monster, move, _dice(context, monster, monster.intents_drawn))
    return intent if target.id == intent.target else replace(intent, target=target.id)
