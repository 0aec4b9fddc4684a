"""The tables in force, as commands ask for them."""

from pathlib import Path
from typing import TYPE_CHECKING

from integer_spell.cli.output import InputProblem, Trouble, complain, printable

if TYPE_CHECKING:
    from integer_spell.rules.tables.content import Content


def content_in(save_folder: Path | None) -> "Content":
    """Names each of the folder's tables that is passed over, or the answer would seem to come from it."""
    from integer_spell.storage.in_force import InForce

    in_force = InForce(save_folder)
    for notice in in_force.notices:
        complain(printable(str(notice)))
    return in_force.content


def require_dungeon(content: "Content", dungeon: str, trouble: Trouble = "input") -> None:
    from integer_spell.content.shipped_laws import check_dungeon

    try:
        check_dungeon(content, dungeon)
    except ValueError as error:
        raise InputProblem(str(error), trouble) from None
