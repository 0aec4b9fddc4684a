"""Every table, as the rules see it. A field is read from the CSV file of its name."""

from msgspec import Struct

from integer_spell.rules.tables.feats import FeatRow
from integer_spell.rules.tables.kitchen import KitchenTables
from integer_spell.rules.tables.line import GiftRow, Retuning, SchoolRow
from integer_spell.rules.tables.powers import PowerRow
from integer_spell.rules.tables.rows import (
    ArmamentRow,
    ChainRow,
    DungeonRow,
    EncounterRow,
    ItemRow,
    LawRow,
    MonsterRow,
    MoveRow,
    Named,
    RegionRow,
    WardRow,
)
from integer_spell.rules.tables.theorems import TheoremRow
from integer_spell.rules.tuning import Tuning


class Content(Struct, frozen=True, kw_only=True):
    """Tables keyed by id keep the order of their rows."""

    monsters: dict[str, MonsterRow]
    moves: dict[str, MoveRow]
    encounters: dict[str, EncounterRow]
    items: dict[str, ItemRow]
    armaments: dict[str, ArmamentRow]
    chains: dict[str, ChainRow]
    wards: dict[str, WardRow]
    powers: dict[str, PowerRow]
    theorems: dict[str, TheoremRow]
    laws: tuple[LawRow, ...]
    regions: dict[str, RegionRow]
    dungeons: dict[str, DungeonRow]
    # One row for each element and trait: the words that a discovery adds to a memo.
    effects: dict[str, Named]
    # Names for masters and apprentices.
    names: dict[str, Named]
    schools: dict[str, SchoolRow]
    # Each step of rigour adds the next row.
    rigours: dict[str, Retuning]
    gifts: dict[str, GiftRow]
    feats: dict[str, FeatRow]
    tuning: Tuning
    kitchen: KitchenTables
