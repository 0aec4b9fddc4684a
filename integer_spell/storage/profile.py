"""What outlasts a run: the count of generations, the best results and the bestiary."""

from msgspec import Struct

from integer_spell.content.telling import Telling
from integer_spell.rules.state.run import MonsterLore, Run
from integer_spell.storage.envelope import Format
from integer_spell.storage.migrations import profile_with_scenes


class Profile(Struct, kw_only=True):
    # The number of the latest generation to set out.
    generation: int = 0
    lesson_given: bool = False
    theorems_taught: bool = False
    # By name, in the order of seeing.
    scenes_seen: dict[str, Telling] = {}
    best_score: int = 0
    # By dungeon.
    best_depths: dict[str, int] = {}
    bestiary: dict[str, MonsterLore] = {}

    def remember(self, run: Run) -> None:
        self.best_score = max(self.best_score, run.score)
        self.best_depths[run.dungeon] = max(self.best_depths.get(run.dungeon, 0), run.depth)
        self.bestiary = _fuller_bestiary(run.bestiary, self.bestiary)


def _fuller_bestiary(one: dict[str, MonsterLore], other: dict[str, MonsterLore]) -> dict[str, MonsterLore]:
    def fullness(lore: MonsterLore) -> tuple[int, ...]:
        return lore.met, lore.defeated, len(lore.elements), len(lore.spells), len(lore.nature)

    return other | {tag: max(lore, other.get(tag, lore), key=fullness) for tag, lore in one.items()}


def _merged(one: Profile, other: Profile) -> Profile:
    """Everything in a profile only grows."""
    deepest = {name: max(depth, other.best_depths.get(name, 0)) for name, depth in one.best_depths.items()}
    return Profile(
        generation=max(one.generation, other.generation),
        lesson_given=one.lesson_given or other.lesson_given,
        theorems_taught=one.theorems_taught or other.theorems_taught,
        scenes_seen=other.scenes_seen | one.scenes_seen,
        best_score=max(one.best_score, other.best_score),
        best_depths=other.best_depths | deepest,
        bestiary=_fuller_bestiary(one.bestiary, other.bestiary),
    )


PROFILE_NAME = "profile.json"
PROFILE = Format("profile", Profile, 2, {1: profile_with_scenes}, merge=_merged)
