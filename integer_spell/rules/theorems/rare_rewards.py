"""The rewards that bend a rule."""

from fractions import Fraction

from msgspec.structs import replace

from integer_spell.arithmetic.entry import HIGHEST, LOWEST
from integer_spell.arithmetic.primes import is_prime
from integer_spell.rules.engine.hits import Force, Hit
from integer_spell.rules.engine.vitals import change_hp
from integer_spell.rules.formula import Formula, as_float, round_half_up
from integer_spell.rules.state.units import Unit
from integer_spell.rules.tables.theorems import TheoremRow
from integer_spell.rules.theorems.common_rewards import Times
from integer_spell.rules.theorems.reward import Landed, Proof, Reward, echo, first_standing, others_beside

_LEAST_SUM_OF_ODD_PRIMES = 6


def _signed_like(size: int, integer: int) -> int:
    return -size if integer < 0 else size


class Collatz(Reward):
    """The spell also casts 3n + 1 on its caster, at the share `amount`. After an odd n that is a heal."""

    def after(self, proof: Proof, landed: Landed) -> None:
        if LOWEST <= (following := 3 * proof.integer + 1) <= HIGHEST:
            echo(
                proof,
                proof.caster,
                landed._replace(force=replace(landed.force, boosts=())),
                proof.amount,
                following,
            )

    def worth(self, proof: Proof) -> float:
        return 1 + 0.6 * float(proof.amount)


class Goldbach(Reward):
    """An even spell at a foe lands as two odd primes that add up to it, each at the share `amount`."""

    arms_evens = True
    reads_integer = True

    def _primes(self, proof: Proof, target: Unit) -> tuple[int, ...]:
        size = abs(proof.integer)
        if target.side == proof.caster.side or size % 2 or size < _LEAST_SUM_OF_ODD_PRIMES:
            return ()
        # Goldbach's conjecture has been checked far past the odd numbers that this will try.
        small = next((p for p in range(3, 20_000, 2) if is_prime(p) and is_prime(size - p)), None)
        return () if small is None else (small, size - small)

    def shape(self, proof: Proof, force: Force, target: Unit) -> Force:
        spared = tuple(trait for trait in force.traits if trait != "heal")
        return replace(force, traits=spared) if self._primes(proof, target) else force

    def after(self, proof: Proof, landed: Landed) -> None:
        for prime in self._primes(proof, landed.target) if "damage" not in landed.force.traits else ():
            if target := first_standing(proof, landed.target):
                echo(proof, target, landed, proof.amount, _signed_like(prime, proof.integer))

    def worth(self, proof: Proof) -> float:
        return 2 * float(proof.amount)


class Twin(Reward):
    """A prime also casts its twin, at the share `amount`."""

    def after(self, proof: Proof, landed: Landed) -> None:
        size = abs(proof.integer)
        twin = next((n for n in (size + 2, size - 2) if n <= HIGHEST and is_prime(n)), None)
        if twin is not None:
            echo(proof, landed.target, landed, proof.amount, _signed_like(twin, proof.integer))

    def worth(self, proof: Proof) -> float:
        return 1 + as_float(proof.amount)


class Conjugate(Reward):
    """The spell also casts its negative, at the share `amount`."""

    def after(self, proof: Proof, landed: Landed) -> None:
        # The negative of an even spell would heal the foe that a theorem has turned it against.
        undoes = landed.target.side != proof.caster.side and proof.integer % 2 == 0
        if -proof.integer <= HIGHEST and not undoes:
            echo(proof, landed.target, landed, proof.amount, -proof.integer)

    def worth(self, proof: Proof) -> float:
        return 1 + as_float(proof.amount)


class Unbroken(Times):
    """A chant is `amount` times as large, and only its caster's fall can break it."""

    keeps_chant = True


class Overflow(Reward):
    """The share `amount` of the damage that a fallen foe did not need goes on to the next."""

    reaches_others = True

    def carries_over(self, proof: Proof) -> Fraction:
        return proof.amount

    def after(self, proof: Proof, landed: Landed) -> None:
        fallen = landed.target
        while (
            fallen.side == "monsters"
            and fallen.hp < 0 < landed.hp_before
            and (rest := others_beside(proof, fallen))
        ):
            excess = Formula(round_half_up(-fallen.hp * proof.amount))
            fallen = rest[0]
            change_hp(proof.context, Hit("echo", fallen, excess, proof.caster))

    def worth(self, proof: Proof) -> float:
        return 1 + 0.45 * as_float(proof.amount)


class TurnBack(Reward):
    """A spell that is countered lands on its own caster, at `amount` times its strength, if it is odd."""

    def after(self, proof: Proof, landed: Landed) -> None:
        if landed.countered and landed.countered[0] % 2:
            integer, strength = landed.countered
            echo(
                proof,
                landed.target,
                landed._replace(force=replace(landed.force, strength=strength)),
                proof.amount,
                integer,
            )

    def worth(self, proof: Proof) -> float:
        return 1 + float(proof.amount) / 2


class Swift(Times):
    """The spell is `amount` times as large, and takes no turn if it breaks a ward."""

    keeps_turn_on_break = True

    def worth(self, proof: Proof) -> float:
        return float(proof.amount) + 1


class Places(Reward):
    """There is room for `amount` more theorems, of which it takes one itself."""

    def places(self, row: TheoremRow) -> int:
        return int(row.amount or 0)
