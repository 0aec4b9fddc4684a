"""`replay`: check a recorded run against the rules, or watch it."""

from __future__ import annotations

from argparse import SUPPRESS, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from integer_spell.cli.options import Commands, add_json, add_save_dir
from integer_spell.cli.output import InputProblem, print_json

if TYPE_CHECKING:
    from integer_spell.content.locale import Language
    from integer_spell.storage.holdings import Holdings
    from integer_spell.storage.playback import Replay
    from integer_spell.ui.app.window import GameWindow


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("replay", help="check a recorded run against the rules, or watch it")
    parser.add_argument("file", type=Path, metavar="FILE", help="a file from the save folder's replays/")
    parser.add_argument("--watch", action="store_true", help="once it is checked, show it in a window")
    parser.add_argument("--lang", choices=["en", "ja"], default=SUPPRESS, help="the language to watch it in")
    add_json(parser)
    add_save_dir(parser, "use this folder's own tables and floors; by default, the folder that holds FILE")
    parser.set_defaults(run=run)


def run(options: Namespace) -> int:
    from integer_spell.storage.holdings import Holdings
    from integer_spell.storage.playback import Playback, ReplayError, read_replay

    folder = options.file.absolute().parent
    holdings = Holdings(options.save_dir or (folder.parent if folder.name == "replays" else None))
    try:
        replay = read_replay(options.file)
        playback = Playback(replay, holdings.content, holdings.plans)
        while not playback.finished:
            playback.step()
    except ReplayError as error:
        raise InputProblem(str(error)) from error
    run = playback.game.run
    outcome = "wiped" if run.phase == "fallen" else "alive"
    if options.json:
        facts = {name: getattr(run, name) for name in ("seed", "dungeon", "depth", "score")}
        print_json({**facts, "outcome": outcome, "commands": playback.length})
    else:
        print(
            f"The replay holds: {run.dungeon}, seed {run.seed}, {playback.length} commands, "
            f"{outcome} at depth {run.depth} with a score of {run.score}."
        )
    if options.watch:
        _watch(replay, holdings, options.lang)
    return 0


def _watch(replay: Replay, holdings: Holdings, language: Language | None) -> None:
    from integer_spell.cli.play import play_in_window
    from integer_spell.storage.store import default_folder
    from integer_spell.storage.viewing import Viewing

    viewing = Viewing(replay, holdings)
    viewing.look_up_player(holdings.folder or default_folder())

    def begin(window: GameWindow) -> None:
        from integer_spell.ui.modes.replay.screen import ReplayScreen

        window.push(ReplayScreen(viewing.playback))

    play_in_window(viewing, begin, language)
