"""Events of spells, items, statuses and the spellbook. Units are named by id."""

from typing import Literal

from integer_spell.rules.formula import Formula
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.vocabulary import Effect, Element

# "spell", "struggle", "item", "inscription", "echo", "chain", "vampire", "price", "spikes", "recovery",
# or the id of a power.
HpCause = str
MpCause = Literal["spell", "flee", "item", "chain", "drain", "refund", "phase", "nature", "theorem", "guard"]
# "thawed" is by gaining a status that ends it.
Ending = Literal["time", "dispel", "purify", "woke", "thawed", "cured"]


class SpellCast(Event, frozen=True):
    """`elements` are those of this cast, after any random roll. `target` is None unless it is a unit.

    `cost` is 0 for a chant, which was paid for when it began, and for a reflection.
    """

    caster: int
    target: int | None
    integer: int
    strength: int
    cost: int
    elements: tuple[Element, ...]


class ItemUsed(Event, frozen=True):
    user: int
    target: int
    item: str


class Wasted(Event, frozen=True):
    """Something that does not heal reached one who is down."""

    target: int


class HpChanged(Event, frozen=True):
    """`change` is negative for damage. A heal's may fall short of its formula, at full HP."""

    unit: int
    change: int
    hp: int
    healing: bool
    cause: HpCause
    formula: Formula
    elements: tuple[Element, ...] = ()


class MpChanged(Event, frozen=True):
    unit: int
    change: int
    mp: int
    cause: MpCause


class Downed(Event, frozen=True):
    unit: int


class Raised(Event, frozen=True):
    unit: int


class StatusGained(Event, frozen=True):
    unit: int
    status: str
    turns: int


class StatusResisted(Event, frozen=True):
    unit: int
    status: str
    why: Literal["will", "ward", "immune"]


class StatusEnded(Event, frozen=True):
    unit: int
    status: str
    why: Ending


# Reading a corpse can make 50,000 of these and of PageWritten, which `gc=False` spares the garbage collector.
class Discovered(Event, frozen=True, gc=False):
    integer: int
    effects: tuple[Effect, ...]


class Hinted(Event, frozen=True):
    integer: int
    effects: tuple[Effect, ...]
    source: Literal["monster", "sign", "page"]


class PageWritten(Event, frozen=True, gc=False):
    """Follows every change to a page of the notebook."""

    integer: int


class SlotChanged(Event, frozen=True):
    slot: int


class Synthesised(Event, frozen=True):
    integer: int
