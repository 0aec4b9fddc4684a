"""The killer of an earlier generation, who sleeps beside their corpses."""

from integer_spell.rules.dice import Dice
from integer_spell.rules.dungeon.populate import free_cells
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.monsters import add_monster, draw_kind
from integer_spell.rules.engine.refit import fitted_theorems
from integer_spell.rules.formula import round_half_up
from integer_spell.rules.state.cells import bit, cells_in, disc, floods, mask_of, surround
from integer_spell.rules.state.events.dungeon import MonsterNoticed
from integer_spell.rules.state.graves import Corpse
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import Monster, Nemesis
from integer_spell.rules.tables.theorems import PLACELESS
from integer_spell.rules.theorems.rolling import rolled_theorem
from integer_spell.rules.vocabulary import Cell

# It keeps this far from the start, and once woken hunts for this many steps out of sight.
_BREATHING_ROOM = 3
_GRUDGE = 20


def place_nemesis(context: Context) -> None:
    """One at a time, for the latest who are unavenged. If it is the floor's boss, it gains only the name."""
    run, floor = context.run, context.run.floor
    unavenged = [corpse for corpse in floor.corpses if not (corpse.avenged or corpse.lost)]
    if not (unavenged and context.tuning.nemesis_hp):
        return
    victims = [corpse for corpse in unavenged if corpse.run_id == unavenged[-1].run_id]
    dice = Dice.seeded(run.seed, "nemesis", run.depth)
    boss = next((each for each in floor.monsters if each.boss and each.tag == victims[0].killer), None)
    if monster := boss or _lay_down(context, dice, victims[0]):
        ids = tuple(corpse.id for corpse in victims)
        monster.nemesis = Nemesis(victims[0].name, ids, _prize(context, dice, victims))


def _lay_down(context: Context, dice: Dice, victim: Corpse) -> Monster | None:
    """A killer that has left the tables, or was another floor's boss, has one of this region in its place."""
    row = context.content.monsters.get(victim.killer)
    if row is None or row.kind == "boss":
        row = draw_kind(context, dice, beasts=False)
    cell = _bed(context, dice, victim.cell)
    if row is None or cell is None:
        return None
    monster = add_monster(context, row, cell, context.run.depth + context.tuning.nemesis_depths)
    monster.hp = monster.max_hp = max(1, round_half_up(monster.max_hp * context.tuning.nemesis_hp))
    monster.movement = "sleep"
    return monster


def _bed(context: Context, dice: Dice, corpse: Cell) -> Cell | None:
    """As near as there is room, while leaving the corpse within touch of one who tiptoes."""
    floor = context.run.floor
    terrain = floor.terrain
    crowded = surround(mask_of([corpse, *(each.cell for each in floor.monsters)]))
    room = free_cells(context) & ~crowded & ~disc(floor.cell, _BREATHING_ROOM) & ~terrain.stairs
    nearest = next((ring & room for ring in floods(bit(corpse), terrain.walkable) if ring & room), 0)
    return dice.pick(cells_in(nearest)) if nearest else None


def _prize(context: Context, dice: Dice, victims: list[Corpse]) -> Theorem | None:
    """One of theirs that the pair lack, without what use and study had added. Failing that, any."""
    content, run = context.content, context.run
    held = {each.id for each in run.party.theorems}
    rows = {
        row.id: row for row in content.theorems.values() if row.family not in PLACELESS and row.id not in held
    }
    theirs = fitted_theorems(content, tuple(each for corpse in victims for each in corpse.theorems))
    choices = [Theorem(each.id, each.number) for each in theirs if each.id in rows] or [
        rolled_theorem(row, dice)
        for row in rows.values()
        if row.weight and row.min_depth <= run.depth and row.id not in run.locked
    ]
    return dice.pick(choices) if choices else None


def guard_of(context: Context, corpse: Corpse) -> Monster | None:
    return next((m for m in context.run.floor.monsters if m.nemesis and corpse.id in m.nemesis.corpses), None)


def disturb(context: Context, corpse: Corpse) -> None:
    """Taking from the dead, or healing them, wakes their killer."""
    if (guard := guard_of(context, corpse)) and not guard.boss:
        if not guard.alert:
            context.emit(MonsterNoticed(guard.id))
        guard.movement, guard.alert = "chase", _GRUDGE
