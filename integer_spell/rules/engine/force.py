"""What a spell, an item or an inscription does when it reaches its target."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from integer_spell.rules.engine.aftereffects import afflict, bless, leave_wound, roll_element_statuses
from integer_spell.rules.engine.bestiary import note_elements
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.hits import Force, Hit
from integer_spell.rules.engine.holding import strip_statuses
from integer_spell.rules.engine.questions import react
from integer_spell.rules.engine.vitals import change_hp, change_mp
from integer_spell.rules.formula import Formula
from integer_spell.rules.state.events.magic import Wasted
from integer_spell.rules.state.units import Held, Unit
from integer_spell.rules.vocabulary import ELEMENTS, Element, Trait

_STRIPPING: tuple[Literal["dispel", "purify"], ...] = ("dispel", "purify")


class Landing(Struct, frozen=True):
    # Before any ward.
    size: int
    # The traits that an onlooker saw take effect.
    seen: list[Trait]


def roll_elements(
    context: Context, own: tuple[Element, ...], traits: tuple[Trait, ...]
) -> tuple[Element, ...]:
    if "random_elements" not in traits:
        return own
    chosen = context.dice.shuffled(ELEMENTS)[: context.dice.between(1, 3)]
    return tuple(element for element in ELEMENTS if element in chosen)


def apply_force(context: Context, actor: Unit, target: Unit, force: Force) -> Landing | None:
    """In the order of the rules: dispel and purify, HP, vampire, then statuses and resistance gains."""
    traits, size = force.traits, 0
    if target.down and "heal" not in traits:
        context.emit(Wasted(target.id))
        return None
    seen: list[Trait] = [how for how in _STRIPPING if how in traits and strip_statuses(context, target, how)]
    if target.side == "monsters" and ("damage" in traits or "heal" in traits):
        note_elements(context.run, target.tag, force.elements)
    hit = Hit(
        force.cause,
        target,
        Formula(force.strength, force.boosts),
        actor,
        force.elements,
        force.integer,
        pierces=force.pierces,
    )
    if "damage" in traits:
        react(context, target, "on_attacked")
        sized, loss = change_hp(context, hit)
        size = sized.size.result
        seen.append("damage")
        if "vampire" in traits and loss > 0:
            change_hp(
                context,
                Hit(
                    "vampire",
                    actor,
                    Formula(min(loss, force.strength) if force.boosts else loss),
                    healing=True,
                ),
            )
            seen.append("vampire")
        roll_element_statuses(context, actor, target, force, sized.uncapped)
    if "heal" in traits:
        size = change_hp(context, replace(hit, healing=True)).sized.size.result
        seen.append("heal")
    if force.mp:
        change_mp(context, target, force.mp, "item")
    leave_wound(context, actor, target, force.dot)
    seen += afflict(context, actor, target, traits, force.strength)
    seen += bless(context, actor, target, traits)
    return Landing(size, seen)


def backlash(context: Context, actor: Unit, elements: Sequence[Element], before: Sequence[Held]) -> None:
    """What an action's elements do to its actor, through the powers that it held `before` it."""
    if not actor.down:
        react(context, actor, "after_action", elements, among=before)
