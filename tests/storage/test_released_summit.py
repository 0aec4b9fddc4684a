"""The first release had no summit. In this folder of its making, a pair lie at each depth from 16 to 20."""

import pytest

from integer_spell.rules.battle.orders import objection
from integer_spell.rules.dungeon.descent import enter_depth
from integer_spell.rules.dungeon.reach import surely_reachable
from integer_spell.rules.engine.focus import focus_of
from integer_spell.rules.engine.heroes import gain_experience
from integer_spell.rules.state.commands import Cast, CloseBook, Guard
from integer_spell.storage.session import Session
from tests.support.phases import start_battle
from tests.support.released import unpack_case
from tests.support.saves import climb, kinds

# Enough to be sure of the fight.
EXPERIENCE = 1_000_000


def beat_the_diagonal(session):
    """With plain blows of ever new endings, and HP and MP to spare."""
    game = session.game
    boss = next(monster for monster in game.run.floor.monsters if monster.boss)
    start_battle(game, boss, "party")
    for integer in range(101, 2000, 2):
        if game.run.battle and game.law.magic(integer).traits == ("damage",):
            # A sulking apprentice would act alone, and might flee.
            game.run.party.mood = 100
            for hero in game.standing("party"):
                hero.hp, hero.mp = hero.max_hp, hero.max_mp
            cast = Cast(focus_of(game, game.actor), game.standing("monsters")[0].id, entry=str(integer))
            session.send(Guard() if objection(game, game.actor, cast) else cast)


@pytest.mark.parametrize("dungeon", ["tower", "underground", "labyrinth"])
def test_its_records_are_inherited_and_the_summit_is_won_through_them(tmp_path, dungeon):
    folder = unpack_case("released-summit", tmp_path) / "saves"
    with Session.open(folder) as session:
        session.start(1, dungeon, lesson=False)
        run = session.run
        for hero in run.party.heroes:
            gain_experience(session.game, hero, EXPERIENCE)
        records = [session.graveyard.record_at(dungeon, depth) for depth in range(16, 21)]
        enter_depth(session.game, 16)
        for record in records:
            floor = run.floor
            assert (floor.plan.rows, floor.corpses) == (record.plan.rows, record.corpses)
            assert floor.region == "limit" != floor.plan.region
            assert session.art.artwork(floor.plan)
            assert sum(bool(monster.nemesis) for monster in floor.monsters) == 1
            bosses = [monster.tag for monster in floor.monsters if monster.boss]
            assert bosses == (["diagonal"] if run.depth == 20 else [])
            assert set(floor.plan.cells_of("stairs")) & set(surely_reachable(floor.plan))
            if not bosses:
                climb(session)
        beat_the_diagonal(session)
        climb(session)
        assert (run.phase, run.bestiary["diagonal"].defeated) == ("summit", 1)
    with Session.open(folder) as session:
        assert (session.run, kinds(session)) == (run, [])
        session.send(CloseBook())
        assert session.chronicle.entry(run.generation).outcome == "won"
        assert [win.dungeon for win in session.profile.wins] == [dungeon]
