"""The rival that plays by rote: four integers, sized to kill, whatever a monster intends or is."""

from collections.abc import Sequence
from math import ceil

from integer_spell.arithmetic.conditions import odd_answers
from integer_spell.bots.policy import Policy, or_struggle
from integer_spell.bots.sizing import Sizer
from integer_spell.rules.engine.focus import focus_of
from integer_spell.rules.engine.knowledge import cast_of
from integer_spell.rules.game import Game
from integer_spell.rules.state.commands import Action, Adopt, Command, SetSlot, UseItem
from integer_spell.rules.state.units import FIRST_MONSTER, Unit

_OPENER = 11
_FINISHERS = (-7, -57, 57)
# The opener takes this share of a lone foe's HP, to set up a chain.
_OPENING_SHARE = 0.3
_CONTENT_MOOD = 80


class Routine(Policy):
    """It answers wards and chants as hard as it must. It never heals in battle, guards, flees or throws."""

    def fight(self, game: Game) -> Action | Adopt:
        actor, party, proposal = game.actor, game.run.party, game.battle.proposal
        if (
            proposal
            and party.mood < _CONTENT_MOOD
            and proposal.tactic in ("attack", "answer")
            and proposal.reason not in ("solution", "theorem")
        ):
            return Adopt()
        tonics = [row for row in map(game.content.items.__getitem__, party.items) if row.mp]
        if tonics and actor.mp * 5 < actor.max_mp:
            return UseItem(max(tonics, key=lambda row: row.mp).id, actor.id)
        foe = min(game.opponents(actor), key=lambda unit: unit.hp)
        integer, strength = _spell_at(game, foe)
        return or_struggle(game, cast_of(game, actor, integer, max(1, ceil(strength + 0.5)), foe))

    def explore(self, game: Game) -> Command:
        for slot, (spell, integer) in enumerate(
            zip(game.run.book.slots, (2, _OPENER, *_FINISHERS), strict=False)
        ):
            if spell is None or spell.integer != integer:
                return SetSlot(slot, str(integer))
        return super().explore(game)

    def camp(self, game: Game) -> Command:
        return self.cook.choose(game) or super().camp(game)


def _spell_at(game: Game, foe: Unit) -> tuple[int, float]:
    sizer, heroes, focus = Sizer(game), game.standing("party"), focus_of(game, game.actor)

    def to_fell(integer: int) -> float:
        rate, besides = sizer.of_spell(foe, game.law.magic(integer), focus)
        return (foe.hp - besides) / max(0.05, rate)

    if foe.ward and (fitting := odd_answers(foe.ward)):
        choices: Sequence[int] = (-fitting[0], fitting[0])
    else:
        leads = len(heroes) > 1 and game.actor.id == next(
            unit for unit in game.battle.order if unit < FIRST_MONSTER
        )
        is_easy = len(game.opponents(game.actor)) == 1 and 0.4 * foe.hp < min(hero.mp for hero in heroes)
        if leads and is_easy:
            return _OPENER, _OPENING_SHARE * foe.hp
        choices = _FINISHERS
    integer = min(choices, key=to_fell)
    return integer, to_fell(integer)
