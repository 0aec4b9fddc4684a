"""Chooses theorems to aim for, and finds integers that meet them, for the apprentice and the bots."""

from collections.abc import Iterable, Sequence
from itertools import islice
from math import prod

from integer_spell.arithmetic.conditions import Condition
from integer_spell.arithmetic.sieve import BLOCKS
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import Unit
from integer_spell.rules.theorems.conditions import CHAIN, HAS_EFFECT, Moment, Need, need_of
from integer_spell.rules.theorems.proving import boost_of, proofs_of, theorems_of
from integer_spell.rules.theorems.search import integers_for, requirement_of

# Only the blocks below 65,536 are searched for a mere idea, and a need's own test is tried this often.
_NEAR_BLOCKS, _TESTED = BLOCKS[:3], 300


def worth_of(context: Context, caster: Unit, theorems: Iterable[Theorem], integer: int) -> float:
    """Of meeting them all, as a rough multiplier, less their prices."""
    proofs = proofs_of(context, caster, theorems, integer)
    return prod(
        reward.worth(proof) * float(boost_of(proof)) / float(1 + proof.row.mp_price + proof.row.hp_price)
        for reward, proof in proofs
    )


def integers_to_aim_for(
    moment: Moment, given: Sequence[Need], most_needs: int, how_many: int = 1
) -> list[int]:
    """Integers that meet the given needs, and with them the best theorems that can be added one by one."""
    context, caster = moment.context, moment.caster
    needs, rows = list(given), context.content.theorems
    ranked = sorted(theorems_of(context, caster), key=lambda each: -worth_of(context, caster, [each], 0))
    for theorem in ranked:
        need = need_of(moment, theorem) if rows[theorem.id].when not in (HAS_EFFECT, CHAIN) else None
        if len(needs) >= most_needs or need is None or need == Need():
            continue
        found = next(integers_for([*needs, need], _NEAR_BLOCKS, _TESTED), None)
        # An even integer heals, unless it is one that was asked for or a theorem makes something of it.
        if found is not None and (found % 2 or rows[theorem.id].reward == "goldbach" or _are_even(needs)):
            needs.append(need)
    return list(islice(integers_for(needs, _NEAR_BLOCKS, _TESTED), how_many)) if needs else []


def _are_even(needs: Sequence[Need]) -> bool:
    return Condition("odd") not in requirement_of(needs)
