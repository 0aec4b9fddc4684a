"""What a mechanic can be asked, and what it can react to. `questions.py` does the asking."""

from collections.abc import Callable, Collection, Iterable, Sequence
from enum import IntEnum
from fractions import Fraction
from typing import Any, ClassVar, Literal, Protocol, TypeVar, get_args

from msgspec import Struct

from integer_spell.arithmetic.conditions import Requirement
from integer_spell.rules.dice import Dice
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.hits import Hit
from integer_spell.rules.engine.powers import Power
from integer_spell.rules.formula import Formula
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import Held, Unit
from integer_spell.rules.tables.powers import PowerKind
from integer_spell.rules.vocabulary import Element, Trait

Hook = Literal[
    "ability", "price", "resistance", "size_dealt", "size_received", "damage_taken", "hit_chance",
    "forbids", "shields", "stops_turn", "aim", "read", "traits", "intercepts", "prey", "verdict",
    "intends", "silences",
    "on_round", "on_tick", "on_turn", "on_act", "on_attacked", "on_hit", "on_expired",
    "after_struggle", "after_action", "after_spell", "on_cast", "on_chant", "on_downed", "on_turn_end",
    "on_phase",
]  # fmt: skip
# Aiming at anyone but oneself, helping the master out of turn, and keeping up a chant.
Conduct = Literal["aim_at_others", "rescue", "chant"]
# For the pair.
Verdict = Literal["good", "bad"]
Method = TypeVar("Method", bound=Callable[..., Any])


class Stage(IntEnum):
    """Earlier stages answer first. Where the first answer settles the matter, that is its precedence."""

    SET = 0
    ADD = 1
    MULTIPLY = 2
    CAP = 3


def at(stage: Stage) -> Callable[[Method], Method]:
    """Gives a hook its stage. Without one, it is ADD."""

    def staged(method: Method) -> Method:
        method.__dict__["stage"] = stage
        return method

    return staged


class Deed(Protocol):
    """A change that a reaction asks for. `deeds.py` has them all."""

    def do(self, context: Context) -> object: ...


Deeds = Iterable[Deed]


class Active(Struct, frozen=True):
    """A power as one unit holds it now. Every hook is handed this."""

    context: Context
    bearer: Unit
    power: Power
    held: Held
    mechanic: "Mechanic"


