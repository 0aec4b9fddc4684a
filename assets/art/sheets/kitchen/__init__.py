"""The camp kitchen: meats, spices, stations and dishes."""

from assets.art.pixels import save_sheet
from assets.art.sheets.kitchen import backdrop, dishes, ingredients, stations


def build() -> None:
    save_sheet("kitchen", {**stations.pictures(), **dishes.pictures(), **ingredients.pictures()}, width=624)
    save_sheet("kitchen_backdrop", backdrop.pictures())
