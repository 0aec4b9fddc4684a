"""Chooses theorems to aim for, and finds integers that meet them, for the apprentice and the bots."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

from integer_spell.arithmetic.conditions import Condition
from integer_spell.arithmetic.sieve import BLOCKS
from integer_spell.rules.engine.context import Context
from integer_spell.rules.formula import Factor, Formula, as_float
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import Hero, Unit
from integer_spell.rules.theorems.conditions import ANY, CHAIN, HAS_EFFECT, Moment, Need, need_of
from integer_spell.rules.theorems.proving import Prover, boost_of, boosts_of, proofs_of, theorems_of
from integer_spell.rules.theorems.reward import Proof, Reward
from integer_spell.rules.theorems.search import integers_for, other_than, requirement_of
from integer_spell.rules.theorems.table import REWARDS
from integer_spell.rules.vocabulary import Effect

# Only the blocks below 65,536 are searched for a mere idea, and a need's own test is tried this often.
_NEAR_BLOCKS, _TESTED = BLOCKS[:3], 300
# The last holds all that are tried, of both signs.
_BATCHES = (1, 12, 96, 2 * _TESTED)


def worth_of(context: Context, caster: Unit, theorems: Iterable[Theorem], integer: int) -> float:
    """Of meeting them all, as a rough multiplier, less their prices."""
    return _worth_of_proofs(proofs_of(context, caster, theorems, integer))


def _worth_of_proofs(proofs: Iterable[tuple[Reward, Proof]]) -> float:
    worth = 1.0
    for reward, proof in proofs:
        prices = as_float(proof.row.mp_price) + as_float(proof.row.hp_price)
        worth *= reward.worth(proof) * as_float(boost_of(proof)) / (1 + prices)
    return worth


class Aim(NamedTuple):
    theorem: Theorem
    need: Need
    worth: float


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
        self.held = theorems_of(context, caster)
        self._reading = {each for each in self.held if REWARDS[rows[each.id].reward].reads_integer}
        self._provers: dict[tuple[object, ...], Prover] = {}
        self._payoffs: dict[tuple[tuple[Theorem, ...], int], Payoff] = {}
        self._aims: dict[int, list[Aim]] = {}

    @cached_property
    def _ranked(self) -> list[tuple[Theorem, float]]:
        worths = ((each, self._share_of(each, 0).worth) for each in self.held)
        return sorted(worths, key=lambda pair: -pair[1])

    def aims(self, foe: Unit) -> list[Aim]:
        """The theorems that the choice of an integer can meet at that foe, the best first."""
        if foe.id not in self._aims:
            moment = Moment(self._context, self._caster, foe)
            needs = ((each, need_of(moment, each), worth) for each, worth in self._ranked)
            self._aims[foe.id] = [
                Aim(each, need, worth) for each, need, worth in needs if need and need != ANY
            ]
        return self._aims[foe.id]

    def integers_to_aim_for(
        self, foe: Unit, given: Sequence[Need], most_needs: int, how_many: int = 1
    ) -> list[int]:
        """Those that meet the given needs, and with them the best theorems that can be added one by one.

        None is familiar to the band.
        """
        needs, rows = list(given), self._context.content.theorems
        fresh = other_than(self._context.battle.familiar)
        for theorem, need, _ in self.aims(foe):
            row = rows[theorem.id]
            if len(needs) >= most_needs or row.when in (HAS_EFFECT, CHAIN):
                continue
            found = next(iter(_nearest((*needs, need, *fresh), 1)), None)
            # An even integer heals, unless it is one that was asked for or a theorem makes something of it.
            if found is not None and (found % 2 or REWARDS[row.reward].arms_evens or _are_even(needs)):
                needs.append(need)
        return list(_nearest((*needs, *fresh), how_many)) if needs else []

    def payoff(
        self,
        integer: int,
        foe: Unit,
        strength: int = 0,
        chanted: bool = False,
        kept: Effect = "",
        adopted: bool = False,
    ) -> Payoff:
        if (prover := self._provers.get(key := (foe.id, strength, chanted, kept, adopted))) is None:
            moment = Moment(self._context, self._caster, foe, strength, chanted, kept, adopted)
            prover = self._provers[key] = Prover(moment, self.held)
        met = prover.met_by(integer)
        alike = met, 0 if self._reading.isdisjoint(met) else integer
        if (payoff := self._payoffs.get(alike)) is None:
            proofs, worth = [], 1.0
            boosts: tuple[Factor, ...] = ()
            for theorem in met:
                share = self._share_of(theorem, integer if theorem in self._reading else 0)
                proofs += share.proofs
                boosts += share.boosts
                worth *= share.worth
            payoff = self._payoffs[alike] = Payoff(proofs, boosts, Formula(1, boosts).rough, worth)
        return payoff

    def _share_of(self, theorem: Theorem, integer: int) -> Payoff:
        """That of one theorem alone, which is the same in every set that it is met in."""
        if (share := self._payoffs.get(key := ((theorem,), integer))) is None:
            proofs = proofs_of(self._context, self._caster, *key)
            boosts = boosts_of(proofs)
            share = Payoff(proofs, boosts, Formula(1, boosts).rough, _worth_of_proofs(proofs))
            self._payoffs[key] = share
        return share


def _nearest(needs: tuple[Need, ...], how_many: int) -> tuple[int, ...]:
    # A need's own test looks at the run, so only what the sieve says is kept. The first few nearly always do.
    tests = [need.test for need in needs if need.test]
    untested = tuple(need._replace(test=None) if need.test else need for need in needs)
    untested = tuple(need for need in untested if need != ANY)
    for count in (each for each in _BATCHES if each >= how_many):
        found: Iterable[int] = (first := _sieved(untested, count))
        for test in tests:
            found = filter(test, found)
        found = tuple(islice(found, how_many))
        if len(found) == how_many or len(first) < count:
            break
    return tuple(found)


@lru_cache(maxsize=1024)
def _sieved(needs: tuple[Need, ...], how_many: int) -> tuple[int, ...]:
    return tuple(islice(integers_for(needs, _NEAR_BLOCKS, _TESTED), how_many))


def _are_even(needs: Sequence[Need]) -> bool:
    return Condition("odd") not in requirement_of(needs)
