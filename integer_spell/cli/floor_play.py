"""`floor play`: try a floor, reloading it whenever it or a table is saved."""

from argparse import SUPPRESS, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from integer_spell.cli.options import Commands, add_save_dir, seed_number, whole_number
from integer_spell.cli.output import complain
from integer_spell.cli.own_tables import require_dungeon
from integer_spell.cli.play import play_in_window

if TYPE_CHECKING:
    from integer_spell.content.tiled.problems import Problem
    from integer_spell.ui.app.window import GameWindow


def add_to(actions: Commands) -> None:
    parser = actions.add_parser("play", help="try a floor, reloading it and its tables whenever one is saved")
    parser.add_argument("map", type=Path, metavar="MAP")
    parser.add_argument("--depth", type=whole_number(1, 100), metavar="D", help="by default, where it is met")
    parser.add_argument(
        "--seed", type=seed_number, metavar="N", default=SUPPRESS, help="the same at each try"
    )
    parser.add_argument("--dungeon", metavar="ID", default=SUPPRESS, help="by default, that of its region")
    parser.add_argument("--lang", choices=["en", "ja"], default=SUPPRESS, help="in place of the system's")
    add_save_dir(parser, "read this save folder's tables and story; nothing is written")
    parser.set_defaults(run=run)


def run(options: Namespace) -> int:
    from integer_spell.storage.floor_watcher import FloorWatcher
    from integer_spell.storage.trial import Trial
    from integer_spell.storage.workbench import Workbench, homes_of

    bench = Workbench(*homes_of(options.map, options.save_dir))
    bench.refresh_projects()
    watcher = FloorWatcher(options.map, bench)
    _tell(watcher.problems)
    if options.dungeon is not None:
        require_dungeon(bench.content, options.dungeon)
    if not watcher.good:
        return 1
    trial = Trial(watcher, seed=options.seed, dungeon=options.dungeon, depth=options.depth)

    def begin(window: "GameWindow") -> None:
        from integer_spell.ui.modes.trial.runner import TrialRunner

        TrialRunner(window, trial, _tell)

    with trial.session:
        play_in_window(trial.session, begin, options.lang)
    return 0


def _tell(problems: Sequence["Problem"]) -> None:
    for problem in problems:
        complain(str(problem))
