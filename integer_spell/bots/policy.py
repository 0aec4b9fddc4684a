"""What every policy shares: all of a run but its battles."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence

from integer_spell.bots.drafting import buy_study, draft_first
from integer_spell.bots.explorer import Explorer
from integer_spell.bots.upkeep import HintedCook, raise_the_fallen
from integer_spell.rules.battle.forecast import spoils_chant
from integer_spell.rules.battle.orders import objection
from integer_spell.rules.battle.targets import struggle_targets
from integer_spell.rules.engine.resting import has_time_for
from integer_spell.rules.game import Game
from integer_spell.rules.state.commands import (
    Action,
    Adopt,
    AskApprentice,
    Cast,
    Command,
    Flee,
    Guard,
    LastTheorem,
    MoveOn,
    Redraw,
    Rest,
    Struggle,
    TakeApprentice,
    Wait,
)
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.theorems import Offer
from integer_spell.rules.theorems.offers import lectern_here, offer_of

# Healing can hold a fight level for ever. From the first of these rounds a bot stops defending itself, so
# that the run ends. Its armaments may still heal it, so from the second it leaves.
_STALEMATE, _DEADLOCK = 200, 300


class Policy(ABC):
    """One plays one run."""

    def __init__(self) -> None:
        self.explorer, self.cook = Explorer(), HintedCook()
        # By depth.
        self.flights: Counter[int] = Counter()

    def choose(self, game: Game) -> Command:
        match game.run.phase:
            case "battle":
                action = self.fight(game) if game.battle.round < _STALEMATE else _give_up(game)
                if isinstance(action, Flee):
                    self.flights[game.run.depth] += 1
                    self.explorer.shunned |= {
                        (game.run.depth, monster.id) for monster in game.battle.monsters
                    }
                return action
            case "aftermath":
                return raise_the_fallen(game)
            case "summit":
                return MoveOn()
            case _ if game.run.party.candidates:
                return self.recruit(game)
            case "camp":
                return self.camp(game)
            case _ if lectern := lectern_here(game):
                choice = self.draft(game, offer_of(game, lectern))
                return (
                    choice if isinstance(choice, Redraw) else buy_study(game, self.ink_kept(game)) or choice
                )
            case _:
                return self.explore(game)

    def hear(self, events: Sequence[Event]) -> None:  # noqa: B027 - most policies read only the run
        """What its last command did."""

    def recover(self, game: Game) -> Command:
        """After a refusal, such as a second lock met with the only key spent."""
        self.explorer.interrupt()
        if game.run.phase == "battle":
            return plain_struggle(game)
        return Wait() if game.run.phase == "explore" else MoveOn()

    @abstractmethod
    def fight(self, game: Game) -> Action | Adopt | AskApprentice | LastTheorem: ...

    def explore(self, game: Game) -> Command:
        return self.explorer.choose(game)

    def draft(self, game: Game, offer: Offer) -> Command:
        return draft_first(game, offer)

    def ink_kept(self, game: Game) -> int:
        """What it does not spend at a lectern."""
        return 0

    def camp(self, game: Game) -> Command:
        return Rest() if game.tuning.pastimes and has_time_for(game, "sleep") else MoveOn()

    def recruit(self, game: Game) -> Command:
        return TakeApprentice()


def plain_struggle(game: Game) -> Action:
    """At the foe who is nearest to falling. The terrified can only guard."""
    foes = [unit for unit in struggle_targets(game, game.actor) if unit.side == "monsters"]
    return Struggle(min(foes, key=lambda foe: foe.hp * (4 if foe.ward else 1)).id) if foes else Guard()


def _give_up(game: Game) -> Action:
    if game.battle.round < _DEADLOCK:
        return plain_struggle(game)
    return Guard() if objection(game, game.actor, Flee()) else Flee()


def or_struggle(game: Game, action: Action) -> Action:
    return plain_struggle(game) if objection(game, game.actor, action) else action


def is_sensible(game: Game, action: Action) -> bool:
    """Whether it is allowed, and would not spoil the partner's chant, of which the screen warns."""
    if objection(game, game.actor, action):
        return False
    target = game.unit(getattr(action, "target", None))
    return not (isinstance(action, Cast) and target and spoils_chant(game, game.actor, action, target))
