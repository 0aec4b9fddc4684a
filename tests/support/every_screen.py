"""Finds every screen that the game has, so that a test of all of them cannot leave a new one out."""

from importlib import import_module
from pkgutil import walk_packages

import integer_spell.ui
from integer_spell.ui.kit.screen import Screen


def every_screen():
    for module in walk_packages(integer_spell.ui.__path__, "integer_spell.ui."):
        import_module(module.name)
    return {screen for screen in _descendants(Screen) if screen.__module__.startswith("integer_spell.")}


def screens_left_out(shown):
    """The names of the screen classes that are neither among these nor a base of one."""
    covered = {base for screen in shown for base in screen.__mro__}
    return sorted(f"{screen.__module__}.{screen.__name__}" for screen in every_screen() - covered)


def _descendants(base):
    return {each for child in base.__subclasses__() for each in (child, *_descendants(child))}
