"""Events in the life of the pair."""

from typing import Literal

from integer_spell.rules.state.annals import Death, ScoreSource
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.party import BondCause, Proposal
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import Hero
from integer_spell.rules.vocabulary import GearSlot, Role


class Proposed(Event, frozen=True):
    proposal: Proposal


class ProposalAdopted(Event, frozen=True):
    proposal: Proposal


class ProposalDeclined(Event, frozen=True):
    taken_badly: bool


class ActedAlone(Event, frozen=True):
    proposal: Proposal


class Rescued(Event, frozen=True):
    how: Literal["cover", "heal"]


class MoodChanged(Event, frozen=True):
    change: int
    mood: int
    why: Literal["adopted", "declined", "hiding", "burial", "meal"]


class BondChanged(Event, frozen=True):
    change: int
    bond: int
    earned_by: BondCause = "victory"


class LevelGained(Event, frozen=True):
    unit: int
    level: int


class GearChanged(Event, frozen=True):
    role: Role
    slot: GearSlot
    armament: str | None


class FormationChanged(Event, frozen=True):
    role: Role
    rank: int


class Aged(Event, frozen=True):
    """`master` is a copy, at their new age."""

    master: Hero


class LastTheoremCast(Event, frozen=True):
    """The events of the spell follow, and then the master's fall."""

    integer: int
    strength: int


class HeroDied(Event, frozen=True):
    hero: Hero
    cause: Death = "battle"


class Succeeded(Event, frozen=True):
    fallen: Hero
    heir: Hero
    cause: Death = "battle"
    legacy: Theorem | None = None


class CandidatesCame(Event, frozen=True):
    """They are on the party until one is chosen."""


class GuestRose(Event, frozen=True):
    guest: Hero


class GuestLeft(Event, frozen=True):
    """At a camp, or because they were left down."""

    guest: Hero


class Taught(Event, frozen=True):
    pass


class Won(Event, frozen=True):
    """The summit's boss has been beaten."""


class BookClosed(Event, frozen=True):
    """The run has ended in a win, and leaves no corpses."""


class ApprenticeJoined(Event, frozen=True):
    apprentice: Hero
    risen: bool


class Scored(Event, frozen=True):
    points: int
    source: ScoreSource


class GameOver(Event, frozen=True):
    """The run has ended. `death_record` gives what it leaves."""


class LastWordsSaid(Event, frozen=True):
    words: str
