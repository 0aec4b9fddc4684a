"""What every monster's nature shares."""

from fractions import Fraction

from msgspec.structs import replace

from integer_spell.rules.engine.deeds import ChangeHp, Remember, Wake
from integer_spell.rules.engine.hits import Hit
from integer_spell.rules.engine.mechanic import Active, Mechanic
from integer_spell.rules.formula import Formula, round_half_up
from integer_spell.rules.state.units import Unit


class Nature(Mechanic):
    kind = "nature"


def wake(active: Active) -> Wake:
    return Wake(active.bearer, active.power.id)


def remember(active: Active, *numbers: int) -> Remember:
    return Remember(active.bearer, replace(active.held, rolled=numbers))


def share_of(amount: int, share: Fraction) -> int:
    return max(1, round_half_up(amount * share))


def lash(active: Active, target: Unit, damage: int) -> ChangeHp:
    """Damage that the bearer's power does to a hero."""
    return ChangeHp(Hit(active.power.id, target, Formula(damage), active.bearer))


def integer_of_hit(hit: Hit) -> int | None:
    """If it is a spell of the pair's."""
    by_party = hit.source is not None and hit.source.side == "party"
    return hit.integer if by_party and hit.cause == "spell" else None
