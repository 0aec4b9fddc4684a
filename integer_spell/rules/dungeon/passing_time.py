"""What each step brings, walked or waited: MP, statuses, bond, wanderers and monsters' moves."""

from integer_spell.rules.dungeon.roaming import move_monsters
from integer_spell.rules.dungeon.sight import visible
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.feelings import change_bond
from integer_spell.rules.engine.holding import count_down
from integer_spell.rules.engine.monsters import add_monster, draw_kind
from integer_spell.rules.engine.questions import react
from integer_spell.rules.state.cells import bit, cells_in, disc, flood, mask_of
from integer_spell.rules.state.events.dungeon import WandererCame
from integer_spell.rules.state.phases import StartBattle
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
    overstay = floor.steps - tuning.linger_steps
    if overstay >= 0 and overstay % tuning.wanderer_steps == 0 and context.run.depth != LESSON_DEPTH:
        _draw_wanderer(context)
    if attacker := move_monsters(context):
        # It faces the way it came, so the same facing as the master's means from behind.
        context.next_phase = StartBattle(attacker, "monsters" if attacker.facing == floor.facing else "party")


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
