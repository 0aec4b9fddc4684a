import pytest

from integer_spell.content.library import load_content
from integer_spell.content.scene import Paragraph
from integer_spell.content.story import Story, load_story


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


def test_every_occasion_has_a_shipped_scene_in_both_languages():
    story, content = load_story(), load_content()
    occasions = [("succession", ""), ("corpse", ""), *(("opening", name) for name in content.dungeons)]
    for region in content.regions.values():
        occasions += [("camp", region.id), ("boss", region.boss)]
    assert story.problems == []
    for trigger, subject in occasions:
        english, japanese = (story.pick(trigger, subject, language=language) for language in ("en", "ja"))
        assert english.name == japanese.name
        assert english.paragraphs != japanese.paragraphs


def test_a_scene_has_speakers_and_takes_names_as_plain_text(story_of):
    text = (
        "When: Camp\r\nbackdrop: cave\r\n\r\n弟子：{master}さま。\r\n\r\nNote: {fallen} {0}\r\nMASTER: Yes."
    )
    scene = story_of({"tea.txt": text}, "cp932").pick("camp", "forge", language="ja")
    assert scene.backdrop == "cave"
    assert scene.with_names(master="{fallen}", fallen=r"\1").paragraphs == (
        Paragraph("apprentice", "{fallen}さま。"),
        Paragraph(None, r"Note: \1 {0}"),
        Paragraph("master", "Yes."),
    )


def test_matching_scenes_take_turns_starting_with_the_most_particular(story_of):
    story = story_of(
        dict.fromkeys(["camp.txt", "camp-forge-2.txt", "camp_library.txt", "camp_song.txt"], "Hm.")
    )
    names = [story.pick("camp", "forge", language="en", number=number).name for number in range(3)]
    assert names == ["camp-forge-2", "camp", "camp-forge-2"]
    assert story.pick("corpse", language="en") is None
    assert story.named("Camp_Song", "en").name == "camp_song"


def test_a_scene_in_another_language_is_the_last_resort(story_of):
    story = story_of({"corpse.en.txt": "A", "corpse_2.ja.txt": "あ", "succession.en.txt": "B"})
    assert {story.pick("corpse", language="ja", number=number).name for number in range(4)} == {"corpse_2"}
    assert story.pick("succession", language="ja").name == "succession"


def test_the_players_file_replaces_the_shipped_scene_of_its_name(story_of, tmp_path):
    name = load_story().pick("corpse", language="en").name
    story_of({f"{name}.txt": "Mine."})
    assert load_story(tmp_path).named(name, "en").paragraphs == (Paragraph(None, "Mine."),)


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
    assert [file.scene.name for file in story.files] == ["good"]
