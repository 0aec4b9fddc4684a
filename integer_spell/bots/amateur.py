"""A player who dislikes sums, and leans on the apprentice."""

from collections.abc import Sequence

from integer_spell.bots.breeding import melt_spares
from integer_spell.bots.drafting import best_together, draft_well
from integer_spell.bots.line import choose_candidate, shelter_apprentice, spend_evening
from integer_spell.bots.policy import Policy, is_sensible, plain_struggle
from integer_spell.bots.repertoire import Repertoire
from integer_spell.bots.tactics import Tactician
from integer_spell.bots.upkeep import harmless_heal
from integer_spell.rules.engine.casting import casting_of
from integer_spell.rules.game import Game
from integer_spell.rules.state.commands import Action, Adopt, AskApprentice, Cast, Command, SetSlot, Wish
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.theorems import WorkedOut
from integer_spell.rules.state.plan import Lectern
from integer_spell.rules.state.spellbook import AT_FOCUS
from integer_spell.rules.state.theorems import Offer
from integer_spell.rules.theorems.wishes import most_wishes, why_not_now, wishes_open


class Amateur(Policy):
    """It casts only integers that the apprentice gives or the screen shows, and uses every request."""

    def __init__(self) -> None:
        super().__init__()
        self._repertoire = Repertoire()
        self._awaited: tuple[Wish, ...] = ()
        self._tried: set[tuple[int, tuple[Wish, ...]]] = set()
        self._to_slot: int | None = None
        self._slotted = 0

    def hear(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, WorkedOut) and event.integer is not None:
                self._repertoire.shown.append(event.integer)
                self._to_slot = (
                    event.integer if all(wish.kind == "theorem" for wish in self._awaited) else None
                )

    def fight(self, game: Game) -> Action | Adopt | AskApprentice:
        foes, proposal = game.opponents(game.actor), game.battle.proposal
        if any(foe.boss or foe.ward for foe in foes) and (request := self._request(game)):
            return request
        if proposal and isinstance(proposal.action, Cast) and proposal.tactic in ("attack", "answer"):
            integer = casting_of(game, game.actor, proposal.action).integer
            if integer not in self._repertoire.shown:
                self._repertoire.shown.append(integer)
        tactician = Tactician(game, self._repertoire)
        possible = (option for option in tactician.options if is_sensible(game, option[1]))
        best, action = next(possible, (0, plain_struggle(game)))
        return Adopt() if proposal and tactician.worth(proposal.action) >= 0.8 * best else action

    def explore(self, game: Game) -> Command:
        slots, (integer, self._to_slot) = game.run.book.slots, (self._to_slot, None)
        if slots[0] is None or slots[0].integer != harmless_heal(game):
            return SetSlot(0, str(harmless_heal(game)))
        if integer is not None and game.run.book.slot_of(integer) is None and len(slots) > 1:
            self._slotted += 1
            return SetSlot(1 + self._slotted % (len(slots) - 1), str(integer), strength=AT_FOCUS)
        return (
            melt_spares(game)
            or shelter_apprentice(game)
            or self._request_for_the_floor(game)
            or super().explore(game)
        )

    def draft(self, game: Game, offer: Offer) -> Command:
        return draft_well(game, offer)

    def camp(self, game: Game) -> Command:
        return spend_evening(game, self.cook)

    def recruit(self, game: Game) -> Command:
        return choose_candidate(game)

    def _request_for_the_floor(self, game: Game) -> AskApprentice | None:
        """Once the floor's lectern has been dealt with, or before it would be lost on the stairs."""
        floor = game.run.floor
        is_due = floor.tile(floor.cell) == "stairs" or any(
            isinstance(f.thing, Lectern) and f.used for f in floor.fixtures
        )
        return self._request(game) if is_due else None

    def _request(self, game: Game) -> AskApprentice | None:
        if why_not_now(game):
            return None
        possible = wishes_open(game)
        pressing = [wish for wish in possible if wish.kind in ("game", "ward")][:1]
        together, _ = best_together(game, game.run.party.theorems)
        wishes = [*pressing, *(wish for each in together if (wish := Wish("theorem", each.id)) in possible)]
        # An impossible request costs nothing, so it asks for less.
        for count in range(min(len(wishes), most_wishes(game)), 0, -1):
            if (
                key := (len(game.run.floor.asked) + 10 * game.run.depth, tuple(wishes[:count]))
            ) not in self._tried:
                self._tried.add(key)
                self._awaited = key[1]
                return AskApprentice(key[1])
        return None
