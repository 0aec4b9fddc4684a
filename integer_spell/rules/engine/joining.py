"""A monster that joins a battle in progress."""

from integer_spell.rules.engine.bestiary import note_met
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.monsters import new_monster
from integer_spell.rules.engine.ranks import close_ranks, rank_with_room
from integer_spell.rules.state.cells import bit, cells_in, floods, mask_of
from integer_spell.rules.state.events.battle import UnitJoined
from integer_spell.rules.state.units import Monster
from integer_spell.rules.tables.rows import MonsterRow
from integer_spell.rules.vocabulary import Cell


def join_battle(context: Context, row: MonsterRow, hp: int | None = None) -> Monster | None:
    """It acts from the next round, and like a wanderer gives no reward. None if there is no room for it."""
    battle = context.run.battle
    if battle is None:
        return None
    rank, cell = rank_with_room(context.standing("monsters"), row.rank), _free_cell(context)
    if rank is None or cell is None:
        return None
    monster = new_monster(context, row, cell, max(1, context.run.depth))
    monster.rank, monster.wanderer = rank, True
    monster.hp = min(hp or monster.hp, monster.max_hp)
    battle.monsters.append(monster)
    note_met(context.run, monster.tag)
    context.emit(UnitJoined(monster.snapshot()))
    close_ranks(context)
    return monster


def _free_cell(context: Context) -> Cell | None:
    """Where it will stand on the floor if the pair flee: as near to them as there is room."""
    floor = context.run.floor
    taken = mask_of([floor.cell, *(monster.cell for monster in (*floor.monsters, *context.battle.monsters))])
    rings = floods(bit(floor.cell), floor.terrain.walkable & ~floor.shut)
    return next((cells_in(ring & ~taken)[0] for ring in rings if ring & ~taken), None)
