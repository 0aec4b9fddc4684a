"""The death records: a file for each depth of each dungeon, found by name and never by searching."""

from msgspec.structs import replace

from integer_spell.rules.engine.death import death_record
from integer_spell.rules.state.events.dungeon import CorpseChanged
from integer_spell.rules.state.graves import DeathRecord
from integer_spell.rules.state.plan import FloorPlan
from integer_spell.rules.state.run import Run
from integer_spell.storage.archive import Archive
from integer_spell.storage.corpse_pages import CorpsePages, pageless
from integer_spell.storage.disk import Changes
from integer_spell.storage.floor_art import FloorArt
from integer_spell.storage.graves import GRAVE, Grave, grave_format, grave_name, joined, moved_onto
from integer_spell.storage.in_force import InForce
from integer_spell.storage.store import Store


class Graveyard:
    def __init__(self, store: Store, in_force: InForce) -> None:
        self._store = store
        self.archive = Archive(store)
        self.pages, self.art = CorpsePages(self.archive), FloorArt(self.archive, in_force)

    def grave_at(self, dungeon: str, depth: int) -> Grave:
        name = grave_name(dungeon, depth)
        return self._store.read_or_skip(name, grave_format(name)) or Grave()

    def record_at(self, dungeon: str, depth: int) -> DeathRecord | None:
        """Whole, with its corpses' pages."""
        grave = self.grave_at(dungeon, depth)
        if grave.record:
            self.pages.restore(grave.record.corpses, grave.corpse_pages)
        return grave.record

    def recorded_plan(self, dungeon: str, depth: int) -> FloorPlan | None:
        record = self.grave_at(dungeon, depth).record
        return record.plan if record and record.corpses else None

    def recorded_floor(self, dungeon: str, depth: int) -> str | None:
        return plan.id if (plan := self.recorded_plan(dungeon, depth)) else None

    def records(self) -> list[DeathRecord]:
        """Every readable record, by dungeon and depth. Their corpses' pages are not read."""
        graves = (self._store.read_or_skip(name, grave_format(name)) for name in self._store.names("records"))
        records = [grave.record for grave in graves if grave and grave.record]
        return sorted(records, key=lambda record: (record.dungeon, record.depth))

    def bringing_up_to_date(self, dungeon: str, depth: int) -> Changes:
        """A record of the first release gets its art, and its pages move to the archive."""
        grave = self.grave_at(dungeon, depth)
        stored = self.stored(grave)
        return {} if stored == grave else {grave_name(dungeon, depth): GRAVE.encode(stored)}

    def burying(self, run: Run) -> Changes:
        grave = self.grave_at(run.dungeon, run.depth)
        # A record can be imported while the pair stand at its depth, on another floor.
        if grave.record and grave.record.plan.rows != run.floor.plan.rows:
            grave.record.corpses = moved_onto(run.floor.plan, grave.record.corpses)
        grave.record = death_record(run, grave.record)
        return {grave_name(run.dungeon, run.depth): GRAVE.encode(self.stored(grave))}

    def applying(self, run: Run, events: list[CorpseChanged]) -> Changes:
        grave = self.grave_at(run.dungeon, run.depth)
        # The events alone tell what changed, even if the record cannot be read just now.
        departed = [event.corpse.id for event in events if event.gone]
        changed = [event.corpse for event in events if not event.gone]
        plan = grave.record.plan if grave.record else run.floor.plan
        record = DeathRecord(dungeon=run.dungeon, depth=run.depth, plan=plan, corpses=changed)
        grave = joined(self.stored(grave), self.stored(Grave(record, departed)))
        return {grave_name(run.dungeon, run.depth): GRAVE.encode(grave)}

    def stored(self, grave: Grave) -> Grave:
        """With its art and its corpses' pages in the archive."""
        if grave.record is None:
            return grave
        corpses = grave.record.corpses
        record = replace(grave.record, plan=self.art.with_art(grave.record.plan), corpses=pageless(corpses))
        return Grave(record, grave.departed, grave.corpse_pages | self.pages.keep(corpses))
