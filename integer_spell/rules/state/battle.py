"""A battle in progress."""

from msgspec import Struct

from integer_spell.rules.state.party import Proposal
from integer_spell.rules.state.units import Hero, Monster
from integer_spell.rules.tables.rows import ActionTag
from integer_spell.rules.vocabulary import Element, Side


class Link(Struct, frozen=True):
    """A party action that landed, which the next may chain on to."""

    target: int
    round: int
    tags: tuple[ActionTag, ...]
    size: int
    element: Element | None
    # The part of its size that theorems added.
    boosted: int = 0


class RoundStart(Struct, frozen=True):
    """What a rewind returns to."""

    heroes: list[Hero]
    monsters: list[Monster]
    order: tuple[int, ...]
    link: Link | None
    mp_spent: dict[int, int]
    # The uses of each theorem that has grown.
    growth: dict[str, int] = {}


class Battle(Struct, kw_only=True):
    # They leave the floor's list for as long as the battle lasts.
    monsters: list[Monster]
    initiative: Side | None
    ground: Element | None = None
    round: int = 0
    order: tuple[int, ...] = ()
    # The place in `order` of the unit whose turn it is; -1 just after a rewind.
    turn: int = 0
    link: Link | None = None
    proposal: Proposal | None = None
    helped_this_round: bool = False
    history: list[RoundStart] = []
    # The rest outlasts a rewind.
    rewound: list[Side] = []
    mp_spent: dict[int, int] = {}
    # Monster id and phase.
    scored_wards: list[tuple[int, int]] = []
    # The integers that have hit the monsters, without their signs.
    familiar: tuple[int, ...] = ()

    @property
    def actor_id(self) -> int | None:
        return self.order[self.turn] if 0 <= self.turn < len(self.order) else None

    @property
    def rewarding(self) -> bool:
        return not all(monster.wanderer for monster in self.monsters)
