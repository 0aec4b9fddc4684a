"""What each step brings, walked or waited: MP, statuses, bond, wanderers and monsters' moves."""

from integer_spell.rules.battle.encounter import start_battle
from integer_spell.rules.context import Context
from integer_spell.rules.dungeon.cells import bit, cells_in, disc, flood, mask_of, terrain_of
from integer_spell.rules.dungeon.monsters import add_monster, draw_kind
from integer_spell.rules.dungeon.roaming import move_monsters
from integer_spell.rules.dungeon.sight import visible
from integer_spell.rules.events.dungeon import WandererCame
from integer_spell.rules.magic.statuses import count_down
from integer_spell.rules.magic.vitals import suffer_statuses
from integer_spell.rules.party.feelings import change_bond
from integer_spell.rules.run import LESSON_DEPTH

_MILLION = 1_000_000
# A wanderer appears out of sight and no nearer than this, where the floor allows.
_WANDERER_DISTANCE = 5


def pass_time(game: Context) -> None:
    """Call it once the floor's step count has gone up."""
    floor, tuning = game.run.floor, game.tuning
    _restore_mp(game)
    if floor.steps % tuning.steps_per_turn == 0:
        for hero in game.run.party.heroes:
            if hero.statuses:
                suffer_statuses(game, hero)
                count_down(game, hero)
    if floor.steps % tuning.steps_per_bond == 0 and floor.steps <= tuning.steps_per_bond * tuning.floor_bond:
        change_bond(game, 1)
    overstay = floor.steps - tuning.linger_steps
    if overstay >= 0 and overstay % tuning.wanderer_steps == 0 and game.run.depth != LESSON_DEPTH:
        _draw_wanderer(game)
    if attacker := move_monsters(game):
        # It faces the way it came, so the same facing as the master's means from behind.
        start_battle(game, attacker, "monsters" if attacker.facing == floor.facing else "party")


def _restore_mp(game: Context) -> None:
    step, region = game.tuning.step_mp, game.region.mp_return
    millionths = _MILLION * step.numerator * region.numerator // (step.denominator * region.denominator)
    for hero in game.run.party.heroes:
        gain, hero.mp_carry = divmod(hero.mp_carry + hero.max_mp * millionths, _MILLION)
        hero.mp = min(hero.max_mp, hero.mp + gain)


def _draw_wanderer(game: Context) -> None:
    floor = game.run.floor
    if sum(monster.wanderer for monster in floor.monsters) >= game.tuning.most_wanderers:
        return
    here = bit(floor.cell)
    room = flood(here, terrain_of(floor.plan.rows).walkable & ~floor.shut)
    room &= ~here & ~mask_of(monster.cell for monster in floor.monsters)
    cells = cells_in(room & ~visible(game) & ~disc(floor.cell, _WANDERER_DISTANCE) or room)
    if cells and (row := draw_kind(game, game.dice, beasts=False)):
        wanderer = add_monster(game, row, game.dice.pick(cells), game.run.depth + floor.wanderers_come)
        wanderer.wanderer, wanderer.movement, wanderer.alert = True, "chase", 1
        floor.wanderers_come += 1
        game.emit(WandererCame())
