import pytest

from integer_spell.content.backdrops import backdrop_suggested
from integer_spell.content.editions import FIRST
from integer_spell.content.library import load_content
from integer_spell.content.locale import LANGUAGES
from integer_spell.content.scene import paragraphs_of
from integer_spell.content.script import parse_script
from integer_spell.content.story import TRIGGERS, Story, load_story, occasions_in
from integer_spell.content.telling import Actor, Telling
from integer_spell.storage.in_force import InForce


def told(text, temperament="earnest", **circumstances):
    cast = {"master": Actor("Edda", "master"), "apprentice": Actor("Pia", "apprentice0", temperament)}
    paragraphs = paragraphs_of(parse_script(text).lines, Telling(**{"cast": cast} | circumstances))
    return [paragraph.text for paragraph in paragraphs]


def names(files):
    return [file.name for file in files]


@pytest.fixture
def story_of(tmp_path):
    def story_of(files, encoding="utf-8"):
        """The story made of the player's files alone."""
        (tmp_path / "story").mkdir()
        for name, text in files.items():
            (tmp_path / "story" / name).write_bytes(text.encode(encoding))
        story = load_story(tmp_path)
        return Story([file for file in story.files if file.is_players], story.problems)

    return story_of


def test_every_occasion_has_a_shipped_scene_and_every_shipped_scene_an_occasion():
    story, occasions = load_story(), occasions_in(load_content())
    whens = {file.when for file in story.files} - {""}
    assert story.problems == []
    assert whens == set(occasions)
    assert {file.trigger for file in story.files} - {""} == set(TRIGGERS)


def test_each_shipped_scene_is_the_same_scene_in_both_languages():
    def shape(file):
        lines = [(line.speaker, line.conditions, list(line.wordings)) for line in file.script.lines]
        return file.when, file.backdrop, file.script.conditions, lines

    english, japanese = (load_story().scenes(language) for language in LANGUAGES)
    for name, file in english.items():
        assert (file.language, japanese[name].language) == ("en", "ja")
        assert shape(file) == shape(japanese[name]), name
        assert len({name, file.title, japanese[name].title}) == 3 or file.title.isdigit()


def test_no_shipped_line_has_a_mistyped_label_or_placeholder():
    values = ("integer", "monster", "forebear", "last_master", "last_killer", "last_floor", "last_words")
    for file in load_story().files:
        for line in file.script.lines:
            for wording in line.wordings.values():
                assert not wording.text.startswith(
                    ("Master (", "Apprentice (", "Narrator", "Roll", "師匠 (", "弟子 (", "語り", "点呼")
                )
                (text,) = told(f"… {wording.text}", values=dict.fromkeys(values, "x"))
                assert "{" not in text, file.name


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("name", "backdrop"),
    [
        ("opening_tower", "tower"),
        ("opening_labyrinth", "gate"),
        ("camp_clockworks", "camp"),
        ("corpse_margin", "grave"),
    ],
)
def test_some_shipped_scenes_take_their_backdrop_from_their_words(name, backdrop, language):
    script = load_story().named(name, language).script
    assert "backdrop" not in script.header
    assert backdrop_suggested(script.text, otherwise="title") == backdrop
    assert load_story().named(name, language).backdrop == backdrop


def test_shipped_scenes_are_no_fault_under_tables_that_lack_their_subjects():
    assert InForce(None, edition=FIRST).story.problems == []


def test_a_scene_has_speakers_and_takes_names_as_plain_text(story_of):
    text = (
        "When: Camp\r\nbackdrop: cave\r\n\r\n弟子：{master}さま。\r\n\r\nNote: {fallen} {0}\r\nMASTER: Yes."
    )
    (file,) = story_of({"tea.txt": text}, "cp932").fitting("camp forge", "ja")
    cast = {"master": Actor("{fallen}", "master"), "apprentice": Actor("Pia", "apprentice0")}
    paragraphs = paragraphs_of(file.script.lines, Telling(cast=cast, values={"fallen": r"\1"}))
    assert file.backdrop == "cave"
    assert [(each.speaker, each.text) for each in paragraphs] == [
        ("apprentice", "{fallen}さま。"),
        ("narrator", r"Note: \1 {0}"),
        ("master", "Yes."),
    ]


@pytest.mark.parametrize(
    "line", ["Master (whispering): Hush.", "Narrator: Once.", "Title: Tea", "Roll: a six", "Master (): Hm."]
)
def test_what_the_first_release_showed_as_written_still_is(line):
    assert told(line) == [line]


