"""`floor new`: a starter floor, with all that Tiled needs to edit it."""

from argparse import Namespace
from pathlib import Path

from integer_spell.cli.floor_check import workbench_for
from integer_spell.cli.options import Commands, add_save_dir
from integer_spell.cli.output import InputProblem


def add_to(actions: Commands) -> None:
    parser = actions.add_parser("new", help="start a floor, with its tilesets and a Tiled project")
    parser.add_argument("path", type=Path, metavar="PATH", help="the map to write: .tmx, .tmj or .json")
    parser.add_argument("--region", metavar="ID", help="by default, its pack's first or the library")
    add_save_dir(parser, "also offer the ids in this save folder's tables and story")
    parser.set_defaults(run=run)


def run(options: Namespace) -> int:
    from integer_spell.content.tiled.problems import FloorError
    from integer_spell.content.tiled.starter import write_starter

    bench = workbench_for(options, options.path, {})
    if bench.is_for_pack and not bench.is_whole:
        raise InputProblem("mend the pack first, or the floor could not be given its region")
    try:
        floor, project = write_starter(options.path, options.region or bench.first_region, bench.known)
    except FloorError as error:
        raise InputProblem(str(error)) from error
    except OSError as error:
        raise InputProblem(f"cannot write {error.filename or options.path}: {error.strerror}") from error
    print(f"Wrote {floor}")
    print(f"Open the project {project} in Tiled, and then the floor.")
    print(f'Try it with: integer-spell floor play "{floor}"')
    return 0
