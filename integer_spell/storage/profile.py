"""What outlasts a run: the count of generations, the best results, the bestiary and the feats."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from integer_spell.content.telling import Telling
from integer_spell.rules.state.run import MonsterLore, Run
from integer_spell.storage.envelope import Format
from integer_spell.storage.migrations import profile_with_a_past


class Win(Struct, frozen=True):
    dungeon: str
    school: str
    rigour: int


class Profile(Struct, kw_only=True):
    # The number of the latest generation to set out.
    generation: int = 0
    lesson_given: bool = False
    theorems_taught: bool = False
    # Whether the first floors bring in their ideas one at a time, and those that they have.
    guided: bool = False
    ideas_met: list[str] = []
    # By name, in the order of seeing.
    scenes_seen: dict[str, Telling] = {}
    best_score: int = 0
    # By dungeon.
    best_depths: dict[str, int] = {}
    bestiary: dict[str, MonsterLore] = {}
    # The generation in which each was earned, or 0 if it was for what had been done before.
    feats: dict[str, int] = {}
    # Feats and steps of rigour that have yet to be announced, in order.
    untold: list[tuple[Literal["feat", "rigour"], str]] = []
    # The best that the player has reached in each of the feats' measures, by `mark_name`.
    marks: dict[str, int] = {}
    # Each kind of win, once.
    wins: list[Win] = []
    # False in a profile from before there were feats, until its past is among the marks.
    past_counted: bool = True
    # What the player chose last.
    school: str = ""
    rigour: int = 0

    def remember(self, run: Run) -> None:
        self.best_score = max(self.best_score, run.score)
        self.best_depths[run.dungeon] = max(self.best_depths.get(run.dungeon, 0), run.depth)
        self.bestiary = _fuller_bestiary(run.bestiary, self.bestiary)


def _fuller_bestiary(one: dict[str, MonsterLore], other: dict[str, MonsterLore]) -> dict[str, MonsterLore]:
    def fullness(lore: MonsterLore) -> tuple[int, ...]:
        return lore.met, lore.defeated, len(lore.elements), len(lore.spells), len(lore.nature)

    return other | {tag: max(lore, other.get(tag, lore), key=fullness) for tag, lore in one.items()}


def highest(*marks: Mapping[str, int]) -> dict[str, int]:
    """For each name, the highest number that any of them has."""
    best: dict[str, int] = {}
    for each in marks:
        best |= {name: number for name, number in each.items() if number > best.get(name, -1)}
    return best


def _merged(one: Profile, other: Profile) -> Profile:
    """Everything in a profile only grows, but for what is untold, and the later generation's choices."""
    later = max(one, other, key=lambda profile: profile.generation)
    earliest = {feat: min(number, other.feats.get(feat, number)) for feat, number in one.feats.items()}
    return Profile(
        generation=max(one.generation, other.generation),
        lesson_given=one.lesson_given or other.lesson_given,
        theorems_taught=one.theorems_taught or other.theorems_taught,
        guided=one.guided or other.guided,
        ideas_met=list(dict.fromkeys(one.ideas_met + other.ideas_met)),
        scenes_seen=other.scenes_seen | one.scenes_seen,
        best_score=max(one.best_score, other.best_score),
        best_depths=highest(one.best_depths, other.best_depths),
        bestiary=_fuller_bestiary(one.bestiary, other.bestiary),
        feats=other.feats | earliest,
        untold=list(dict.fromkeys(one.untold + other.untold)),
        marks=highest(one.marks, other.marks),
        wins=list(dict.fromkeys(one.wins + other.wins)),
        past_counted=one.past_counted or other.past_counted,
        school=later.school,
        rigour=later.rigour,
    )


PROFILE_NAME = "profile.json"
PROFILE = Format("profile", Profile, 2, {1: profile_with_a_past}, merge=_merged)
