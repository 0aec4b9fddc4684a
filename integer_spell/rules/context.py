"""What every rule is handed: the run, the tables, the law, and somewhere to put events."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from integer_spell.rules.battle.state import Battle
from integer_spell.rules.content import Content
from integer_spell.rules.dungeon.graves import DeathRecord
from integer_spell.rules.dungeon.plan import FloorPlan
from integer_spell.rules.events.base import Event
from integer_spell.rules.magic.law import law_of
from integer_spell.rules.run import Run
from integer_spell.rules.tables import MonsterRow, RegionRow
from integer_spell.rules.units import Unit
from integer_spell.rules.vocabulary import Side


@dataclass(frozen=True)
class World:
    """What lies outside a run. Both functions are called only as a floor is entered."""

    content: Content
    plans: Callable[[], Sequence[FloorPlan]]
    # From a dungeon and a depth.
    record_at: Callable[[str, int], DeathRecord | None] = lambda dungeon, depth: None


class Context:
    def __init__(self, world: World, run: Run) -> None:
        self.world = world
        self.content = world.content
        self.tuning = world.content.tuning
        self.run = run
        self.dice = run.dice
        self.law = law_of(world.content, run.dungeon, run.seed)
        self.events: list[Event] = []

    def emit(self, event: Event) -> None:
        self.events.append(event)

    @property
    def battle(self) -> Battle:
        assert self.run.battle is not None
        return self.run.battle

    @property
    def region(self) -> RegionRow:
        return self.content.regions[self.run.floor.region]

    @property
    def units(self) -> list[Unit]:
        """The pair, and in battle the monsters too, standing or not."""
        return [*self.run.party.heroes, *(self.run.battle.monsters if self.run.battle else ())]

    @property
    def actor(self) -> Unit:
        """The unit whose turn it is."""
        actor = self.unit(self.battle.actor_id)
        assert actor is not None
        return actor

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
