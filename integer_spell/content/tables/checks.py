"""What must hold between rows and between tables for the game to be playable."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import islice
from typing import Any, NamedTuple, get_args

from msgspec.structs import replace

from integer_spell.arithmetic.conditions import CONDITION_KINDS, Condition, answers_among, format_requirement
from integer_spell.content.tables import file_checks
from integer_spell.content.tables.feat_checks import faults_of_feat
from integer_spell.content.tables.file_checks import Added
from integer_spell.content.tables.line_checks import faults_of_dungeon, faults_of_retuning
from integer_spell.content.tables.monster_checks import (
    faults_of_boss,
    faults_of_encounter,
    faults_of_move,
    faults_of_repertoire,
)
from integer_spell.content.tables.power_checks import Fault, faults_of_power
from integer_spell.content.tables.problems import Problem, quoted, suggestion
from integer_spell.content.tables.reader import MOST_PROBLEMS, Table
from integer_spell.content.tables.references import REFERENCES, Reference
from integer_spell.content.tables.theorem_checks import faults_of_theorem
from integer_spell.rules.engine.law import SEARCH_LIMIT
from integer_spell.rules.tables.feats import NARROWED_BY
from integer_spell.rules.tables.rows import LawEffect
from integer_spell.rules.vocabulary import EFFECTS

Tables = Mapping[str, Table]


class Clash(NamedTuple):
    table: str
    problem: Problem
    # The table that could be mended instead.
    other: str | None = None


def check_across(tables: Tables, added: Added) -> list[Clash]:
    """A check is skipped when a table that it needs is absent."""
    clashes: list[Clash] = []
    for reference in REFERENCES:
        if reference.table in tables and reference.target in tables:
            clashes += islice(_check_reference(tables, reference), MOST_PROBLEMS)
    for needs, check in _CHECKS:
        if all(name in tables for name in needs):
            clashes += islice(check(*(tables[name] for name in needs)), MOST_PROBLEMS)
    for name, faults_of in _FILE_CHECKS.items():
        if name in tables:
            found = _check_rows(partial(faults_of, added), tables[name])
            clashes += sorted(found, key=lambda clash: clash.problem.severity)[:MOST_PROBLEMS]
    # A warning about a row from below was given when that row's own sheet was read.
    told = (each for each in clashes if each.problem.severity == "error" or (each.problem.row or 1) > 0)
    return [clash._replace(problem=_placed(clash.problem)) for clash in told]


def _placed(problem: Problem) -> Problem:
    """A shipped row that is laid under the player's table has no place in their file."""
    if problem.row is None or problem.row > 0:
        return problem
    return replace(problem, row=None, cause=f"with a row that comes with the game, {problem.cause}")


def _clash(table: Table, cause: str, row: int | None, column: str, other: Table | None = None) -> Clash:
    return Clash(
        table.schema.name, Problem(table.file, cause, row, column), other.schema.name if other else None
    )


def _check_reference(tables: Tables, reference: Reference) -> Iterator[Clash]:
    table, target = tables[reference.table], tables[reference.target]
    known = {getattr(row, reference.key) for row in target.rows.values() if reference.wanted(row)}
    known |= set(reference.besides)
    for number, row in table.rows.items():
        cell = getattr(row, reference.column)
        for name in cell if isinstance(cell, tuple) else (cell,):
            if name and isinstance(name, str) and name not in known:
                cause = f"{reference.target} has no {reference.noun} called {quoted(name)}"
                yield _clash(table, cause + suggestion(name, known), number, reference.column, target)


def _check_laws(laws: Table) -> Iterator[Clash]:
    rows_by_law: dict[str, dict[str, int]] = {}
    for number, row in laws.rows.items():
        first = rows_by_law.setdefault(row.law, {}).setdefault(row.effect, number)
        if first != number:
            yield _clash(laws, f"the law {row.law} already has {row.effect} in row {first}", number, "effect")
        # An even integer heals, and so leaves a vampire nothing to drain.
        needs = (Condition("odd"), *row.condition) if row.effect == "vampire" else row.condition
        if not any(answers_among(needs, range(2, SEARCH_LIMIT))):
            cause = f"no integer from 2 to {SEARCH_LIMIT - 1:,} is {format_requirement(needs)!r}"
            yield _clash(laws, cause, number, "condition")
    for law, rows in rows_by_law.items():
        if missing := [effect for effect in get_args(LawEffect) if effect not in rows]:
            yield _clash(
                laws, f"the law {law} has no row for {', '.join(missing)}", min(rows.values()), "effect"
            )


def _check_wards(wards: Table) -> Iterator[Clash]:
    for number, row in wards.rows.items():
        if row.kind not in CONDITION_KINDS:
            cause = f"no ward is of the kind {quoted(row.kind)}{suggestion(row.kind, CONDITION_KINDS)}"
            yield _clash(wards, cause, number, "kind")


def _check_effects(effects: Table) -> Iterator[Clash]:
    if missing := [effect for effect in EFFECTS if effect not in effects.value]:
        yield _clash(effects, f"there is no row for {', '.join(missing)}", None, "id")


