"""Which columns hold ids from another table, and which rows there they may name."""

from collections.abc import Callable
from typing import Any, NamedTuple, get_args

from integer_spell.rules.battle.intended_integers import PLAIN_EFFECTS
from integer_spell.rules.tables.powers import GIVERS, INBORN_KINDS
from integer_spell.rules.tables.rows import LawEffect
from integer_spell.rules.tables.theorems import LEGACY, PLACELESS, TEMPERING
from integer_spell.rules.vocabulary import EFFECTS, ELEMENTS


class Reference(NamedTuple):
    """A column that holds ids from another table, of the rows there that are `wanted`."""

    table: str
    column: str
    target: str
    noun: str
    wanted: Callable[[Any], bool] = lambda row: True
    key: str = "id"
    # Words that the column may hold as well.
    besides: tuple[str, ...] = ()


def _differs_by_law(row: Any) -> bool:
    return row.id in get_args(LawEffect) or row.id not in EFFECTS


def _is_below_a_boss(row: Any) -> bool:
    return bool(row.kind != "boss")


def _is_bestowed(row: Any) -> bool:
    return bool(row.family == "bestowed" and row.id not in (LEGACY, TEMPERING))


def _has_own_icon(row: Any) -> bool:
    return row.icon in ("", row.id)


REFERENCES = (
    Reference("monsters", "region", "regions", "region"),
    Reference("monsters", "wards", "wards", "ward"),
    Reference("monsters", "escort", "monsters", "monster below a boss", _is_below_a_boss),
    Reference(
        "monsters", "picture", "monsters", "monster with its own picture", lambda row: row.look == row.id
    ),
    Reference("monsters", "nature", "powers", "nature or game", lambda row: row.kind in INBORN_KINDS),
    Reference("moves", "monster", "monsters", "monster"),
    Reference("moves", "calls", "monsters", "monster below a boss", _is_below_a_boss),
    Reference("moves", "gives", "powers", "status", lambda row: row.is_status),
    Reference(
        "moves", "effect", "effects", "effect that a law can give", _differs_by_law, besides=PLAIN_EFFECTS
    ),
    Reference("encounters", "region", "regions", "region"),
    Reference("encounters", "members", "monsters", "monster below a boss", _is_below_a_boss),
    Reference(
        "armaments",
        "theorem",
        "theorems",
        "theorem of the family armament",
        lambda row: row.family == "armament",
    ),
    Reference("theorems", "icon", "theorems", "theorem with its own icon", _has_own_icon),
    Reference("items", "traits", "effects", "trait", lambda row: row.id not in ELEMENTS),
    Reference("chains", "first", "effects", "element or trait", besides=("spell", "struggle")),
    Reference("chains", "second", "effects", "element or trait", besides=("spell", "struggle")),
    Reference("laws", "effect", "effects", "effect that a law can give", _differs_by_law),
    *(
        Reference("monsters", column, "effects", "effect that a law can give", _differs_by_law)
        for column in ("spells", "phase2_spells", "phase3_spells")
    ),
    Reference("powers", "given_by", "effects", "element or trait", besides=GIVERS),
    *(
        Reference("powers", column, "powers", "power", lambda row: row.kind not in INBORN_KINDS)
        for column in ("gives", "bars", "ends", "leaves")
    ),
    Reference("powers", "monster", "monsters", "monster below a boss", _is_below_a_boss),
    Reference("regions", "boss", "monsters", "boss", lambda row: row.kind == "boss"),
    Reference("dungeons", "regions", "regions", "region"),
    Reference("dungeons", "summit", "regions", "region"),
    Reference(
        "schools",
        "theorem",
        "theorems",
        "theorem that takes a place",
        lambda row: row.family not in PLACELESS,
    ),
    Reference("schools", "rule", "theorems", "theorem of the family bestowed", _is_bestowed),
    Reference("schools", "armaments", "armaments", "armament"),
    Reference("gifts", "theorem", "theorems", "theorem of the family bestowed", _is_bestowed),
    Reference("gifts", "icon", "gifts", "gift with its own icon", _has_own_icon),
    Reference("feats", "school", "schools", "school"),
    Reference(
        "feats", "theorems", "theorems", "theorem that is offered", lambda row: row.family not in PLACELESS
    ),
    Reference("dungeons", "law", "laws", "law", key="law"),
    Reference("stations", "accepts", "ingredients", "meat", lambda row: row.is_meat),
    Reference("recipes", "meats", "ingredients", "meat", lambda row: row.is_meat),
    Reference("recipes", "key", "ingredients", "spice or side", lambda row: not row.is_meat),
    Reference("affinities", "first", "ingredients", "ingredient"),
    Reference("affinities", "second", "ingredients", "ingredient"),
)
