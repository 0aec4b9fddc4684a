"""Events in the life of the pair."""

from typing import Literal

from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.party import Proposal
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


class HeroDied(Event, frozen=True):
    hero: Hero


class Succeeded(Event, frozen=True):
    fallen: Hero
    heir: Hero


class ApprenticeJoined(Event, frozen=True):
    apprentice: Hero
    risen: bool


class Scored(Event, frozen=True):
    points: int
    source: Literal["depth", "ward", "effect", "chain"]


class GameOver(Event, frozen=True):
    """The run has ended. `death_record` gives what it leaves."""


class LastWordsSaid(Event, frozen=True):
    words: str
