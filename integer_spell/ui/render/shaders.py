"""Gives back the memory that the graphics driver keeps for shaders which the game will never use."""

import arcade
from arcade.gl import Program
from pyglet import gl

# Arcade makes programs for shapes, lines, collisions, lone sprites and WebGL as a window opens.
_UNUSED = ("shape_", "line_", "collision_", "sprite_program_single", "sprite_list_program_no_", "utility_")


def drop_unused_programs(context: arcade.ArcadeContext) -> None:
    for name, value in vars(context).items():
        if isinstance(value, Program) and name.startswith(_UNUSED):
            value.delete()


def release_compiler(context: arcade.ArcadeContext) -> None:
    """For when the last program has been made. Making another would load it again."""
    if "GL_ARB_ES2_compatibility" in context.extensions:
        gl.glReleaseShaderCompiler()
