"""The looks of the master and the four apprentices, and the layers that their pictures are built from.

Beside palette codes, the grids use stand-ins that each person fills with their own colours,
dark to light: JKL hair, ABC clothes, ST skin, EF eyes.
"""

from dataclasses import dataclass

from PIL import Image

from assets.art.pixels import from_grid
from assets.art.sheets.icons.stamps import outlined


@dataclass(frozen=True)
class Person:
    id: str
    hair: str
    clothes: str
    skin: str
    eyes: str
    wears_robe: bool

    def paint(self, grid: str) -> Image.Image:
        colours = self.hair + self.clothes + self.skin + self.eyes
        return from_grid(grid, dict(zip("JKLABCSTEF", colours, strict=True)))


MASTER = Person("master", hair="467", clothes="nmM", skin="ef", eyes="nM", wears_robe=True)
PEOPLE = (
    MASTER,
    Person("apprentice0", hair="bcd", clothes="hGH", skin="ef", eyes="hG", wears_robe=False),
    Person("apprentice1", hair="qro", clothes="bcd", skin="ef", eyes="cy", wears_robe=False),
    Person("apprentice2", hair="VpP", clothes="567", skin="ef", eyes="vV", wears_robe=True),
    Person("apprentice3", hair="uvV", clothes="oyY", skin="cd", eyes="nM", wears_robe=False),
)


class Doll:
    """One picture of one person, built up from named grids, back to front."""

    def __init__(self, person: Person, grids: dict[str, str], size: tuple[int, int]) -> None:
        self.person = person
        self.grids = grids
        self.picture = Image.new("RGBA", size)

    def part(self, name: str) -> Image.Image:
        """The person's own version of a part, or else the one that everybody shares."""
        return self.person.paint(self.grids.get(f"{self.person.id}/{name}") or self.grids[name])

    def add(self, part: str | Image.Image, left: int, top: int, *, outline: bool = False) -> None:
        layer = self.part(part) if isinstance(part, str) else part
        if outline:
            layer, left, top = outlined(layer), left - 1, top - 1
        self.picture.paste(layer, (left, top), layer)
