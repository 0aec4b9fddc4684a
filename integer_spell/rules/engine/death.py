"""Death, succession, new apprentices and the end of a run."""

from copy import copy

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.heroes import refresh_stats
from integer_spell.rules.engine.notebook import checked_text
from integer_spell.rules.state.commands import SayLastWords
from integer_spell.rules.state.events.dungeon import SceneReached
from integer_spell.rules.state.events.party import (
    ApprenticeJoined,
    GameOver,
    HeroDied,
    LastWordsSaid,
    Succeeded,
)
from integer_spell.rules.state.graves import LONGEST_LAST_WORDS, Corpse, DeathRecord
from integer_spell.rules.state.run import Run
from integer_spell.rules.state.spellbook import Spellbook
from integer_spell.rules.state.units import MASTER, Hero


def _leave_body(context: Context, hero: Hero) -> None:
    run, floor = context.run, context.run.floor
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
    context.emit(HeroDied(hero.snapshot()))


def lose_the_fallen(context: Context) -> None:
    """Whoever is still down dies. If it is the master, the apprentice succeeds."""
    run, party = context.run, context.run.party
    heir, fallen = party.apprentice, next((hero for hero in party.heroes if hero.down), None)
    if heir is None or fallen is None:
        return
    _leave_body(context, fallen)
    party.apprentice = None
    if fallen is party.master:
        heir.id, heir.tag, heir.formation = MASTER, "master", 1
        party.master = heir
        refresh_stats(context.content, heir, party.meal)
        run.successions += 1
        context.emit(Succeeded(fallen, heir.snapshot()))
        context.emit(SceneReached("succession", fallen=fallen.name))


def welcome(context: Context, apprentice: Hero, risen: bool) -> None:
    """Mood, bond and habits were the last apprentice's, and start again."""
    party = context.run.party
    party.apprentice, apprentice.last_heard = apprentice, party.master.last_heard
    party.mood, party.bond, party.habits = context.tuning.starting_mood, 0, {}
    refresh_stats(context.content, apprentice, party.meal)
    context.emit(ApprenticeJoined(apprentice.snapshot(), risen))


def wipe(context: Context) -> None:
    for hero in context.run.party.heroes:
        _leave_body(context, hero)
    context.emit(GameOver())


def say_last_words(context: Context, command: SayLastWords) -> None:
    context.run.last_words = checked_text(command.words, LONGEST_LAST_WORDS)
    context.emit(LastWordsSaid(context.run.last_words))


def death_record(run: Run, existing: DeathRecord | None) -> DeathRecord:
    """The record of a fallen run's depth, with its dead added to any who already lie there."""
    book = run.book.snapshot()
    fallen = [copy(body) for body in run.floor.bodies]
    for corpse in fallen:
        corpse.book, corpse.last_words = book, run.last_words
    ours = {corpse.id for corpse in fallen}
    earlier = [corpse for corpse in existing.corpses if corpse.id not in ours] if existing else []
    return DeathRecord(dungeon=run.dungeon, depth=run.depth, plan=run.floor.plan, corpses=earlier + fallen)
