"""What a spell, an item or an inscription does when it reaches its target."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct

from integer_spell.rules.battle.wards import try_ward
from integer_spell.rules.bestiary import note_elements
from integer_spell.rules.context import Context
from integer_spell.rules.events.magic import Wasted
from integer_spell.rules.formula import Formula, round_half_up
from integer_spell.rules.magic.aftereffects import afflict, gain_resistances, leave_dot, roll_element_statuses
from integer_spell.rules.magic.resistance import resistance
from integer_spell.rules.magic.statuses import give_status, strip_statuses
from integer_spell.rules.magic.vitals import change_mp, heal, hurt, note_attacked, through_ward
from integer_spell.rules.units import Status, Unit
from integer_spell.rules.vocabulary import ELEMENTS, Element, StatusId, Trait

_STRIPPING: tuple[Literal["dispel", "purify"], ...] = ("dispel", "purify")


class Force(Struct, frozen=True):
    cause: Literal["spell", "item", "inscription"]
    elements: tuple[Element, ...]
    traits: tuple[Trait, ...]
    strength: int
    integer: int | None = None
    dot: int = 0
    mp: int = 0


class Landing(Struct, frozen=True):
    # Before any ward.
    size: int
    # The traits that an onlooker saw take effect.
    seen: list[Trait]


def roll_elements(game: Context, own: tuple[Element, ...], traits: tuple[Trait, ...]) -> tuple[Element, ...]:
    if "random_elements" not in traits:
        return own
    chosen = game.dice.shuffled(ELEMENTS)[: game.dice.between(1, 3)]
    return tuple(element for element in ELEMENTS if element in chosen)


def size_of(game: Context, actor: Unit, target: Unit, force: Force) -> Formula:
    formula = Formula(force.strength)
    for element in force.elements:
        if resisted := resistance(game, target, element, healing="heal" in force.traits):
            formula = formula.times("resistance", 1 - resisted, element)
    if game.run.battle and game.run.battle.ground in force.elements:
        formula = formula.times("ground", game.tuning.ground_factor, game.run.battle.ground)
    if "heat" in force.elements and "burning" in actor.statuses:
        formula = formula.times("burning", Fraction(2))
    return formula


def apply_force(game: Context, actor: Unit, target: Unit, force: Force) -> Landing | None:
    """In the order of the rules: dispel and purify, HP, vampire, then statuses and resistance gains."""
    if target.down and "heal" not in force.traits:
        game.emit(Wasted(target.id))
        return None
    seen: list[Trait] = [
        how for how in _STRIPPING if how in force.traits and strip_statuses(game, target, how)
    ]
    size = size_of(game, actor, target, force)
    if target.side == "monsters" and ("damage" in force.traits or "heal" in force.traits):
        note_elements(game.run, target.tag, force.elements)
    broke = force.cause == "spell" and try_ward(game, actor, target, force.integer, "damage" in force.traits)
    if "damage" in force.traits:
        attack = size.times("ward_break", game.tuning.ward_break) if broke else size
        seen += _attack(game, actor, target, force, through_ward(game, target, attack))
    if "heal" in force.traits:
        heal(game, target, size, force.cause, force.elements)
        seen.append("heal")
    if force.mp:
        change_mp(game, target, force.mp, "item")
    leave_dot(game, actor, target, force.dot)
    seen += afflict(game, actor, target, force.traits, force.strength)
    seen += gain_resistances(game, actor, target, force.traits)
    return Landing(size.result, seen)


def _attack(game: Context, actor: Unit, target: Unit, force: Force, attack: Formula) -> list[Trait]:
    note_attacked(target)
    quenched = "heat" in force.elements and "frozen" in target.statuses
    dealt = attack.times("frozen", Fraction(0)) if quenched else attack
    loss = hurt(game, target, dealt, force.cause, force.elements, actor, force.integer)
    drained = "vampire" in force.traits and loss > 0
    if drained:
        heal(game, actor, Formula(loss), "vampire")
    roll_element_statuses(game, actor, target, force.elements, attack.exact, force.strength)
    return ["damage", "vampire"] if drained else ["damage"]


def backlash(
    game: Context, actor: Unit, elements: tuple[Element, ...], before: dict[StatusId, Status]
) -> None:
    """What an action's elements do to an actor who was burning or frostbitten `before` it."""
    if actor.down:
        return
    if "cold" in elements and "frostbite" in before:
        give_status(game, actor, actor, "frozen", Status(game.tuning.frozen_turns))
    if "heat" in elements and "burning" in before and game.run.battle is not None:
        # The turn's burn has already been taken, so only the half again is left to take.
        burn = before["burning"].damage
        extra = round_half_up(Fraction(3 * burn, 2)) - burn
        hurt(game, actor, through_ward(game, actor, Formula(extra)), "burning")
