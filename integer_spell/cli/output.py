"""What commands print: JSON Lines for programs, and one-line complaints for people."""

import json
import sys
from collections.abc import Mapping


class InputProblem(Exception):
    """Ends a command with this message and status 1."""


def print_json(line: Mapping[str, object]) -> None:
    text = json.dumps(line, ensure_ascii=False)
    # Bytes that were not UTF-8 arrive as lone surrogates, which JSON can carry only as escapes.
    print(text.encode("utf-8", "backslashreplace").decode(), flush=True)


def complain(message: str) -> None:
    print(f"integer-spell: {message}", file=sys.stderr)
