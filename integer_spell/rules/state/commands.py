"""Everything that a view or a bot can ask of a run. All are plain data, so a replay is a list of them."""

from typing import Literal

from msgspec import Struct

from integer_spell.rules.state.puzzle import Move as KitchenMove
from integer_spell.rules.vocabulary import Cell, Direction, GearSlot, Language, Role


class BaseCommand(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


# On the floor


class Move(BaseCommand, frozen=True):
    direction: Direction


class Wait(BaseCommand, frozen=True):
    """Let one step pass, turning to `facing` if it is given."""

    facing: Direction | None = None


class Rest(BaseCommand, frozen=True):
    """On a floor, wait until MP is full or something comes. At a camp, sleep."""


class Pull(BaseCommand, frozen=True):
    """A lever that is within touch."""

    cell: Cell


class AskToWait(BaseCommand, frozen=True):
    """The apprentice takes the master's place on a plate, and stays there."""


class CallBack(BaseCommand, frozen=True):
    """The apprentice leaves their plate and catches up."""


class TakeStairs(BaseCommand, frozen=True):
    pass


class MoveOn(BaseCommand, frozen=True):
    """Skip the lesson, leave a camp, climb on from the summit, or give up raising those who are down."""


class CloseBook(BaseCommand, frozen=True):
    """End a run that has been won: at the summit, or at any camp after it."""


class Teach(BaseCommand, frozen=True):
    pass


class Study(BaseCommand, frozen=True):
    theorem: str


# Actions. Cast and UseItem also work outside battle.


class AtCorpse(Struct, frozen=True, tag=True):
    corpse: str


class AtDoor(Struct, frozen=True, tag=True):
    cell: Cell


class AtCell(Struct, frozen=True, tag=True):
    """Any cell in sight and in range, with whatever stands on it."""

    cell: Cell


class AtStation(Struct, frozen=True, tag=True):
    station: int


class Cast(BaseCommand, frozen=True):
    """From `slot` if one is given, else `entry` ad lib. `target` is a unit's id, or None for the air."""

    strength: int
    target: int | AtCorpse | AtDoor | AtCell | AtStation | None = None
    slot: int | None = None
    entry: str = ""
    # Who pays outside battle. In battle it is whoever has the turn.
    caster: Role = "master"


class LastTheorem(BaseCommand, frozen=True):
    """The master's life for one spell, from `slot` if one is given and else from `entry`."""

    slot: int | None = None
    entry: str = ""


class Struggle(BaseCommand, frozen=True):
    target: int


class UseItem(BaseCommand, frozen=True):
    item: str
    target: int


class Guard(BaseCommand, frozen=True):
    pass


class Flee(BaseCommand, frozen=True):
    pass


class Adopt(BaseCommand, frozen=True):
    """Accept the apprentice's proposal. Any other action declines it."""


# The spellbook


class SetSlot(BaseCommand, frozen=True):
    """With no `entry`, the integer is made from the name."""

    slot: int
    name: str
    entry: str = ""
    strength: int = 10


class ClearSlot(BaseCommand, frozen=True):
    slot: int


class WriteMemo(BaseCommand, frozen=True):
    integer: int
    memo: str


class Synthesise(BaseCommand, frozen=True):
    first: int
    second: int
    operation: Literal["and", "or", "xor"]


class Temper(BaseCommand, frozen=True):
    """Put the AND or the OR of two discovered integers into a slot, keeping one effect of theirs."""

    first: int
    second: int
    operation: Literal["and", "or", "xor"]
    keep: str
    slot: int
    name: str = ""


# Theorems. The first three are for the lectern that the pair stand at.


class TakeTheorem(BaseCommand, frozen=True):
    """With no place free, `give_up` names one that is held."""

    theorem: str
    give_up: str = ""


class PassOffer(BaseCommand, frozen=True):
    pass


class Redraw(BaseCommand, frozen=True):
    pass


class Wish(Struct, frozen=True):
    """What an integer is wanted for: a theorem by its id, or something of the monster `unit`."""

    kind: Literal["theorem", "ward", "counter", "game"]
    theorem: str = ""
    unit: int | None = None


class AskApprentice(BaseCommand, frozen=True):
    """For the least integer that grants all the wishes. It takes no turn."""

    wishes: tuple[Wish, ...]


class Melt(BaseCommand, frozen=True):
    """A spare armament or an item, for ink."""

    thing: str


# The party


class Equip(BaseCommand, frozen=True):
    role: Role
    armament: str


class Unequip(BaseCommand, frozen=True):
    role: Role
    slot: GearSlot


class SetFormation(BaseCommand, frozen=True):
    role: Role
    rank: int


class TakeApprentice(BaseCommand, frozen=True):
    """One of the candidates, by their place. With no name, they keep their own."""

    name: str = ""
    candidate: int = 0


class Cook(BaseCommand, frozen=True):
    move: KitchenMove


# The dead


class ReadCorpse(BaseCommand, frozen=True):
    corpse: str


class CopySpell(BaseCommand, frozen=True):
    """Copy an integer's memo from a corpse that has been read, and its spell into `slot` if one is given."""

    corpse: str
    integer: int
    slot: int | None = None


class TakeArmament(BaseCommand, frozen=True):
    corpse: str
    slot: GearSlot


class TakeFromPack(BaseCommand, frozen=True):
    """All that the corpse carries of one thing."""

    corpse: str
    thing: str


class LayToRest(BaseCommand, frozen=True):
    corpse: str


class SayLastWords(BaseCommand, frozen=True):
    words: str


class SetLanguage(BaseCommand, frozen=True):
    """The language of new names, and of what discoveries add to memos."""

    language: Language


Action = Cast | Struggle | UseItem | Guard | Flee
Command = (
    Move | Wait | Rest | Pull | AskToWait | CallBack | TakeStairs | MoveOn | Action | Adopt | LastTheorem
    | SetSlot | ClearSlot | WriteMemo | Synthesise | Temper
    | TakeTheorem | PassOffer | Redraw | AskApprentice | Melt
    | Equip | Unequip | SetFormation | TakeApprentice | Cook | Teach | Study | CloseBook
    | ReadCorpse | CopySpell | TakeArmament | TakeFromPack | LayToRest | SayLastWords | SetLanguage
)  # fmt: skip
