"""A monster that joins a battle in progress."""

from integer_spell.rules.engine.joining import join_battle
from integer_spell.rules.state.commands import Flee
from integer_spell.rules.state.events.battle import BattleWon, UnitJoined
from integer_spell.rules.state.events.magic import HpChanged
from tests.support.arena import Duel, of
from tests.support.powers import power_row


def about_to_hatch(monster="archer"):
    duel = Duel(powers=[power_row("egg", "hatch", monster=monster)])
    duel.give(duel.a, "egg", 1)
    return duel


def test_it_takes_its_rank_at_once_and_its_turn_from_the_next_round():
    duel = about_to_hatch()
    (joined,) = of(UnitJoined, duel.idle())
    assert (joined.unit.tag, joined.unit.rank, duel.run.bestiary["archer"].met) == ("archer", 3, 1)
    assert joined.unit.id not in duel.run.battle.order
    duel.cast(9, 10, by=duel.ally, at=joined.unit)
    duel.until(joined.unit)
    assert (duel.run.battle.round, duel.game.actor.hp) == (2, 90)


def test_it_must_be_beaten_too_and_gives_no_experience():
    duel = about_to_hatch()
    duel.b.hp = duel.b_ally.hp = 1
    (joined,) = of(UnitJoined, duel.cast(9, 1))
    duel.cast(9, 1, by=duel.ally, at=duel.b_ally)
    assert (duel.run.phase, duel.game.unit(joined.unit.id).rank) == ("battle", 1)
    assert of(BattleWon, duel.cast(9, 100, at=joined.unit))[0].experience == 20


def test_a_rewind_takes_it_away_even_if_it_was_the_target():
    duel = about_to_hatch()
    (joined,) = of(UnitJoined, duel.idle())
    events = duel.cast(6, 1, by=duel.ally, at=joined.unit)
    assert (duel.game.unit(joined.unit.id), of(HpChanged, events)) == (None, [])


def test_after_flight_it_stands_on_a_free_cell():
    duel = about_to_hatch()
    duel.idle()
    duel.act(duel.ally, Flee())
    cells = [duel.floor.cell, *(monster.cell for monster in duel.floor.monsters)]
    assert len(set(cells)) == len(cells) == 4


def test_ranks_fill_up_and_a_tenth_finds_no_room():
    duel = Duel()
    joined = [join_battle(duel.game, duel.game.content.monsters["dummy"]) for _ in range(8)]
    assert [monster and monster.rank for monster in joined] == [1, 2, 2, 2, 3, 3, 3, None]


def test_outside_battle_nothing_comes(arena):
    assert join_battle(arena.game, arena.game.content.monsters["dummy"]) is None
