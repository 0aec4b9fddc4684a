"""Where a screen can go, as plain values: `self.go(routes.Spellbook(tab="codex"))`.

Screens open each other through these, so that none imports another. `app/routing.py` has the class for each.
"""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from integer_spell.content.scene import Scene
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.party import Succeeded
from integer_spell.rules.state.phases import Phase
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import Hero

SpellbookTabName = Literal["slots", "notebook", "synthesis", "codex", "chains", "bestiary", "theorems"]
PartyTabName = Literal["pack", "formation", "apprentice"]


class Title(Struct, frozen=True):
    """Replaces every screen."""


class Play(Struct, frozen=True):
    """Replaces every screen with that of a phase, unless it is already the lowest one."""

    phase: Phase
    events: tuple[Event, ...] = ()  # What led there, and has not been shown yet.


class NewGeneration(Struct, frozen=True):
    pass


class Chronicle(Struct, frozen=True):
    pass


class Packs(Struct, frozen=True):
    # Files to install.
    dropped: tuple[Path, ...] = ()


class Feats(Struct, frozen=True):
    pass


class Codex(Struct, frozen=True):
    pass


class Settings(Struct, frozen=True):
    pass


class Pause(Struct, frozen=True):
    pass


class Story(Struct, frozen=True):
    scene: Scene


class Scenes(Struct, frozen=True):
    """The list of those that have been seen."""


class Succession(Struct, frozen=True):
    event: Succeeded


class CandleOut(Struct, frozen=True):
    master: Hero


class Candidates(Struct, frozen=True):
    """Those on the party, of whom there must be at least one."""


class Spellbook(Struct, frozen=True):
    tab: SpellbookTabName = "slots"


class Memo(Struct, frozen=True):
    integer: int | None = None  # None opens the newest page.


class Party(Struct, frozen=True):
    tab: PartyTabName = "pack"
    # What the pack's cursor starts on.
    thing: str = ""


class Kitchen(Struct, frozen=True):
    pass


class Corpse(Struct, frozen=True):
    id: str


class Lectern(Struct, frozen=True):
    """The unused one that the pair stand at."""


class KeepInSlot(Struct, frozen=True):
    """Asks which slot is to hold the integer."""

    integer: int


class TheoremLesson(Struct, frozen=True):
    theorem: Theorem


class Help(Struct, frozen=True):
    """Opens at the page for the top screen."""


class CommandMenu(Struct, frozen=True):
    """Lists the actions of the top screen."""


class OnScreenPad(Struct, frozen=True):
    """Types into the text field that has the focus."""


Route = (
    Title | Play | NewGeneration | Chronicle | Codex | Settings | Pause | Story | Scenes | Succession
    | Spellbook | Memo | Party | Kitchen | Corpse | Lectern | KeepInSlot | TheoremLesson
    | CandleOut | Candidates | Feats | Packs | Help | CommandMenu | OnScreenPad
)  # fmt: skip
