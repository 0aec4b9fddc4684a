"""The first master and the eight apprentices at each age, and the layers that their pictures are built from.

Beside palette codes, the grids use stand-ins that each person fills with their own colours, dark to
light: JKLW hair, ABC clothes, UDST skin and its lines, R a blush, EF eyes. NOQ is a headband: white,
until the hair greys, and then the colour that the hair once had.
"""

from dataclasses import dataclass, replace

from PIL import Image

from assets.art.pixels import from_grid
from assets.art.sheets.icons.stamps import outlined
from integer_spell.rules.state.units import FRAIL, GREY, GROWN, YOUNG, Look
from integer_spell.ui.base.likeness import likeness

_AGE_NAMES = {GROWN: "grown", GREY: "grey", FRAIL: "frail"}
_FADED = str.maketrans("ryh", "cd3")
_PALE, _TAN, _BROWN, _DARK = "bcefp", "bcdep", "bbcdo", "aabcr"


@dataclass(frozen=True)
class Person:
    look: Look
    hair: str
    clothes: str
    skin: str
    eyes: str
    # What they wear as a master: a "robe", a "coat" or a "broad" robe.
    cut: str
    robed_when_young: bool = False
    age: int = YOUNG

    @property
    def id(self) -> str:
        return likeness(self.look, self.age)

    @property
    def is_founder(self) -> bool:
        return self.look == "master"

    @property
    def is_apprentice(self) -> bool:
        return self.age == YOUNG and not self.is_founder

    def paint(self, grid: str) -> Image.Image:
        band = self.hair[:3] if self.age >= GREY else "567"
        colours = self._hair_now() + self.clothes + self.skin + self.eyes + band
        return from_grid(grid, dict(zip("JKLWABCUDSTREFNOQ", colours, strict=True)))

    def versions_of(self, part: str) -> list[str]:
        """Best first. What is drawn for one age serves the later ones, and their own beats everybody's."""
        ages = [f"{_AGE_NAMES[age]}/" for age in range(self.age, YOUNG, -1)]
        return [f"{owner}{age}{part}" for age in (*ages, "") for owner in (f"{self.look}/", "")]

    def _hair_now(self) -> str:
        if self.is_founder:
            # Where nobody ages, the founder is silver-haired from the start.
            return ("4675", self.hair, "4675", "5776")[self.age]
        # Grey hair keeps some of its colour in the shadows.
        return (self.hair, self.hair, self.hair[1].translate(_FADED) + "567", "5677")[self.age]


MASTER = Person("master", "abcb", "nmM", _PALE, "nM", "robe", robed_when_young=True)
_YOUNG_PEOPLE = (
    MASTER,
    Person("apprentice0", "bcde", "hGH", _PALE, "hG", "robe"),
    Person("apprentice1", "qroy", "bcd", _PALE, "cy", "coat"),
    Person("apprentice2", "VpP7", "567", _PALE, "vV", "robe", robed_when_young=True),
    Person("apprentice3", "uvVp", "oyY", _BROWN, "nM", "coat"),
    Person("apprentice4", "ghGH", "mMI", _DARK, "ay", "broad"),
    Person("apprentice5", "1234", "uvV", _TAN, "gG", "robe", robed_when_young=True),
    Person("apprentice6", "dyY7", "345", _PALE, "mM", "coat"),
    Person("apprentice7", "1nmM", "VpP", _TAN, "qr", "robe"),
)
PEOPLE = tuple(replace(person, age=age) for person in _YOUNG_PEOPLE for age in (YOUNG, *_AGE_NAMES))


class Doll:
    """One picture of one person, built up from named grids, back to front."""

    def __init__(self, person: Person, grids: dict[str, str], size: tuple[int, int]) -> None:
        self.person = person
        self.grids = grids
        self.picture = Image.new("RGBA", size)

    def has(self, name: str) -> bool:
        return any(version in self.grids for version in self.person.versions_of(name))

    def part(self, name: str) -> Image.Image:
        for version in self.person.versions_of(name):
            if version in self.grids:
                return self.person.paint(self.grids[version])
        raise KeyError(f"{self.person.id} has no {name}")

    def add(self, part: str | Image.Image, left: int, top: int, *, outline: bool = False) -> None:
        layer = self.part(part) if isinstance(part, str) else part
        if outline:
            layer, left, top = outlined(layer), left - 1, top - 1
        self.picture.paste(layer, (left, top), layer)

    def add_if_any(self, name: str, left: int, top: int) -> None:
        """For what only some have, or only at some ages."""
        if self.has(name):
            self.add(name, left, top)

    def add_centred(self, name: str, top: int, *, outline: bool = False) -> None:
        layer = self.part(name)
        self.add(layer, (self.picture.width - layer.width) // 2, top, outline=outline)
