from hypothesis import given
from hypothesis import strategies as st

from integer_spell.ui.base.text.fonts import font
from integer_spell.ui.base.text.wrapping import fit, wrap

FACE = font(20)
TEXTS = st.text("ab W1,。、「」あっ漢字ー\n", max_size=120)


def lines_of(text, width):
    return [line.text for line in wrap(text, FACE, width)]


@given(TEXTS, st.integers(25, 400), st.booleans())
def test_lines_fit_and_lose_nothing(text, width, by_phrase):
    lines = wrap(text, FACE, width, by_phrase=by_phrase)
    assert "".join(line.text for line in lines) == text.replace("\n", "")
    for line in lines:
        assert text.startswith(line.text, line.start)
        assert FACE.width(line.text.rstrip(" ")) <= width


@given(TEXTS, st.integers(40, 400), st.integers(14, 200))
def test_fitted_text_stays_in_its_box(text, width, height):
    fitted = fit(text, 26, False, width, height)
    face = font(fitted.size)
    assert fitted.size >= 14
    assert face.size + (len(fitted.lines) - 1) * face.line_height <= height
    assert all(face.width(line.text.rstrip(" ")) <= width for line in fitted.lines)
    assert fitted.cut == fitted.lines[-1].text.endswith("…")


def test_english_breaks_between_words():
    assert lines_of("odd numbers wound", 130) == ["odd numbers ", "wound"]


def test_japanese_breaks_between_phrases():
    assert lines_of("今日はとても天気です。", 170) == ["今日はとても", "天気です。"]


def test_japanese_keeps_numbers_whole_and_stops_off_the_line_start():
    for width in range(90, 300, 7):
        lines = lines_of("師匠は1260を唱えた。弟子は、-1001を「今」考えた。", width)
        assert any("1260" in line for line in lines) and any("-1001" in line for line in lines)
        assert not any(line[0] in "、。」" or line[-1] == "「" for line in lines)


def test_japanese_keeps_a_quoted_command_whole():
    for width in range(170, 500, 11):
        lines = lines_of("藁人形にぶつかって「呪文」から「今考える」を選び、奇数を入力しましょう。", width)
        assert any("「今考える」" in line for line in lines)


def test_japanese_does_not_leave_a_short_last_word_alone():
    text = "ここは、かつての師弟が旅を終えた階だ。地図に印がある。"
    assert lines_of(text, 500)[-1].endswith("印がある。") and len(lines_of(text, 500)) == 2


def test_text_shrinks_before_it_is_cut():
    shrunk = fit("9223372036854775807", 20, False, 170, 24)
    assert shrunk.size < 20 and not shrunk.cut
    assert fit("9223372036854775807", 20, False, 100, 24).cut


def test_japanese_lines_are_even_and_end_at_pauses():
    text = "14は未発見。何が起きるかは、唱えてみればわかる。"
    assert lines_of(text, 250) == ["14は未発見。", "何が起きるかは、", "唱えてみればわかる。"]


def test_japanese_leaves_no_character_alone_and_starts_no_line_with_a_particle():
    for text in (
        "17は立方数ではない。",
        "好きな整数や言葉を思い浮かべよう。",
        "ストロボグラマティック数を唱えた。",
    ):
        for width in range(120, 330, 10):
            lines = lines_of(text, width)
            assert all(len(line.rstrip("。")) > 1 and line[0] != "を" for line in lines), lines


def test_enlarged_text_is_never_smaller_than_it_would_have_been():
    for usual in range(14, 30):
        for height in range(usual, usual + 6):
            assert usual <= fit("90 / 90", round(usual * 1.2), False, 200, height, usual).size <= height


def test_a_last_number_keeps_the_word_before_it():
    face = font(16)
    lines = wrap("Has the digit 5", face, face.width("Has the digit "))
    assert [line.text for line in lines] == ["Has the ", "digit 5"]
