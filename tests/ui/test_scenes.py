"""Which scene plays, that it plays only once, and reading it again."""

from itertools import cycle

import pytest
from msgspec.structs import replace

from integer_spell.content.editions import FIRST
from integer_spell.content.locale import LANGUAGES, Translator
from integer_spell.content.scene import Paragraph, Scene
from integer_spell.content.telling import Actor, Telling
from integer_spell.rules.dungeon.descent import enter_depth
from integer_spell.rules.state.annals import Forebear
from integer_spell.rules.state.commands import SayLastWords
from integer_spell.rules.state.events.dungeon import SceneReached
from integer_spell.rules.state.units import FRAIL
from integer_spell.rules.vocabulary import TEMPERAMENTS
from integer_spell.storage.migrations import profile_with_a_past
from integer_spell.storage.session import Session
from integer_spell.ui.base import routes
from integer_spell.ui.base.aura import GUEST_MARKING, NEMESIS_MARKING, Marking
from integer_spell.ui.screens.story.scenes import ScenesScreen
from integer_spell.ui.screens.story.screen import StoryScreen
from integer_spell.ui.shared import flow
from integer_spell.ui.shared.circumstances import circumstances
from integer_spell.ui.shared.portraits import portrait_key
from integer_spell.ui.shared.standing import Standing
from integer_spell.ui.shared.story import next_scene, retold
from tests.support.battles import meet, set_out, watch
from tests.support.saves import fall, open_session

ENGLISH = Translator("en")


@pytest.fixture
def session(ui):
    session = ui.window.session = Session.in_memory()
    session.start(1, master_name="Edda", apprentice_name="Pia", lesson=False)
    return session


def played(session, trigger, **keywords):
    scene = next_scene(session, SceneReached(trigger), ENGLISH, **keywords)
    return scene and scene.name


def words(scene):
    return " ".join(paragraph.text for paragraph in scene.paragraphs)


def test_an_occasion_plays_each_scene_once_and_then_nothing(session):
    assert [played(session, "corpse") for _ in range(3)] == ["corpse_footsteps", "corpse_margin", None]


def test_asking_repeats_the_last_scene_and_uses_up_no_other(session):
    assert [played(session, "camp library", asked=True) for _ in range(2)] == ["camp_library"] * 2
    second = played(session, "camp library")
    assert played(session, "camp library", asked=True) == second != "camp_library"


def test_an_ending_and_the_lesson_always_play_but_a_floors_scene_does_not(session):
    def story_spot():
        return next_scene(session, SceneReached(scene="lesson_odd"), ENGLISH) is not None

    assert [played(session, "ending tower") for _ in range(2)] == ["ending_tower"] * 2
    assert [story_spot(), story_spot()] == [True, False]
    session.start(1, lesson=True)
    assert story_spot()


@pytest.mark.parametrize(("dungeon", "floor"), [("tower", "1階"), ("underground", "第1層")])
def test_a_scene_names_the_last_generations_floor_as_its_own_dungeon_does(tmp_path, dungeon, floor):
    with open_session(tmp_path) as session:
        session.start(1, dungeon, lesson=False)
        fall(session)
        session.start(2, "labyrinth", lesson=False)
        scene = next_scene(session, SceneReached(scene="opening_bound"), Translator("ja"))
    assert f"、{floor}」" in words(scene)


def test_what_was_seen_is_remembered_and_an_ended_run_is_not_brought_back(tmp_path):
    with open_session(tmp_path) as session:
        session.start(1, master_name="Edda", lesson=False)
        fall(session)
        assert played(session, "corpse") == "corpse_footsteps"
    with open_session(tmp_path) as session:
        assert not session.can_continue
        assert session.profile.scenes_seen["corpse_footsteps"].cast["master"].name == "Edda"


def test_the_last_releases_profile_has_seen_the_camps_that_it_passed():
    profile = profile_with_a_past({"best_depths": {"tower": 11, "underground": 5, "labyrinth": 30}})
    assert list(profile["scenes_seen"]) == ["camp_library", "camp_clockworks"]


def test_the_opening_knows_who_fell_and_is_new_each_time(tmp_path):
    with open_session(tmp_path) as session:
        told = {}
        for number in range(9):
            session.start(1, master_name=f"Edda{number}", lesson=False)
            scene = next_scene(session, SceneReached("opening tower"), ENGLISH)
            told[scene.name] = words(scene)
            fall(session)
            session.send(SayLastWords("Try {9}"))
    assert len(told) == 9 and list(told)[:3] == ["opening_tower", "opening_last_words", "opening_ledger"]
    assert "Edda0" in told["opening_last_words"] and '"Try {9}"' in told["opening_last_words"]
    assert "Floor 1." in told["opening_ledger"] and "Ink Slime" in told["opening_bound"]


@pytest.mark.parametrize(
    ("last", "depth", "facts"),
    [
        ({"outcome": "abandoned"}, 5, {"abandoned", "same_dungeon"}),
        ({"depth": 10, "killer": "horologist"}, 5, {"fell", "same_dungeon", "fell_ahead", "fell_to_boss"}),
        ({"depth": 25, "killer": "archivist", "won": True}, 20, {"won", "same_dungeon"}),
        ({"depth": 6}, 10, {"fell", "same_dungeon", "fell_here"}),
        ({"depth": 6, "dungeon": "underground"}, 10, {"fell"}),
    ],
)
def test_the_facts_of_the_last_generation(session, monkeypatch, last, depth, facts):
    session.abandon()
    session.start(1, lesson=False)
    entry = replace(session.chronicle.entry(1), **{"outcome": "fell", "depth": 3} | last)
    monkeypatch.setattr(session.chronicle, "entry", lambda _: entry)
    enter_depth(session.game, depth)
    assert (
        set(circumstances(session, SceneReached("camp")).facts) - {"summit", "legacies", "distant"} == facts
    )


