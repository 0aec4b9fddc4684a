"""What commands print: JSON Lines for programs, and one-line complaints for people."""

import json
import os
import sys
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

_STANDARD_ERROR = 2
# What a bundle's box says of a complaint, in the player's language: a table of the locales' fatal.toml.
# A complaint has none if the player has been told already.
Trouble = Literal["opengl", "in_use", "newer", "folder", "unsaved", "crash", "usage", "input"]


class Complaint(NamedTuple):
    message: str
    trouble: Trouble | None


latest_complaints: deque[Complaint] = deque(maxlen=5)


class InputProblem(Exception):
    """Ends a command with this message and status 1."""

    def __init__(self, message: str, trouble: Trouble | None = "input") -> None:
        super().__init__(message)
        self.trouble: Trouble | None = trouble


def print_json(line: Mapping[str, object]) -> None:
    text = json.dumps(line, ensure_ascii=False)
    # Bytes that were not UTF-8 arrive as lone surrogates, which JSON can carry only as escapes.
    print(text.encode("utf-8", "backslashreplace").decode(), flush=True)


def complain(message: str, trouble: Trouble | None = "input") -> None:
    latest_complaints.append(Complaint(message, trouble))
    print(f"integer-spell: {message}", file=sys.stderr)


@contextmanager
def hushed() -> Iterator[None]:
    """For importing arcade: with no audio device, ALSA writes a page of complaints past `sys.stderr`."""
    with ExitStack() as undo:
        with suppress(OSError):  # A windowed program may have no standard error.
            kept = os.dup(_STANDARD_ERROR)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, _STANDARD_ERROR)
            os.dup2(undo.enter_context(Path(os.devnull).open("wb")).fileno(), _STANDARD_ERROR)
        yield


def printable(text: str) -> str:
    """Text from another player's file must not be able to steer the terminal."""
    return "".join(letter if letter.isprintable() or letter == "\u3000" else "?" for letter in text)


def tally(problems: Iterable[Any]) -> list[str]:
    """Such as "1 error" and "2 warnings"."""
    counts = Counter(problem.severity for problem in problems)
    return [f"{count} {kind}{'s' * (count > 1)}" for kind, count in sorted(counts.items())]
