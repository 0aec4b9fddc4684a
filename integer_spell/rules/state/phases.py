"""The phases of a run, and the changes between them that a rule can ask the game to make."""

from typing import Literal

from msgspec import Struct

from integer_spell.rules.state.commands import Cast
from integer_spell.rules.state.units import Monster
from integer_spell.rules.vocabulary import Side

# In the aftermath, a battle has been won with a hero down. At the summit, the player chooses
# whether to climb on, and a run whose book they shut there is closed.
Phase = Literal["explore", "battle", "aftermath", "camp", "summit", "fallen", "closed"]


class StartBattle(Struct, frozen=True):
    touched: Monster
    # None if a spell from afar began it. That spell, the `opening`, then lands before the first round.
    initiative: Side | None
    opening: Cast | None = None


class BattleOver(Struct, frozen=True):
    """A battle is over, and who is left standing decides what follows."""


class PitchCamp(Struct, frozen=True):
    pass


class NextFloor(Struct, frozen=True):
    pass


class ReachSummit(Struct, frozen=True):
    pass


class EndInPeace(Struct, frozen=True):
    pass


PhaseChange = StartBattle | BattleOver | PitchCamp | NextFloor | ReachSummit | EndInPeace