def test_bond_changes_a_camps_words(session):
    def talk(bond):
        session.run.party.bond = bond
        return words(next_scene(session, SceneReached("camp ossuary"), ENGLISH, asked=True))

    assert "soup" in talk(20) and "soup" not in talk(100) and "Lately it is 2" in talk(100)


def test_the_first_edition_hears_of_no_rule_that_it_lacks(tmp_path):
    with Session.open(tmp_path, edition=FIRST) as session:
        session.start(1, lesson=False)
        triggers = ("opening tower", "boss archivist", "corpse", "succession", "succession")
        text = " ".join(words(next_scene(session, SceneReached(each), ENGLISH)) for each in triggers)
        assert "The Archivist" in text and "boss_archivist" not in session.profile.scenes_seen
    assert not any(word in text for word in ("summit", "focus", "gone for good", "ever undo"))


def test_a_scene_shows_its_own_cast_with_the_faces_that_its_lines_name(ui, session):
    master, apprentice = session.run.party.pair
    old = replace(master, name="Oda", age=FRAIL)
    flow.enter(ui.window, [SceneReached("deathbed", cast=(old, apprentice))])
    story, shown = ui.top, set()
    while ui.top is story:
        shown.add((story.speaker.text, story.portrait.picture))
        ui.press("enter")
    assert ("Oda", portrait_key(old.look, FRAIL, "asleep")) in shown
    assert {name for name, _ in shown} == {"", "Oda", "Pia"}


@pytest.mark.parametrize("dungeon", ["tower", "underground", "labyrinth"])
@pytest.mark.parametrize("is_alone", [False, True])
def test_an_ending_names_the_whole_line(session, dungeon, is_alone):
    deaths = [("master", "age"), ("apprentice", "battle"), ("master", "last_theorem"), ("master", "battle")]
    session.run.annals.line = [
        Forebear(name=f"Dead{place}", look="master", age=FRAIL, role=role, depth=place, cause=cause)
        for place, (role, cause) in enumerate(deaths)
    ]
    if is_alone:
        session.run.party.apprentice = None
    scene = next_scene(session, SceneReached(f"ending {dungeon}"), ENGLISH)
    roll = [paragraph for paragraph in scene.paragraphs if paragraph.speaker == "roll"]
    assert (
        [paragraph.text[:5] for paragraph in roll]
        == [each.actor.name for each in roll]
        == [f"Dead{n}" for n in range(4)]
    )
    assert "And Edda" in words(scene) and ("And Pia" in words(scene)) != is_alone
    assert scene.theme == "ending"


def test_a_bosss_rule_is_on_the_board_without_its_scene(ui):
    session = set_out(ui)
    played(session, "boss nautilus")
    meet(ui, "nautilus")
    watch(ui)
    game = session.content.powers[session.content.monsters["nautilus"].nature]
    assert not isinstance(ui.top, StoryScreen) and ui.sees(ENGLISH.description(game))


def test_a_scene_is_read_again_from_the_title_with_those_who_were_in_it(ui, session):
    played(session, "camp library")
    session.abandon()
    ui.window.go(routes.Title())
    ui.click("Scenes")
    assert ui.sees("A Memo That Says No") and ui.sees("Edda and Pia") and not ui.sees("The Tower")
    ui.press("enter", "enter", "enter")
    assert ui.top.speaker.text == "Pia"
    ui.press("escape")
    assert isinstance(ui.top, ScenesScreen)


def test_a_scene_that_was_seen_with_no_cast_kept_is_read_with_stand_ins(session):
    session.note_scene_seen("camp_library", Telling())
    scene = retold(session, session.story.named("camp_library", "en"), ENGLISH)
    assert {paragraph.actor.name for paragraph in scene.paragraphs if paragraph.actor} == {
        "Master",
        "Apprentice",
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_shipped_scene_has_its_glyphs_and_pictures(ui, session, language):
    ui.configure(language=language, larger_text=True)
    values = dict.fromkeys(("fallen", "integer", "last_master", "last_depth", "last_words"), "63")
    values |= dict.fromkeys(("monster", "last_killer"), "ink_slime")
    for file, temperament in zip(session.story.scenes(language).values(), cycle(TEMPERAMENTS)):
        cast = {
            "master": Actor("Edda", "master", age=FRAIL),
            "apprentice": Actor("Pia", "apprentice5", temperament),
        }
        session.note_scene_seen(file.name, Telling(cast=cast, facts=("summit", "close"), values=values))
        story = ui.open(StoryScreen(retold(session, file, ui.window.tr)))
        for page in range(len(story.pages)):
            story.page = page
            story.refresh()
            assert ui.audit(draw=False) == [], file.name
        story.close()
    ui.open(ScenesScreen())
    assert ui.audit() == []


@pytest.mark.parametrize("backdrop", ["cistern", "tower", "summit"])
def test_the_cast_stand_in_the_scene_and_a_guest_is_no_twin(ui, session, backdrop):
    cast = {"master": Actor("Edda", "master"), "apprentice": Actor("Pia", "apprentice0")}
    cast["guest"] = Actor("Odo", "master")
    ui.open(StoryScreen(Scene("test", backdrop, (Paragraph("narrator", "So."),), cast)))
    markings = [each.marking for each in ui.top.root.walk() if isinstance(each, Standing)]
    assert markings == [Marking(), Marking(), GUEST_MARKING]


def test_a_nemesis_is_met_with_its_rim(ui, session):
    ui.open(
        StoryScreen(next_scene(session, SceneReached("nemesis", fallen="Odo", monster="ink_slime"), ENGLISH))
    )
    assert ui.top.figure.marking == NEMESIS_MARKING