def _check_added_effects(effects: Table, powers: Table) -> Iterator[Clash]:
    given = {row.given_by for row in powers.rows.values()}
    for number, row in effects.rows.items():
        if row.id not in EFFECTS and row.id not in given:
            cause = f"{row.id!r} is no built-in element or trait, and no row of powers is given by it"
            yield _clash(effects, cause + suggestion(row.id, EFFECTS), number, "id", powers)


def _check_powers(powers: Table, tuning: Table) -> Iterator[Clash]:
    for number, row in powers.rows.items():
        for column, cause, severity in faults_of_power(row, tuning.value):
            yield Clash("powers", Problem(powers.file, cause, number, column, severity), "tuning")


def _check_rows(faults_of: Callable[[Any], Iterator[Fault]], table: Table) -> Iterator[Clash]:
    for number, row in table.rows.items():
        for column, cause, severity in faults_of(row):
            yield Clash(table.schema.name, Problem(table.file, cause, number, column, severity))


def _check_moves(moves: Table, monsters: Table) -> Iterator[Clash]:
    yield from _check_rows(faults_of_move, moves)
    for number, row in monsters.rows.items():
        for column, cause, _ in faults_of_repertoire(row, moves.rows.values()):
            yield _clash(monsters, cause, number, column, moves)


def _check_encounters(encounters: Table, monsters: Table, powers: Table, tuning: Table) -> Iterator[Clash]:
    known = monsters.value, powers.value, tuning.value
    for number, row in encounters.rows.items():
        for column, cause, _ in faults_of_encounter(row, *known):
            yield _clash(encounters, cause, number, column, monsters)


def _check_theorems(theorems: Table, effects: Table, powers: Table) -> Iterator[Clash]:
    statuses = [row.id for row in powers.rows.values() if row.is_status]
    for number, row in theorems.rows.items():
        for column, cause, _ in faults_of_theorem(row, effects.value, statuses):
            yield _clash(theorems, cause, number, column, powers)


def _check_feats(feats: Table, *others: Table) -> Iterator[Clash]:
    tables = {table.schema.name: table for table in others}
    rows = {name: table.value for name, table in tables.items()}
    for number, row in feats.rows.items():
        for column, cause, _ in faults_of_feat(row, rows):
            yield _clash(feats, cause, number, column, tables.get(NARROWED_BY.get(row.measure, "")))


def _check_tuning(tuning: Table) -> Iterator[Clash]:
    if tuning.value.guard_least > tuning.value.guard_most:
        yield _clash(tuning, "guard_least is above guard_most", None, "value")


def _check_first_floor(table: Table) -> Iterator[Clash]:
    if not any(row.weight and row.min_depth == 1 for row in table.rows.values()):
        cause = "some row needs a min_depth of 1 and a weight above 0, or there is nothing to draw at first"
        yield _clash(table, cause, min(table.rows), "min_depth")


def _check_regions(regions: Table, monsters: Table) -> Iterator[Clash]:
    peopled = {row.region for row in monsters.rows.values() if row.kind == "common" and row.weight}
    for number, row in regions.rows.items():
        if row.id not in peopled:
            cause = f"monsters has no common monster of {row.id} with a weight above 0"
            yield _clash(regions, cause, number, "id", monsters)


def _check_loot(armaments: Table, items: Table) -> Iterator[Clash]:
    """A chest names what it holds by id alone."""
    item_ids = {row.id for row in items.rows.values()}
    for number, row in armaments.rows.items():
        if row.id in item_ids:
            yield _clash(armaments, f"{row.id!r} is also an item's id", number, "id", items)
    for table in (armaments, items):
        for number, row in table.rows.items():
            if row.id in ("key", "page"):
                yield _clash(table, f"{row.id!r} has a meaning of its own in a chest", number, "id")


_FILE_CHECKS: dict[str, Callable[[Added, Any], Iterator[Fault]]] = {
    "powers": file_checks.faults_of_status,
    "monsters": file_checks.faults_of_monster,
    "items": partial(file_checks.faults_of_gear, "item"),
    "armaments": partial(file_checks.faults_of_gear, "armament"),
    "theorems": file_checks.faults_of_theorem_icon,
    "regions": file_checks.faults_of_backdrop,
    "dungeons": file_checks.faults_of_floors,
}
_CHECKS: tuple[tuple[tuple[str, ...], Callable[..., Iterator[Clash]]], ...] = (
    (("laws",), _check_laws),
    (("tuning",), _check_tuning),
    (("effects",), _check_effects),
    (("effects", "powers"), _check_added_effects),
    (("powers", "tuning"), _check_powers),
    (("moves", "monsters"), _check_moves),
    (("encounters", "monsters", "powers", "tuning"), _check_encounters),
    (("theorems", "effects", "powers"), _check_theorems),
    (("monsters",), partial(_check_rows, faults_of_boss)),
    (("schools",), partial(_check_rows, faults_of_retuning)),
    (("rigours",), partial(_check_rows, faults_of_retuning)),
    (("dungeons",), partial(_check_rows, faults_of_dungeon)),
    (("feats", "dungeons", "monsters", "schools"), _check_feats),
    (("wards",), _check_wards),
    (("wards",), _check_first_floor),
    (("items",), _check_first_floor),
    (("armaments",), _check_first_floor),
    (("regions", "monsters"), _check_regions),
    (("armaments", "items"), _check_loot),
)
