"""From one place to the next: stairs, the camp, and the end of a battle's aftermath."""

from integer_spell.rules.camp import pitch_camp, strike_camp
from integer_spell.rules.context import Context
from integer_spell.rules.dungeon.descent import enter_depth, is_boss_depth
from integer_spell.rules.party.death import lose_the_fallen
from integer_spell.rules.refusal import Refused
from integer_spell.rules.run import LESSON_DEPTH


def take_stairs(game: Context) -> None:
    floor = game.run.floor
    if floor.plan.tile(floor.cell) != "stairs":
        raise Refused("no_stairs")
    if floor.sealed:
        raise Refused("stairs_sealed")
    if is_boss_depth(game.run.depth):
        pitch_camp(game)
    else:
        _next_depth(game)


def move_on(game: Context) -> None:
    if game.run.phase == "aftermath":
        lose_the_fallen(game)
    elif game.run.phase == "camp":
        strike_camp(game)
        _next_depth(game)
    elif game.run.depth == LESSON_DEPTH:
        _next_depth(game)
    else:
        raise Refused("not_now")


def _next_depth(game: Context) -> None:
    if game.run.depth == LESSON_DEPTH:
        # Trying things out in the lesson costs nothing.
        for hero in game.run.party.heroes:
            hero.hp, hero.mp = hero.max_hp, hero.max_mp
    enter_depth(game, game.run.depth + 1)
