"""`floor render`: a floor's picture, drawn through the game's own import."""

from argparse import Namespace
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from integer_spell.cli.options import Commands
from integer_spell.cli.output import InputProblem, complain, hushed

if TYPE_CHECKING:
    from integer_spell.rules.state.plan import FloorPlan

LONGEST_SIDE = 8192


def add_to(actions: Commands) -> None:
    parser = actions.add_parser("render", help="save a floor's picture")
    parser.add_argument(
        "--show-tiletypes", action="store_true", help="draw the tiletype layer as Tiled would"
    )
    parser.add_argument(
        "--variant", metavar="A,B", help="one alternative of each variant set; by default, what Tiled shows"
    )
    parser.add_argument("--mirrored", action="store_true", help="mirror it left to right")
    parser.add_argument("map", type=Path, metavar="MAP")
    parser.add_argument("out", type=Path, metavar="OUT.png")
    parser.set_defaults(run=run)


def run(options: Namespace) -> int:
    from integer_spell.content.tiled.floor import read_floor
    from integer_spell.rules.state.plan import SIZE

    floor = read_floor(options.map)
    chosen = _chosen(options.variant, floor.plan) if floor.plan and options.variant is not None else None
    artwork = floor.artwork(chosen, options.mirrored, tiletypes=options.show_tiletypes, things=True)
    if not artwork:
        for problem in floor.report.problems:
            complain(str(problem))
        return 1
    if (side := artwork.tiled_map.tile_size.width * SIZE) > LONGEST_SIDE:
        raise InputProblem(
            f"{options.map}: its picture would be {side} pixels a side; the limit is {LONGEST_SIDE}"
        )
    if options.out.exists() and any(
        path.exists() and options.out.samefile(path) for path in floor.files.stamps
    ):
        raise InputProblem(f"{options.out} is part of the floor; give the picture another name")
    _need_window()
    from integer_spell.ui.map.floor_picture import floor_picture

    png = BytesIO()
    floor_picture(artwork).save(png, "PNG")
    try:
        options.out.write_bytes(png.getvalue())
    except OSError as error:
        raise InputProblem(f"cannot write {options.out}: {error.strerror}") from error
    return 0


def _chosen(option: str, plan: "FloorPlan") -> list[str]:
    names = [name.strip() for name in option.split(",")]
    sets = {each.name: [one.name for one in each.alternatives] for each in plan.variants}
    if len(names) != len(sets) or any(
        name not in known for name, known in zip(names, sets.values(), strict=True)
    ):
        offered = "; ".join(f"{name}: {' or '.join(known)}" for name, known in sets.items())
        raise InputProblem(
            f"--variant takes one alternative of each set, in order ({offered or 'this floor has none'})"
        )
    return names


def _need_window() -> None:
    # What goes wrong with no display depends on the system and its drivers, and has no common type.
    try:
        with hushed():
            import arcade

        try:
            arcade.get_window()
        except RuntimeError:
            arcade.Window(64, 64, visible=False, antialiasing=False)
    except Exception as error:
        raise InputProblem(
            f"floor render needs a display with OpenGL 3.3, and could not open one ({error}). "
            "On Linux, ARCADE_HEADLESS=True draws without a display."
        ) from error
