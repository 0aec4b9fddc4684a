"""Integer Spell. What this module exports is the public interface; the rest is internal."""

from typing import TYPE_CHECKING

from integer_spell.arithmetic.entry import HIGHEST, LOWEST, EntryError, read_entry

if TYPE_CHECKING:
    from integer_spell.rules.state.magic import Magic

__all__ = ["EntryError", "generate_magic"]


def generate_magic(entry: int | str, dungeon: str = "tower", seed: int = 0) -> "Magic":
    """What an integer, or an entry as a player would type it, casts in a dungeon.

    The result has `integer`, `elements`, `main_element` and `traits`. Only the Labyrinth's law
    depends on `seed`. Raises EntryError (a ValueError) for a refused entry, and ValueError for
    an unknown dungeon.
    """
    # Imported here so that starting the game does not wait for the tables.
    from integer_spell.content.shipped_laws import shipped_law

    if isinstance(entry, bool) or not isinstance(entry, int | str):
        raise TypeError(f"an entry is an int or a str, not {type(entry).__name__}")
    integer = read_entry(entry).integer if isinstance(entry, str) else entry
    if not LOWEST <= integer <= HIGHEST:
        raise EntryError("out_of_range")
    return shipped_law(dungeon, seed).magic(integer)
