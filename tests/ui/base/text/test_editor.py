import pytest

from integer_spell.ui.base.text.editor import Editor


def typed(letters, script="hiragana", limit=64):
    editor = Editor("", limit, multiline=False)
    for letter in letters:
        editor.type(letter) if script == "latin" else editor.compose(letter, script)
    editor.settle()
    return editor


@pytest.mark.parametrize(
    ("romaji", "kana"),
    [
        ("konnnitiha", "こんにちは"), ("shishou", "ししょう"), ("sisyou", "ししょう"), ("jumon", "じゅもん"),
        ("kitte", "きって"), ("matcha", "まっちゃ"), ("kanji", "かんじ"), ("kin'youbi", "きんようび"),
        ("nyanko", "にゃんこ"), ("fairu", "ふぁいる"), ("xtu", "っ"), ("17ha,tsuyoi.", "17は、つよい。"),
        ("wo", "を"), ("kza", "kざ"), ("HPga-17ninattara1.5bai.", "HPが-17になったら1.5ばい。"),
        ("-5to+3", "-5と+3"), ("1,001to1/2,17.", "1,001と1/2,17。"), ("ge-mu", "げーむ"), ("honN", "ほんN"),
    ],
)  # fmt: skip
def test_romaji_becomes_kana(romaji, kana):
    assert typed(romaji).text == kana


def test_katakana():
    assert typed("me-ten", "katakana").text == "メーテン"


def test_erasing_half_a_syllable():
    editor = Editor("", 64, multiline=False)
    for letter in "aky":
        editor.compose(letter, "hiragana")
    editor.erase(-1)
    editor.compose("o", "hiragana")
    assert editor.text == "あこ"


def test_kana_fills_a_field_to_its_last_place():
    assert typed("akya", limit=3).text == "あきゃ"
    assert typed("asashi", limit=3).text == "あさし"
    assert typed("asaka", limit=2).text == "あさ"


def test_the_caret_and_erasing_never_part_a_letter_from_its_accent():
    editor = Editor("e\u0301か\u3099", 64, multiline=False)
    assert editor.beside_caret(-1) == 2
    editor.move(0)
    editor.erase(1)
    assert editor.text == "か\u3099"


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
