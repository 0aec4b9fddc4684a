"""`floor`: the floor designer's commands."""

from integer_spell.cli import floor_check, floor_new, floor_play, floor_render
from integer_spell.cli.options import Commands


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("floor", help="start, check, draw and try floors made in Tiled")
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)
    for action in (floor_new, floor_play, floor_check, floor_render):
        action.add_to(actions)
