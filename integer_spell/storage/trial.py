"""A run on one floor that is being edited. It lives in memory, and writes nothing anywhere."""

from copy import copy
from pathlib import Path

from integer_spell.content.story import load_story
from integer_spell.content.telling import Telling
from integer_spell.content.tiled.artwork import Artwork
from integer_spell.content.tiled.watch import FloorWatcher, GoodFloor
from integer_spell.rules.dungeon.descent import REGION_FLOORS, enter_depth, lay_out
from integer_spell.rules.engine.heroes import experience_needed, gain_experience
from integer_spell.rules.state.plan import FloorPlan
from integer_spell.rules.state.run import LESSON_DEPTH
from integer_spell.rules.tables.content import Content
from integer_spell.rules.vocabulary import Language
from integer_spell.storage.floor_art import FloorArt
from integer_spell.storage.in_force import InForce
from integer_spell.storage.session import Session
from integer_spell.storage.store import Store

DEEPEST_TRIAL = 100


class _WatchedArt(FloorArt):
    floor: GoodFloor

    def artwork(self, plan: FloorPlan) -> Artwork | None:
        return self.floor.artwork(plan)


class _TrialSession(Session):
    def note_scene_seen(self, name: str, telling: Telling) -> None:
        """The floor's author sees its scenes on every try."""


class Trial:
    """The watcher must have a good floor. `story_folder` is a save folder whose scenes it may name."""

    def __init__(
        self, watcher: FloorWatcher, content: Content, *, story_folder: Path | None = None,
        seed: int | None = None, dungeon: str | None = None, depth: int | None = None,
    ) -> None:  # fmt: skip
        assert watcher.good
        self.watcher = watcher
        self._seed, self._dungeon, self._depth = seed, dungeon, depth
        self._plans = [watcher.good.plan]
        in_force = InForce(None, content, self._plans)
        in_force.story = load_story(story_folder, content)
        self.session: Session = _TrialSession(Store(), in_force, autosave=False)
        self._art = self.session.art = _WatchedArt(self.session.graveyard.archive, in_force)
        self._art.floor = watcher.good

    def start(self, language: Language) -> None:
        """Begin anew, where the floor would be met and with a pair as many levels up as it is deep."""
        self._take_latest()
        plan, dungeons = self._art.floor.plan, self.session.content.dungeons
        home = next((row.id for row in dungeons.values() if plan.region in row.regions), next(iter(dungeons)))
        self.session.start(self._seed, self._dungeon or home, language=language, lesson=False)
        game, depth = self.session.game, self._depth or _first_depth(plan)
        enter_depth(game, depth)
        # A death in an earlier try leaves a record, which holds the floor as it was then.
        lay_out(game, plan)
        for hero in game.run.party.heroes:
            for _ in range(hero.level, depth):
                gain_experience(game, hero, experience_needed(game, hero))
            hero.hp, hero.mp = hero.max_hp, hero.max_mp

    @property
    def behind(self) -> bool:
        """Whether a good save is waiting to be taken up."""
        return self.watcher.good is not self._art.floor

    def catch_up(self) -> bool:
        """Put the latest good save under the pair's feet, unless they are in a battle or at camp."""
        run = self.session.run
        if not self.behind or run.phase != "explore":
            return False
        self._take_latest()
        plan = self._art.floor.plan
        if plan == run.floor.plan:
            # Only looks changed, so play goes on. Views load artwork for each new floor object.
            run.floor = copy(run.floor)
        else:
            lay_out(self.session.game, plan, keep_place=True)
        return True

    def _take_latest(self) -> None:
        assert self.watcher.good
        self._art.floor = self.watcher.good
        self._plans[:] = [self._art.floor.plan]


def _first_depth(plan: FloorPlan) -> int:
    if plan.role == "lesson":
        return LESSON_DEPTH
    depth = min(max(plan.min_depth, 1), DEEPEST_TRIAL)
    return depth + -depth % REGION_FLOORS if plan.role == "boss" else depth
