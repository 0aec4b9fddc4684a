"""A run: the whole state of one generation, as plain data."""

from typing import Literal

from msgspec import Struct, field

from integer_spell.rules.dice import Dice
from integer_spell.rules.state.annals import Annals
from integer_spell.rules.state.battle import Battle
from integer_spell.rules.state.floor import Floor
from integer_spell.rules.state.graves import Blow
from integer_spell.rules.state.party import Party
from integer_spell.rules.state.phases import Phase
from integer_spell.rules.state.puzzle import Puzzle
from integer_spell.rules.state.spellbook import Spellbook
from integer_spell.rules.vocabulary import Effect, Element, Language

# Raised by any change after which the same commands could play out differently.
RULES_VERSION = 2
LESSON_DEPTH = 0


class MonsterLore(Struct, frozen=True, omit_defaults=True):
    """A page of the bestiary."""

    met: int = 0
    defeated: int = 0
    # The elements whose resistance has shown, and the integers that it has cast.
    elements: tuple[Element, ...] = ()
    spells: tuple[int, ...] = ()
    # The id of the nature that it has been seen to have.
    nature: str = ""


class Setup(Struct, frozen=True, kw_only=True):
    """All that decides how a run starts. Blank names are drawn from the names table."""

    seed: int
    dungeon: str = "tower"
    generation: int = 1
    # Keeps this run's corpses apart from those of every other run, other players' too.
    id: str = ""
    master_name: str = ""
    apprentice_name: str = ""
    language: Language = "en"
    lesson: bool = False
    bestiary: dict[str, MonsterLore] = {}
    # With none, the first in the schools table.
    school: str = ""
    # How many rows of the rigours table apply.
    rigour: int = 0
    # The ids of theorems that the player has yet to earn.
    locked: tuple[str, ...] = ()
    # Of recent generations, which are drawn only when no other is left.
    worn_names: tuple[str, ...] = ()


Pastime = Literal["sleep", "cook", "teach", "study"]


class Camp(Struct, kw_only=True):
    rested: bool = False
    # What the evening has gone on, where there is not time for everything.
    pastimes: list[Pastime] = []
    # Whether the master has died in the night, so that it is morning.
    morning: bool = False
    puzzle: Puzzle | None = None


class Run(Struct, kw_only=True):
    id: str
    seed: int
    dungeon: str
    generation: int
    language: Language
    dice: Dice
    phase: Phase = "explore"
    depth: int
    party: Party
    book: Spellbook
    floor: Floor
    battle: Battle | None = None
    camp: Camp | None = None
    bestiary: dict[str, MonsterLore] = {}
    recent_floors: list[str] = []
    # The last blows of the latest battle, and the monster held to blame for it.
    recap: list[Blow] = []
    killer: str = ""
    last_words: str = ""
    score: int = 0
    scored_effects: list[Effect] = []
    scored_chains: list[str] = []
    battles: int = 0
    successions: int = 0
    deaths: int = 0
    inherited_depths: list[int] = []
    school: str = ""
    rigour: int = 0
    locked: tuple[str, ...] = ()
    worn_names: tuple[str, ...] = ()
    # Whether the summit's boss has been beaten.
    won: bool = False
    annals: Annals = field(default_factory=Annals)

    @property
    def is_over(self) -> bool:
        return self.phase in ("fallen", "closed")

    @property
    def is_taught(self) -> bool:
        """In the lesson, or on the floor that was made to follow it."""
        return self.depth == LESSON_DEPTH or (self.floor.plan.role == "first" and not self.floor.inherited)
