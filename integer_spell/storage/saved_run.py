"""The living run on disk."""

from msgspec import Struct
from msgspec.structs import replace

from integer_spell.content.digests import Digest
from integer_spell.rules.state.graves import Corpse
from integer_spell.rules.state.run import Run
from integer_spell.storage.chronicle import Farewell
from integer_spell.storage.corpse_pages import pageless
from integer_spell.storage.envelope import Format
from integer_spell.storage.migrations import run_with_powers
from integer_spell.storage.run_content import ContentDigests

RUN_NAME = "run.json"


class SavedRun(Struct):
    # Its floor's corpses have no pages here.
    run: Run
    farewells: list[Farewell] = []
    # How much of the replay file leads up to this state.
    replay_bytes: int = 0
    # Counts this run's saves, so that of two copies the newer can be told.
    saves: int = 0
    # None in a run that the first release saved, which plays by the first edition.
    content: ContentDigests | None = None
    # The fingerprint of the content in force, when the run was last known to want nothing from it.
    settled_with: str = ""
    # By corpse id.
    corpse_pages: dict[str, Digest] = {}
    # The ids of those first earned in this run. They depend on the profile, which replays lack.
    feats: list[str] = []


def _newer_run(one: SavedRun, other: SavedRun) -> SavedRun:
    return max(one, other, key=lambda saved: (saved.run.generation, saved.saves, saved.replay_bytes))


RUN = Format("run", SavedRun, 2, {1: run_with_powers}, merge=_newer_run)


def corpses_of(run: Run) -> list[Corpse]:
    return run.floor.corpses + run.floor.bodies


def without_corpse_pages(run: Run) -> Run:
    floor = replace(run.floor, corpses=pageless(run.floor.corpses), bodies=pageless(run.floor.bodies))
    return replace(run, floor=floor)
