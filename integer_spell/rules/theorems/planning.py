"""Chooses theorems to aim for, and finds integers that meet them, for the apprentice and the bots."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from integer_spell.arithmetic.conditions import Condition
from integer_spell.arithmetic.sieve import BLOCKS
from integer_spell.rules.engine.context import Context
from integer_spell.rules.formula import Factor, Formula
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import Hero, Unit
from integer_spell.rules.theorems.conditions import CHAIN, HAS_EFFECT, Moment, Need, need_of
from integer_spell.rules.theorems.proving import Prover, boost_of, boosts_of, proofs_of, theorems_of
from integer_spell.rules.theorems.reward import Proof, Reward
from integer_spell.rules.theorems.search import integers_for, requirement_of
from integer_spell.rules.theorems.table import REWARDS
from integer_spell.rules.vocabulary import Effect

# Only the blocks below 65,536 are searched for a mere idea, and a need's own test is tried this often.
_NEAR_BLOCKS, _TESTED = BLOCKS[:3], 300


def worth_of(context: Context, caster: Unit, theorems: Iterable[Theorem], integer: int) -> float:
    """Of meeting them all, as a rough multiplier, less their prices."""
    worth = 1.0
    for reward, proof in proofs_of(context, caster, theorems, integer):
        mp, hp = proof.row.mp_price, proof.row.hp_price
        worth *= reward.worth(proof) * float(boost_of(proof)) / (1 + float(mp) + float(hp) if mp or hp else 1)
    return worth


class Payoff(NamedTuple):
    """What the theorems that a spell meets come to."""

    proofs: list[tuple[Reward, Proof]]
    boosts: tuple[Factor, ...]
    multiplier: float
    worth: float


class Planner:
    """Weighs many spells for one caster while nothing changes. Most meet the same few sets of theorems."""

    def __init__(self, context: Context, caster: Hero) -> None:
        self._context, self._caster, rows = context, caster, context.content.theorems
        held = theorems_of(context, caster)
        self._reading = {each for each in held if REWARDS[rows[each.id].reward].reads_integer}
        self._provers: dict[tuple[object, ...], Prover] = {}
        self._payoff = cache(self._reckon)

    def payoff(
        self,
        integer: int,
        foe: Unit,
        strength: int = 0,
        chanted: bool = False,
        kept: Effect = "",
        adopted: bool = False,
    ) -> Payoff:
        if (key := (foe.id, strength, chanted, kept, adopted)) not in self._provers:
            moment = Moment(self._context, self._caster, foe, strength, chanted, kept, adopted)
            self._provers[key] = Prover(moment)
        met = self._provers[key].met_by(integer)
        return self._payoff(met, 0 if self._reading.isdisjoint(met) else integer)

    def _reckon(self, met: tuple[Theorem, ...], integer: int) -> Payoff:
        proofs = proofs_of(self._context, self._caster, met, integer)
        boosts, worth = boosts_of(proofs), worth_of(self._context, self._caster, met, integer)
        return Payoff(proofs, boosts, float(Formula(1, boosts).exact), worth)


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
        found = next(iter(_nearest((*needs, need), 1)), None)
        # An even integer heals, unless it is one that was asked for or a theorem makes something of it.
        if found is not None and (found % 2 or rows[theorem.id].reward == "goldbach" or _are_even(needs)):
            needs.append(need)
    return list(_nearest(tuple(needs), how_many)) if needs else []


def _nearest(needs: tuple[Need, ...], how_many: int) -> tuple[int, ...]:
    # A need's own test looks at the run, so its answers do not keep.
    return (_search if any(need.test for need in needs) else _remembered_search)(needs, how_many)


def _search(needs: tuple[Need, ...], how_many: int) -> tuple[int, ...]:
    return tuple(islice(integers_for(needs, _NEAR_BLOCKS, _TESTED), how_many))


_remembered_search = lru_cache(maxsize=512)(_search)


def _are_even(needs: Sequence[Need]) -> bool:
    return Condition("odd") not in requirement_of(needs)
