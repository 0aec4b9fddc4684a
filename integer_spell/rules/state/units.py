"""Combat units: the pair and the monsters."""

from typing import Annotated, Literal, Self, cast

from msgspec import Meta, Struct
from msgspec.structs import replace

from integer_spell.arithmetic.conditions import Requirement
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.vocabulary import (
    Cell,
    Direction,
    GearSlot,
    Look,
    MoveKind,
    Movement,
    Role,
    Side,
    Temperament,
)

# Unit ids. Monsters are numbered from FIRST_MONSTER on each floor.
GUEST, MASTER, APPRENTICE, FIRST_MONSTER = -1, 0, 1, 2
LONGEST_HERO_NAME = 16

HeroName = Annotated[str, Meta(max_length=LONGEST_HERO_NAME)]
# An apprentice is young, and so is a master where nobody ages. Others pass through the rest in turn.
YOUNG, GROWN, GREY, FRAIL = range(4)
Age = Annotated[int, Meta(ge=YOUNG, le=FRAIL)]

Charm = Literal["sleep", "confusion", "temptation", "noise"]


class Held(Struct, frozen=True, omit_defaults=True):
    """A power that a unit holds. Frozen, so a copy of the unit can share it."""

    # Its row in the powers table.
    id: str
    # Turns left, or 0 if time does not end it.
    turns: int = 0
    # The damage that it was given with. For a boss's game, 1 just after a solution that left it shut.
    amount: int = 0
    # For its mechanic's own use.
    count: int = 0
    # The unit that gave it.
    source: int | None = None
    # A guard's resistance to each element, in hundredths, or the numbers that a nature or a game keeps.
    rolled: tuple[int, ...] = ()
    # The integers that have solved a game.
    used: tuple[int, ...] = ()
    # A ward's.
    condition: Requirement = ()
    # An inscription's. A hero holds one record for each inscribed armament.
    armament: str = ""
    # Given during its bearer's own turn, which therefore does not count against its time.
    fresh: bool = False


class Chant(Struct, frozen=True):
    """A spell that has been paid for, and lands on its caster's next turn."""

    integer: int
    strength: int
    cost: int
    target: int
    # The theorems that it met as it began, and the effect that its slot was tempered with.
    proofs: tuple[Theorem, ...] = ()
    kept: str = ""
    unbreakable: bool = False


class Intent(Struct, frozen=True, omit_defaults=True):
    """What a monster will do on its next turn."""

    kind: MoveKind
    # Its row in the moves table. Empty if a nature brought it about.
    move: str
    target: int
    # A blow's damage or a spell's strength, before anything lessens it.
    size: int = 0
    integer: int | None = None
    # The power that a counter gave. The move stays cancelled even if that power is cured.
    cancelled_by: str = ""


class Unit(Struct, kw_only=True, tag=True):
    id: int
    # A hero's role, or a monster's id.
    tag: str
    hp: int
    max_hp: int
    mp: int
    max_mp: int
    ability: int
    rank: int = 1
    reach: int = 1
    # In the order of gaining.
    powers: tuple[Held, ...] = ()
    boss: bool = False
    chant: Chant | None = None

    @property
    def down(self) -> bool:
        return self.hp <= 0

    @property
    def is_halved(self) -> bool:
        return self.hp * 2 <= self.max_hp

    @property
    def is_beyond_raising(self) -> bool:
        return False

    @property
    def side(self) -> Side:
        return "party" if self.id < FIRST_MONSTER else "monsters"

    @property
    def ward(self) -> Requirement:
        """The condition that a spell must meet to break its ward. Empty if it has none."""
        for held in self.powers:
            if held.condition:
                return held.condition
        return ()

    @property
    def ward_answer(self) -> int | None:
        """The one that its ward shows, once that has cracked."""
        return next((held.rolled[0] for held in self.powers if held.condition and held.rolled), None)

    def held(self, power_id: str) -> Held | None:
        for held in self.powers:
            if held.id == power_id:
                return held
        return None

    def hold(self, record: Held) -> None:
        """A power that it has already keeps its place."""
        if self.held(record.id):
            self.powers = tuple(record if held.id == record.id else held for held in self.powers)
        else:
            self.powers += (record,)

    def drop(self, power_id: str) -> None:
        self.powers = tuple(held for held in self.powers if held.id != power_id)

    def snapshot(self) -> Self:
        return replace(self)


class Hero(Unit, kw_only=True):
    name: HeroName
    look: Look
    temperament: Temperament
    age: Age = YOUNG
    level: int = 1
    experience: int = 0
    gear: dict[GearSlot, str] = {}
    # The rank chosen outside battle. `rank` is where the hero stands now.
    formation: int = 1
    # Millionths of an MP that steps have restored so far.
    mp_carry: int = 0
    # Of casts in battle, for theorems: their own last integer, and the last of either of the pair.
    last_cast: int | None = None
    last_heard: int | None = None
    # A row of the gifts table.
    gift: str = ""
    # Whether they slept at the last camp, where that was a choice.
    slept: bool = False
    # Whether they have cast the last theorem, after which nothing raises them.
    spent: bool = False

    @property
    def role(self) -> Role:
        return cast(Role, self.tag)

    @property
    def is_beyond_raising(self) -> bool:
        return self.spent

    def snapshot(self) -> Self:
        twin = super().snapshot()
        twin.gear = dict(self.gear)
        return twin


class Nemesis(Struct, frozen=True):
    """What marks the killer of an earlier generation."""

    victim: HeroName
    # The ids of the corpses that it guards, and the theorem that it took from them.
    corpses: tuple[str, ...]
    theorem: Theorem | None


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
    # Shared by those who walk and fight together. 0 for one that is alone.
    band: int = 0
    intent: Intent | None = None
    # In this battle: how many moves it has intended, and the latest of them.
    intents_drawn: int = 0
    recent_moves: tuple[str, ...] = ()
    nemesis: Nemesis | None = None
    # What a spell on the floor has done to it, for how many more steps, and where a noise came from.
    charm: Charm | None = None
    charm_steps: int = 0
    noise: Cell | None = None
    # Whether its band has seen a charm cast on one of them, and so shrugs off any other.
    wary: bool = False
    # Whether it has got behind the master, and is about to spring.
    poised: bool = False


# For what is stored, and must come back as the kind of unit that it was.
AnyUnit = Hero | Monster
