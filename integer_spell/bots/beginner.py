"""A player who knows only that odd hurts and even heals, and who answers half of the wards."""

from integer_spell.arithmetic.conditions import odd_answers
from integer_spell.bots.policy import Policy, or_struggle
from integer_spell.rules.dice import Dice
from integer_spell.rules.engine.price import strongest_affordable
from integer_spell.rules.game import Game
from integer_spell.rules.state.commands import Action, Adopt, Cast


class Beginner(Policy):
    def __init__(self, seed: int) -> None:
        super().__init__()
        self._seed = seed
        self._dice = Dice.seeded(seed, "beginner")

    def fight(self, game: Game) -> Action | Adopt:
        actor, dice = game.actor, self._dice
        most = strongest_affordable(game, actor, ad_lib=True)
        patient = game.run.party.most_hurt
        if patient.hp * 4 < patient.max_hp:
            heal = Cast(min(most, patient.max_hp // 2), patient.id, entry=str(2 * dice.between(4, 20)))
            return or_struggle(game, heal)
        foe = min(game.opponents(actor), key=lambda unit: unit.hp)
        integer = 2 * dice.between(1, 49) + 1
        # Each ward is either seen through or not, however long it is stared at.
        if foe.ward and Dice.seeded(self._seed, game.run.depth, foe.id, str(foe.ward)).roll(1):
            integer = (odd_answers(foe.ward) or (integer,))[0]
        return or_struggle(game, Cast(min(most, foe.hp), foe.id, entry=str(integer)))
