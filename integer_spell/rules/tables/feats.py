"""The rows of the feats table: a measure, how far it must get, and what that opens."""

from typing import Literal

from integer_spell.rules.tables.rows import Named
from integer_spell.rules.vocabulary import Positive

# How often it has happened in one run.
Counted = Literal[
    "counters", "wards", "rune_doors", "rewinds", "temperings", "felled_by_negatives", "felled_by_struggles",
    "bosses", "proposals", "studies", "meals", "deaths_in_bed", "last_theorems", "last_words", "burials",
    "nemeses", "guests",
]  # fmt: skip
# The most that it has been in one run.
Peak = Literal[
    "theorems_at_once", "multiplier", "felled_at_once", "digits", "prime", "stars", "bond", "ink",
]  # fmt: skip
# Read from the run as it stands.
Standing = Literal["depth", "score", "successions", "damage"]
# What the bestiary and one law's codex hold, and what has been won, over all runs.
Lasting = Literal["kinds", "natures", "effects", "chains", "dungeons_won", "schools_won", "rigour_won"]
Measure = Literal[Counted, Peak, Standing, Lasting]
Badge = Literal[
    "depth", "battle", "spell", "theorem", "counter", "line", "dead", "kitchen", "codex", "summit",
]  # fmt: skip
# For the measures that can be narrowed to one row, the table that holds it.
NARROWED_BY: dict[Measure, str] = {
    "depth": "dungeons",
    "bosses": "monsters",
    "dungeons_won": "dungeons",
    "schools_won": "schools",
}


def mark_name(measure: Measure, of: str = "") -> str:
    """What a measure's number is kept under, such as "depth" or "depth tower"."""
    return f"{measure} {of}" if of else measure


class FeatRow(Named, frozen=True, kw_only=True):
    badge: Badge = "spell"
    measure: Measure
    of: str = ""
    goal: Positive = 1
    # What is locked until some feat that names it has been earned.
    school: str = ""
    theorems: tuple[str, ...] = ()
