from fractions import Fraction as F

import pytest

from integer_spell.bots.simulator import shipped_world
from integer_spell.rules.dungeon.descent import region_at
from integer_spell.rules.engine.focus import focus_of
from integer_spell.rules.new_run import start_game
from integer_spell.rules.state import commands as c
from integer_spell.rules.state.events.dungeon import SceneReached
from integer_spell.rules.state.events.party import Won
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import Setup
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.tables.line import GiftRow, SchoolRow
from integer_spell.rules.theorems.offers import offer_here
from integer_spell.rules.theorems.proving import theorems_of
from tests.support.arena import hp_changes, of
from tests.support.lineage import Lineage, line_tables
from tests.support.phases import start_battle
from tests.support.skirmish import foe

CONTENT = shipped_world().content


def beat_boss(line):
    (boss,) = line.floor.monsters
    boss.hp, boss.powers = 1, ()
    line.begin()
    events = line.cast(3)
    line.send(c.Move("up"))
    return events


def at_the_summit():
    line = Lineage(depth=20)
    line.party.candle_ends = 30
    assert of(Won, beat_boss(line))
    assert [scene.trigger for scene in of(SceneReached, line.send(c.TakeStairs()))] == ["ending tower"]
    assert (line.run.phase, line.run.won, line.run.annals.score["summit"]) == ("summit", True, 1000)
    return line


def test_the_summit_is_met_once_and_the_regions_then_come_round():
    game = Lineage().game
    assert [region_at(game, depth) for depth in (15, 16, 20, 21, 26, 36, 41)] == [
        "hall", "attic", "attic", "cellar", "hall", "hall", "cellar",
    ]  # fmt: skip


def test_no_other_boss_is_a_win():
    line = Lineage(depth=5)
    assert not of(Won, beat_boss(line))
    line.send(c.TakeStairs())
    assert line.refusal(c.CloseBook()) == "not_now"


def test_the_book_can_be_closed_there():
    line = at_the_summit()
    line.send(c.CloseBook())
    assert (line.run.phase, line.run.is_over, line.floor.bodies) == ("closed", True, [])
    assert line.refusal(c.MoveOn()) == "not_now"


def test_or_at_any_camp_beyond():
    line = at_the_summit()
    line.send(c.MoveOn()), line.send(c.MoveOn())
    assert (line.run.phase, line.run.depth) == ("explore", 21)
    line.go_to(25)
    assert not of(Won, beat_boss(line))
    line.send(c.TakeStairs()), line.send(c.CloseBook())
    assert (line.run.phase, line.run.annals.score["summit"]) == ("closed", 1000)


def test_the_annals_keep_the_greatest_cast_and_the_score_by_source():
    line = Lineage(foe(hp=1000))
    line.party.theorems = (Theorem("nines", 9),)
    line.begin()
    line.cast(3, 30), line.cast(9, 20), line.cast(3, 35)
    greatest = line.run.annals.greatest
    assert (greatest.caster, greatest.integer, greatest.formula.result) == (line.apprentice.name, 9, 40)
    assert greatest.theorems == line.party.theorems
    assert sum(line.run.annals.score.values()) == line.run.score > 100


@pytest.mark.parametrize("school", CONTENT.schools.values(), ids=CONTENT.schools)
def test_a_school_gives_its_face_theorem_spells_armaments_and_rule(school):
    game, _ = start_game(shipped_world(), Setup(seed=1, school=school.id))
    master = game.run.party.master
    assert master.look == school.look != game.run.party.apprentice.look
    assert {school.theorem, school.rule} - {""} <= {each.id for each in theorems_of(game, master)}
    assert tuple(spell.integer for spell in game.run.book.slots if spell) == school.spells
    assert set(school.armaments) <= set(master.gear.values()) and master.hp == master.max_hp
    assert school.rule or getattr(game.tuning, school.setting) == school.value != getattr(
        CONTENT.tuning, school.setting
    )


def test_its_theorem_and_spells_wait_until_the_lesson_is_over():
    game, _ = start_game(shipped_world(), Setup(seed=1, lesson=True))
    assert (game.run.party.theorems, any(game.run.book.slots)) == ((), False)
    game.send(c.MoveOn())
    assert game.run.party.theorems and any(game.run.book.slots)


def test_each_step_of_rigour_adds_one_hardship_to_those_before():
    def changed(rigour):
        game, _ = start_game(shipped_world(), Setup(seed=1, school="primes", rigour=rigour))
        return {
            name
            for name in game.tuning.__struct_fields__
            if getattr(game.tuning, name) != getattr(CONTENT.tuning, name)
        }

    assert [len(changed(rigour)) for rigour in range(9)] == list(range(9))
    for wrong in (Setup(seed=1, rigour=9), Setup(seed=1, school="none")):
        with pytest.raises(Refused):
            start_game(shipped_world(), wrong)


def test_a_blade_casts_the_first_slot_for_nothing_unless_it_would_heal():
    school = SchoolRow(id="sword", name_en="sword", spells=(9,), setting="blade_share", value=F(1, 2))
    line = Lineage(foe(), tables=line_tables(schools={"sword": school}))
    line.party.theorems = (Theorem("nines", 9),)
    line.begin()
    assert (hp_changes(line.send(c.Struggle(line.foe.id)), "spell"), line.master.mp) == ([-40], 200)
    line.run.book.slots[0] = None
    assert hp_changes(line.send(c.Struggle(line.foe.id)), "spell") == []


def test_a_gift_is_the_apprentices_alone():
    gift = GiftRow(id="all", name_en="all", hp=50, focus=25, bond=30, theorem="knack")
    line = Lineage(foe(), tables=line_tables(gifts={"all": gift}))
    assert (line.apprentice.max_hp, focus_of(line.game, line.apprentice), line.party.bond) == (150, 50, 30)
    line.begin()
    assert [hp_changes(line.cast(-3, 10), "spell")[0] for _ in range(2)] == [-10, -30]


def test_a_locked_theorem_is_never_offered():
    line = Lineage()
    line.run.locked = ("nines",)
    offer_here(line.game)
    assert {each.id for each in line.floor.fixtures[0].offer.theorems} == {"sum", "breath"}


def test_a_lesser_boss_at_the_summit_is_no_win_while_another_stands():
    line = Lineage(depth=20)
    lesser = line.add("foe0", (25, 25), hp=1, boss=True)
    start_battle(line.game, lesser, "party")
    line.cast(3)
    assert (line.run.battle, line.run.won, line.floor.sealed) == (None, False, True)
