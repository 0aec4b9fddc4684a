"""The start of a generation."""

from integer_spell.rules.dice import Dice
from integer_spell.rules.dungeon.descent import enter_depth
from integer_spell.rules.engine.context import World
from integer_spell.rules.engine.heroes import draw_name, new_hero
from integer_spell.rules.engine.notebook import checked_text
from integer_spell.rules.game import Game
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.dungeon import SceneReached
from integer_spell.rules.state.floor import Floor
from integer_spell.rules.state.party import Party
from integer_spell.rules.state.plan import FloorPlan
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import LESSON_DEPTH, Run, Setup
from integer_spell.rules.state.spellbook import Spellbook
from integer_spell.rules.state.units import LONGEST_HERO_NAME


def _new_party(world: World, setup: Setup, dice: Dice) -> Party:
    content = world.content
    # Both names are drawn even when given, so that typing one never changes the run.
    drawn = draw_name(content, dice, setup.language)
    master = checked_text(setup.master_name, LONGEST_HERO_NAME) or drawn
    drawn = draw_name(content, dice, setup.language, taken=master)
    apprentice = checked_text(setup.apprentice_name, LONGEST_HERO_NAME) or drawn
    return Party(
        master=new_hero(content, dice, "master", master),
        apprentice=new_hero(content, dice, "apprentice", apprentice),
        mood=content.tuning.starting_mood,
        items={row.id: row.starting for row in content.items.values() if row.starting},
    )


def start_game(world: World, setup: Setup) -> tuple[Game, list[Event]]:
    if setup.dungeon not in world.content.dungeons:
        raise Refused("unknown_dungeon", dungeon=setup.dungeon)
    dice = Dice.seeded(setup.seed, "run")
    lesson = setup.lesson and any(plan.role == "lesson" for plan in world.plans())
    run = Run(
        id=setup.id or f"{setup.seed}-{setup.generation}",
        seed=setup.seed,
        dungeon=setup.dungeon,
        generation=setup.generation,
        language=setup.language,
        dice=dice,
        depth=LESSON_DEPTH if lesson else 1,
        party=_new_party(world, setup, dice),
        book=Spellbook("", [None] * world.content.tuning.slots),
        # The threshold, where the pair stand only until the first floor is laid out below.
        floor=Floor(plan=FloorPlan(id="", rows=()), region="", cell=(0, 0), follower_cell=(0, 0)),
        bestiary=dict(setup.bestiary),
    )
    game = Game(world, run)
    run.book.law, run.book.law_digest = game.law.key, game.law.digest
    game.emit(SceneReached(f"opening {setup.dungeon}"))
    enter_depth(game, run.depth)
    return game, game.events
