"""The name under which a person's pictures are kept."""

from integer_spell.rules.vocabulary import Look

_AGE_ENDINGS = ("", "_grown", "_grey", "_frail")


def likeness(look: Look, age: int) -> str:
    """It stands in a key where a monster's id would, as in "map/apprentice2_grey/left/0"."""
    return look + _AGE_ENDINGS[age]
