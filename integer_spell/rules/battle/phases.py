"""A boss's phases, each with its own spells and a new ward."""

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.holding import raise_ward
from integer_spell.rules.engine.riddles import roll_ward
from integer_spell.rules.state.events.battle import WardRaised
from integer_spell.rules.tables.rows import MonsterRow, MonsterSpell


def phase_spells(row: MonsterRow) -> list[tuple[MonsterSpell, ...]]:
    """The monster's spells in each of its phases."""
    return [row.spells, *filter(None, (row.phase2_spells, row.phase3_spells))]


def advance_phases(context: Context) -> None:
    """Phases divide a monster's HP equally."""
    for monster in context.battle.monsters:
        if monster.boss and not monster.down:
            phases = len(phase_spells(context.row(monster)))
            due = phases - (monster.hp * phases - 1) // monster.max_hp
            if due > monster.phase:
                monster.phase = due
                raise_ward(context, monster, roll_ward(context, monster))
                context.emit(WardRaised(monster.id, monster.ward, due))