def test_a_new_triggers_name_does_not_take_over_a_floors_scene(story_of):
    assert story_of({"candle.txt": "A candle."}).fitting("candle", "en") == []


@pytest.mark.parametrize(
    ("temperament", "lines"),
    [("earnest", ["Yes.", "Again."]), ("bold", ["Yeah.", "Ha!", "Again."]), ("curious", ["Why?", "Again."])],
)
def test_a_line_for_a_temperament_replaces_the_plain_one_above(temperament, lines):
    text = (
        "Apprentice: Yes.\nApprentice (bold): Yeah.\n弟子（curious、gentle）：Why?\n"
        "Apprentice (bold): Ha!\nApprentice: Again."
    )
    assert told(text, temperament) == lines


def test_a_wording_keeps_the_face_and_the_conditions_of_its_line_unless_it_has_a_face():
    (line,) = parse_script("Master (won, uneasy): A\nMaster (bold): B\nMaster (gentle, joyful): C").lines
    assert line.conditions == ("won",)
    assert [wording.face for wording in line.wordings.values()] == ["uneasy", "uneasy", "joyful"]


def test_a_line_needs_its_conditions_and_its_placeholders():
    text = "Narrator (fell, not alone): Fell.\nMaster (not fell): Fresh.\nThey said {last_words}."
    assert told(text) == ["Fresh."]
    assert told(text, facts=("fell",), values={"last_words": "{master}"}) == ["Fell.", "They said {master}."]
    assert told(text, facts=("fell", "alone")) == []


def test_a_roll_call_names_each_of_the_dead_in_order():
    text = (
        "Roll (slept): {forebear} slept.\nRoll (slept): {forebear} too.\n"
        "Roll (spent): {forebear} burned.\nEnd."
    )
    deaths = {"A": "slept", "B": "spent", "C": "slept", "D": "slept"}
    line = tuple((Actor(name, "master"), death) for name, death in deaths.items())
    assert told(text, line=line) == ["A slept.", "B burned.", "C too.", "D slept.", "End."]
    assert told(text) == ["End."]


def test_the_scenes_that_fit_come_with_the_most_particular_first(story_of):
    files = dict.fromkeys(["camp.txt", "camp-forge-2.txt", "camp_library.txt", "camp_song.txt"], "Hm.")
    story = story_of(files | {"wake.txt": "when: camp\nonly_if: fell, not alone\n\nHm."})
    assert names(story.fitting("camp forge", "en")) == ["camp-forge-2", "camp"]
    assert names(story.fitting("camp forge", "en", ["fell"])) == ["camp-forge-2", "wake", "camp"]
    assert story.fitting("corpse", "en") == []
    assert story.named("Camp_Song", "en").name == "camp_song"


def test_a_scene_in_another_language_is_the_last_resort(story_of):
    story = story_of({"corpse.en.txt": "A", "corpse_2.ja.txt": "あ", "succession.en.txt": "B"})
    assert names(story.fitting("corpse", "ja")) == ["corpse_2"]
    assert names(story.fitting("succession", "ja")) == ["succession"]


def test_the_players_file_replaces_the_shipped_scene_of_its_name(story_of, tmp_path):
    story_of({"corpse_margin.txt": "Mine."})
    assert load_story(tmp_path).named("corpse_margin", "en").script.text == "Mine."


@pytest.mark.parametrize(
    ("name", "text", "backdrop"),
    [
        ("a", "Gears turn under the stars, and the clock strikes.", "clockworks"),
        ("a", "溶岩が金床を照らす。", "forge"),
        ("corpse", "We start to think, and return.", "grave"),
        ("boss_nautilus", "It wakes.", "cistern"),
    ],
)
def test_the_backdrop_comes_from_whole_words_or_else_the_occasion(story_of, name, text, backdrop):
    assert story_of({f"{name}.txt": text}).named(name, "en").backdrop == backdrop


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("when: camp forje\n\nHm.", "did you mean 'camp forge'"),
        ("backdrop: ../secret\n\nHm.", "line 1: unknown backdrop"),
        ("when: camp\nwhen: corpse\n\nHm.", "line 2: when is given twice"),
        ("only_if: fel\n\nHm.", "did you mean 'fell'"),
        ("when: camp\n", "not 0"),
        ("a\n" + "b" * 1001, "line 2: a paragraph has at most"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_scene_is_reported_and_costs_no_other(story_of, text, cause):
    story = story_of({"bad.txt": text, "good.txt": "Fine."})
    (problem,) = story.problems
    assert "bad.txt" in problem.file
    assert cause in problem.cause
    assert names(story.files) == ["good"]
