"""`replay`: check a recorded run against the rules, or watch it."""

from __future__ import annotations

from argparse import SUPPRESS, Namespace
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from integer_spell.cli.options import Commands, add_json, add_save_dir
from integer_spell.cli.output import InputProblem, complain, print_json

if TYPE_CHECKING:
    from integer_spell.rules.vocabulary import Language
    from integer_spell.storage.replays.checking import Verdict
    from integer_spell.storage.replays.reading import Replay
    from integer_spell.storage.viewing import Viewing
    from integer_spell.ui.app.window import GameWindow


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("replay", help="check a recorded run against the rules, or watch it")
    parser.add_argument("file", type=Path, metavar="FILE", help="a file from the save folder's replays/")
    parser.add_argument(
        "--watch", action="store_true", help="show it in a window, even if it cannot be checked"
    )
    parser.add_argument("--lang", choices=["en", "ja"], default=SUPPRESS, help="the language to watch it in")
    add_json(parser)
    add_save_dir(parser, "its save folder; by default, the one that holds FILE")
    parser.set_defaults(run=run)


def run(options: Namespace) -> int:
    from integer_spell.storage.folder_store import FolderStore, default_folder
    from integer_spell.storage.in_force import InForce
    from integer_spell.storage.notices import StorageError
    from integer_spell.storage.replays.checking import UnconfirmedError, check_replay
    from integer_spell.storage.replays.reading import read_replay
    from integer_spell.storage.store import Store
    from integer_spell.storage.viewing import Viewing

    beside = options.file.absolute().parent
    folder = options.save_dir or (beside.parent if beside.name == "replays" else None)
    try:
        replay, in_force = read_replay(options.file), InForce(folder)
        for notice in replay.notices:
            complain(str(notice))
        with closing(FolderStore(folder, look_only=True) if folder else Store()) as store:
            try:
                _report(replay, check_replay(replay, store, in_force), options.json)
            except UnconfirmedError as error:
                if not options.watch:
                    raise
                complain(str(error))
            if options.watch:
                viewing = Viewing(replay, store, in_force)
                viewing.look_up_player(folder or default_folder())
                _watch(viewing, options.lang)
    except StorageError as error:
        raise InputProblem(str(error)) from error
    return 0


def _report(replay: Replay, verdict: Verdict, as_json: bool) -> None:
    run = verdict.run
    for line in verdict.jumps:
        complain(f"{replay.path}, line {line}: the run goes on from another point, as after a lost save")
    outcome = {"fallen": "wiped", "closed": "won"}.get(run.phase, "alive")
    if as_json:
        facts = {name: getattr(run, name) for name in ("seed", "dungeon", "depth", "score")}
        print_json({**facts, "outcome": outcome, "commands": replay.length})
    else:
        print(
            f"The replay holds: {run.dungeon}, seed {run.seed}, {replay.length} commands, "
            f"{outcome} at depth {run.depth} with a score of {run.score}."
        )


def _watch(viewing: Viewing, language: Language | None) -> None:
    from integer_spell.cli.play import play_in_window

    def begin(window: GameWindow) -> None:
        from integer_spell.ui.modes.replay.screen import ReplayScreen

        window.push(ReplayScreen(viewing.playback))

    play_in_window(viewing, begin, language)
