"""Reads the command line and runs the command that it names."""

import io
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import NoReturn

from integer_spell.cli import play
from integer_spell.cli.options import add_save_dir, seed_number
from integer_spell.cli.output import Complaint, InputProblem, complain, latest_complaints
from integer_spell.platforms.system import is_closed_pipe

_INTERRUPTED = 130
_OPTIONS_OF_PLAY = {"--seed", "--dungeon", "--lang", "--save-dir"}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        latest_complaints.append(Complaint(message, "usage"))
        super().error(message)


def build_parser(*, with_commands: bool = True) -> ArgumentParser:
    parser = _Parser(
        prog="integer-spell", description="An RPG whose spells are integers. With no command, it plays."
    )
    parser.add_argument("--seed", type=seed_number, metavar="N", help="the seed of a new run")
    parser.add_argument("--dungeon", metavar="ID", help="tower, underground, labyrinth, or a pack's")
    parser.add_argument("--lang", choices=["en", "ja"], help="the language, in place of the system's")
    add_save_dir(parser)
    parser.set_defaults(run=play.run, save_dir=None)
    commands = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND")
    if with_commands:
        from integer_spell.cli import explain, floor, kitchen, pack, records, replay, saves, simulate, tables

        for command in (explain, simulate, records, saves, floor, tables, pack, kitchen, replay):
            command.add_to(commands)
    return parser


def main(arguments: Sequence[str] | None = None, options: Namespace | None = None) -> int:
    """`options` is filled in as the arguments are read, so it holds some even after wrong usage."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    arguments = sys.argv[1:] if arguments is None else arguments
    # Setting up the commands would hold up every launch. Each option of play is followed by its value.
    only_plays = set(arguments[::2]) <= _OPTIONS_OF_PLAY
    options = build_parser(with_commands=not only_plays).parse_args(arguments, options)
    try:
        status: int = options.run(options)
        sys.stdout.flush()
    except InputProblem as problem:
        complain(str(problem), problem.trouble)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if is_closed_pipe(error):
            _drop_output()  # The reader has gone, as `head` does.
            return 0
        # A path that cannot even be looked at, or a full disk under standard output.
        complain(": ".join(str(part) for part in (error.filename, error.strerror or error) if part))
        try:
            sys.stdout.flush()
        except OSError:
            _drop_output()
        return 1
    return status


def _drop_output() -> None:
    """Stops a second error when Python flushes at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
