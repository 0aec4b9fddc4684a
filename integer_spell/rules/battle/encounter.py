"""Contact on the floor becomes a battle."""

from msgspec.structs import replace

from integer_spell.rules.battle.flow import open_with, play_on
from integer_spell.rules.battle.intents import settle_intents
from integer_spell.rules.battle.stake import put_up_stake
from integer_spell.rules.engine.bestiary import note_met
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.feelings import change_mood
from integer_spell.rules.engine.holding import clear_statuses
from integer_spell.rules.engine.ranks import RANK_SIZE, RANKS, arrange
from integer_spell.rules.state.battle import Battle
from integer_spell.rules.state.commands import Cast
from integer_spell.rules.state.events.battle import BattleStarted
from integer_spell.rules.state.events.dungeon import SceneReached
from integer_spell.rules.state.plan import GROUND_ELEMENT
from integer_spell.rules.state.units import Monster
from integer_spell.rules.vocabulary import Side


def monsters_met(context: Context, touched: Monster) -> list[Monster]:
    """All who would be in the fight."""
    run, floor = context.run, context.run.floor
    x, y = touched.cell
    near = [other for other in floor.monsters if max(abs(other.cell[0] - x), abs(other.cell[1] - y)) == 1]
    if touched.band and run.depth < context.tuning.joining_depth:
        near = []
    met = [touched, *(other for other in near if other.charm != "sleep")]
    bands = {monster.band for monster in met} - {0}
    monsters = [*met, *(other for other in floor.monsters if other.band in bands and other not in met)]
    return monsters[: len(RANKS) * RANK_SIZE]


def start_battle(
    context: Context, touched: Monster, initiative: Side | None, opening: Cast | None = None
) -> None:
    run, floor, party = context.run, context.run.floor, context.run.party
    monsters = monsters_met(context, touched)
    joined = {monster.id for monster in monsters}
    floor.monsters = [other for other in floor.monsters if other.id not in joined]
    for monster in monsters:
        monster.rank = context.row(monster).rank
        monster.charm, monster.noise, monster.poised = None, None, False
        note_met(run, monster.tag)
        if monster.boss and not floor.boss_met:
            floor.boss_met = True
            context.emit(SceneReached(f"boss {monster.tag}"))
        if monster.nemesis and not monster.boss:
            context.emit(SceneReached("nemesis", fallen=monster.nemesis.victim, monster=monster.tag))
    for hero in party.heroes:
        hero.rank = hero.formation
        if not context.tuning.statuses_enter_battle:
            clear_statuses(context, hero)
    arrange(monsters)
    arrange(party.heroes)
    ground = GROUND_ELEMENT.get(floor.tile(floor.cell), context.region.ground)
    run.battle = Battle(monsters=monsters, initiative=initiative, ground=ground)
    floor.hidden = 0
    run.recap, run.killer = [], touched.tag
    run.battles += 1
    context.emit(BattleStarted(context.snapshots(), initiative, ground))
    put_up_stake(context)
    settle_intents(context)
    if party.apprentice and party.master.rank > party.apprentice.rank:
        change_mood(context, -context.tuning.hiding_mood, "hiding")
    if opening:
        open_with(context, replace(opening, target=touched.id))
    play_on(context)
