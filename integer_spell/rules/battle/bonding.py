"""Bond that is earned in battle, by good advice taken, by shielding and by healing: each once in a battle."""

from collections.abc import Iterator, Sequence

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.feelings import change_bond
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.battle import BattleWon, Countered, GameSolved, TurnStarted, WardBroken
from integer_spell.rules.state.events.magic import Downed, HpChanged, Raised
from integer_spell.rules.state.events.party import ProposalAdopted
from integer_spell.rules.state.party import BondCause
from integer_spell.rules.state.units import APPRENTICE, FIRST_MONSTER, MASTER, Hero

# A heal counts from this share of the apprentice's maximum HP.
_LEAST_HEAL = 8


def earn_bond(context: Context, events: Sequence[Event], actor: int | None) -> None:
    """From the events of one command. `actor` had the turn when it was given."""
    party = context.run.party
    if party.apprentice and not party.pair_is_down:
        for cause in list(_deeds(events, actor, party.master, party.apprentice)):
            if cause not in party.bond_deeds:
                party.bond_deeds += (cause,)
                change_bond(context, getattr(context.tuning, f"{cause}_bond"), cause)
    # Only a victory ends a battle for this, or fleeing and coming back would make bond free.
    if any(isinstance(event, BattleWon) for event in events):
        party.bond_deeds = ()


def _deeds(events: Sequence[Event], actor: int | None, master: Hero, apprentice: Hero) -> Iterator[BondCause]:
    adopted = False
    for event in events:
        match event:
            case TurnStarted():
                actor, adopted = event.unit, False
            case ProposalAdopted():
                adopted = True
            case Countered() | WardBroken() | GameSolved() | Raised() if adopted:
                yield "proposal"
            case Downed() if adopted and event.unit >= FIRST_MONSTER:
                yield "proposal"
            case HpChanged(healing=True) if event.unit == APPRENTICE and actor == MASTER:
                if event.change * _LEAST_HEAL >= apprentice.max_hp:
                    yield "healing"
            case HpChanged(cause="struggle") if event.unit == MASTER and (actor or 0) >= FIRST_MONSTER:
                if master.formation < apprentice.formation and not apprentice.down:
                    yield "shielding"
