import pytest

from integer_spell.rules.state.commands import (
    AtCorpse,
    Cast,
    CopySpell,
    LayToRest,
    Move,
    ReadCorpse,
    TakeArmament,
    WriteMemo,
)
from integer_spell.rules.state.events.dungeon import CorpseChanged, CorpseReached, CorpseRead
from integer_spell.rules.state.plan import Chest, MonsterSpot
from integer_spell.rules.state.spellbook import Spell
from tests.support.arena import Arena, of
from tests.support.graves import corpse, record_of
from tests.support.scenario_tables import room


def beside(*corpses, plan=None):
    return Arena(records={("tower", 1): record_of(plan or room(name="grave"), *corpses)})


def test_the_recorded_floor_comes_as_new_even_with_ids_that_left_the_tables():
    plan = room(
        MonsterSpot(cell=(9, 9), id="gone"), Chest(cell=(6, 5), item="gone"), name="old", region="gone"
    )
    arena = beside(corpse(gear={"head": "gone"}), plan=plan)
    assert (arena.floor.plan, arena.run.inherited_depths, arena.floor.region) == (plan, [1], "hall")
    assert [monster.tag for monster in arena.floor.monsters] == ["dummy"]
    assert arena.refusal(TakeArmament("Ada", "head")) == "nothing_worn"
    arena.send(Move("right"))
    assert sum(arena.party.items.values()) + sum(arena.party.armaments.values()) == 99 + 1


def test_a_record_with_no_corpses_left_is_drawn_anew():
    assert (beside().floor.plan.id, beside().floor.inherited) == ("room", False)


def test_corpses_share_a_cell_block_nobody_and_must_be_within_touch():
    arena = beside(corpse(cell=(7, 5)), corpse("Bo", (7, 5)))
    assert arena.refusal(ReadCorpse("Ada")) == "no_corpse_here"
    arena.send(Move("right"))
    assert of(CorpseReached, arena.send(Move("right"))) == [CorpseReached("Ada"), CorpseReached("Bo")]


@pytest.mark.parametrize(("law", "discoveries"), [("standard", 1), ("deep", 0)])
def test_reading_passes_on_text_always_and_discoveries_only_under_the_same_law(law, discoveries):
    arena = beside(corpse(law=law))
    book = arena.run.book
    assert arena.refusal(CopySpell("Ada", 17, 2)) == "corpse_unread"
    assert CorpseRead("Ada", discoveries) in arena.send(ReadCorpse("Ada"))
    arena.send(CopySpell("Ada", 17, 2))
    assert (book.slots[2], book.known(23)) == (Spell("spark", 17, 12), ())
    assert book.pages[17].memo.endswith("stuns\nand burns")
    assert book.known(17) == (("heat", "cold", "light", "damage", "stun") if discoveries else ())


def test_copying_a_memo_never_overwrites_ours():
    arena = beside(corpse())
    arena.send(ReadCorpse("Ada"))
    arena.send(WriteMemo(17, "x" * 3990))
    assert arena.refusal(CopySpell("Ada", 17)) == "memo_full"
    arena.send(WriteMemo(17, "mine"))
    arena.send(CopySpell("Ada", 17))
    assert arena.run.book.pages[17].memo == "mine\nstuns\nand burns"


def test_one_armament_can_be_taken_once_ever():
    arena = beside(corpse())
    (change,) = of(CorpseChanged, arena.send(TakeArmament("Ada", "accessory")))
    assert (arena.party.armaments, change.recorded) == ({"charm": 1}, True)
    assert arena.records["tower", 1].corpses == [corpse()]
    for run in (arena, beside(change.corpse)):
        assert run.refusal(TakeArmament("Ada", "right_hand")) == "already_looted"


@pytest.mark.parametrize("alone", [True, False])
def test_healed_above_0_it_leaves_the_record_and_joins_a_master_who_is_alone(alone):
    arena = beside(corpse())
    if alone:
        arena.party.apprentice = None
    assert not of(CorpseChanged, arena.send(Cast(50, AtCorpse("Ada"), entry="9")))
    (change,) = of(CorpseChanged, arena.send(Cast(29, AtCorpse("Ada"), entry="4")))
    assert (change.corpse.hp, change.gone) == (0, False)
    (change,) = of(CorpseChanged, arena.send(Cast(7, AtCorpse("Ada"), entry="4")))
    assert (change.gone, arena.floor.corpses) == (True, [])
    assert ((arena.party.apprentice.name, arena.party.apprentice.hp) == ("Ada", 7)) == alone


def test_laying_to_rest_raises_bond_and_mood():
    arena = beside(corpse())
    assert of(CorpseChanged, arena.send(LayToRest("Ada")))[0].gone
    assert (arena.party.bond, arena.party.mood, arena.floor.corpses) == (5, 70, [])


def test_an_integer_known_not_to_heal_is_refused_and_so_is_a_spell_they_never_had():
    arena = beside(corpse())
    arena.send(ReadCorpse("Ada"))
    assert arena.refusal(Cast(1, AtCorpse("Ada"), entry="17")) == "target_down"
    assert arena.refusal(CopySpell("Ada", 19)) == "not_in_notebook"
