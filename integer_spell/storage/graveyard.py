"""The death records: a file for each depth of each dungeon, found by name and never by searching."""

import re
from functools import partial
from math import dist

from msgspec import Struct

from integer_spell.rules.dungeon.reach import surely_reachable
from integer_spell.rules.engine.death import death_record
from integer_spell.rules.state.events.dungeon import CorpseChanged
from integer_spell.rules.state.graves import Corpse, DeathRecord
from integer_spell.rules.state.plan import FloorPlan
from integer_spell.rules.state.run import Run
from integer_spell.storage.disk import Changes
from integer_spell.storage.envelope import Format
from integer_spell.storage.store import Store

RECORD_ID = re.compile(r"([a-z][a-z0-9_]{0,39})-([1-9][0-9]{0,6})")


class Grave(Struct):
    # None once its last corpse has gone.
    record: DeathRecord | None = None
    # The ids of corpses that have gone, so that importing them again cannot bring them back.
    departed: list[str] = []


def _validate(grave: Grave) -> None:
    if grave.record and not RECORD_ID.fullmatch(record_id(grave.record.dungeon, grave.record.depth)):
        raise ValueError("its dungeon is not an id")


GRAVE = Format("grave", Grave, validate=_validate)


def record_id(dungeon: str, depth: int) -> str:
    return f"{dungeon}-{depth}"


def grave_name(dungeon: str, depth: int) -> str:
    return f"records/{record_id(dungeon, depth)}.json"


def grave_format(name: str) -> Format[Grave]:
    def misplaced(grave: Grave) -> str | None:
        if grave.record and grave_name(grave.record.dungeon, grave.record.depth) != name:
            return f"it holds the record {record_id(grave.record.dungeon, grave.record.depth)}"
        return None

    return GRAVE.belonging(misplaced)


def move_onto(plan: FloorPlan, corpses: list[Corpse]) -> None:
    """Corpses from another floor are each laid on the nearest open ground of this one."""
    ground = sorted(cell for cell in surely_reachable(plan) if plan.tile(cell) in ("floor", "start"))
    for corpse in corpses:
        corpse.cell = min(ground, key=partial(dist, corpse.cell))


class Graveyard:
    def __init__(self, store: Store) -> None:
        self._store = store

    def grave_at(self, dungeon: str, depth: int) -> Grave:
        name = grave_name(dungeon, depth)
        return self._store.read_or_skip(name, grave_format(name)) or Grave()

    def record_at(self, dungeon: str, depth: int) -> DeathRecord | None:
        return self.grave_at(dungeon, depth).record

    def records(self) -> list[DeathRecord]:
        """Every readable record, by dungeon and depth."""
        graves = (self._store.read_or_skip(name, grave_format(name)) for name in self._store.names("records"))
        records = [grave.record for grave in graves if grave and grave.record]
        return sorted(records, key=lambda record: (record.dungeon, record.depth))

    def burying(self, run: Run) -> Changes:
        grave = self.grave_at(run.dungeon, run.depth)
        # A record can be imported while the pair stand at its depth, on another floor.
        if grave.record and grave.record.plan.rows != run.floor.plan.rows:
            move_onto(run.floor.plan, grave.record.corpses)
        grave.record = death_record(run, grave.record)
        return {grave_name(run.dungeon, run.depth): GRAVE.encode(grave)}

    def applying(self, dungeon: str, depth: int, events: list[CorpseChanged]) -> Changes:
        grave = self.grave_at(dungeon, depth)
        if grave.record is None:
            return {}
        corpses = {corpse.id: corpse for corpse in grave.record.corpses}
        for event in events:
            if event.corpse.id not in corpses:
                continue
            if event.gone:
                grave.departed.append(corpses.pop(event.corpse.id).id)
            else:
                corpses[event.corpse.id] = event.corpse
        grave.record.corpses = list(corpses.values())
        return {grave_name(dungeon, depth): GRAVE.encode(grave if corpses else Grave(None, grave.departed))}
