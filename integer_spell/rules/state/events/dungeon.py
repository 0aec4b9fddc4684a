"""Events on the floor and at camp."""

from typing import Literal

from integer_spell.arithmetic.conditions import Requirement
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.graves import Corpse
from integer_spell.rules.state.plan import Sign
from integer_spell.rules.state.units import Hero
from integer_spell.rules.vocabulary import Cell

CorpseChange = Literal["looted", "healed", "risen", "laid_to_rest", "avenged"]


class FloorEntered(Event, frozen=True):
    depth: int
    inherited: bool


class Stepped(Event, frozen=True):
    cell: Cell


class Rested(Event, frozen=True):
    """`steps` is 0 at a camp."""

    steps: int


class DoorOpened(Event, frozen=True):
    cell: Cell
    kind: Literal["door", "locked_door", "rune_door"]


class RuneDoorHeld(Event, frozen=True):
    integer: int
    unmet: Requirement


class ChestOpened(Event, frozen=True):
    cell: Cell


class Found(Event, frozen=True):
    kind: Literal["item", "armament", "ingredient", "key"]
    id: str = ""
    count: int = 1


class SignRead(Event, frozen=True):
    """If the sign has a hint, `integer` has that effect."""

    sign: Sign
    integer: int | None


class SceneReached(Event, frozen=True):
    """Either a `trigger`, such as "camp library", or the `scene` that a floor names."""

    trigger: str = ""
    scene: str = ""
    fallen: str = ""
    # Copies of those who are in the scene, if the party may have changed by the time that it is shown.
    cast: tuple[Hero, ...] = ()
    integer: int | None = None
    monster: str = ""


class MonsterNoticed(Event, frozen=True):
    """It has noticed the pair."""

    unit: int


class WandererCame(Event, frozen=True):
    pass


class StairsOpened(Event, frozen=True):
    pass


class CorpseReached(Event, frozen=True):
    corpse: str


class CorpseRead(Event, frozen=True):
    corpse: str
    discoveries: int


class CorpseChanged(Event, frozen=True):
    """If `recorded`, the death record at this depth must change with the run, in one commit."""

    corpse: Corpse
    how: CorpseChange
    recorded: bool

    @property
    def gone(self) -> bool:
        return self.how in ("risen", "laid_to_rest")


class NemesisBeaten(Event, frozen=True):
    monster: str
    victim: str


class CampReached(Event, frozen=True):
    pass
