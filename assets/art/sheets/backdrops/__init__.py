"""Whole-screen scenes, one sheet each: a battle ground for each region, the title and the story's places."""

from importlib import import_module

from assets.art.pixels import save_sheet
from assets.art.sheets.backdrops import title

SCENES = (
    "library", "clockworks", "observatory", "cistern", "ossuary", "forge", "limit",
    "title", "camp", "grave", "tower", "cave", "gate", "summit", "bedside",
)  # fmt: skip


def build() -> None:
    for name in SCENES:
        scene = import_module(f"{__name__}.{name}").draw()
        save_sheet(f"backdrop_{name}", {f"backdrop/{name}": scene.picture()})
    save_sheet("title_pair", {"title/pair": title.pair()})
