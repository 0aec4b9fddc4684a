"""The card that hunts for Exact Measure, and then casts each foe's HP back at it, halved until odd."""

from integer_spell.arithmetic.conditions import odd_answers
from integer_spell.bots.cards import Card, cast_negative, drink_tonic, fresh_near, last_theorem_of
from integer_spell.bots.list_drafting import FOR_DIVISOR, may_redraw, rank_in
from integer_spell.bots.policy import or_struggle
from integer_spell.rules.dungeon.aiming import cells_in_range
from integer_spell.rules.dungeon.sight import visible_monsters
from integer_spell.rules.engine.counters import counterable_integer
from integer_spell.rules.engine.focus import focus_of, half_focus
from integer_spell.rules.engine.knowledge import healing_item
from integer_spell.rules.engine.natures import favoured_integers, game_of, interceptor
from integer_spell.rules.game import Game
from integer_spell.rules.state.cells import bit, disc
from integer_spell.rules.state.commands import (
    Action,
    Adopt,
    AtCell,
    Cast,
    Command,
    LastTheorem,
    Move,
    Redraw,
    UseItem,
    Wait,
)
from integer_spell.rules.state.theorems import Offer
from integer_spell.rules.state.units import Monster

# So many of its list are only there to fill a place.
_FILLERS = 5
_NEAR = 3


class Divisor(Card):
    wanted = FOR_DIVISOR

    def __init__(self) -> None:
        super().__init__()
        self._count = 101
        self._shot_at = (0, 0)

    def draft(self, game: Game, offer: Offer) -> Command:
        is_poor = not any(rank_in(self.wanted, each) > _FILLERS for each in offer.theorems)
        if is_poor and may_redraw(game, offer) and not _has_its_theorem(game):
            return Redraw()
        return super().draft(game, offer)

    def explore(self, game: Game) -> Command:
        """It opens each fight from afar."""
        step, master, floor = super().explore(game), game.run.party.master, game.run.floor
        now = game.run.depth, floor.steps
        if isinstance(step, Move | Wait) and 10 * master.mp >= 7 * master.max_mp and now != self._shot_at:
            for foe in visible_monsters(game):
                if cells_in_range(game) & disc(floor.cell, _NEAR) & bit(foe.cell):
                    self._shot_at = now
                    self.explorer.interrupt()
                    return Cast(focus_of(game, master), AtCell(foe.cell), entry=str(-self._size(game, foe)))
        return step

    def _size(self, game: Game, foe: Monster) -> int:
        self._count += 2
        odd_part = foe.hp // (foe.hp & -foe.hp)
        return odd_part if _has_its_theorem(game) and odd_part > 1 else self._count

    def ink_kept(self, game: Game) -> int:
        """All of it, for redraws."""
        return 0 if _has_its_theorem(game) else game.run.party.ink

    def follow(self, game: Game, foe: Monster) -> Action | Adopt | LastTheorem:
        proposal, patient = game.battle.proposal, game.run.party.most_hurt
        if proposal and proposal.tactic != "flee" and not _has_its_theorem(game):
            return Adopt()
        if patient.hp * 3 < patient.max_hp:
            if potion := healing_item(game, patient.max_hp):
                return or_struggle(game, UseItem(potion, patient.id))
            if game.battle.round % 4:
                return cast_negative(game, patient, 14)
        if game.actor.mp < half_focus(game, game.actor) and (tonic := drink_tonic(game)):
            return tonic
        size = self._size(game, foe)
        if foe.tag == "diagonal":
            size = fresh_near(game, foe, size)
            return (last_theorem_of(game, size) if foe.phase == 3 else None) or cast_negative(game, foe, size)
        for caster in game.opponents(game.actor):
            against = counterable_integer(game, caster)
            if against and against % 2 and not interceptor(game, game.actor, caster):
                return cast_negative(game, caster, against % 100 + 100 * (1 + self._count % 9))
        is_shut = (boss_game := game_of(game, foe)) and not boss_game.held.count
        answers = odd_answers(foe.ward) if foe.ward else favoured_integers(game, foe) if is_shut else ()
        return cast_negative(game, foe, next(iter(answers), size))


def _has_its_theorem(game: Game) -> bool:
    return any(held.id == "exact_measure" for held in game.run.party.theorems)
