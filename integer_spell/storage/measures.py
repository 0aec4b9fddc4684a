"""How far a run, the player's books and their past have got in the measures that feats ask for."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from integer_spell.rules.state.codex import Codex
from integer_spell.rules.state.run import MonsterLore, Run
from integer_spell.rules.tables.content import Content
from integer_spell.rules.tables.feats import mark_name
from integer_spell.storage.chronicle import Farewell, Generation
from integer_spell.storage.profile import Profile, Win
from integer_spell.storage.saved_run import SavedRun

# Numbers by `mark_name`.
Marks = dict[str, int]
Bestiary = Mapping[str, MonsterLore]


def marks_of_run(run: Run) -> Marks:
    greatest = run.annals.greatest
    return _standing(run) | run.annals.tallies | {"damage": greatest.formula.result if greatest else 0}


def marks_of_bestiary(bestiary: Bestiary) -> Marks:
    return {
        "kinds": sum(lore.defeated > 0 for lore in bestiary.values()),
        "natures": sum(bool(lore.nature) for lore in bestiary.values()),
    }


def marks_of_codex(codex: Codex) -> Marks:
    return {"effects": sum(map(codex.explains, codex.integers)), "chains": len(codex.chains)}


def marks_of_wins(wins: Sequence[Win]) -> Marks:
    dungeons, schools = {win.dungeon for win in wins}, {win.school for win in wins if win.school}
    return {
        **{mark_name("dungeons_won", dungeon): 1 for dungeon in sorted(dungeons)},
        **{mark_name("schools_won", school): 1 for school in sorted(schools)},
        "dungeons_won": len(dungeons),
        "schools_won": len(schools),
        "rigour_won": max((win.rigour for win in wins), default=0),
    }


def marks_of_the_past(
    content: Content, profile: Profile, chronicle: Iterable[Generation], saved: SavedRun | None
) -> Iterator[Marks]:
    """What the first release's files prove. It tallied nothing, and had no summit to win."""
    yield {"score": profile.best_score}
    for dungeon, depth in profile.best_depths.items():
        yield _depth(dungeon, depth)
    for entry in chronicle:
        yield _standing(entry) | _burials(entry.farewells) | {"last_words": int(bool(entry.last_words))}
    if saved:
        yield _standing(saved.run) | _burials(saved.farewells)
    bestiary = profile.bestiary | (saved.run.bestiary if saved else {})
    yield marks_of_bestiary(bestiary)
    for monster, lore in bestiary.items():
        # It does not say in which runs, so it proves only that one run beat one boss.
        if lore.defeated and monster in content.monsters and content.monsters[monster].kind == "boss":
            yield {"bosses": 1, mark_name("bosses", monster): 1}


def _standing(run: Run | Generation) -> Marks:
    return _depth(run.dungeon, run.depth) | {"score": run.score, "successions": run.successions}


def _depth(dungeon: str, depth: int) -> Marks:
    return {"depth": depth, mark_name("depth", dungeon): depth}


def _burials(farewells: Iterable[Farewell]) -> Marks:
    return {"burials": sum(not farewell.risen for farewell in farewells)}
