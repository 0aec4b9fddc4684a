"""The party: who is in it, what they carry, and how the apprentice feels."""

from typing import Literal

from msgspec import Struct

from integer_spell.rules.state.commands import Action
from integer_spell.rules.state.meal import Meal
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import Hero
from integer_spell.rules.vocabulary import Role

HIGHEST_FEELING = 100

Situation = Literal["hurt", "ward", "boss", "drained", "crowd", "duel"]
Tactic = Literal["attack", "struggle", "heal", "guard", "item", "experiment", "answer", "flee", "counter"]
Reason = Literal[
    "weakness", "finish", "trusted_spell", "save_mp", "mend", "brace", "remedy", "throw",
    "curious", "known_answer", "worked_answer", "escape",
    "counter", "heavy_blow", "solution", "chant", "theorem", "breath",
]  # fmt: skip
Mood = Literal["sulking", "uneasy", "content", "joyful"]
_MOODS: tuple[tuple[int, Mood], ...] = ((80, "joyful"), (50, "content"), (25, "uneasy"), (0, "sulking"))

BondCause = Literal["victory", "walking", "proposal", "shielding", "healing", "meal", "burial", "teaching"]
Closeness = Literal["distant", "trusting", "close", "devoted"]
CLOSENESS: tuple[tuple[int, Closeness], ...] = (
    (70, "devoted"),
    (40, "close"),
    (15, "trusting"),
    (0, "distant"),
)


class Proposal(Struct, frozen=True):
    action: Action
    tactic: Tactic
    reason: Reason
    situation: Situation


class Party(Struct, kw_only=True):
    master: Hero
    apprentice: Hero | None
    mood: int
    bond: int = 0
    # How often each tactic has been adopted in each kind of situation.
    habits: dict[Situation, dict[Tactic, int]] = {}
    items: dict[str, int] = {}
    # Armaments that nobody wears.
    armaments: dict[str, int] = {}
    pantry: dict[str, int] = {}
    meal: Meal = Meal()
    theorems: tuple[Theorem, ...] = ()
    # Each of the first few has given a place for one more theorem.
    bosses_beaten: int = 0
    ink: int = 0
    # Of the ink at stake, since the last victory.
    spilt: int = 0
    # One of the dead, who fights beside the pair until the next camp.
    guest: Hero | None = None
    # Those who would be the apprentice of a master who has none.
    candidates: tuple[Hero, ...] = ()
    # The depth at whose camp the master will die. 0 where nobody ages.
    candle_ends: int = 0
    legacy: Theorem | None = None
    # The theorem that is their school's rule.
    school_rule: str = ""
    # The ways in which bond has been earned in battle since the last victory.
    bond_deeds: tuple[BondCause, ...] = ()

    @property
    def pair(self) -> list[Hero]:
        return [self.master, self.apprentice] if self.apprentice else [self.master]

    @property
    def heroes(self) -> list[Hero]:
        return [*self.pair, self.guest] if self.guest else self.pair

    @property
    def mood_name(self) -> Mood:
        return next(name for least, name in _MOODS if self.mood >= least)

    @property
    def closeness(self) -> Closeness:
        return next(name for least, name in CLOSENESS if self.bond >= least)

    @property
    def pair_is_down(self) -> bool:
        return all(hero.down for hero in self.pair)

    @property
    def has_full_mp(self) -> bool:
        return all(hero.mp == hero.max_mp for hero in self.heroes)

    @property
    def most_hurt(self) -> Hero:
        return min(self.heroes, key=lambda hero: hero.hp / hero.max_hp)

    def why_apprentice_cannot(self) -> Refused | None:
        if self.apprentice is None:
            return Refused("no_apprentice")
        return Refused("apprentice_down") if self.apprentice.down else None

    def present(self, role: Role) -> Hero:
        """For a command that names them."""
        if hero := self.hero(role):
            return hero
        raise Refused("no_guest" if role == "guest" else "no_apprentice")

    def hero(self, role: Role) -> Hero | None:
        return {"master": self.master, "apprentice": self.apprentice, "guest": self.guest}[role]


def adjust_count(bag: dict[str, int], name: str, change: int) -> None:
    """Add to or take from a bag, which never keeps a count of zero."""
    bag[name] = bag.get(name, 0) + change
    if bag[name] <= 0:
        del bag[name]
