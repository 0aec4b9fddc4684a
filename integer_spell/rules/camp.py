"""The camp after each boss: sleep, a new apprentice, and the kitchen's place in the run."""

from integer_spell.rules.commands import AtStation, Cast, Cook, TakeApprentice
from integer_spell.rules.context import Context
from integer_spell.rules.events.dungeon import CampReached, Rested, SceneReached
from integer_spell.rules.kitchen import puzzle as kitchen
from integer_spell.rules.kitchen.legality import objection
from integer_spell.rules.kitchen.offer import offer
from integer_spell.rules.kitchen.play import play
from integer_spell.rules.magic.casting import check_cast, release
from integer_spell.rules.magic.field import field_caster
from integer_spell.rules.magic.notebook import checked_text, discover
from integer_spell.rules.magic.statuses import clear_statuses
from integer_spell.rules.party.death import welcome
from integer_spell.rules.party.feelings import change_mood
from integer_spell.rules.party.heroes import draw_name, new_hero, recruit_level, refresh_stats
from integer_spell.rules.party.state import Meal, adjust_count
from integer_spell.rules.refusal import Refused
from integer_spell.rules.run import Camp
from integer_spell.rules.units import LONGEST_HERO_NAME


def _camp(game: Context) -> Camp:
    assert game.run.camp is not None
    return game.run.camp


def pitch_camp(game: Context) -> None:
    run, party = game.run, game.run.party
    run.phase = "camp"
    run.camp = Camp(puzzle=offer(game.content.kitchen, party.pantry, run.depth, game.dice))
    _serve(game, Meal())
    if party.apprentice is None:
        name = draw_name(game.content, game.dice, run.language, taken=party.master.name)
        level = recruit_level(game)
        run.camp.newcomer = new_hero(game.content, game.dice, "apprentice", name, level, party.master.look)
    game.emit(CampReached())
    game.emit(SceneReached(f"camp {run.floor.region}"))


def sleep(game: Context) -> None:
    if _camp(game).rested:
        raise Refused("already_rested")
    _camp(game).rested = True
    for hero in game.run.party.heroes:
        clear_statuses(hero)
        hero.hp, hero.mp = hero.max_hp, hero.max_mp
    game.emit(Rested(0))


def take_apprentice(game: Context, command: TakeApprentice) -> None:
    camp = _camp(game)
    if camp.newcomer is None:
        raise Refused("has_apprentice")
    newcomer = camp.newcomer
    newcomer.name = checked_text(command.name, LONGEST_HERO_NAME) or newcomer.name
    camp.newcomer = None
    welcome(game, newcomer, risen=False)


def _open_puzzle(game: Context, move: kitchen.Move) -> kitchen.Puzzle:
    puzzle = _camp(game).puzzle
    if puzzle is None or puzzle.over:
        raise Refused("nothing_cooking")
    if reason := objection(game.content.kitchen, puzzle, move):
        raise Refused(reason)
    return puzzle


def cook(game: Context, command: Cook) -> None:
    if isinstance(command.move, kitchen.Cast):
        raise Refused("not_now")
    puzzle = _open_puzzle(game, command.move)
    _sleep_first(game)
    _play(game, puzzle, command.move)


def cast_on_station(game: Context, command: Cast, aim: AtStation) -> None:
    caster = field_caster(game, command)
    casting = check_cast(game, caster, command)
    # Checked as a spell that changes nothing, since a refusal must not tell what the integer does.
    puzzle = _open_puzzle(game, kitchen.Cast(aim.station, 0))
    _sleep_first(game)
    elements = release(game, caster, casting, None).elements
    hot, cold = "heat" in elements, "cold" in elements
    discover(game, casting.integer)
    _play(game, puzzle, kitchen.Cast(aim.station, 0 if hot == cold else 1 if hot else -1))


def strike_camp(game: Context) -> None:
    """Ingredients that are still on the fire are lost."""
    _sleep_first(game)
    if (puzzle := _camp(game).puzzle) and not puzzle.over:
        _use_up(game, puzzle)


def _sleep_first(game: Context) -> None:
    """The pair cook after they sleep, so MP spent in the kitchen is missed on the next floor."""
    if not _camp(game).rested:
        sleep(game)


def _play(game: Context, puzzle: kitchen.Puzzle, move: kitchen.Move) -> None:
    game.events += play(game.content.kitchen, puzzle, move)
    if puzzle.over:
        _use_up(game, puzzle)
        _serve(game, Meal(puzzle.buff.hp, puzzle.buff.mp, puzzle.buff.ability))
        change_mood(game, game.tuning.meal_mood * puzzle.quality, "meal")


def _use_up(game: Context, puzzle: kitchen.Puzzle) -> None:
    for ingredient, count in puzzle.used.items():
        adjust_count(game.run.party.pantry, ingredient, -count)


def _serve(game: Context, meal: Meal) -> None:
    game.run.party.meal = meal
    for hero in game.run.party.heroes:
        max_hp, max_mp = hero.max_hp, hero.max_mp
        refresh_stats(game.content, hero, meal)
        hero.hp += max(0, hero.max_hp - max_hp)
        hero.mp += max(0, hero.max_mp - max_mp)
