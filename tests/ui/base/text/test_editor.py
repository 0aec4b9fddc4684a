import pytest

from integer_spell.ui.base.text.editor import Editor


def typed(letters, script="hiragana", limit=64):
    editor = Editor("", limit, multiline=False)
    for letter in letters:
        editor.type(letter, script)
    editor.settle()
    return editor


@pytest.mark.parametrize(
    ("romaji", "kana"),
    [
        ("konnnitiha", "こんにちは"), ("shishou", "ししょう"), ("sisyou", "ししょう"), ("jumon", "じゅもん"),
        ("kitte", "きって"), ("matcha", "まっちゃ"), ("kanji", "かんじ"), ("kin'youbi", "きんようび"),
        ("nyanko", "にゃんこ"), ("fairu", "ふぁいる"), ("xtu", "っ"), ("17ha,tsuyoi.", "17は、つよい。"),
        ("wo", "を"), ("kza", "kざ"),
    ],
)  # fmt: skip
def test_romaji_becomes_kana(romaji, kana):
    assert typed(romaji).text == kana


def test_katakana():
    assert typed("me-ten", "katakana").text == "メーテン"


def test_erasing_half_a_syllable():
    editor = Editor("", 64, multiline=False)
    for letter in "aky":
        editor.type(letter, "hiragana")
    editor.erase(editor.caret - 1)
    editor.type("o", "hiragana")
    assert editor.text == "あこ"


def test_kana_fills_a_field_to_its_last_place():
    assert typed("akya", limit=3).text == "あきゃ"
    assert typed("asashi", limit=3).text == "あさし"
    assert typed("asaka", limit=2).text == "あさ"


def test_undo_takes_back_a_word_at_a_time():
    editor = typed("odd harms", "latin")
    editor.undo()
    assert editor.text == "odd "
    editor.undo()
    assert editor.text == ""
    editor.redo()
    editor.redo()
    assert editor.text == "odd harms"


def test_a_paste_is_cleaned_and_cut_to_fit():
    editor = Editor("", 6, multiline=True)
    editor.paste("a\r\nb\x00\ud800\tc" + "d" * 1_000_000)
    assert (editor.text, editor.overflowed) == ("a\nb cd", True)
