"""Contact on the floor becomes a battle."""

from integer_spell.rules.battle.flow import play_on
from integer_spell.rules.battle.ranks import arrange
from integer_spell.rules.battle.state import Battle
from integer_spell.rules.bestiary import note_met
from integer_spell.rules.context import Context
from integer_spell.rules.dungeon.plan import GROUND_ELEMENT
from integer_spell.rules.events.battle import BattleStarted
from integer_spell.rules.events.dungeon import SceneReached
from integer_spell.rules.party.feelings import change_mood
from integer_spell.rules.units import Monster
from integer_spell.rules.vocabulary import Side


def start_battle(game: Context, touched: Monster, initiative: Side) -> None:
    run, floor, party = game.run, game.run.floor, game.run.party
    x, y = touched.cell
    near = [other for other in floor.monsters if max(abs(other.cell[0] - x), abs(other.cell[1] - y)) == 1]
    monsters = [touched, *near]
    joined = {monster.id for monster in monsters}
    floor.monsters = [other for other in floor.monsters if other.id not in joined]
    for monster in monsters:
        monster.rank = game.row(monster).rank
        note_met(run, monster.tag)
        if monster.boss and not floor.boss_met:
            floor.boss_met = True
            game.emit(SceneReached(f"boss {monster.tag}"))
    for hero in party.heroes:
        hero.rank = hero.formation
    arrange(monsters)
    arrange(party.heroes)
    ground = GROUND_ELEMENT.get(floor.plan.tile(floor.cell), game.region.ground)
    run.battle = Battle(monsters=monsters, initiative=initiative, ground=ground)
    run.phase, run.recap, run.killer = "battle", [], touched.tag
    run.battles += 1
    game.emit(BattleStarted(tuple(unit.snapshot() for unit in game.units), initiative, ground))
    if party.apprentice and party.master.rank > party.apprentice.rank:
        change_mood(game, -game.tuning.hiding_mood, "hiding")
    play_on(game)
