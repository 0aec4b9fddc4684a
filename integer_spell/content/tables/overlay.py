"""Lays a player's own table over the shipped one.

It began as a copy of the first edition's, so only what differs from that is the player's doing: changed
cells, added and removed rows, and their order. Everything else follows the shipped table as it is today.
"""

from collections import Counter
from collections.abc import Callable, Collection
from typing import Any

from msgspec import Struct, structs

from integer_spell.content.tables.feat_checks import subjects_of
from integer_spell.content.tables.reader import Table
from integer_spell.content.tables.schema import Key
from integer_spell.rules.tables.feats import NARROWED_BY


def is_all_new(own: Table, first: Table) -> bool:
    """Then it may be no copy at all, but a list of rows to add."""
    return bool(first.rows) and _keyed(own).keys().isdisjoint(_keyed(first))


def added_to(own: Table, shipped: Table) -> Table:
    theirs = _keyed(own)
    kept = (row for key, (_, row) in _keyed(shipped).items() if key not in theirs)
    return Table(
        own.schema, own.file, {-place: row for place, row in enumerate(kept, 1)} | own.rows, own.problems
    )


def laid_over(own: Table, first: Table, shipped: Table) -> Table:
    """The player's rows keep their numbers, for problems to point at. The others get numbers below 0."""
    theirs, original, today = _keyed(own), _keyed(first), _keyed(shipped)
    kept_order = [key for key in theirs if key in original] == [key for key in original if key in theirs]
    order = _interleaved(list(today), list(theirs)) if kept_order else _interleaved(list(theirs), list(today))
    rows: dict[int, Any] = {}
    for place, key in enumerate(order, 1):
        if key not in theirs:
            if key not in original:
                rows[-place] = today[key][1]
            continue
        number, row = theirs[key]
        if key in original and key in today:
            rows[number] = _with_changes(today[key][1], original[key][1], row)
        elif key not in original or row != original[key][1]:
            rows[number] = row
    return Table(own.schema, own.file, rows, own.problems)


def _keyed(table: Table) -> dict[Key, tuple[int, Any]]:
    """A repeated key is counted, so that the checks still see both rows."""
    seen: Counter[Key] = Counter()
    keyed = {}
    for number, row in table.rows.items():
        key = table.schema.key_of(row)
        keyed[(*key, seen[key])] = number, row
        seen[key] += 1
    return keyed


def _interleaved(leading: list[Key], others: list[Key]) -> list[Key]:
    """The leading keys in their order, with each of the others after the key that it followed."""
    known = set(leading)
    following: dict[Key | None, list[Key]] = {}
    last = None
    for key in others:
        if key in known:
            last = key
        else:
            following.setdefault(last, []).append(key)
    return [*following.get(None, ()), *(each for key in leading for each in (key, *following.get(key, ())))]


def _with_changes(today: Struct, original: Struct, theirs: Struct) -> Struct:
    changed = {name: cell for name, cell in structs.asdict(theirs).items() if cell != getattr(original, name)}
    try:
        return type(today)(**structs.asdict(today) | changed)
    except ValueError:
        # Their cells do not fit today's others, such as a recipe's meats and states. Theirs fit each other.
        return theirs


def without_orphans(tables: dict[str, Table], own: Collection[str]) -> dict[str, Table]:
    """Fits the shipped rows that came after the first edition to what the player has removed or changed."""
    if not own or not {"monsters", "regions"} <= tables.keys():
        return tables
    fitted = dict(tables)

    def fit(name: str, wanted: Callable[[Any], bool], mended: Callable[[Any], Any] = lambda row: row) -> None:
        if table := fitted.get(name):
            theirs = {number for number in table.rows if name in own and number > 0}
            rows = {
                number: row if number in theirs else mended(row)
                for number, row in table.rows.items()
                if number in theirs or wanted(row)
            }
            fitted[name] = Table(table.schema, table.file, rows, table.problems)

    def ids(wanted: Callable[[Any], object]) -> set[str]:
        return {"", *(row.id for row in fitted["monsters"].rows.values() if wanted(row))}

    regions, pictured = {"", *tables["regions"].value}, ids(lambda row: row.picture in ("", row.id))
    fit(
        "monsters",
        lambda row: row.region in regions,
        lambda row: row if row.picture in pictured else structs.replace(row, picture=""),
    )
    monsters, lesser = ids(lambda row: True), ids(lambda row: row.kind != "boss")
    # A weight of 0 is how a player keeps a monster off the floors.
    roaming = lesser & ids(lambda row: row.weight or "monsters" not in own)
    fit("moves", lambda row: row.monster in monsters and row.calls in lesser)
    # A band of weight 0 is never drawn, and stays for the floor that names it.
    fit(
        "encounters",
        lambda row: row.region in regions and (roaming if row.weight else lesser).issuperset(row.members),
    )
    fit(
        "dungeons",
        lambda row: True,
        lambda row: row if row.summit in regions else structs.replace(row, summit=""),
    )
    subjects = {name: table.value for name, table in fitted.items() if name in NARROWED_BY.values()}
    fit("feats", lambda row: not row.of or row.of in subjects_of(row, subjects))
    if armaments := tables.get("armaments"):
        fit(
            "schools",
            lambda row: True,
            lambda row: structs.replace(
                row, armaments=tuple(filter(armaments.value.__contains__, row.armaments))
            ),
        )
    if "ingredients" in tables:
        stocked = {row.id for row in tables["ingredients"].rows.values()}
        meats = {row.id for row in tables["ingredients"].rows.values() if row.is_meat}
        fit("affinities", lambda row: {row.first, row.second} <= stocked)
        fit("recipes", lambda row: meats.issuperset(row.meats) and row.key in {"", *stocked - meats})
    return fitted
