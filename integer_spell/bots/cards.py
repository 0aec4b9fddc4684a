"""Rivals that follow a few lines on a card. Each was the best that an attempt to break the game found."""

from abc import abstractmethod
from collections.abc import Sequence

from integer_spell.arithmetic.conditions import odd_answers
from integer_spell.bots.breeding import melt_spares
from integer_spell.bots.list_drafting import FOR_ANY, FOR_ONE, draft_from, rank_in
from integer_spell.bots.policy import Policy, or_struggle
from integer_spell.rules.battle.last_theorem import why_no_last_theorem
from integer_spell.rules.battle.orders import objection
from integer_spell.rules.engine.focus import focus_of, half_focus
from integer_spell.rules.engine.knowledge import cast_of
from integer_spell.rules.engine.natures import receiver, verdict_on
from integer_spell.rules.engine.resting import has_time_for
from integer_spell.rules.game import Game
from integer_spell.rules.state.commands import (
    Action,
    Adopt,
    Command,
    Flee,
    Guard,
    LastTheorem,
    SetSlot,
    Study,
    UseItem,
)
from integer_spell.rules.state.theorems import Offer
from integer_spell.rules.state.units import Monster, Unit
from integer_spell.rules.theorems.study import worth_studying

# From this round it answers a ward.
_STUCK = 40


class Card(Policy):
    """It drafts from its list, studies the best that it holds, and casts at focus until it must guard."""

    wanted: Sequence[str]

    def draft(self, game: Game, offer: Offer) -> Command:
        return draft_from(self.wanted, game, offer)

    def explore(self, game: Game) -> Command:
        return melt_spares(game) or super().explore(game)

    def camp(self, game: Game) -> Command:
        if has_time_for(game, "study") and (held := worth_studying(game)):
            return Study(max(held, key=lambda each: rank_in(self.wanted, each)).id)
        return super().camp(game)

    def fight(self, game: Game) -> Action | Adopt | LastTheorem:
        foes = [monster for monster in game.battle.monsters if not monster.down]
        foe = receiver(
            game, game.actor, min(foes, key=lambda each: (not each.boss, bool(each.ward), each.hp))
        )
        assert isinstance(foe, Monster)
        if game.battle.round >= _STUCK and foe.ward and (answers := odd_answers(foe.ward)):
            return cast_negative(game, foe, answers[0])
        return self.follow(game, foe)

    @abstractmethod
    def follow(self, game: Game, foe: Monster) -> Action | Adopt | LastTheorem: ...


class One(Card):
    """Casts -1, adopts every proposal, rests between a boss's phases, and goes gently at the Diagonal."""

    wanted = FOR_ONE

    def __init__(self) -> None:
        super().__init__()
        self._fled_from: set[tuple[str, int]] = set()

    def explore(self, game: Game) -> Command:
        return SetSlot(0, "-1") if game.run.book.slot_of(-1) is None else super().explore(game)

    def follow(self, game: Game, foe: Monster) -> Action | Adopt | LastTheorem:
        hero, is_diagonal = game.actor, foe.tag == "diagonal"
        if is_diagonal and foe.phase == 3:
            fresh = fresh_near(game, foe, 1)
            return last_theorem_of(game, fresh) or cast_negative(game, foe, fresh, hero.max_mp)
        is_new = foe.boss and foe.phase > 1 and (foe.tag, foe.phase) not in self._fled_from
        if is_new and not game.run.party.most_hurt.down and not objection(game, hero, Flee()):
            self._fled_from.add((foe.tag, foe.phase))
            return Flee()
        if is_diagonal:
            return cast_negative(game, foe, 1, half_focus(game, hero) - 1)
        if game.battle.proposal:
            return Adopt()
        is_nearly_done = foe.tag == "asymptote" and foe.hp * 4 <= foe.max_hp
        return cast_negative(game, foe, 0 if foe.tag == "hilbert_porter" else 9 if is_nearly_done else 1)


class Odometer(Card):
    """Casts a count between two 9s, with the round and the tallied digit, as long as theorems will read."""

    wanted = FOR_ANY

    def __init__(self) -> None:
        super().__init__()
        self._count = 0

    def follow(self, game: Game, foe: Monster) -> Action | LastTheorem:
        party, round_ = game.run.party, game.battle.round
        self._count += 1
        tallied = next((each.number for each in party.theorems if each.id == "tally"), 9)
        middle = (
            f"{round_ % 10}{tallied}{self._count % 10}{self._count // 10 % 10}{tallied}{tallied}012345678"
        )
        digits = middle[: game.tuning.theorem_digits - 2]
        size, is_low = int(f"9{digits[::-1]}9"), party.most_hurt.hp * 3 < party.most_hurt.max_hp
        if foe.tag == "diagonal":
            size = fresh_near(game, foe, size)
            if foe.phase == 3 and (foe.hp < 2000 or is_low) and (last := last_theorem_of(game, size)):
                return last
        if is_low and round_ % 4:
            return cast_negative(game, party.most_hurt, size - 1)
        if foe.tag == "archivist":
            size = int("13579"[self._count % 5] * (1 + self._count // 5 % 6))
        # The Bookworm eats the last digit, so the one before it must be odd.
        size += 10 * (foe.tag == "bookworm" and size // 10 % 2 == 0)
        return cast_negative(game, foe, size - (foe.tag == "hilbert_porter"))


def fresh_near(game: Game, foe: Unit, size: int) -> int:
    others = (abs(size + tens - less) for less in range(0, 10, 2) for tens in range(0, 100, 10))
    return next((each for each in others if verdict_on(game, foe, each)), size)


def last_theorem_of(game: Game, size: int) -> LastTheorem | None:
    return None if why_no_last_theorem(game) else LastTheorem(entry=str(-size))


def cast_negative(game: Game, target: Unit, size: int, strength: int = 0) -> Action:
    hero = game.actor
    wanted = strength or focus_of(game, hero)
    cast = cast_of(game, hero, -size, wanted, target)
    return Guard() if cast.strength < min(wanted, half_focus(game, hero)) else or_struggle(game, cast)


def drink_tonic(game: Game) -> Action | None:
    """The strongest that they carry."""
    tonics = [row for name in game.run.party.items if (row := game.content.items[name]).mp]
    best = max(tonics, key=lambda row: row.mp, default=None)
    return None if best is None else or_struggle(game, UseItem(best.id, game.actor.id))
