from msgspec.structs import replace

from integer_spell.content.library import load_content
from integer_spell.rules.state.commands import LayToRest, ReadCorpse, TakeArmament
from integer_spell.storage.graves import Grave, joined
from tests.support.graves import corpse, record_of
from tests.support.saves import (
    corridor,
    fall,
    folder_with_a_grave,
    open_session,
    play_until,
    set_out,
    walk_to_the_dead,
)
from tests.support.sheets import first_rows, write_override


def test_a_second_wipe_adds_its_corpses_to_the_recorded_floor(folder):
    with open_session(folder_with_a_grave(folder), corridor(row=5, name="other")) as session:
        set_out(session)
        fall(session)
        (record,) = session.graveyard.records()
        assert record.plan == corridor()
        assert [corpse.generation for corpse in record.corpses] == [1, 1, 2, 2]


def test_a_run_resumed_on_an_inherited_floor_still_has_the_corpses_memos(folder):
    with open_session(folder_with_a_grave(folder)) as session:
        set_out(session)
        corpse = walk_to_the_dead(session)
        session.send(TakeArmament(corpse.id, next(iter(corpse.gear))))
    with open_session(folder) as reopened:
        assert reopened.run == session.run
        assert reopened.graveyard.record_at("tower", 1).corpses == session.run.floor.corpses


def test_laying_the_last_corpse_to_rest_frees_the_depth_and_keeps_the_story(folder):
    with open_session(folder_with_a_grave(folder), corridor(name="other")) as session:
        set_out(session)
        while session.run.floor.corpses:
            play_until(session, lambda run: run.floor.corpses_in_touch())
            session.send(LayToRest(session.run.floor.corpses_in_touch()[0].id))
    with open_session(folder, corridor(name="other")) as session:
        session.start(3)
        assert (session.run.floor.plan.id, session.graveyard.records()) == ("other", [])
        assert "エイダ" in [farewell.name for farewell in session.chronicle.entry(2).farewells]


def test_a_record_plays_after_its_monster_and_armaments_have_left_the_tables(folder, tmp_path):
    write_override(tmp_path, "monsters", [row for row in first_rows("monsters") if row[0] != "ink_slime"])
    content = load_content(tmp_path)
    assert "ink_slime" not in content.monsters
    armaments = {name: row for name, row in content.armaments.items() if not row.starting}
    folder_with_a_grave(folder)
    with open_session(folder, content=replace(content, armaments=armaments)) as session:
        set_out(session)
        assert session.send(ReadCorpse(walk_to_the_dead(session).id))
        play_until(session, lambda run: run.depth == 2 or run.phase == "fallen")


def test_what_either_of_two_copies_gave_up_is_gone_from_both():
    whole = replace(corpse(), pack={"potion": 3, "ether": 1})
    one = replace(whole, taken=1, pack={"ether": 1})
    other = replace(whole, taken=1, gear={"accessory": "charm"}, avenged=True)
    graves = [Grave(record_of(corridor(), each)) for each in (one, other)]
    both = joined(*graves)
    assert both.record.corpses == [replace(other, taken=2, pack={"ether": 1})]
    assert both == joined(*graves[::-1]) == joined(both, graves[0])
