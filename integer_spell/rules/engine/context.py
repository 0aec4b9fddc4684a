"""What every rule is handed: the run, the tables, the law, and somewhere to put events."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from integer_spell.rules.engine.law import law_of
from integer_spell.rules.engine.powers import PowerTable
from integer_spell.rules.engine.retuning import content_for
from integer_spell.rules.state.battle import Battle
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.graves import DeathRecord
from integer_spell.rules.state.phases import PhaseChange
from integer_spell.rules.state.plan import FloorPlan
from integer_spell.rules.state.puzzle import Puzzle
from integer_spell.rules.state.run import Camp, Run
from integer_spell.rules.state.units import AnyUnit, Hero, Unit
from integer_spell.rules.tables.content import Content
from integer_spell.rules.tables.rows import DungeonRow, MonsterRow, RegionRow
from integer_spell.rules.vocabulary import Element, Side


@dataclass(frozen=True)
class World:
    """What lies outside a run. Its functions are called only as a floor is entered."""

    content: Content
    plans: Callable[[], Sequence[FloorPlan]]
    # From a dungeon and a depth.
    record_at: Callable[[str, int], DeathRecord | None] = lambda dungeon, depth: None
    # The id of the floor that such a record holds, if there is a quicker way than to read it whole.
    recorded_floor: Callable[[str, int], str | None] | None = None

    def floor_waiting_at(self, dungeon: str, depth: int) -> str | None:
        if self.recorded_floor:
            return self.recorded_floor(dungeon, depth)
        record = self.record_at(dungeon, depth)
        return record.plan.id if record and record.corpses else None


class Context:
    def __init__(self, world: World, run: Run, mechanics: Mapping[str, Any]) -> None:
        self.run = run
        self.dice = run.dice
        self._mechanics = mechanics
        self.enter_world(world)
        self.events: list[Event] = []
        # A rule sets this to ask for a change of phase, which the game makes once the rule is done.
        self.next_phase: PhaseChange | None = None
        # The unit and power of each reaction that is under way, and how many deeds they have done.
        self.reacting: list[tuple[int, str]] = []
        self.deeds_done = 0

    def enter_world(self, world: World) -> None:
        self.world, self.content = world, content_for(self.run, world.content)
        self.tuning = self.content.tuning
        self.law = law_of(world.content, self.run.dungeon, self.run.seed)
        self.powers = PowerTable(self.content, self._mechanics)
        # The camp's puzzle, by what it was dealt from. The list is empty while that work is under way.
        self.dealt: dict[object, list[Puzzle | None]] = {}

    def emit(self, event: Event) -> None:
        self.events.append(event)

    @property
    def battle(self) -> Battle:
        assert self.run.battle is not None
        return self.run.battle

    @property
    def camp(self) -> Camp:
        assert self.run.camp is not None
        return self.run.camp

    @property
    def dungeon(self) -> DungeonRow:
        return self.content.dungeons[self.run.dungeon]

    @property
    def region(self) -> RegionRow:
        return self.content.regions[self.run.floor.region]

    @property
    def is_teaching(self) -> bool:
        """Whether rules that a newcomer has yet to meet are held back."""
        return self.tuning.plain_lessons and self.run.is_taught

    @property
    def is_easing_in(self) -> bool:
        """On a newcomer's first ordinary floor, whose fights are kept small."""
        if not self.tuning.plain_lessons or self.run.depth != 2:
            return False
        return any(plan.role == "lesson" and plan.id in self.run.recent_floors for plan in self.world.plans())

    @property
    def units(self) -> list[Unit]:
        """The heroes, and in battle the monsters too, standing or not."""
        return [*self.run.party.heroes, *(self.run.battle.monsters if self.run.battle else ())]

    @property
    def actor(self) -> Unit:
        """The unit whose turn it is."""
        actor = self.unit(self.battle.actor_id)
        assert actor is not None
        return actor

    def snapshots(self) -> tuple[AnyUnit, ...]:
        """A copy of each unit in the battle, for an event to keep."""
        return (
            *(hero.snapshot() for hero in self.run.party.heroes),
            *(m.snapshot() for m in self.battle.monsters),
        )

    def unit(self, unit_id: int | None) -> Unit | None:
        for unit in self.units:
            if unit.id == unit_id:
                return unit
        return None

    def standing(self, side: Side) -> list[Unit]:
        units = self.run.party.heroes if side == "party" else self.battle.monsters
        return [unit for unit in units if unit.hp > 0]

    def opponents(self, unit: Unit) -> list[Unit]:
        """Those who stand against the unit."""
        return self.standing("monsters" if unit.side == "party" else "party")

    def row(self, monster: Unit) -> MonsterRow:
        return self.content.monsters[monster.tag]

    def natural_resistance(self, unit: Unit, element: Element) -> Fraction:
        """From a monster's kind or a hero's armaments."""
        if not isinstance(unit, Hero):
            own: Fraction = getattr(self.row(unit), element)
            return own
        parts = (getattr(self.content.armaments[worn], element) for worn in unit.gear.values())
        return sum(filter(None, parts), Fraction(0))
