"""Entries for the chronicle, from the barest to the fullest, and a run that is won."""

import csv
from datetime import date
from itertools import cycle
from typing import get_args

from msgspec.structs import replace

from integer_spell.content.assets import asset_path
from integer_spell.rules.state.annals import GreatCast
from integer_spell.rules.state.spellbook import Spell
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.vocabulary import Look
from integer_spell.storage.chronicle import GENERATION, Farewell, Generation, Member
from tests.support.saves import open_session, play_as

LEMMA = Theorem("legacy", 63, boost=45, author="Milo")
_NAMES = ("Milo", "Edda", "Pia", "Tobias", "Wren", "Isolde", "Juno")


def released_entry(number=1, **changes):
    """With only what the first release kept."""
    entry = Generation(
        number=number, dungeon="tower", seed=48151623, depth=7, score=1240, outcome="fell",
        ended=date(2026, 3, 14), names=("Edda", "Pia"), killer="ink_slime", battles=31,
        spells=(Spell("Ember", 9, 10), Spell("Mend", 2, 8), Spell("149", 149, 12)),
    )  # fmt: skip
    return replace(entry, **changes)


def line(length, names=_NAMES):
    """The last two are alive."""
    dead = cycle(
        [("age", 3, LEMMA), ("last_theorem", 2, Theorem("legacy", 17, boost=20)), ("battle", 1, None)]
    )
    members = []
    for place, name, look in zip(range(length), cycle(names), cycle(get_args(Look))):
        cause, age, legacy = next(dead) if place < length - 2 else (None, int(place < length - 1), None)
        members.append(
            Member(
                name=name, look=look, age=age, role="apprentice" if 0 < place == length - 1 else "master",
                depth=min(10 + 5 * place, 5 * length), cause=cause, killer="ink_slime" * (cause == "battle"),
                legacy=legacy and replace(legacy, author=name),
            )
        )  # fmt: skip
    return tuple(members)


def won_entry(content, number=1, **changes):
    rows = [row for row in content.theorems.values() if row.weight]
    cast = GreatCast(
        caster="Edda", integer=1463, strength=120, target="archivist", depth=15,
        factors=((f"theorem:{rows[0].id}", 9, 5, None), ("theorem:legacy", 29, 20, None)), theorems=(LEMMA,),
    )  # fmt: skip
    entry = released_entry(
        number, outcome="won", won=True, killer="", depth=20, score=6420, school="digits", rigour=2,
        region="limit", line=line(4), names=("Pia", "Tobias"), speaker="Pia", successions=2, greatest=cast,
        theorems=tuple(Theorem(row.id, max(row.rolls, default=0)) for row in rows[::13][:5]),
        score_by_source={
            "depth": 2000, "ward": 650, "effect": 420, "chain": 150, "nemesis": 200, "summit": 3000
        },
        feats=tuple(content.feats)[:4], last_words="Mind the sevens.",
        farewells=(Farewell(name="Odo", generation=3, depth=4, killer="", last_words="Run.", risen=False),),
    )  # fmt: skip
    return replace(entry, **changes)


def write_entries(folder, entries):
    (folder / "chronicle").mkdir(parents=True, exist_ok=True)
    for entry in entries:
        (folder / f"chronicle/{entry.number:06}.json").write_bytes(GENERATION.encode(entry))


def _change_table(folder, name, **cells):
    with asset_path(f"tables/{name}.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [row | cells for row in csv.DictReader(file)]
    (folder / "tables").mkdir(parents=True, exist_ok=True)
    with (folder / f"tables/{name}.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


def session_at_the_summit(folder):
    """Played there by commands alone, so that its replay holds, in short dungeons of frail monsters."""
    _change_table(folder, "dungeons", last_depth=5)
    _change_table(folder, "monsters", hp=1)
    session = open_session(folder)
    session.start(1, master_name="Edda", apprentice_name="Pia", lesson=False)
    play_as(session, "skilled", lambda run: run.phase == "summit" or run.is_over)
    assert session.run.phase == "summit"
    return session
