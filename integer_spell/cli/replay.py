"""`replay`: check a recorded run against the rules."""

from argparse import Namespace
from pathlib import Path

from integer_spell.cli.options import Commands, add_json, add_save_dir
from integer_spell.cli.output import InputProblem, print_json


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("replay", help="check a recorded run against the rules")
    parser.add_argument("file", type=Path, metavar="FILE", help="a file from the save folder's replays/")
    add_json(parser)
    add_save_dir(parser, "use this folder's own tables and floors; by default, the folder that holds FILE")
    parser.set_defaults(run=run)


def run(options: Namespace) -> int:
    from integer_spell.storage.holdings import Holdings
    from integer_spell.storage.playback import Playback, ReplayError, read_replay

    folder = options.file.absolute().parent
    holdings = Holdings(options.save_dir or (folder.parent if folder.name == "replays" else None))
    try:
        playback = Playback(read_replay(options.file), holdings.content, holdings.plans)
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
    return 0
