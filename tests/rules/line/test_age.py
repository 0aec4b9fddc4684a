import pytest

from integer_spell.rules.engine.age import floors_left
from integer_spell.rules.engine.focus import focus_of
from integer_spell.rules.engine.recruits import draw_name
from integer_spell.rules.engine.succession import ending_of
from integer_spell.rules.state import commands as c
from integer_spell.rules.state.events.dungeon import SceneReached
from integer_spell.rules.state.events.party import Aged, CandidatesCame, Succeeded
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.state.units import FRAIL, GREY, GROWN, YOUNG
from tests.support.arena import Arena, hp_changes, of
from tests.support.lineage import Lineage
from tests.support.skirmish import foe


def scenes(events):
    return [scene.trigger for scene in of(SceneReached, events)]


def test_a_master_loses_hp_and_gains_focus_as_the_candle_burns():
    line, seen = Lineage(), {}
    for depth in range(1, 11):
        events = line.go_to(depth)
        seen[depth] = (
            floors_left(line.game),
            line.master.age,
            line.master.max_hp,
            focus_of(line.game, line.master),
        )
        assert (len(of(Aged, events)), "candle" in scenes(events)) == (depth in (6, 9), depth == 6)
    assert [seen[depth] for depth in (1, 5, 6, 8, 9, 10)] == [
        (10, GROWN, 100, 40), (6, GROWN, 100, 40), (5, GREY, 90, 50),
        (3, GREY, 90, 50), (2, FRAIL, 80, 60), (1, FRAIL, 80, 60),
    ]  # fmt: skip
    assert line.apprentice.age == YOUNG


def test_nobody_ages_unless_the_tables_say_so():
    arena = Arena()
    assert (floors_left(arena.game), arena.party.master.age) == (None, YOUNG)


def test_the_master_dies_in_bed_and_the_heir_takes_everything_over():
    line = Lineage(depth=10)
    old, heir = line.master, line.apprentice
    old.level, old.gear, heir.gear = 7, {"right_hand": "spear"}, {"right_hand": "blade", "accessory": "charm"}
    line.party.theorems = (Theorem("nines", 9),)
    assert scenes(line.camp()) == ["last_camp"]
    events = line.send(c.MoveOn())
    assert scenes(events) == ["deathbed", "legacy", "candidates"]
    assert [hero.name for hero in of(SceneReached, events)[0].cast] == [old.name, heir.name]
    assert (line.master, line.apprentice, line.run.phase, line.floor.bodies) == (heir, None, "camp", [])
    assert (heir.level, heir.age, heir.gear) == (7, GROWN, {"right_hand": "spear", "accessory": "charm"})
    assert (line.party.armaments, line.party.theorems) == ({"blade": 1}, (Theorem("nines", 9),))
    assert [(dead.name, dead.cause, dead.depth) for dead in line.run.annals.line] == [(old.name, "age", 10)]
    assert line.refusal(c.Teach()) == "no_apprentice"
    assert line.refusal(c.Rest()) == "night_is_over"
    line.send(c.TakeApprentice(candidate=2))
    line.send(c.MoveOn())
    assert (line.run.depth, floors_left(line.game), line.apprentice.level) == (11, 10, 5)


def test_a_master_who_is_alone_takes_an_apprentice_first():
    line = Lineage(depth=10)
    line.party.apprentice = None
    line.camp()
    assert line.refusal(c.MoveOn()) == "needs_an_heir"
    line.send(c.TakeApprentice())
    assert of(Succeeded, line.send(c.MoveOn()))


@pytest.mark.parametrize(("bond", "boost"), [(0, 20), (50, 70), (100, 120)])
def test_the_legacy_is_made_of_the_favourite_integer_and_sized_by_bond(bond, boost):
    line = Lineage(foe(hp=75))
    name = line.master.name
    line.begin()
    # The apprentice's casts and the master's heals do not count.
    for by_master, by_apprentice in ((1263, 5), (2, 5), (2, 5), (2, 5), (1263, 5), (9, 5)):
        line.cast(by_master, 1, at=line.master if by_master == 2 else None)
        line.cast(by_apprentice, 1)
        line.master.hp = line.apprentice.hp = 100
    line.cast(3, 40), line.cast(3, 40)
    line.party.bond = bond
    line.pass_the_last_night()
    assert line.party.legacy == Theorem("legacy", 63, boost=boost, author=name)
    assert line.run.annals.master_casts == {}


def test_a_legacy_multiplies_takes_no_place_and_gives_way_to_the_next():
    line = Lineage()
    line.run.annals.master_casts, line.party.bond = {163: 1}, 30
    line.pass_the_last_night()
    line.send(c.TakeApprentice()), line.send(c.MoveOn())
    target = line.add("foe0")
    line.begin()
    assert hp_changes(line.cast(963, 20, at=target), "spell") == [-30]
    assert hp_changes(line.cast(93, 20, at=target), "spell") == [-20]
    line.cast(77, 40, at=target), line.cast(77, 40, at=target)
    assert line.party.theorems == ()
    line.pass_the_last_night()
    assert (line.run.depth, line.party.legacy.number) == (20, 77)


@pytest.mark.parametrize(
    ("integer", "ending"), [(3, 3), (63, 63), (-1263, 63), (1103, 103), (1001, 1001), (0, 0)]
)
def test_a_legacy_names_an_ending_that_its_integer_has(integer, ending):
    assert ending_of(integer) == ending


@pytest.mark.parametrize(("depth", "ends"), [(2, 10), (3, 15), (7, 15), (8, 20)])
def test_a_death_in_battle_leaves_no_legacy_and_the_candidates_come_on_the_next_floor(depth, ends):
    line = Lineage(foe(hp=1), depth=depth)
    line.master.gear, line.master.hp = {"right_hand": "spear"}, 0
    line.begin()
    line.send(c.Struggle(line.foe.id))
    events = line.send(c.MoveOn())
    assert (scenes(events), line.party.legacy, line.party.candle_ends) == (["succession"], None, ends)
    assert (line.floor.bodies[0].gear, line.master.gear) == ({}, {"right_hand": "spear"})
    assert line.refusal(c.TakeApprentice()) == "no_such_candidate"
    line.send(c.Move("up"))
    assert of(CandidatesCame, line.send(c.TakeStairs()))


@pytest.mark.parametrize("seed", range(5))
def test_candidates_differ_and_no_name_comes_twice_in_a_line(seed):
    line = Lineage(seed=seed)
    line.roll_fairly()
    for _ in range(len(line.game.content.names) + 5):
        line.run.depth = line.party.candle_ends - 1
        line.pass_the_last_night()
        for field in ("name", "look", "temperament", "gift"):
            assert len({getattr(each, field) for each in line.party.candidates}) == 3
        assert line.master.look not in {each.look for each in line.party.candidates}
        assert line.refusal(c.TakeApprentice(line.run.annals.line[0].name)) == "name_taken"
        line.send(c.TakeApprentice(candidate=seed % 3)), line.send(c.MoveOn())
    names = [each.name for each in (*line.run.annals.line, *line.party.heroes)]
    assert len(set(names)) == len(names)
    assert len({dead.look for dead in line.run.annals.line}) >= 8


def test_a_name_is_taken_in_both_languages_and_a_worn_one_comes_last():
    line = Lineage()
    first, second, third, *_ = line.game.content.names.values()
    assert draw_name(line.game.content, line.dice, "ja", [first.name_en], [second.name_en]) == third.name_ja
