"""Matches a sheet's header to a table's columns."""

import re
from collections.abc import Collection
from difflib import get_close_matches

from integer_spell.content.tables.cells import as_word
from integer_spell.content.tables.grid import Grid
from integer_spell.content.tables.problems import Problem, quoted

# Columns, sheets and files for the designer's own use.
REMARKS = re.compile(r"#.*|read_?me|(note|comment|memo|remark)s?|備考|メモ")


def match_header(
    file: str, grid: Grid, columns: Collection[str], required: Collection[str]
) -> tuple[dict[str, int], list[Problem]]:
    """The place of each column that the sheet has, and what is wrong with its header."""
    row, words = grid.header.row, [as_word(cell) for cell in grid.header.cells]
    absent = [column for column in columns if column not in words]
    places: dict[str, int] = {}
    problems = []
    for place, (word, cell) in enumerate(zip(words, grid.header.cells, strict=True)):
        if word in places:
            cause = f"it is both column {letters(places[word])} and column {letters(place)}"
            problems.append(Problem(file, cause, row, word))
        elif word in columns:
            places[word] = place
        elif word and not REMARKS.fullmatch(word):
            # A misspelt column would otherwise fall back to its default in every row.
            if near := get_close_matches(word[:60], absent, 1):
                cause = f"unknown column; did you mean {near[0]!r}? Start its name with # to have it ignored"
                problems.append(Problem(file, cause, row, quoted(cell)))
            else:
                problems.append(Problem(file, "unknown column, ignored", row, quoted(cell), "warning"))
    problems += [Problem(file, "this column is missing", row, name) for name in required if name in absent]
    return places, problems


def letters(place: int) -> str:
    """A column's name in a spreadsheet: A, B, …, Z, AA."""
    return (letters(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)
