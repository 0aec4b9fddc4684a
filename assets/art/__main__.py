"""Builds every PNG from its source: `python -m assets.art [SHEET...]`."""

import importlib
import pkgutil
import sys

from assets.art import sheets

for sheet in sys.argv[1:] or [module.name for module in pkgutil.iter_modules(sheets.__path__)]:
    importlib.import_module(f"{sheets.__name__}.{sheet}").build()
    print("built", sheet)
