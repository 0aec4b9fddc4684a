"""A struggle: the blow itself, then each inscription that the actor wears."""

from msgspec.structs import replace

from integer_spell.rules.battle.ranks import distance
from integer_spell.rules.context import Context
from integer_spell.rules.dungeon.monsters import grown
from integer_spell.rules.events.battle import InscriptionFlared
from integer_spell.rules.formula import Formula
from integer_spell.rules.magic.aftereffects import leave_dot
from integer_spell.rules.magic.force import Force, apply_force, backlash, roll_elements
from integer_spell.rules.magic.notebook import discover
from integer_spell.rules.magic.resistance import guard_resistance
from integer_spell.rules.magic.vitals import hurt, note_attacked, through_ward
from integer_spell.rules.score import score_effects
from integer_spell.rules.units import Hero, Monster, Unit
from integer_spell.rules.vocabulary import GEAR_SLOTS, Element

_FOR_THE_WEARER = ("heal", "purify", "heat_resistance", "cold_resistance")


def strike(game: Context, actor: Unit, target: Unit) -> int:
    """Gives the size of the blow, before any ward."""
    rolls = game.dice.roll(actor.current_ability), game.dice.roll(target.current_ability)
    blow = Formula(max(1, rolls[0] - rolls[1]), rolls=rolls)
    if target.side != actor.side and distance(actor, target) > actor.reach:
        blow = blow.times("far", game.tuning.far_struggle)
    if guarded := guard_resistance(target, "void"):
        blow = blow.times("guard", 1 - guarded, "void")
    note_attacked(target)
    hurt(game, target, through_ward(game, target, blow), "struggle", source=actor)
    if isinstance(actor, Monster):
        leave_dot(game, actor, target, grown(game.tuning, game.row(actor).dot, actor.level))
    elif isinstance(actor, Hero):
        _flare_inscriptions(game, actor, target)
    return blow.result


def _flare_inscriptions(game: Context, actor: Hero, target: Unit) -> None:
    before = dict(actor.statuses)
    used: list[Element] = []
    for row in [game.content.armaments[actor.gear[slot]] for slot in GEAR_SLOTS if slot in actor.gear]:
        if row.inscription is None or actor.down:
            continue
        magic = game.law.magic(row.inscription)
        elements = roll_elements(game, magic.elements, magic.traits)
        game.emit(InscriptionFlared(actor.id, row.id, magic.integer, elements))
        inward = tuple(trait for trait in magic.traits if trait in _FOR_THE_WEARER)
        outward = tuple(trait for trait in magic.traits if trait not in inward and trait != "rewind")
        force = Force("inscription", elements, outward, row.power, magic.integer)
        if outward and not target.down:
            apply_force(game, actor, target, force)
        if inward:
            apply_force(game, actor, actor, replace(force, traits=inward))
        discover(game, magic.integer)
        score_effects(game, [effect for effect in magic.effects if effect != "rewind"])
        used += elements
    backlash(game, actor, tuple(used), before)
