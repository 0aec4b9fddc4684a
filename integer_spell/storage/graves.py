"""One depth's death record as it is stored, and how two copies of it become one."""

import re
from functools import partial
from math import dist

from msgspec import Struct
from msgspec.structs import replace

from integer_spell.content.digests import Digest
from integer_spell.rules.dungeon.reach import surely_reachable
from integer_spell.rules.state.graves import Corpse, DeathRecord
from integer_spell.rules.state.plan import FloorPlan
from integer_spell.storage.corpse_pages import pageless
from integer_spell.storage.envelope import Format
from integer_spell.storage.migrations import unchanged

RECORD_ID = re.compile(r"([a-z][a-z0-9_]{0,39})-([1-9][0-9]{0,6})")


class Grave(Struct):
    # None once its last corpse has gone. Only what the first release wrote has its corpses' pages in it.
    record: DeathRecord | None = None
    # The ids of corpses that have gone, so that neither an import nor an old copy can bring them back.
    departed: list[str] = []
    # The digest of each corpse's pages, by its id.
    corpse_pages: dict[str, Digest] = {}


def joined(one: Grave, other: Grave) -> Grave:
    """Every corpse of either that has left neither, as far on as either has it. The first's floor stays."""
    departed = dict.fromkeys([*one.departed, *other.departed])
    home: DeathRecord | None = None
    corpses: dict[str, Corpse] = {}
    for record in filter(None, (one.record, other.record)):
        lying = [corpse for corpse in record.corpses if corpse.id not in departed]
        if lying and home is None:
            home = record
        elif home and home.plan.rows != record.plan.rows:
            lying = moved_onto(home.plan, lying)
        elif home and not home.plan.art:
            home = replace(home, plan=replace(home.plan, art=record.plan.art))
        for corpse in lying:
            corpses[corpse.id] = _further_on(corpses.get(corpse.id, corpse), corpse)
    pages = {
        name: digest for name, digest in (other.corpse_pages | one.corpse_pages).items() if name in corpses
    }
    lying = [pageless([corpse])[0] if corpse.id in pages else corpse for corpse in corpses.values()]
    return Grave(home and replace(home, corpses=lying), list(departed), pages)


def _further_on(one: Corpse, other: Corpse) -> Corpse:
    """A corpse is only ever looted, healed, avenged and given its last words."""
    gear = {slot: worn for slot, worn in one.gear.items() if slot in other.gear}
    pack = {thing: count for thing, count in one.pack.items() if thing in other.pack}
    # Each copy may have had things taken that the other still holds.
    looted, left = one.looted or other.looted, len(gear) + len(pack)
    taken = max(
        each.taken + (0 if looted else len(each.gear) + len(each.pack) - left) for each in (one, other)
    )
    return replace(
        one, looted=looted, taken=taken, gear=gear, pack=pack, hp=max(one.hp, other.hp),
        last_words=one.last_words or other.last_words, avenged=one.avenged or other.avenged,
    )  # fmt: skip


def moved_onto(plan: FloorPlan, corpses: list[Corpse]) -> list[Corpse]:
    """Corpses from another floor are each laid on the nearest open ground of this one."""
    ground = sorted(cell for cell in surely_reachable(plan) if plan.tile(cell) in ("floor", "start"))
    return [replace(corpse, cell=min(ground, key=partial(dist, corpse.cell))) for corpse in corpses]


def _validate(grave: Grave) -> None:
    if grave.record and not RECORD_ID.fullmatch(record_id(grave.record.dungeon, grave.record.depth)):
        raise ValueError("its dungeon is not an id")


GRAVE = Format("grave", Grave, 2, {1: unchanged}, validate=_validate, merge=joined)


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
