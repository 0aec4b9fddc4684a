"""Death, succession, new apprentices and the end of a run."""

from copy import copy

from integer_spell.rules.commands import SayLastWords
from integer_spell.rules.context import Context
from integer_spell.rules.dungeon.graves import LONGEST_LAST_WORDS, Corpse, DeathRecord
from integer_spell.rules.events.dungeon import SceneReached
from integer_spell.rules.events.party import ApprenticeJoined, GameOver, HeroDied, LastWordsSaid, Succeeded
from integer_spell.rules.magic.notebook import checked_text
from integer_spell.rules.magic.spellbook import Spellbook
from integer_spell.rules.party.heroes import refresh_stats
from integer_spell.rules.run import Run
from integer_spell.rules.units import MASTER, Hero


def _leave_body(game: Context, hero: Hero) -> None:
    run, floor = game.run, game.run.floor
    run.deaths += 1
    blows = [blow for blow in run.recap if blow.target == hero.tag]
    floor.bodies.append(
        Corpse(
            id=f"{run.id}-{run.deaths}",
            name=hero.name,
            role=hero.role,
            look=hero.look,
            temperament=hero.temperament,
            generation=run.generation,
            level=hero.level,
            cell=floor.cell if hero.id == MASTER else floor.follower_cell,
            hp=hero.hp,
            gear=dict(hero.gear),
            # The living keep the spellbook. It is laid with the dead only if the run ends here.
            book=Spellbook(run.book.law, []),
            killer=run.killer,
            last_blow=blows[-1] if blows else None,
        )
    )
    game.emit(HeroDied(hero.snapshot()))


def lose_the_fallen(game: Context) -> None:
    """Whoever is still down dies. If it is the master, the apprentice succeeds."""
    run, party = game.run, game.run.party
    run.phase = "explore"
    heir, fallen = party.apprentice, next((hero for hero in party.heroes if hero.down), None)
    if heir is None or fallen is None:
        return
    _leave_body(game, fallen)
    party.apprentice = None
    if fallen is party.master:
        heir.id, heir.tag, heir.formation = MASTER, "master", 1
        party.master = heir
        refresh_stats(game.content, heir, party.meal)
        run.successions += 1
        game.emit(Succeeded(fallen, heir.snapshot()))
        game.emit(SceneReached("succession", fallen=fallen.name))


def welcome(game: Context, apprentice: Hero, risen: bool) -> None:
    """Mood, bond and habits were the last apprentice's, and start again."""
    party = game.run.party
    party.apprentice = apprentice
    party.mood, party.bond, party.habits = game.tuning.starting_mood, 0, {}
    refresh_stats(game.content, apprentice, party.meal)
    game.emit(ApprenticeJoined(apprentice.snapshot(), risen))


def wipe(game: Context) -> None:
    for hero in game.run.party.heroes:
        _leave_body(game, hero)
    game.run.phase = "fallen"
    game.emit(GameOver())


def say_last_words(game: Context, command: SayLastWords) -> None:
    game.run.last_words = checked_text(command.words, LONGEST_LAST_WORDS)
    game.emit(LastWordsSaid(game.run.last_words))


def death_record(run: Run, existing: DeathRecord | None) -> DeathRecord:
    """The record of a fallen run's depth, with its dead added to any who already lie there."""
    book = run.book.snapshot()
    fallen = [copy(body) for body in run.floor.bodies]
    for corpse in fallen:
        corpse.book, corpse.last_words = book, run.last_words
    ours = {corpse.id for corpse in fallen}
    earlier = [corpse for corpse in existing.corpses if corpse.id not in ours] if existing else []
    return DeathRecord(dungeon=run.dungeon, depth=run.depth, plan=run.floor.plan, corpses=earlier + fallen)
