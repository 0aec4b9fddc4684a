"""Combat units: the pair and the monsters."""

from copy import copy
from fractions import Fraction
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct

from integer_spell.arithmetic.conditions import Requirement
from integer_spell.rules.formula import round_half_up
from integer_spell.rules.vocabulary import (
    Cell,
    Direction,
    Element,
    GearSlot,
    Movement,
    Role,
    Side,
    StatusId,
    Temperament,
)

# Unit ids. Monsters are numbered from FIRST_MONSTER on each floor.
MASTER, APPRENTICE, FIRST_MONSTER = 0, 1, 2
LONGEST_HERO_NAME = 16

HeroName = Annotated[str, Meta(max_length=LONGEST_HERO_NAME)]
Look = Literal["master", "apprentice0", "apprentice1", "apprentice2", "apprentice3"]


class Status(Struct, frozen=True, omit_defaults=True):
    # Turns left. A guard has none: it lasts until it has been attacked.
    turns: int
    damage: int = 0
    tempter: int | None = None
    # A guard's resistances, in hundredths.
    guard: dict[Element, int] = {}
    attacked: bool = False
    # Given during its bearer's own turn, which therefore does not count against its time.
    fresh: bool = False


class Unit(Struct, kw_only=True):
    id: int
    # "master", "apprentice" or a monster's id.
    tag: str
    hp: int
    max_hp: int
    mp: int
    max_mp: int
    ability: int
    rank: int = 1
    reach: int = 1
    statuses: dict[StatusId, Status] = {}
    ward: Requirement = ()
    # True from a stun until the unit has acted.
    stun_proof: bool = False
    boss: bool = False

    @property
    def down(self) -> bool:
        return self.hp <= 0

    @property
    def side(self) -> Side:
        return "party" if self.id < FIRST_MONSTER else "monsters"

    @property
    def current_ability(self) -> int:
        return round_half_up(Fraction(self.ability, 2)) if "frozen" in self.statuses else self.ability

    def snapshot(self) -> Self:
        twin = copy(self)
        twin.statuses = dict(self.statuses)
        return twin


class Hero(Unit, kw_only=True):
    name: HeroName
    look: Look
    temperament: Temperament
    level: int = 1
    experience: int = 0
    gear: dict[GearSlot, str] = {}
    # The rank chosen outside battle. `rank` is where the hero stands now.
    formation: int = 1
    # Millionths of an MP that steps have restored so far.
    mp_carry: int = 0

    @property
    def role(self) -> Role:
        return "master" if self.id == MASTER else "apprentice"

    def snapshot(self) -> Self:
        twin = super().snapshot()
        twin.gear = dict(self.gear)
        return twin


class Monster(Unit, kw_only=True):
    cell: Cell
    facing: Direction = "down"
    movement: Movement = "wander"
    # The depth whose strength it has.
    level: int = 1
    phase: int = 1
    wanderer: bool = False
    patrol: tuple[Cell, ...] = ()
    next_corner: int = 0
    # Steps for which it still hunts the pair, or stands dazed.
    alert: int = 0
    dazed: int = 0
    # Hundredths of a move.
    energy: int = 0
