"""The card that splits bands with sleep, casts 17, and leaves every sum to the apprentice."""

from math import ceil

from integer_spell.arithmetic.primes import is_prime
from integer_spell.bots.cards import Card, drink_tonic
from integer_spell.bots.list_drafting import FOR_SEVENTEEN, draft_from
from integer_spell.bots.policy import or_struggle
from integer_spell.rules.battle.last_theorem import why_no_last_theorem
from integer_spell.rules.dungeon.aiming import cells_in_range
from integer_spell.rules.dungeon.charms import charm_chance
from integer_spell.rules.dungeon.passing_time import first_wanderer_step
from integer_spell.rules.dungeon.sight import visible_monsters
from integer_spell.rules.engine.focus import focus_of, half_focus
from integer_spell.rules.engine.knowledge import cast_of, healing_item
from integer_spell.rules.engine.natures import verdict_on
from integer_spell.rules.game import Game
from integer_spell.rules.state.cells import bit
from integer_spell.rules.state.commands import (
    Action,
    Adopt,
    AtCell,
    Cast,
    Command,
    LastTheorem,
    Move,
    SetSlot,
    Struggle,
    UseItem,
    Wait,
)
from integer_spell.rules.state.theorems import Offer
from integer_spell.rules.state.units import Monster

_SPELL, _SLEEP = 17, 11
_SLEEP_SLOT = 2


class Seventeen(Card):
    wanted = FOR_SEVENTEEN

    def draft(self, game: Game, offer: Offer) -> Command:
        return draft_from(self.wanted, game, offer, most_redraws=0)

    def explore(self, game: Game) -> Command:
        book, floor = game.run.book, game.run.floor
        for slot, integer in ((0, _SPELL), (_SLEEP_SLOT, _SLEEP)):
            if (spell := book.slots[slot]) is None or spell.integer != integer:
                return SetSlot(slot, str(integer))
        if not book.known(_SLEEP) and game.run.party.master.mp:
            return Cast(1, slot=_SLEEP_SLOT)
        step, seen = super().explore(game), [each for each in visible_monsters(game) if not each.wanderer]
        if not (isinstance(step, Move) and seen) or floor.waiting_at:
            return step
        is_tired = any(4 * hero.mp < 3 * hero.max_mp for hero in game.run.party.pair)
        can_wait = floor.steps < first_wanderer_step(game) and not any(each.alert for each in seen)
        if order := _split(game, seen) or (Wait() if is_tired and can_wait else None):
            self.explorer.interrupt()
        return order or step

    def follow(self, game: Game, foe: Monster) -> Action | Adopt | LastTheorem:
        hero, patient, is_diagonal = game.actor, game.run.party.most_hurt, foe.tag == "diagonal"
        if patient.hp * 3 < patient.max_hp and (potion := healing_item(game, patient.max_hp)):
            return or_struggle(game, UseItem(potion, patient.id))
        if game.battle.proposal and (
            any(each.ward for each in game.opponents(hero)) or (foe.boss and not is_diagonal)
        ):
            return Adopt()
        integer = _SPELL - (foe.tag == "hilbert_porter")
        if is_diagonal and foe.phase == 3:
            integer = next((n for n in range(13, 400) if is_prime(n) and verdict_on(game, foe, n)), _SPELL)
            integer *= -1 if game.battle.link and "light" in game.battle.link.tags else 1
            if (hero.is_halved or foe.hp * 6 < foe.max_hp) and not why_no_last_theorem(game):
                return LastTheorem(entry=str(integer))
        if foe.boss and hero.mp < focus_of(game, hero) and (tonic := drink_tonic(game)):
            return tonic
        cast = cast_of(game, hero, integer, focus_of(game, hero), foe)
        return or_struggle(game, cast if cast.strength >= half_focus(game, hero) else Struggle(foe.id))


def _split(game: Game, seen: list[Monster]) -> Cast | None:
    """Sure to take, and leaving the MP for two spells."""
    caster = max(game.run.party.pair, key=lambda hero: hero.mp)
    for monster in seen:
        has_band = monster.band and sum(each.band == monster.band for each in game.run.floor.monsters) > 1
        if has_band and cells_in_range(game) & bit(monster.cell) and (per := charm_chance(game, monster, 1)):
            strength = ceil(1 / per)
            if caster.mp - strength >= 2 * focus_of(game, caster):
                return Cast(strength, AtCell(monster.cell), _SLEEP_SLOT, caster=caster.role)
    return None
