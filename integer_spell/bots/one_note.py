"""The rivals that do one thing in every battle, and struggle when it is refused."""

from math import ceil

from integer_spell.bots.policy import Policy, or_struggle, plain_struggle
from integer_spell.bots.sizing import Sizer
from integer_spell.bots.upkeep import harmless_heal
from integer_spell.rules.engine.aftereffects import affliction_chances, is_harmful
from integer_spell.rules.engine.focus import focus_of
from integer_spell.rules.engine.powers import statuses_of
from integer_spell.rules.engine.price import strongest_affordable
from integer_spell.rules.game import Game
from integer_spell.rules.state.commands import Action, Cast, Command, Flee, Guard, SetSlot
from integer_spell.rules.state.units import Unit


class Struggler(Policy):
    def fight(self, game: Game) -> Action:
        return plain_struggle(game)


class Guarder(Policy):
    def fight(self, game: Game) -> Action:
        return Guard()


class Fleer(Policy):
    def fight(self, game: Game) -> Action:
        return or_struggle(game, Flee())


class Spammer(Policy):
    """Casts one integer from a slot, at the target and strength where it does the most good."""

    def __init__(self, integer: int) -> None:
        super().__init__()
        self._integer = integer

    def explore(self, game: Game) -> Command:
        slots = game.run.book.slots
        for slot, integer in enumerate([self._integer, harmless_heal(game)][: len(slots)]):
            if slots[slot] is None:
                return SetSlot(slot, str(integer))
        return super().explore(game)

    def fight(self, game: Game) -> Action:
        actor, magic = game.actor, game.law.magic(self._integer)
        foes = game.opponents(actor)
        if "damage" in magic.traits:
            target = min(foes, key=lambda foe: self._to_fell(game, foe))
            strength = self._to_fell(game, target)
        elif is_harmful(game, magic.traits) and (fresh := [f for f in foes if _is_untouched(game, f)]):
            # It heals as it afflicts, so no more than makes its likeliest affliction certain.
            target = max(fresh, key=lambda foe: foe.hp)
            strength = ceil(
                1 / max(chance for _, chance in affliction_chances(game, actor, target, magic.effects, 1))
            )
        else:
            target = game.run.party.most_hurt
            strength = target.max_hp - target.hp
        # A heal on the unhurt is refused for want of strength, which makes it a struggle.
        return or_struggle(
            game, Cast(min(strength, strongest_affordable(game, actor, ad_lib=False)), target.id, slot=0)
        )

    def _to_fell(self, game: Game, foe: Unit) -> int:
        rate, besides = Sizer(game).of_spell(foe, game.law.magic(self._integer), focus_of(game, game.actor))
        return max(1, ceil((foe.hp - besides) / max(rate, 0.01)))


def _is_untouched(game: Game, foe: Unit) -> bool:
    return not foe.ward and not statuses_of(game.content, foe)
