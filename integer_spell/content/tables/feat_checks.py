"""What a row of feats needs in order to be earned, and to leave a new player something to start with."""

from collections.abc import Iterator, Mapping
from typing import Any

from integer_spell.content.tables.power_checks import Fault
from integer_spell.content.tables.problems import quoted, suggestion
from integer_spell.rules.tables.feats import NARROWED_BY, FeatRow

# For each of dungeons, monsters and schools, its rows by id.
Rows = Mapping[str, Mapping[str, Any]]


def subjects_of(feat: FeatRow, rows: Rows) -> list[str]:
    """What its column `of` may name."""
    table = NARROWED_BY.get(feat.measure)
    found = rows.get(table, {}) if table else {}
    return [name for name, row in found.items() if table != "monsters" or row.kind == "boss"]


def faults_of_feat(feat: FeatRow, rows: Rows) -> Iterator[Fault]:
    if feat.of and feat.measure not in NARROWED_BY:
        yield Fault("of", f"only {', '.join(NARROWED_BY)} can be narrowed, so leave it empty")
    elif feat.of and feat.of not in (known := subjects_of(feat, rows)):
        cause = f"{NARROWED_BY[feat.measure]} has no {quoted(feat.of)} for {feat.measure} to count"
        yield Fault("of", cause + suggestion(feat.of, known))
    if first := next(iter(rows["schools"].values()), None):
        if feat.school == first.id:
            yield Fault("school", f"{first.id} is the first school, which is open from the start")
        if first.theorem in feat.theorems:
            yield Fault("theorems", f"the first school starts with {first.theorem}, so it cannot be locked")
