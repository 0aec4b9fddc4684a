"""The three ways out of a battle: victory, flight and defeat."""

from integer_spell.rules.battle.orders import flee_cost
from integer_spell.rules.battle.state import Battle
from integer_spell.rules.bestiary import note_defeated
from integer_spell.rules.context import Context
from integer_spell.rules.dungeon.loot import drop_food
from integer_spell.rules.dungeon.monsters import grown
from integer_spell.rules.events.battle import BattleWon, Fled
from integer_spell.rules.events.dungeon import StairsOpened
from integer_spell.rules.magic.statuses import clear_statuses
from integer_spell.rules.magic.vitals import change_mp
from integer_spell.rules.party.death import lose_the_fallen, wipe
from integer_spell.rules.party.feelings import change_bond
from integer_spell.rules.party.heroes import gain_experience
from integer_spell.rules.units import Unit


def end_if_decided(game: Context) -> bool:
    if not game.standing("party"):
        _leave(game)
        wipe(game)
    elif not game.standing("monsters"):
        _win(game)
    return game.run.battle is None


def flee(game: Context, actor: Unit) -> None:
    """Monsters that are down stay down, but give nothing: only a victory does."""
    change_mp(game, actor, -flee_cost(game), "flee")
    game.emit(Fled(actor.id))
    battle = _leave(game)
    for monster in battle.monsters:
        if not monster.down:
            monster.dazed, monster.energy = game.tuning.dazed_steps, 0
            game.run.floor.monsters.append(monster)
    _open_stairs(game)
    lose_the_fallen(game)


def _leave(game: Context) -> Battle:
    battle = game.battle
    for unit in game.units:
        clear_statuses(unit)
    game.run.battle, game.run.phase = None, "explore"
    return battle


def _open_stairs(game: Context) -> None:
    floor = game.run.floor
    if floor.sealed and not any(monster.boss for monster in floor.monsters):
        floor.sealed = False
        game.emit(StairsOpened())


def _win(game: Context) -> None:
    battle = _leave(game)
    rewarding = [monster for monster in battle.monsters if not monster.wanderer]
    experience = sum(grown(game.tuning, game.row(m).experience, m.level) for m in rewarding)
    game.emit(BattleWon(experience))
    for monster in battle.monsters:
        note_defeated(game.run, monster.tag)
    for monster in rewarding:
        drop_food(game, game.row(monster))
    for hero in game.run.party.heroes:
        gain_experience(game, hero, experience)
    if rewarding:
        change_bond(game, game.tuning.battle_bond)
    _open_stairs(game)
    if any(hero.down for hero in game.run.party.heroes):
        game.run.phase = "aftermath"
