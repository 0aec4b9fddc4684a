"""Wards: rolling them, breaking them, and a boss's new one at each phase."""

from integer_spell.arithmetic.conditions import Requirement
from integer_spell.rules.battle.riddles import roll_requirement
from integer_spell.rules.context import Context
from integer_spell.rules.dice import Dice
from integer_spell.rules.events.battle import WardBroken, WardHeld, WardRaised
from integer_spell.rules.score import score_ward
from integer_spell.rules.tables import MonsterRow, MonsterSpell
from integer_spell.rules.units import Monster, Unit


def phase_spells(row: MonsterRow) -> list[tuple[MonsterSpell, ...]]:
    """The monster's spells in each of its phases."""
    return [row.spells, *filter(None, (row.phase2_spells, row.phase3_spells))]


def roll_ward(game: Context, monster: Monster) -> Requirement:
    """From the seed alone, so that a rewind cannot roll a boss an easier ward."""
    run, tuning = game.run, game.tuning
    dice = Dice.seeded(run.seed, "ward", run.depth, monster.id, monster.phase)
    double = run.depth >= tuning.double_ward_depth and dice.chance(tuning.double_ward_share)
    return roll_requirement(game.content, dice, run.depth, game.row(monster).wards, double)


def try_ward(game: Context, caster: Unit, target: Unit, integer: int | None, damaging: bool) -> bool:
    """Test a spell against the target's ward, if it has one. True if the ward broke."""
    if not target.ward or integer is None or not isinstance(target, Monster):
        return False
    unmet = tuple(condition for condition in target.ward if not condition.holds(integer))
    if unmet or not damaging:
        if caster.side == "party":
            game.emit(WardHeld(target.id, integer, unmet))
        return False
    target.ward = ()
    game.emit(WardBroken(target.id, integer))
    if caster.side == "party":
        score_ward(game, target)
    return True


def advance_phases(game: Context) -> None:
    """Phases divide a monster's HP equally."""
    for monster in game.battle.monsters:
        if monster.boss and not monster.down:
            phases = len(phase_spells(game.row(monster)))
            due = phases - (monster.hp * phases - 1) // monster.max_hp
            if due > monster.phase:
                monster.phase = due
                monster.ward = roll_ward(game, monster)
                game.emit(WardRaised(monster.id, monster.ward, due))
