"""Options that several commands share."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, _SubParsersAction
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

Commands: TypeAlias = "_SubParsersAction[ArgumentParser]"
LARGEST_SEED = (1 << 63) - 1


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    """An argument type for an integer in a range, ends included."""

    def read(text: str) -> int:
        try:
            if lowest <= (number := int(text)) <= highest:
                return number
        except ValueError:
            pass
        raise ArgumentTypeError(f"{text[:40]!r} is not a whole number from {lowest} to {highest}")

    return read


seed_number = whole_number(-LARGEST_SEED - 1, LARGEST_SEED)


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="write JSON Lines")


def add_save_dir(parser: ArgumentParser, help_text: str = "use this folder, not the per-user one") -> None:
    """`save_dir` is None unless it is given, before or after the command's name."""
    parser.add_argument("--save-dir", type=Path, metavar="DIR", default=SUPPRESS, help=help_text)
