"""What is wrong with a floor, and where."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from msgspec import Struct

from integer_spell.content.tables.problems import Severity
from integer_spell.rules.vocabulary import Cell


class FloorError(Exception):
    """One part of a floor cannot be used. The other parts are still read, to report all at once."""


class MissingFileError(FloorError):
    pass


class LimitError(Exception):
    """The floor is past a limit, so reading stops at once."""


class Problem(Struct, frozen=True):
    severity: Severity
    message: str
    file: str
    layer: str | None = None
    object: str | None = None
    cell: Cell | None = None

    def located(self) -> str:
        """The message, after the place in the map that it is about."""
        places = [
            self.layer is not None and f"layer {quoted(self.layer)}",
            self.object and f"object {self.object}",
            self.cell and f"cell {self.cell}",
        ]
        place = ", ".join(part for part in places if part)
        return f"{place}: {self.message}" if place else self.message

    def __str__(self) -> str:
        return f"{self.file}: {self.severity}: {self.located()}"


@dataclass(frozen=True)
class Report:
    """Collects a floor's problems. `at` gives a report that adds to the same list from a narrower place."""

    file: Path
    problems: list[Problem] = field(default_factory=list)
    layer: str | None = None
    object: str | None = None
    cell: Cell | None = None

    def at(self, layer: str | None = None, object: str | None = None, cell: Cell | None = None) -> "Report":
        layer = self.layer if layer is None else layer
        return Report(self.file, self.problems, layer, object or self.object, cell or self.cell)

    def error(self, message: str) -> None:
        self._add("error", message)

    def warn(self, message: str) -> None:
        self._add("warning", message)

    def _add(self, severity: Severity, message: str) -> None:
        self.problems.append(Problem(severity, message, str(self.file), self.layer, self.object, self.cell))

    @property
    def ok(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Note a FloorError as an error at this place, and carry on after the block."""
        try:
            yield
        except FloorError as error:
            self.error(str(error))


def quoted(value: object, longest: int = 60) -> str:
    """A value from a file, made short and safe to print."""
    text = repr(value)
    return text if len(text) <= longest else f"{text[: longest // 2]}...{text[-longest // 2 :]}"


def label_of(object_id: object, name: object) -> str:
    number = quoted(object_id).strip("'")  # XML's ids are still strings.
    return f"{number} {quoted(name)}" if name else number


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    nearest = get_close_matches(name[:60], list(known), n=1, cutoff=0)
    advice = f"; the nearest known is {nearest[0]!r}" if nearest else ""
    return f"unknown {what} {quoted(name)}{advice}"
