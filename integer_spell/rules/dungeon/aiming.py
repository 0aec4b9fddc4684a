"""A spell aimed at a cell of the floor, and the preview of one."""

from copy import copy
from fractions import Fraction
from typing import NamedTuple

from integer_spell.arithmetic.conditions import meets
from integer_spell.rules.dungeon.charms import cast_charm, charm_among, charm_chance, hide, make_noise
from integer_spell.rules.dungeon.devices import relight, settle_devices, switch
from integer_spell.rules.dungeon.doors import cast_on_rune_door, shut_rune_door
from integer_spell.rules.dungeon.ground_magic import chill, shine, warm
from integer_spell.rules.dungeon.passing_time import pass_time
from integer_spell.rules.dungeon.sight import look_around, visible, visible_monsters
from integer_spell.rules.engine.casting import Casting, check_cast, field_caster, magic_of, release
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.focus import focus_of
from integer_spell.rules.engine.hits import Force
from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.state.cells import bit, disc
from integer_spell.rules.state.commands import AtCell, Cast
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.floor_magic import CellStruck, StoneStruck
from integer_spell.rules.state.phases import StartBattle
from integer_spell.rules.state.plan import SPELL_RANGE, Brazier, RuneStone, Secret
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.units import Hero, Monster
from integer_spell.rules.vocabulary import Cell


def cells_in_range(context: Context) -> int:
    """Those that a spell can be aimed at."""
    return visible(context) & disc(context.run.floor.cell, SPELL_RANGE) if context.tuning.floor_magic else 0


def monster_aimed_at(context: Context, cell: Cell) -> Monster | None:
    return next((monster for monster in visible_monsters(context) if monster.cell == cell), None)


def cast_at_cell(context: Context, command: Cast, aim: AtCell) -> None:
    """It takes a step."""
    if _cast(context, command, aim.cell):
        context.run.floor.steps += 1
        pass_time(context)


def _cast(context: Context, command: Cast, cell: Cell) -> bool:
    """False if it starts a fight, in which it will land."""
    caster = field_caster(context, command)
    casting, monster = check_cast(context, caster, command), monster_aimed_at(context, cell)
    if context.run.phase != "explore" or not cells_in_range(context) & bit(cell):
        raise Refused("out_of_range")
    if monster and _attacks(context, caster, casting):
        context.next_phase = StartBattle(monster, None, command)
        return False
    force = release(context, caster, casting, None)
    context.emit(CellStruck(cell, casting.integer, force.elements))
    if monster and (charm := charm_among(force.traits)):
        cast_charm(context, monster, charm, force.strength)
    else:
        _strike(context, cell, force, casting.integer)
    discover(context, casting.integer)
    return True


def _attacks(context: Context, caster: Hero, casting: Casting) -> bool:
    """Whether that spell, at a monster, is damage and no charm."""
    traits, focus = magic_of(context, casting.integer, casting.kept).traits, focus_of(context, caster)
    # Asked of every odd integer that is not known to charm, or the refusal would give an unknown one away.
    may_attack = casting.integer % 2 and not charm_among(context.run.book.known(casting.integer))
    if may_attack and casting.strength > focus:
        raise Refused("above_focus", focus=focus)
    return "damage" in traits and not charm_among(traits)


def _strike(context: Context, cell: Cell, force: Force, integer: int) -> None:
    """With both heat and cold, each acts on the cell as it was: ice melts, and water freezes."""
    floor, told, elements = context.run.floor, len(context.events), force.elements
    is_hot = "heat" in elements and not ("cold" in elements and bit(cell) & (floor.flames | floor.embers))
    is_for_heat = is_hot and floor.tile(cell) in ("ice", "paper", "thorns")
    for fixture in floor.fixtures_at(cell):
        if isinstance(fixture.thing, Brazier) and ("cold" if fixture.on else "heat") in elements:
            switch(context, fixture, not fixture.on)
            relight(floor)
        elif isinstance(fixture.thing, RuneStone):
            held = meets(fixture.thing.condition, integer)
            fixture.integer = integer if held else fixture.integer
            context.emit(StoneStruck(cell, integer, held))
    if door := shut_rune_door(floor, cell):
        cast_on_rune_door(context, door, integer)
    if is_for_heat:
        warm(context, cell)
    # A spell that is meant for a device leaves the water before it alone.
    elif "cold" in elements and floor.tile(cell) != "blocked":
        chill(context, cell, force.strength)
    if "light" in elements:
        shine(context, cell)
    if "dark" in elements and cell == floor.cell:
        hide(context, force.strength)
    if len(context.events) == told and cell != floor.cell:
        make_noise(context, cell)
    settle_devices(context)
    look_around(context)


class Foresight(NamedTuple):
    """What a spell at a cell would do, as far as the pair can tell."""

    events: list[Event]
    starts_fight: bool
    # That its charm takes, if it has one that is known.
    chance: Fraction | None


def foresee(context: Context, command: Cast, cell: Cell) -> Foresight:
    """By the real rule, on a copy in which there are no secrets. Raises Refused as the cast would."""
    preview = Preview(context, by_parity=True)
    floor = preview.run.floor
    floor.monsters = [monster.snapshot() for monster in floor.monsters]
    floor.fixtures = [
        copy(each) for each in floor.fixtures if each.used or not isinstance(each.thing, Secret)
    ]
    casting, monster = (
        check_cast(context, field_caster(context, command), command),
        monster_aimed_at(context, cell),
    )
    known = context.run.book.known(casting.integer)
    starts_fight = not _cast(preview, command, cell)
    chance = charm_chance(context, monster, casting.strength) if monster and charm_among(known) else None
    return Foresight(preview.events, starts_fight, chance)
