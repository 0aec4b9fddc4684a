"""A boss's phases, each of which deals its game anew or raises a new ward."""

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.holding import end_power, raise_ward, removable_by
from integer_spell.rules.engine.natures import game_of
from integer_spell.rules.engine.questions import react
from integer_spell.rules.engine.riddles import roll_ward
from integer_spell.rules.engine.vitals import change_mp
from integer_spell.rules.formula import round_half_up
from integer_spell.rules.state.events.battle import PhaseBegan, WardRaised
from integer_spell.rules.state.units import Monster
from integer_spell.rules.tables.rows import MonsterRow, MonsterSpell


def phase_spells(row: MonsterRow) -> list[tuple[MonsterSpell, ...]]:
    """The monster's spells in each of its phases."""
    return [row.spells, *filter(None, (row.phase2_spells, row.phase3_spells))]


def phase_count(row: MonsterRow) -> int:
    return row.phases or len(phase_spells(row))


def phase_start(row: MonsterRow, monster: Monster) -> int:
    """The HP with which it entered its present phase."""
    phases = phase_count(row)
    return monster.max_hp * max(0, phases - monster.phase + 1) // phases


def advance_phases(context: Context) -> None:
    """Phases divide a monster's HP equally."""
    for monster in context.battle.monsters:
        row = context.row(monster)
        if (monster.boss or row.phases) and not monster.down:
            phases = phase_count(row)
            due = phases - (monster.hp * phases - 1) // monster.max_hp
            if due > monster.phase:
                monster.phase = due
                _begin_phase(context, monster)


def _begin_phase(context: Context, monster: Monster) -> None:
    if monster.boss and not game_of(context, monster):
        raise_ward(context, monster, roll_ward(context, monster))
        context.emit(WardRaised(monster.id, monster.ward, monster.phase))
    else:
        context.emit(PhaseBegan(monster.id, monster.phase))
        # Or one lucky sleep would see the pair through the whole fight.
        for status in removable_by(context, monster, "purify"):
            end_power(context, monster, status, "cured")
    react(context, monster, "on_phase")
    for hero in context.run.party.heroes:
        if gain := round_half_up(hero.max_mp * context.tuning.phase_mp):
            change_mp(context, hero, gain, "phase")
