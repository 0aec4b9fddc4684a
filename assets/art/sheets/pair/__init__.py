"""Everybody who can be one of the pair, at every age: on the map, in battle and in portrait."""

from assets.art.pixels import save_sheet
from assets.art.sheets.pair import battle, portraits, walking
from assets.art.sheets.pair.people import PEOPLE


def build() -> None:
    pictures = {}
    for module in (battle, portraits, walking):
        for person in PEOPLE:
            pictures.update(module.pictures(person))
    save_sheet("pair", pictures, width=640)