class Mechanic:
    """Has no state: a subclass overrides only the hooks that it has something to say in."""

    # The columns that a row must fill in to use it.
    needs: ClassVar[tuple[str, ...]] = ()
    # The reason that a command is refused with, when `forbids` is true of it.
    refusal: ClassVar[str] = "not_now"
    # What a row may say in its column `how`.
    ways: ClassVar[Collection[str]] = ()
    # The kind that its rows must be of, if it is for one kind alone.
    kind: ClassVar[PowerKind | None] = None
    # Whether it makes the player think about which integer to cast.
    is_puzzle: ClassVar[bool] = False
    stages: ClassVar[dict[str, Stage]] = {}

    def __init_subclass__(cls) -> None:
        overridden = [hook for hook in get_args(Hook) if getattr(cls, hook) is not getattr(Mechanic, hook)]
        cls.stages = {hook: getattr(getattr(cls, hook), "stage", Stage.ADD) for hook in overridden}

    # Questions. They change nothing, and each is given the answer so far.

    def ability(self, active: Active, ability: Fraction) -> Fraction:
        return ability

    def price(self, active: Active, price: Fraction) -> Fraction:
        """The MP that the bearer pays for a spell."""
        return price

    def resistance(self, active: Active, total: Fraction, element: Element, healing: bool) -> Fraction:
        return total

    def size_dealt(self, active: Active, size: Formula, hit: Hit) -> Formula:
        """The bearer is the source of a hit, which may be a heal."""
        return size

    def size_received(self, active: Active, size: Formula, hit: Hit) -> Formula:
        """The bearer is its target. A chain is built on the size that these two give."""
        return size

    def damage_taken(self, active: Active, damage: Formula, hit: Hit) -> Formula:
        """What gets through of that size. A burn is a share of this, as it stands before stage CAP."""
        return damage

    def hit_chance(self, active: Active, chance: Fraction) -> Fraction:
        """Of the bearer's actions against opponents."""
        return chance

    def forbids(self, active: Active, conduct: Conduct) -> bool:
        return False

    def shields(self, active: Active, source: Unit) -> bool:
        """Whether it keeps off every status that `source` gives."""
        return False

    def stops_turn(self, active: Active) -> bool:
        return False

    def aim(self, active: Active, legal: Sequence[Unit], traits: Sequence[Trait]) -> Unit | None:
        """Where the bearer's action goes instead, if anywhere. The only question that may roll the dice."""
        return None

    def read(self, active: Active, integer: int, target: Unit) -> int:
        """What becomes of an integer that the pair cast at `target`, who is on the bearer's side."""
        return integer

    def traits(self, active: Active, traits: tuple[Trait, ...], hit: Hit) -> tuple[Trait, ...]:
        """Those of a spell that is about to land on the bearer."""
        return traits

    def intercepts(self, active: Active, target: Unit) -> bool:
        """Whether the bearer takes what the pair aim at that ally."""
        return False

    def prey(self, active: Active) -> int | None:
        """The hero at whom the bearer's attacks are aimed, if it has its mind on one."""
        return None

    def intends(self, active: Active, integer: int, dice: Dice) -> int:
        """The integer of a spell that the bearer is about to announce against the pair."""
        return integer

    def silences(self, active: Active, round_: int) -> Theorem | None:
        """The theorem of the pair's that nothing meets in that round."""
        return None

    def verdict(self, active: Active, integer: int) -> Verdict | None:
        """Whether a spell that lands on the bearer as that integer would wake it, and for better or worse."""
        return None

    def integers_to_try(self, active: Active) -> Iterable[int]:
        """Where to look for an integer with a good verdict, the plainest first."""
        return range(3, 1000, 2)

    def requirement(self, active: Active) -> Requirement:
        """What any such integer must meet, as far as the sieve can be told."""
        return ()

    # Reactions. They may roll the dice, and change the run only through the deeds that they give.

    def on_round(self, active: Active) -> Deeds:
        """A round is about to start."""
        return ()

    def on_tick(self, active: Active) -> Deeds:
        """The bearer's turn starts, or outside battle the steps that count as one have passed."""
        return ()

    def on_turn(self, active: Active) -> Deeds:
        """In battle, after every `on_tick` and before `stops_turn` is asked."""
        return ()

    def on_act(self, active: Active) -> Deeds:
        """The bearer is about to act."""
        return ()

    def on_attacked(self, active: Active) -> Deeds:
        """A struggle or a damaging force is aimed at the bearer, whether or not it lands."""
        return ()

    def on_hit(self, active: Active, hit: Hit) -> Deeds:
        """A hit on the bearer has been sized, and is about to change its HP."""
        return ()

    def on_expired(self, active: Active) -> Deeds:
        """Its turns have run out."""
        return ()

    def after_struggle(self, active: Active, target: Unit) -> Deeds:
        """The bearer's blow has landed."""
        return ()

    def after_action(self, active: Active, elements: Sequence[Element]) -> Deeds:
        """The bearer has used these elements. Asked of the powers that it held before it did."""
        return ()

    def after_spell(self, active: Active, hit: Hit) -> Deeds:
        """A spell of the pair's has landed on the bearer, which may have fallen to it."""
        return ()

    def on_cast(self, active: Active, caster: Unit, integer: int) -> Deeds:
        """One of the pair has cast a spell at anyone."""
        return ()

    def on_chant(self, active: Active, caster: Unit, integer: int) -> Deeds:
        """One of the pair has begun a chant."""
        return ()

    def on_downed(self, active: Active, fallen: Unit) -> Deeds:
        """A monster has fallen, which may be the bearer."""
        return ()

    def on_turn_end(self, active: Active) -> Deeds:
        """The bearer's turn is over, taken or lost."""
        return ()

    def on_phase(self, active: Active) -> Deeds:
        """The bearer has entered its next phase."""
        return ()
