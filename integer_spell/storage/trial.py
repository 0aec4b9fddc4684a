"""A run on one floor that is being edited. It lives in memory, and writes nothing anywhere."""

from copy import copy

from msgspec.structs import replace

from integer_spell.content.design.depths import listings_of
from integer_spell.content.telling import Telling
from integer_spell.content.tiled.artwork import Artwork
from integer_spell.content.tiled.variants import choice_of
from integer_spell.rules.dungeon.descent import enter_depth, lay_out
from integer_spell.rules.dungeon.ground_magic import plain_integer
from integer_spell.rules.engine.heroes import experience_needed, gain_experience
from integer_spell.rules.engine.itinerary import boss_depth_from
from integer_spell.rules.engine.notebook import discover, put_in_slot
from integer_spell.rules.state.plan import FloorPlan
from integer_spell.rules.state.run import LESSON_DEPTH
from integer_spell.rules.state.spellbook import AT_FOCUS, Spell
from integer_spell.rules.state.variants import every_choice, form_of
from integer_spell.rules.tables.rows import DungeonRow
from integer_spell.rules.vocabulary import Element, Language
from integer_spell.storage.floor_art import FloorArt
from integer_spell.storage.floor_watcher import FloorWatcher, GoodFloor
from integer_spell.storage.in_force import InForce
from integer_spell.storage.session import Session
from integer_spell.storage.store import Store

DEEPEST_TRIAL = 100
_ELEMENTS: tuple[Element, ...] = ("heat", "cold", "light", "dark")


class _WatchedArt(FloorArt):
    floor: GoodFloor

    def artwork(self, plan: FloorPlan) -> Artwork | None:
        return self.floor.artwork(plan)


class _TrialSession(Session):
    def note_scene_seen(self, name: str, telling: Telling) -> None:
        """The floor's author sees its scenes on every try."""

    def plan_ahead(self) -> None:
        """The floor may be painted anew at any moment."""


class Trial:
    """The watcher must have a good floor."""

    def __init__(
        self,
        watcher: FloorWatcher,
        *,
        seed: int | None = None,
        dungeon: str | None = None,
        depth: int | None = None,
    ) -> None:
        assert watcher.good
        self.watcher = watcher
        self._seed, self._dungeon, self._depth = seed, dungeon, depth
        # The form being tried. It is kept by name, so that it outlasts a save that adds or moves a set.
        self._chosen: dict[str, str] = {}
        self._mirrored = False
        self._plans = [self._form_of(watcher.good.plan)]
        # An integer for each element that works on the floor.
        self.spells: dict[Element, int] = {}
        self._bench = watcher.good.bench
        in_force = self._in_force()
        self.session: Session = _TrialSession(Store(), in_force, autosave=False)
        self._art = self.session.art = _WatchedArt(self.session.graveyard.archive, in_force)
        self._art.floor = watcher.good

    def _in_force(self) -> InForce:
        in_force = InForce(None, self._bench.content, self._plans)
        in_force.story, in_force.files = self._bench.story, self._bench.files
        return in_force

    def start(self, language: Language) -> None:
        """Begin anew, where the floor would be met and with a pair as many levels up as it is deep."""
        self._take_latest()
        plan, dungeons = self.form, self._bench.content.dungeons
        chosen = dungeons.get(self._dungeon or "")
        home, depth = _where_met(plan, [chosen] if chosen else list(dungeons.values()))
        self.session.start(self._seed, home.id, language=language, lesson=False)
        game, depth = self.session.game, self._depth or depth
        enter_depth(game, depth)
        # A death in an earlier try leaves a record, which holds the floor as it was then.
        lay_out(game, plan)
        for hero in game.run.party.heroes:
            for _ in range(hero.level, depth):
                gain_experience(game, hero, experience_needed(game, hero))
            hero.hp, hero.mp = hero.max_hp, hero.max_mp
        self._teach_spells()

    def _teach_spells(self) -> None:
        game = self.session.game
        self.spells = {each: plain_integer(game.law, each) for each in _ELEMENTS if game.tuning.floor_magic}
        for integer in self.spells.values():
            discover(game, integer)
            if None in (slots := game.run.book.slots):
                put_in_slot(game, slots.index(None), Spell(str(integer), integer, AT_FOCUS))

    @property
    def plan(self) -> FloorPlan:
        """With all its variants."""
        return self._art.floor.plan

    @property
    def form(self) -> FloorPlan:
        return self._plans[0]

    def place_among_forms(self) -> tuple[int, int]:
        """From 1, and how many there are."""
        choices = every_choice(self.plan)
        return choices.index(self.form.chosen) + 1, len(choices)

    def step_variants(self, step: int) -> bool:
        """Like `turn_mirror`, it acts only on the floor, and says whether it did."""
        choices = every_choice(self.plan)
        if len(choices) == 1 or self.session.run.phase != "explore":
            return False
        names = choices[(choices.index(self.form.chosen) + step) % len(choices)]
        self._chosen = dict(zip((each.name for each in self.plan.variants), names, strict=True))
        self._take_latest()
        lay_out(self.session.game, self.form, keep_place=True)
        return True

    def turn_mirror(self) -> bool:
        if not self.plan.mirror or self.session.run.phase != "explore":
            return False
        self._mirrored = not self._mirrored
        self._take_latest()
        lay_out(self.session.game, self.form)
        return True

    @property
    def behind(self) -> bool:
        """Whether a good save is waiting to be taken up."""
        return self.watcher.good is not self._art.floor

    def catch_up(self) -> bool:
        """Put the latest good save under the pair's feet, unless they are in a battle or at camp."""
        run = self.session.run
        if not self.behind or run.phase != "explore":
            return False
        tables = self.session.content
        self._take_latest()
        plan = self.form
        if plan == run.floor.plan and self.session.content == tables:
            # Only looks changed, so play goes on. Views load artwork for each new floor object.
            run.floor = copy(run.floor)
        else:
            lay_out(self.session.game, plan, keep_place=plan.mirrored == run.floor.plan.mirrored)
        return True

    def _take_latest(self) -> None:
        assert self.watcher.good
        self._art.floor = self.watcher.good
        self._plans[:] = [self._form_of(self.plan)]
        if (bench := self.watcher.good.bench) is not self._bench:
            self._bench, session = bench, self.session
            session.take_up(self._in_force())
            session.art = self._art
            if session.can_continue and session.run.dungeon in bench.content.dungeons:
                session.choose_content(switching=True)
                self._teach_spells()

    def _form_of(self, plan: FloorPlan) -> FloorPlan:
        choice = choice_of(plan, [self._chosen.get(each.name, "") for each in plan.variants])
        return replace(form_of(plan, choice, self._mirrored and plan.mirror), mirror=False)


def _where_met(plan: FloorPlan, dungeons: list[DungeonRow]) -> tuple[DungeonRow, int]:
    """Where a dungeon lists it, or else the least depth of its role in a dungeon with its region."""
    if listings := listings_of(plan.id, dungeons):
        return listings[0]
    home = next((row for row in dungeons if plan.region in row.regions), dungeons[0])
    if plan.role == "lesson":
        return home, LESSON_DEPTH
    depth = min(max(plan.min_depth, 1), DEEPEST_TRIAL)
    return home, boss_depth_from(home, depth) if plan.role == "boss" else depth
