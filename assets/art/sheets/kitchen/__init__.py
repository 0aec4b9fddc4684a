"""The camp kitchen: meats, spices, sides, stations and dishes."""

from assets.art.pixels import save_sheet
from assets.art.sheets.kitchen import backdrop, dishes, ingredients, sides, stations


def build() -> None:
    pictures = {**stations.pictures(), **dishes.pictures(), **ingredients.pictures(), **sides.pictures()}
    save_sheet("kitchen", pictures, width=624)
    save_sheet("kitchen_backdrop", backdrop.pictures())
