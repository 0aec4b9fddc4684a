"""What each step brings, walked or waited: MP, statuses, bond, wanderers and monsters' moves."""

from integer_spell.rules.dungeon.charms import wear_off
from integer_spell.rules.dungeon.devices import settle_devices
from integer_spell.rules.dungeon.ground_magic import spread_fire
from integer_spell.rules.dungeon.roaming import move_monsters
from integer_spell.rules.dungeon.sight import look_around, visible
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.feelings import change_bond
from integer_spell.rules.engine.holding import count_down
from integer_spell.rules.engine.monsters import add_monster, draw_kind
from integer_spell.rules.engine.questions import react
from integer_spell.rules.state.cells import bit, cells_in, disc, flood, mask_of, terrain_of
from integer_spell.rules.state.events.dungeon import WandererCame
from integer_spell.rules.state.run import LESSON_DEPTH

_MILLION = 1_000_000
# A wanderer appears out of sight and no nearer than this, where the floor allows.
_WANDERER_DISTANCE = 5


def pass_time(context: Context) -> None:
    """Call it once the floor's step count has gone up."""
    floor, tuning = context.run.floor, context.tuning
    _restore_mp(context)
    if floor.steps % tuning.steps_per_turn == 0:
        for hero in context.run.party.heroes:
            if hero.powers:
                react(context, hero, "on_tick")
                count_down(context, hero)
    if floor.steps % tuning.steps_per_bond == 0 and floor.steps <= tuning.steps_per_bond * tuning.floor_bond:
        change_bond(context, 1, "walking")
    overstay = floor.steps - first_wanderer_step(context)
    if overstay >= 0 and overstay % tuning.wanderer_steps == 0 and context.run.depth != LESSON_DEPTH:
        _draw_wanderer(context)
    if spread_fire(context):
        look_around(context)
    # Before the monsters move, so that one who stops the pair on a plate does not undo the step.
    settle_devices(context)
    context.next_phase = move_monsters(context)
    wear_off(context)


def first_wanderer_step(context: Context) -> int:
    """A larger floor gives longer, so that one walk round it and one rest never use the time up."""
    tuning, open_cells = context.tuning, terrain_of(context.run.floor.plan.rows).walkable.bit_count()
    if open_cells <= tuning.linger_cells or not tuning.linger_cells:
        return tuning.linger_steps
    return tuning.linger_steps * open_cells // tuning.linger_cells


def steps_until_wanderer(context: Context) -> int | None:
    """Until the next one. None where none come."""
    early = first_wanderer_step(context) - context.run.floor.steps
    if context.run.depth == LESSON_DEPTH or not context.tuning.most_wanderers:
        return None
    return early if early > 0 else context.tuning.wanderer_steps - -early % context.tuning.wanderer_steps


def _restore_mp(context: Context) -> None:
    step, region = context.tuning.step_mp, context.region.mp_return
    millionths = _MILLION * step.numerator * region.numerator // (step.denominator * region.denominator)
    for hero in context.run.party.heroes:
        gain, hero.mp_carry = divmod(hero.mp_carry + hero.max_mp * millionths, _MILLION)
        hero.mp = min(hero.max_mp, hero.mp + gain)


def _draw_wanderer(context: Context) -> None:
    floor = context.run.floor
    if sum(monster.wanderer for monster in floor.monsters) >= context.tuning.most_wanderers:
        return
    here = bit(floor.cell)
    room = flood(here, floor.terrain.walkable & ~floor.shut)
    room &= ~here & ~mask_of(monster.cell for monster in floor.monsters)
    cells = cells_in(room & ~visible(context) & ~disc(floor.cell, _WANDERER_DISTANCE) or room)
    if cells and (row := draw_kind(context, context.dice, beasts=False)):
        wanderer = add_monster(
            context, row, context.dice.pick(cells), context.run.depth + floor.wanderers_come
        )
        wanderer.wanderer, wanderer.movement, wanderer.alert = True, "chase", 1
        floor.wanderers_come += 1
        context.emit(WandererCame())
