"""The skilled bot with one greedy habit added, to measure whether the habit pays."""

from integer_spell.bots.explorer import Explorer
from integer_spell.bots.skilled import Skilled
from integer_spell.rules.battle.orders import objection
from integer_spell.rules.dungeon.travel import in_danger
from integer_spell.rules.game import Game
from integer_spell.rules.state.commands import Action, Adopt, Cast, Command, LastTheorem, Rest
from integer_spell.rules.vocabulary import EFFECTS


class Pacer(Skilled):
    """Refills MP after every fight, however long the floor has taken."""

    def explore(self, game: Game) -> Command:
        thirsty = any(hero.mp * 10 < hero.max_mp * 9 for hero in game.run.party.heroes)
        return Rest() if thirsty and not in_danger(game) else super().explore(game)


class WandererHunter(Skilled):
    """Stays on each floor to fight its first few wanderers."""

    def __init__(self) -> None:
        super().__init__()
        self.explorer = Explorer(overstay=160)


class AirCaster(Skilled):
    """Casts an integer of every effect at the air before it does anything else."""

    def explore(self, game: Game) -> Command:
        if game.run.depth == 1 and game.run.party.master.mp >= 2:
            for effect in EFFECTS:
                if not game.run.book.known(integer := game.law.examples(effect)[0]):
                    return Cast(1, entry=str(integer))
        return super().explore(game)


class Rewinder(Skilled):
    """Rewinds every battle in which a ward has been broken or the pair are badly hurt."""

    def fight(self, game: Game) -> Action | Adopt | LastTheorem:
        battle = game.battle
        hurt = any(hero.hp * 3 < hero.max_hp for hero in game.run.party.heroes)
        rewind = Cast(1, game.actor.id, entry="6")
        wanted = "party" not in battle.rewound and (battle.scored_wards or hurt)
        if wanted and not objection(game, game.actor, rewind):
            return rewind
        return super().fight(game)
