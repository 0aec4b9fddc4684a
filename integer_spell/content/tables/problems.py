"""What can be wrong with a table, and where."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Literal

from msgspec import Struct

Severity = Literal["error", "warning"]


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

    def __str__(self) -> str:
        return self.located(self.file)


class TableError(ValueError):
    """Tables that cannot be used."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


def errors_in(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


def quoted(text: str) -> str:
    """A cell's text, cut short and with control characters escaped, for use in a message."""
    return repr(text if len(text) <= 40 else text[:40] + "…")


def suggestion(text: str, choices: Iterable[str]) -> str:
    near = get_close_matches(text[:60], list(choices), 1)
    return f"; did you mean {near[0]!r}?" if near else ""
