"""The three ways out of a battle: victory, flight and defeat."""

from collections.abc import Iterable

from msgspec.structs import replace

from integer_spell.rules.battle.avenging import avenge
from integer_spell.rules.battle.orders import flee_cost
from integer_spell.rules.battle.phases import phase_start
from integer_spell.rules.battle.stake import win_stake
from integer_spell.rules.engine.bestiary import note_defeated
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.counters import break_chant
from integer_spell.rules.engine.death import lose_one_of_the_pair, lose_the_fallen, wipe
from integer_spell.rules.engine.feelings import change_bond
from integer_spell.rules.engine.heroes import gain_experience
from integer_spell.rules.engine.hits import Hit
from integer_spell.rules.engine.holding import clear_statuses
from integer_spell.rules.engine.loot import drop_food
from integer_spell.rules.engine.monsters import grown
from integer_spell.rules.engine.natures import game_of
from integer_spell.rules.engine.summit import win_if_at_last_depth
from integer_spell.rules.engine.vitals import change_hp, change_mp
from integer_spell.rules.formula import Formula
from integer_spell.rules.state.battle import Battle
from integer_spell.rules.state.events.battle import BattleWon, Fled
from integer_spell.rules.state.events.dungeon import StairsOpened
from integer_spell.rules.state.phases import BattleOver
from integer_spell.rules.state.units import Monster, Unit
from integer_spell.rules.theorems.offers import reward_boss


def end_if_decided(context: Context) -> bool:
    # A guest stands only while one of the pair does.
    if context.run.party.pair_is_down:
        _leave(context)
        wipe(context)
    elif not context.standing("monsters"):
        _win(context)
    return context.run.battle is None


def flee(context: Context, actor: Unit) -> None:
    """Monsters that are down stay down, but give nothing: only a victory does."""
    change_mp(context, actor, -flee_cost(context), "flee")
    context.emit(Fled(actor.id))
    battle = _leave(context)
    for monster in battle.monsters:
        if not monster.down:
            monster.dazed, monster.energy = context.tuning.dazed_steps, 0
            if context.tuning.fled_foes_recover:
                _recover(context, monster)
            context.run.floor.monsters.append(monster)
    _settle_scores(context, battle)
    lose_the_fallen(context)


def _recover(context: Context, monster: Monster) -> None:
    """So that hit and run does not pay, nor a rest between a boss's phases.

    A boss with no game keeps its phase, since each new one raises a ward that would score again.
    """
    if game := game_of(context, monster):
        monster.phase = 1
        monster.hold(replace(game.held, rolled=(), count=0))
    if wounds := max(0, phase_start(context.row(monster), monster) - monster.hp):
        change_hp(context, Hit("recovery", monster, Formula(wounds), healing=True, exact=True))
    monster.mp = monster.max_mp


def _leave(context: Context) -> Battle:
    battle = context.battle
    for unit in context.units:
        clear_statuses(context, unit)
        break_chant(context, unit)
    for monster in battle.monsters:
        monster.intent, monster.intents_drawn, monster.recent_moves = None, 0, ()
    context.run.battle, context.next_phase = None, BattleOver()
    return battle


def experience_for(context: Context, monsters: Iterable[Monster]) -> int:
    return sum(grown(context.tuning, context.row(each).experience, each.level) for each in monsters)


def _win(context: Context) -> None:
    battle = _leave(context)
    rewarding = [monster for monster in battle.monsters if not monster.wanderer]
    experience = experience_for(context, rewarding)
    context.emit(BattleWon(experience))
    win_stake(context, battle)
    for monster in battle.monsters:
        note_defeated(context.run, monster.tag)
    for monster in rewarding:
        drop_food(context, context.row(monster))
    for hero in context.run.party.heroes:
        gain_experience(context, hero, experience)
    if rewarding:
        change_bond(context, context.tuning.battle_bond, "victory")
    if any(monster.boss for monster in rewarding):
        reward_boss(context)
    _settle_scores(context, battle)
    if context.run.party.master.spent:
        lose_one_of_the_pair(context)


def _settle_scores(context: Context, battle: Battle) -> None:
    """A boss or a nemesis that is down stays beaten, even if the pair then flee from the rest."""
    for monster in battle.monsters:
        if monster.down:
            avenge(context, monster)
    floor = context.run.floor
    # A floor may have more bosses than one, and only the last of them opens the way.
    if floor.sealed and not any(monster.boss for monster in floor.monsters):
        win_if_at_last_depth(context)
        floor.sealed = False
        context.emit(StairsOpened())
