"""Chants: spells above their caster's focus, which are paid for on one turn and land on the next."""

from msgspec.structs import replace

from integer_spell.rules.battle.orders import Order
from integer_spell.rules.engine.casting import Casting
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.counters import break_chant
from integer_spell.rules.engine.questions import forbidding, react
from integer_spell.rules.engine.targets import spell_targets
from integer_spell.rules.engine.vitals import change_mp
from integer_spell.rules.state.commands import Cast
from integer_spell.rules.state.events.battle import ChantBegun
from integer_spell.rules.state.units import Chant, Unit
from integer_spell.rules.theorems.proving import proofs_of


def begin_chant(context: Context, caster: Unit, casting: Casting, target: Unit) -> None:
    react(context, caster, "on_act")
    proofs = casting.proofs or ()
    unbreakable = any(reward.keeps_chant for reward, _ in proofs_of(context, caster, proofs, casting.integer))
    caster.chant = Chant(
        casting.integer, casting.strength, casting.cost, target.id, proofs, casting.kept, unbreakable
    )
    context.emit(ChantBegun(caster.id, caster.chant))
    change_mp(context, caster, -casting.cost, "spell")
    for monster in context.standing("monsters") if caster.side == "party" else ():
        react(context, monster, "on_chant", caster, casting.integer)


def finish_chant(context: Context, caster: Unit, chant: Chant) -> Order:
    """The spell as an order that costs nothing more."""
    caster.chant = None
    target, legal = context.unit(chant.target) or caster, spell_targets(context, caster, chant.integer)
    cast = Cast(chant.strength, target.id, entry=str(chant.integer))
    return Order(
        cast,
        caster,
        target,
        legal,
        Casting(chant.integer, chant.strength, 0, chant.kept, chant.proofs, chant.integer),
    )


def settle_chants(context: Context) -> None:
    """Break those whose casters cannot keep them up, and pass on those whose targets have fallen."""
    for unit in context.units:
        if unit.chant is None:
            continue
        target = context.unit(unit.chant.target)
        if unit.down or (forbidding(context, unit, "chant") and not unit.chant.unbreakable):
            break_chant(context, unit)
        # One of the pair who falls still needs the heal that the other is chanting.
        elif target and target.down and not (unit.side == target.side == "party"):
            unit.chant = replace(
                unit.chant, target=min(context.standing(target.side), key=lambda each: each.rank).id
            )
            context.emit(ChantBegun(unit.id, unit.chant, passed=True))
