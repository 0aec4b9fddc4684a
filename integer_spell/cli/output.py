"""What commands print: JSON Lines for programs, and one-line complaints for people."""

import json
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_STANDARD_ERROR = 2


class InputProblem(Exception):
    """Ends a command with this message and status 1."""


def print_json(line: Mapping[str, object]) -> None:
    text = json.dumps(line, ensure_ascii=False)
    # Bytes that were not UTF-8 arrive as lone surrogates, which JSON can carry only as escapes.
    print(text.encode("utf-8", "backslashreplace").decode(), flush=True)


def complain(message: str) -> None:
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
