"""A run: the whole state of one generation, as plain data."""

from msgspec import Struct

from integer_spell.rules.dice import Dice
from integer_spell.rules.state.battle import Battle
from integer_spell.rules.state.floor import Floor
from integer_spell.rules.state.graves import Blow
from integer_spell.rules.state.party import Party
from integer_spell.rules.state.phases import Phase
from integer_spell.rules.state.puzzle import Puzzle
from integer_spell.rules.state.spellbook import Spellbook
from integer_spell.rules.state.units import Hero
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


class Camp(Struct, kw_only=True):
    rested: bool = False
    # Who would join a master who is alone.
    newcomer: Hero | None = None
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
