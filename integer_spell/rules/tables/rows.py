"""The rows of the content tables. A field is a column; one with a default may be left out."""

from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta, Struct

from integer_spell.arithmetic.conditions import Requirement
from integer_spell.rules.vocabulary import (
    Behaviour,
    Bonus,
    Chance,
    Count,
    Element,
    GearSlot,
    Id,
    Integer,
    Language,
    MoveKind,
    Movement,
    Multiplier,
    Positive,
    Rank,
    RegionTheme,
    Resistance,
    Trait,
)

# The effects that every law gives a condition of its own. Sign, parity and 6 never do.
LawEffect = Literal[
    "heat", "cold", "confusion", "temptation", "vampire", "drowsiness", "sleep", "random_elements",
    "stun", "dispel", "purify", "poison",
]  # fmt: skip
# An integer, or an effect: the least integer that has it under the law in force.
MonsterSpell = Integer | Id
LONGEST_COOLDOWN = 8


class Named(Struct, frozen=True, kw_only=True):
    """A row that the player sees."""

    id: Id
    name_en: str
    name_ja: str = ""
    description_en: str = ""
    description_ja: str = ""

    def name_in(self, language: Language) -> str:
        return self.name_ja if language == "ja" and self.name_ja else self.name_en


class Resisting(Named, frozen=True, kw_only=True):
    heat: Resistance = Fraction(0)
    cold: Resistance = Fraction(0)
    light: Resistance = Fraction(0)
    dark: Resistance = Fraction(0)
    void: Resistance = Fraction(0)


class MonsterRow(Resisting, frozen=True, kw_only=True):
    """Stats are those of depth 1, and grow with depth."""

    region: str = ""
    kind: Literal["common", "beast", "boss"] = "common"
    weight: Count = 10
    hp: Positive
    mp: Count = 0
    ability: Positive
    experience: Count = 0
    rank: Rank = 1
    reach: Annotated[int, Meta(ge=1, le=5)] = 1
    behaviour: Behaviour = "brute"
    movement: Movement = "wander"
    strength: Positive = 1
    spells: tuple[MonsterSpell, ...] = ()
    # A boss has one more phase for each of these that is filled in.
    phase2_spells: tuple[MonsterSpell, ...] = ()
    phase3_spells: tuple[MonsterSpell, ...] = ()
    # Damage each turn that its struggles leave behind.
    dot: Count = 0
    # Ids from the wards table. With none, any ward of its depth.
    wards: tuple[str, ...] = ()
    escort: Annotated[tuple[str, ...], Meta(max_length=8)] = ()
    # The picture of another monster, for a row that has none of its own.
    picture: str = ""
    # A nature or a boss's game, from the powers table.
    nature: str = ""
    # The strength that surely afflicts it. With 0, a share of its HP.
    will: Count = 0
    # Damage stops at the end of each. With 0, a boss has a phase for each list of spells, and it does not.
    phases: Annotated[int, Meta(ge=0, le=9)] = 0

    @property
    def look(self) -> str:
        """The id under which its pictures are kept."""
        return self.picture or self.id


class MoveRow(Named, frozen=True, kw_only=True):
    """Something that a monster can intend."""

    monster: Id
    kind: MoveKind
    # Times the monster's strength. A spell above 1 is a chant, and a blow of 2 or more is heavy.
    size: Multiplier = Fraction(1)
    # What a spell's integer must have. It is even if it is aimed at the monster's own side, and else odd.
    effect: str = ""
    aim: Literal["any", "weakest", "chanter", "self", "ally"] = "any"
    # The power that a bolster gives, and the monster that a call brings.
    gives: str = ""
    calls: str = ""
    when: Literal["always", "opening", "later", "hurt", "ally_hurt", "alone", "company"] = "always"
    from_phase: Positive = 1
    weight: Count = 10
    # The monster's turns that must pass before it intends this again.
    cooldown: Annotated[int, Meta(ge=0, le=LONGEST_COOLDOWN)] = 0

    @property
    def is_friendly(self) -> bool:
        return self.aim in ("self", "ally") or self.kind not in ("blow", "spell")


class EncounterRow(Struct, frozen=True, kw_only=True):
    """A band of monsters. The first leads it about the floor."""

    id: Id
    region: str = ""
    members: Annotated[tuple[str, ...], Meta(min_length=1, max_length=3)]
    min_depth: Positive = 1
    weight: Count = 10


class ItemRow(Named, frozen=True, kw_only=True):
    """An item works as a magic of these elements and traits, with `power` as its strength."""

    elements: tuple[Element, ...] = ()
    traits: tuple[Trait, ...] = ()
    power: Count = 0
    mp: Count = 0
    dot: Count = 0
    min_depth: Positive = 1
    weight: Count = 10
    starting: Annotated[int, Meta(ge=0, le=99)] = 0


class ArmamentRow(Resisting, frozen=True, kw_only=True):
    slot: GearSlot
    hp: Bonus = 0
    mp: Bonus = 0
    ability: Bonus = 0
    reach: Annotated[int, Meta(ge=1, le=5)] = 1
    inscription: Integer | None = None
    # It holds for the wearer alone.
    theorem: str = ""
    power: Count = 0
    min_depth: Positive = 1
    weight: Count = 10
    starting: Literal["master", "apprentice", "both"] | None = None


# "spell", "struggle", an element or a trait.
ActionTag = str


class ChainRow(Named, frozen=True, kw_only=True):
    """Two actions match when each has every tag of its column. `size` is a share of their two sizes."""

    first: tuple[ActionTag, ...]
    second: tuple[ActionTag, ...]
    effect: Literal["damage", "pierce", "imbue", "cure", "dot", "stun", "mana"]
    element: Element | None = None
    size: Multiplier


class WardRow(Struct, frozen=True, kw_only=True):
    """A kind of ward. Its answer is drawn from the odd numbers up to `largest`."""

    id: Id
    kind: str
    largest: Annotated[int, Meta(ge=9, le=999)] = 99
    min_depth: Positive = 1
    weight: Count = 10


class LawRow(Struct, frozen=True, kw_only=True):
    law: Id
    effect: Id
    condition: Requirement


class RegionRow(Named, frozen=True, kw_only=True):
    boss: str
    sight: Annotated[int, Meta(ge=1, le=16)] = 6
    # How far its monsters notice the pair.
    notice: Annotated[int, Meta(ge=1, le=16)] = 4
    # The element that plain floor strengthens.
    ground: Element | None = None
    mp_return: Multiplier = Fraction(1)
    # The chance that a chest also holds a page.
    pages: Chance = Fraction(1, 5)
    # Spikes stand up for one step in this many.
    spike_beat: Positive = 1
    # What it borrows, if it has none of its own: a backdrop's name, and a theme's.
    backdrop: str = ""
    music: RegionTheme | None = None

    @property
    def scenery(self) -> str:
        return self.backdrop or self.id


class DungeonRow(Named, frozen=True, kw_only=True):
    law: str
    # Whether each run's seed deals the law's conditions, and the order of regions, anew.
    dealt: bool = False
    stairs: Literal["up", "down"] = "up"
    regions: Annotated[tuple[str, ...], Meta(min_length=1)]
    # The floor of each depth from the first, by name. Deeper ones are drawn.
    floors: tuple[str, ...] = ()
    # With none, every fifth.
    boss_depths: tuple[Positive, ...] = ()
    # The depth whose boss is the last: beating it is a win. With 0 there is none.
    last_depth: Count = 0
    # A region that is met only once, as the one that ends at `last_depth`.
    summit: str = ""
