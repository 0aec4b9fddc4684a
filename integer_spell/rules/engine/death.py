"""Deaths, the bodies that they leave, and the end of a run."""

from copy import copy
from math import dist

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.notebook import checked_text
from integer_spell.rules.engine.succession import succeed
from integer_spell.rules.state.annals import Death, Forebear
from integer_spell.rules.state.cells import cells_in, has, mask_of, terrain_of
from integer_spell.rules.state.commands import SayLastWords
from integer_spell.rules.state.events.dungeon import SceneReached
from integer_spell.rules.state.events.party import (
    GameOver,
    GuestLeft,
    HeroDied,
    LastWordsSaid,
)
from integer_spell.rules.state.graves import INK, LONGEST_LAST_WORDS, Corpse, DeathRecord
from integer_spell.rules.state.plan import BLOCKING, FloorPlan
from integer_spell.rules.state.run import Run
from integer_spell.rules.state.spellbook import Spellbook
from integer_spell.rules.state.units import MASTER, Hero
from integer_spell.rules.vocabulary import Cell

_MOST_OF_A_THING = 1_000_000


def _die(context: Context, hero: Hero, cause: Death) -> None:
    run = context.run
    killer = run.killer if cause == "battle" else ""
    run.annals.line.append(
        Forebear(
            name=hero.name, look=hero.look, age=hero.age, role=hero.role,
            depth=run.depth, cause=cause, killer=killer,
        )
    )  # fmt: skip
    context.emit(HeroDied(hero.snapshot(), cause))


def _fall(context: Context, hero: Hero) -> Corpse:
    run, floor = context.run, context.run.floor
    run.deaths += 1
    blows = [blow for blow in run.recap if blow.target == hero.tag]
    body = Corpse(
        id=f"{run.id}-{run.deaths}",
        name=hero.name,
        role=hero.role,
        look=hero.look,
        age=hero.age,
        temperament=hero.temperament,
        generation=run.generation,
        level=hero.level,
        cell=floor.cell if hero.id == MASTER else floor.follower_cell,
        hp=hero.hp,
        gear=dict(hero.gear),
        # The living keep the spellbook. It is laid with the dead only if the run ends here.
        book=Spellbook(run.book.law, []),
        killer=run.killer,
        last_blow=blows[-1] if blows and not hero.spent else None,
        lost=hero.spent,
    )
    floor.bodies.append(body)
    _die(context, hero, _cause_of_fall(hero))
    return body


def _cause_of_fall(hero: Hero) -> Death:
    return "last_theorem" if hero.spent else "battle"


def lose_one_of_the_pair(context: Context) -> None:
    """The one who is down dies. If it is the master, the apprentice succeeds."""
    party = context.run.party
    heir, fallen = party.apprentice, next((hero for hero in party.pair if hero.down), None)
    if heir is None or fallen is None:
        return
    body = _fall(context, fallen)
    party.apprentice = None
    if fallen is party.master:
        body.gear = {} if context.tuning.heirs_inherit else body.gear
        succeed(context, heir, _cause_of_fall(fallen))


def lose_the_fallen(context: Context) -> None:
    """Whoever is still down is gone."""
    if (guest := context.run.party.guest) and guest.down:
        dismiss_guest(context)
    lose_one_of_the_pair(context)


def dismiss_guest(context: Context) -> None:
    """One who has died once leaves no second body."""
    party = context.run.party
    if guest := party.guest:
        party.guest = None
        context.emit(GuestLeft(guest))


def die_in_bed(context: Context, heir: Hero) -> None:
    master = context.run.party.master
    context.emit(SceneReached("deathbed", fallen=master.name, cast=(master.snapshot(), heir.snapshot())))
    _die(context, master, "age")
    succeed(context, heir, "age")


def wipe(context: Context) -> None:
    """What the pair carried lies with whichever of them led at the end."""
    party, floor = context.run.party, context.run.floor
    for body in floor.bodies:
        body.lost = context.tuning.heirs_inherit
    bodies = [_fall(context, hero) for hero in party.pair]
    if context.tuning.corpses_keep_packs:
        leader = next((body for body in bodies if not body.lost), bodies[0])
        pack = party.pantry | party.items | party.armaments | {INK: party.ink}
        leader.pack = {thing: min(count, _MOST_OF_A_THING) for thing, count in pack.items() if count}
        leader.theorems = party.theorems
    context.emit(GameOver())


def say_last_words(context: Context, command: SayLastWords) -> None:
    context.run.last_words = checked_text(command.words, LONGEST_LAST_WORDS)
    context.emit(LastWordsSaid(context.run.last_words))


def _firm_ground_near(plan: FloorPlan, cell: Cell) -> Cell:
    """The floor comes back as new, so one who fell on a bridge of ice, in ashes or in a gateway is moved."""
    solid = mask_of(thing.cell for thing in plan.things if isinstance(thing, BLOCKING))
    firm = terrain_of(plan.rows).walkable & ~solid
    return cell if has(firm, cell) else min(cells_in(firm), key=lambda each: dist(each, cell), default=cell)


def death_record(run: Run, existing: DeathRecord | None) -> DeathRecord:
    """The record of a fallen run's depth, with its dead added to any who already lie there."""
    book = run.book.snapshot()
    fallen = [copy(body) for body in run.floor.bodies]
    for corpse in fallen:
        corpse.book, corpse.cell = book, _firm_ground_near(run.floor.plan, corpse.cell)
    # The player spoke as whichever of the last to fall was leading.
    last_to_fall = fallen[-len(run.party.pair) :]
    for speaker in [corpse for corpse in last_to_fall if not corpse.lost][:1]:
        speaker.last_words = run.last_words
    ours = {corpse.id for corpse in fallen}
    earlier = [corpse for corpse in existing.corpses if corpse.id not in ours] if existing else []
    return DeathRecord(dungeon=run.dungeon, depth=run.depth, plan=run.floor.plan, corpses=earlier + fallen)
