"""Corpses, and the death records that keep them for later generations."""

from typing import Annotated

from msgspec import Meta, Struct

from integer_spell.rules.state.plan import FloorPlan, PlanCell
from integer_spell.rules.state.spellbook import Spellbook
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import YOUNG, Age, HeroName
from integer_spell.rules.vocabulary import Count, GearSlot, Integer, Look, Positive, Role, Temperament

LONGEST_LAST_WORDS = 200
# In a pack. No id can be spelt so.
INK = "(ink)"
ShortText = Annotated[str, Meta(max_length=100)]


class Blow(Struct, frozen=True, omit_defaults=True):
    """A loss of HP in battle. `source` and `target` are tags; `source` is empty for a status."""

    round: Count  # 0 for a spell from the floor that opens the battle.
    source: ShortText
    target: ShortText
    amount: Integer
    integer: Integer | None = None
    status: ShortText | None = None


class Corpse(Struct, kw_only=True):
    id: ShortText
    name: HeroName
    role: Role
    look: Look
    age: Age = YOUNG
    temperament: Temperament
    generation: Positive
    level: Positive
    cell: PlanCell
    hp: Annotated[int, Meta(ge=-(10**15), le=0)]
    gear: dict[GearSlot, ShortText]
    book: Spellbook
    # The id of the monster that is held to blame, and the blow that felled them.
    killer: ShortText
    last_blow: Blow | None = None
    last_words: Annotated[str, Meta(max_length=LONGEST_LAST_WORDS)] = ""
    # Whether all that may be taken has been, and how many things that is so far.
    looted: bool = False
    taken: Count = 0
    # Items, spare armaments and ingredients by id, and INK.
    pack: Annotated[dict[ShortText, Positive], Meta(max_length=1000)] = {}
    theorems: Annotated[tuple[Theorem, ...], Meta(max_length=100)] = ()
    avenged: bool = False
    # Dead before their run's last battle ended, and so beyond raising in any generation.
    lost: bool = False

    @property
    def run_id(self) -> str:
        return self.id.rpartition("-")[0]


class DeathRecord(Struct, kw_only=True):
    """There is at most one for each depth of each dungeon."""

    dungeon: ShortText
    depth: Positive
    plan: FloorPlan
    corpses: list[Corpse]
