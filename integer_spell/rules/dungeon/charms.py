"""What a spell on the floor does to monsters: charms, noises, and the dark that hides the pair."""

from collections.abc import Sequence
from fractions import Fraction

from integer_spell.rules.engine.aftereffects import overcoming, will_of
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.cells import bit, disc
from integer_spell.rules.state.events.floor_magic import CameIntoView, Charmed, CharmResisted, Hid, NoiseMade
from integer_spell.rules.state.units import Charm, Monster
from integer_spell.rules.vocabulary import Cell, Trait

# Of several in one spell, the first counts.
_CHARMS: tuple[Charm, ...] = ("sleep", "temptation", "confusion")
EARSHOT, _WAKING_NOISE = 8, 2
_ROUSED = 12


def charm_among(traits: Sequence[Trait]) -> Charm | None:
    return next((charm for charm in _CHARMS if charm in traits), None)


def charm_chance(context: Context, monster: Monster, strength: int) -> Fraction:
    """A boss, a warded monster and a wary one cannot be charmed."""
    is_immune = monster.boss or monster.ward or monster.wary
    return Fraction(0) if is_immune else overcoming(strength, will_of(context, monster))


def cast_charm(context: Context, monster: Monster, charm: Charm, strength: int) -> None:
    """One that takes parts the monster from its band. One that fails sets the band on the pair.

    Either way the band turns wary, or every band could be taken apart and fought one by one.
    """
    takes = context.dice.chance(charm_chance(context, monster, strength))
    band = [each for each in context.run.floor.monsters if monster.band and each.band == monster.band]
    for each in band:
        each.wary = not (takes and each is monster)
    if takes:
        monster.band, monster.alert, monster.poised, monster.noise = 0, 0, False, None
        monster.charm, monster.charm_steps = charm, context.tuning.charm_steps
        context.emit(Charmed(monster.id, charm, monster.charm_steps))
        return
    context.emit(CharmResisted(monster.id, charm))
    for each in band or [monster]:
        if not each.boss:
            each.movement, each.alert, each.charm = "chase", _ROUSED, None


def make_noise(context: Context, cell: Cell) -> None:
    """Those who are up and idle come to look, and so do sleepers who are very near."""

    def hears(monster: Monster) -> bool:
        reach = _WAKING_NOISE if monster.movement == "sleep" else EARSHOT
        is_free = not (monster.alert or monster.boss or monster.wanderer) and monster.charm in (None, "noise")
        return is_free and monster.movement != "still" and bool(disc(cell, reach) & bit(monster.cell))

    drawn = [monster for monster in context.run.floor.monsters if hears(monster)]
    for monster in drawn:
        monster.movement = "wander" if monster.movement == "sleep" else monster.movement
        monster.charm, monster.charm_steps, monster.noise = "noise", context.tuning.charm_steps, cell
    context.emit(NoiseMade(cell, tuple(monster.id for monster in drawn)))


def hide(context: Context, strength: int) -> None:
    """Wanderers are not fooled."""
    floor = context.run.floor
    floor.hidden = max(floor.hidden, min(strength, context.tuning.hiding_steps))
    for monster in floor.monsters:
        if not monster.wanderer:
            monster.alert, monster.poised = 0, False
    context.emit(Hid(floor.hidden))


def wear_off(context: Context) -> None:
    """After each step."""
    floor = context.run.floor
    if floor.hidden:
        floor.hidden -= 1
        if not floor.hidden:
            context.emit(CameIntoView())
    for monster in floor.monsters:
        if monster.charm:
            monster.charm_steps -= 1
            if monster.charm_steps <= 0:
                monster.charm, monster.noise = None, None
