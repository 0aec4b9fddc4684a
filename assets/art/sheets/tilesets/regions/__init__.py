"""What each region is made of. Its wall face, ornaments, clutter and furniture are grids in NAME.txt."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from assets.art.sheets.tilesets import floors
from assets.art.sheets.tilesets.canvas import read_grids
from assets.art.sheets.tilesets.floors import Pattern, Tones


@dataclass(frozen=True)
class Materials:
    name: str
    paving: Pattern
    floor: Tones
    wall_top: str
    coping: Tones
    bank: Tones
    liquid: Tones
    foam: str
    inlay_border: str  # One colour for each pixel, from the edge inwards.
    lamplight: str = "y"
    frosted: bool = True  # Cold ground is white. Without frost it is bare stone, which no one takes for ice.
    molten: bool = False
    swell: bool = False  # Waves cross the liquid.
    open_sky: bool = False
    ruled_void: bool = False

    @cached_property
    def grids(self) -> dict[str, str]:
        return read_grids(Path(__file__).with_name(f"{self.name}.txt"))


# fmt: off
MATERIALS = {materials.name: materials for materials in (
    Materials("library", floors.planks, Tones(*"bcd"), wall_top="1", coping=Tones(*"234"),
              bank=Tones(*"235"), liquid=Tones(*"nmM"), foam="I", inlay_border="adyqr"),
    Materials("clockworks", floors.plates, Tones(*"345"), wall_top="a", coping=Tones(*"bcd"),
              bank=Tones(*"abd"), liquid=Tones(*"1nm"), foam="M", inlay_border="3dc"),
    Materials("observatory", floors.lozenges, Tones(*"456"), wall_top="1", coping=Tones(*"1nm"),
              bank=Tones(*"347"), liquid=Tones(*"nmI"), foam="I", inlay_border="3emn", lamplight="I",
              open_sky=True),
    Materials("cistern", floors.flagstones, Tones(*"ghG"), wall_top="0", coping=Tones(*"123"),
              bank=Tones(*"124"), liquid=Tones(*"nmM"), foam="M", inlay_border="gc", lamplight="H",
              frosted=False),
    Materials("ossuary", floors.tomb_slabs, Tones(*"234"), wall_top="0", coping=Tones(*"1uv"),
              bank=Tones(*"125"), liquid=Tones(*"1gM"), foam="h", inlay_border="26uv"),
    Materials("forge", floors.basalt, Tones(*"abc"), wall_top="0", coping=Tones(*"123"),
              bank=Tones(*"0aq"), liquid=Tones(*"roy"), foam="Y", inlay_border="a42", lamplight="o",
              molten=True, swell=True),
    Materials("limit", floors.ruled_marble, Tones(*"e67"), wall_top="1", coping=Tones(*"cdY"),
              bank=Tones(*"35Y"), liquid=Tones(*"1nm"), foam="M", inlay_border="dy", lamplight="7",
              swell=True, ruled_void=True),
)}
# fmt: on
