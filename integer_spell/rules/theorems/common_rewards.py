"""The rewards that ordinary theorems share."""

from fractions import Fraction
from math import log2

from msgspec.structs import replace

from integer_spell.arithmetic.conditions import digits_of, unmet_by
from integer_spell.rules.engine.casting import gaining
from integer_spell.rules.engine.focus import half_focus
from integer_spell.rules.engine.hits import Force, Hit
from integer_spell.rules.engine.holding import give_power
from integer_spell.rules.engine.vitals import change_hp
from integer_spell.rules.formula import Formula, as_float, round_half_up
from integer_spell.rules.state.events.battle import WardHeld
from integer_spell.rules.state.units import Unit
from integer_spell.rules.theorems.reward import Landed, Proof, Reward, echo, first_standing, others_beside

# Anything that is counted for each digit stops here.
_MOST_COUNTED = 3
# By one who aims for the theorem beside others.
_USUALLY_COUNTED = 1.7


class Times(Reward):
    """The spell is `amount` times as large."""

    def factor(self, proof: Proof) -> Fraction:
        return proof.amount


class PerDigit(Reward):
    """It is larger by `amount` for each time that the rolled digit appears."""

    needs = ("amount", "rolls")
    reads_integer = True

    def factor(self, proof: Proof) -> Fraction:
        return 1 + proof.amount * min(_MOST_COUNTED, digits_of(proof.integer).count(proof.theorem.number))

    def worth(self, proof: Proof) -> float:
        return float(self.factor(proof)) if proof.integer else 1 + _USUALLY_COUNTED * as_float(proof.amount)


class Grow(Reward):
    """It is `amount` times as large, and `amount2` more for each earlier use of at least half focus."""

    needs = ("amount", "amount2")

    def factor(self, proof: Proof) -> Fraction:
        return proof.amount + (proof.row.amount2 or 0) * proof.theorem.uses

    def after(self, proof: Proof, landed: Landed) -> None:
        context, party = proof.context, proof.context.run.party
        in_earnest = (
            landed.force.strength >= half_focus(context, proof.caster) and "damage" in landed.force.traits
        )
        if in_earnest and landed.target.side == "monsters" and context.battle.rewarding:
            party.theorems = tuple(
                replace(held, uses=min(held.uses + 1, context.tuning.most_growth))
                if held.id == proof.row.id
                else held
                for held in party.theorems
            )

    def worth(self, proof: Proof) -> float:
        return float(self.factor(proof) + 8 * (proof.row.amount2 or 0))


class Pierce(Times):
    """It is `amount` times as large, and ignores resistances."""

    def shape(self, proof: Proof, force: Force, target: Unit) -> Force:
        return replace(force, pierces=True)


class Add(Times):
    """It is `amount` times as large, and gains the element or trait `gives`."""

    needs = ("amount", "gives")

    def shape(self, proof: Proof, force: Force, target: Unit) -> Force:
        gives = proof.row.gives
        # Nobody wants poison in a heal.
        if gives in (*force.elements, *force.traits) or target.side == proof.caster.side:
            return force
        return gaining(force, gives)

    def worth(self, proof: Proof) -> float:
        return float(proof.amount) + 0.15


class Echo(Reward):
    """It is cast again at the share `amount` of its strength, at the next if its target has fallen."""

    def after(self, proof: Proof, landed: Landed) -> None:
        target = first_standing(proof, landed.target)
        if target and (target is landed.target or landed.target.side == "monsters"):
            echo(proof, target, landed, proof.amount)

    def worth(self, proof: Proof) -> float:
        return 1 + as_float(proof.amount)


class Spread(Reward):
    """It also hits the rest of its target's side, at the share `amount`, unless a ward keeps it off."""

    reaches_others = True

    def reaches(self, unit: Unit, target: Unit) -> bool:
        return True

    def after(self, proof: Proof, landed: Landed) -> None:
        for unit in others_beside(proof, landed.target):
            if not self.reaches(unit, landed.target):
                continue
            # Otherwise a large enough spell would clear a band without answering any of its wards.
            if unit.ward and (unmet := unmet_by(unit.ward, integer := landed.force.integer or 0)):
                proof.context.emit(WardHeld(unit.id, integer, unmet))
            else:
                echo(proof, unit, landed, proof.amount)

    def worth(self, proof: Proof) -> float:
        return 1 + 0.7 * float(proof.amount)


class WholeRank(Spread):
    """The same, for its target's rank alone."""

    keeps_to_rank = True

    def reaches(self, unit: Unit, target: Unit) -> bool:
        return unit.rank == target.rank

    def worth(self, proof: Proof) -> float:
        return 1 + 0.35 * float(proof.amount)


class GiveBack(Reward):
    """The caster gets the share `amount` of its strength back as MP."""

    suits_guard = True

    def refund(self, proof: Proof) -> Fraction:
        return proof.amount

    def worth(self, proof: Proof) -> float:
        return 1 + 0.9 * float(proof.amount)


class Focus(Reward):
    """It lands at once up to `amount` times the caster's focus."""

    def focus(self, proof: Proof) -> Fraction:
        return proof.amount

    def worth(self, proof: Proof) -> float:
        return 1 + 0.3 * log2(max(1.0, float(proof.amount)))


class HealPartner(Reward):
    """The caster's partner, or else the caster, heals by the share `amount` of its strength."""

    suits_guard = True

    def after(self, proof: Proof, landed: Landed) -> None:
        patient = next(iter(others_beside(proof, proof.caster)), proof.caster)
        if not patient.down and patient.hp < patient.max_hp:
            amount = Formula(round_half_up(landed.force.strength * proof.amount))
            change_hp(proof.context, Hit("echo", patient, amount, proof.caster, healing=True))

    def worth(self, proof: Proof) -> float:
        return 1 + 0.35 * float(proof.amount)


class Afflict(Reward):
    """A foe that it hits gains the status `gives`, whatever its will."""

    needs = ("gives",)

    def after(self, proof: Proof, landed: Landed) -> None:
        if landed.target.side != proof.caster.side:
            give_power(proof.context, proof.caster, landed.target, proof.context.powers[proof.row.gives])

    def worth(self, proof: Proof) -> float:
        return 1.4


class Bless(Afflict):
    """The caster gains the status `gives`."""

    suits_guard = True

    def after(self, proof: Proof, landed: Landed) -> None:
        give_power(proof.context, proof.caster, proof.caster, proof.context.powers[proof.row.gives])
