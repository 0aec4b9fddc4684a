"""The start of a generation."""

from integer_spell.rules.dice import Dice
from integer_spell.rules.dungeon.descent import enter_depth
from integer_spell.rules.dungeon.enrolling import enrol
from integer_spell.rules.engine.age import light_candle
from integer_spell.rules.engine.context import World
from integer_spell.rules.engine.notebook import checked_text
from integer_spell.rules.engine.recruits import draw_name, new_hero, refreshed, starting_bond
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
from integer_spell.rules.tables.content import Content
from integer_spell.rules.tables.line import SchoolRow


def _new_party(content: Content, setup: Setup, school: SchoolRow | None, dice: Dice) -> Party:
    # Both names are drawn even when given, so that typing one never changes the run.
    given = [checked_text(name, LONGEST_HERO_NAME) for name in (setup.master_name, setup.apprentice_name)]
    drawn = draw_name(content, dice, setup.language, given[1:] if school else (), setup.worn_names)
    master_name = given[0] or drawn
    drawn = draw_name(content, dice, setup.language, [master_name], setup.worn_names)
    master = new_hero(content, dice, "master", master_name)
    if school:
        master.look = school.look
        master.gear |= {content.armaments[name].slot: name for name in school.armaments}
    apprentice = new_hero(content, dice, "apprentice", given[1] or drawn, faces_seen=[master.look])
    return Party(
        master=master,
        apprentice=apprentice,
        mood=content.tuning.starting_mood,
        bond=starting_bond(content, apprentice),
        items={row.id: row.starting for row in content.items.values() if row.starting},
    )


def _check_setup(content: Content, setup: Setup) -> None:
    if setup.dungeon not in content.dungeons:
        raise Refused("unknown_dungeon", dungeon=setup.dungeon)
    if setup.school and setup.school not in content.schools:
        raise Refused("unknown_school", school=setup.school)
    if not 0 <= setup.rigour <= len(content.rigours):
        raise Refused("unknown_rigour", most=len(content.rigours))


def at_threshold(world: World, setup: Setup) -> Game:
    """The pair as they would set out, with no floor under them yet. It takes no commands."""
    _check_setup(world.content, setup)
    school = world.content.schools.get(setup.school or next(iter(world.content.schools), ""))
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
        party=_new_party(world.content, setup, school, dice),
        book=Spellbook("", [None] * world.content.tuning.slots),
        # The pair stand here only until the first floor is laid out.
        floor=Floor(plan=FloorPlan(id="", rows=()), region="", cell=(0, 0), follower_cell=(0, 0)),
        bestiary=dict(setup.bestiary),
        school=school.id if school else "",
        rigour=setup.rigour,
        locked=setup.locked,
        worn_names=setup.worn_names,
    )
    game = Game(world, run)
    run.book.law, run.book.law_digest = game.law.key, game.law.digest
    game.emit(SceneReached(f"opening {setup.dungeon}"))
    light_candle(game)
    for hero in run.party.pair:
        refreshed(game.content, hero, run.party.meal)
    if not lesson:
        enrol(game)
    return game


def start_game(world: World, setup: Setup) -> tuple[Game, list[Event]]:
    game = at_threshold(world, setup)
    enter_depth(game, game.run.depth)
    return game, game.events
