"""What a theorem's reward can change about a spell, and do once it has landed."""

from fractions import Fraction
from typing import ClassVar, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.force import apply_force, roll_elements
from integer_spell.rules.engine.hits import Force
from integer_spell.rules.engine.notebook import discover
from integer_spell.rules.formula import as_float, round_half_up
from integer_spell.rules.state.events.theorems import SpellEchoed
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import Unit
from integer_spell.rules.tables.theorems import TheoremRow

_NONE, _ONE = Fraction(0), Fraction(1)


class Proof(Struct, frozen=True):
    """A theorem that a spell has met. Every hook of a reward is handed this."""

    context: Context
    caster: Unit
    row: TheoremRow
    theorem: Theorem
    integer: int

    @property
    def amount(self) -> Fraction:
        return _ONE if self.row.amount is None else self.row.amount


class Landed(NamedTuple):
    """A spell that has reached its target."""

    target: Unit
    force: Force
    # The target beforehand, and the spell of its own that this one has countered.
    hp_before: int = 0
    was_warded: bool = False
    countered: tuple[int, int] | None = None


class Reward:
    """Has no state: a subclass overrides only the hooks that it has something to say in."""

    # The columns that a row must fill in to use it.
    needs: ClassVar[tuple[str, ...]] = ("amount",)
    keeps_chant: ClassVar[bool] = False
    # Whether the spell takes no turn if it breaks a ward.
    keeps_turn_on_break: ClassVar[bool] = False
    # Whether it can be given for guarding, where there is no spell.
    suits_guard: ClassVar[bool] = False
    # Whether it can hit other foes than the target.
    reaches_others: ClassVar[bool] = False
    # Whether those must stand in the target's rank.
    keeps_to_rank: ClassVar[bool] = False
    # Whether it makes an attack of an even spell.
    arms_evens: ClassVar[bool] = False
    # Whether its `factor`, `shape` or `worth` looks at the integer.
    reads_integer: ClassVar[bool] = False

    def factor(self, proof: Proof) -> Fraction:
        """Of the spell's size."""
        return _ONE

    def focus(self, proof: Proof) -> Fraction:
        """The factor of the caster's focus, for this spell."""
        return _ONE

    def refund(self, proof: Proof) -> Fraction:
        """The share of the spell's strength that comes back as MP."""
        return _NONE

    def places(self, row: TheoremRow) -> int:
        """For further theorems, while it is held."""
        return 0

    def shape(self, proof: Proof, force: Force, target: Unit) -> Force:
        return force

    def after(self, proof: Proof, landed: Landed) -> None:
        """The spell has landed, or the caster has guarded, which counts as a spell at their focus."""

    def carries_over(self, proof: Proof) -> Fraction:
        """The share of needless damage that goes on to the next foe."""
        return _NONE

    def worth(self, proof: Proof) -> float:
        """Roughly, as a multiplier. The apprentice and the bots rank theorems by it."""
        return as_float(self.factor(proof))


def echo(proof: Proof, target: Unit, landed: Landed, share: Fraction, integer: int | None = None) -> None:
    """Cast the same spell again at a share of its strength, or with `integer` another, as multiplied."""
    context, force = proof.context, landed.force
    if proof.caster.down or target.down:
        return
    if integer is not None:
        magic = context.law.magic(integer)
        force = replace(
            force,
            elements=roll_elements(context, magic.elements, magic.traits),
            traits=magic.traits,
            integer=integer,
        )
    force = replace(force, cause="echo", strength=max(1, round_half_up(force.strength * share)))
    context.emit(
        SpellEchoed(
            proof.caster.id, target.id, proof.row.id, force.integer or 0, force.strength, force.elements
        )
    )
    apply_force(context, proof.caster, target, force)
    if integer is not None:
        discover(context, integer)


def others_beside(proof: Proof, target: Unit) -> list[Unit]:
    """The rest of the target's side, from the front."""
    return sorted(
        (unit for unit in proof.context.standing(target.side) if unit is not target),
        key=lambda unit: unit.rank,
    )


def first_standing(proof: Proof, target: Unit) -> Unit | None:
    """The target, or else the foremost of its side."""
    return next(iter(others_beside(proof, target)), None) if target.down else target
