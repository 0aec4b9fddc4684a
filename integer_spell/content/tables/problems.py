"""What can be wrong with a table, and where."""

from bisect import bisect
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from typing import Literal

from msgspec import Struct

Severity = Literal["error", "warning"]
_MOST_COMPARED = 100
_NEIGHBOURS = 5


class Problem(Struct, frozen=True):
    file: str
    cause: str
    # Counted from 1, as a spreadsheet counts them.
    row: int | None = None
    column: str | None = None
    severity: Severity = "error"

    def located(self, *outer: str) -> str:
        """The cause, after its place in the file."""
        place = list(outer)
        if self.row is not None:
            place.append(f"row {self.row}")
        if self.column is not None:
            place.append(f"column {self.column}")
        return f"{', '.join(place)}: {self.cause}" if place else self.cause

    def as_json(self) -> dict[str, object]:
        return {"severity": self.severity, "message": str(self), "row": self.row, "column": self.column}

    def __str__(self) -> str:
        return self.located(self.file)


class ProblemsError(ValueError):
    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


class TableError(ProblemsError):
    """Tables that cannot be used."""


def errors_in(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


def quoted(text: str) -> str:
    """A cell's text, cut short and with control characters escaped, for use in a message."""
    return repr(text if len(text) <= 40 else text[:40] + "…")


def suggestion(text: str, choices: Iterable[str]) -> str:
    near = get_close_matches(text[:60], _shortlist(text, frozenset(choices)), 1)
    return f"; did you mean {near[0]!r}?" if near else ""


def _shortlist(text: str, choices: frozenset[str]) -> Iterable[str]:
    """Comparing with thousands is slow. A slip leaves a word's start or its end, so it sorts near by one."""
    if len(choices) <= _MOST_COMPARED:
        return choices
    forwards, backwards = _sorted_both_ways(choices)
    return {*_around(text, forwards), *(word[::-1] for word in _around(text[::-1], backwards))}


@lru_cache(maxsize=8)
def _sorted_both_ways(choices: frozenset[str]) -> tuple[list[str], list[str]]:
    return sorted(choices), sorted(word[::-1] for word in choices)


def _around(word: str, ordered: list[str]) -> list[str]:
    at = bisect(ordered, word)
    return ordered[max(at - _NEIGHBOURS, 0) : at + _NEIGHBOURS]
