"""Dying on purpose to loot: a skilled run that finds four forerunners who lay down for it."""

from dataclasses import replace

from integer_spell.bots.simulator import play_out, shipped_world
from integer_spell.rules.engine.death import death_record, wipe
from integer_spell.rules.new_run import start_game
from integer_spell.rules.state.run import Setup

# Where a forerunner lies down, in the best gear that it has found by then.
GRAVE_DEPTHS = (1, 2, 4, 8)


def loot_run(dungeon, seed):
    records = {}
    for generation, depth in enumerate(GRAVE_DEPTHS, 1):
        forerunner, _ = start_game(
            shipped_world(), Setup(seed=-seed - depth, dungeon=dungeon, generation=generation)
        )
        if play_out(forerunner, forerunner.send, "skilled", depth).outcome == "alive":
            for hero in forerunner.run.party.heroes:
                hero.hp = 0
            wipe(forerunner)
        run = forerunner.run
        records[run.depth] = death_record(run, records.get(run.depth))
    world = replace(shipped_world(), record_at=lambda _, depth: records.get(depth))
    game, _ = start_game(world, Setup(seed=seed, dungeon=dungeon, generation=len(GRAVE_DEPTHS) + 1))
    return play_out(game, game.send, "skilled", None)
