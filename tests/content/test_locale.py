from typing import get_args

import pytest

from integer_spell.content import locale
from integer_spell.content.assets import asset_path
from integer_spell.content.locale import (
    PLACEHOLDER,
    SINGULAR,
    LocaleError,
    Translator,
    load_texts,
    system_language,
)
from integer_spell.rules.state.party import Closeness, Situation, Tactic
from integer_spell.rules.state.run import Pastime
from integer_spell.rules.tables.rows import Named
from integer_spell.ui.input.actions import InputAction, InputContext
from tests.support.fonts import missing_glyphs


def placeholders(language):
    texts = load_texts(language)
    plural = {key for key in texts if not (key.endswith(SINGULAR) and key.removesuffix(SINGULAR) in texts)}
    return {key: set(PLACEHOLDER.findall(texts[key])) for key in plural}


def test_both_languages_have_the_same_keys_and_placeholders():
    assert placeholders("en") == placeholders("ja")


@pytest.mark.parametrize(
    ("table", "kinds"),
    {
        "party.tactic": Tactic, "party.situation": Situation, "bond.step": Closeness, "action": InputAction,
        "help.page": InputContext, "camp.pastime": Pastime,
    }.items(),
)  # fmt: skip
def test_every_kind_that_is_named_by_its_id_has_words(table, kinds):
    assert {f"{table}.{kind}" for kind in get_args(kinds)} <= set(load_texts("en"))


@pytest.mark.parametrize("serif", [False, True])
def test_every_shipped_character_is_in_the_fonts(serif):
    files = [*asset_path("tables").rglob("*.csv"), *asset_path("story").glob("*.txt")]
    texts = {path.name: path.read_text(encoding="utf-8-sig") for path in files}
    texts |= {
        f"{language} {key}": text for language in ("en", "ja") for key, text in load_texts(language).items()
    }
    assert {name: absent for name, text in texts.items() if (absent := missing_glyphs(text, serif))} == {}
    assert missing_glyphs("a😀", serif) == ["😀"]


def test_values_stay_text():
    text = Translator("en")("chronicle.pair", master="{apprentice}", apprentice=r"{0} \1 %s")
    assert text == r"{apprentice} and {0} \1 %s"


def test_english_has_a_singular():
    assert Translator("en")("title.record", count=1, score=5).startswith("One generation")
    assert Translator("en")("title.record", count=2, score=5).startswith("2 generations")


def test_a_gap_is_shown_and_remembered():
    tr = Translator("ja")
    assert tr("no.such.key") == "no.such.key"
    assert "{seed}" in tr("pause.seed")
    assert tr.missing == {"no.such.key", "pause.seed: {seed}"}


def test_an_empty_japanese_cell_falls_back_to_english():
    row = Named(id="cup", name_en="Cup", name_ja="杯", description_en="It holds tea.")
    assert (Translator("ja").name(row), Translator("ja").description(row)) == ("杯", "It holds tea.")


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({"LANG": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LC_ALL": "C", "LANG": "ja_JP.UTF-8"}, "en"),
        ({"LANGUAGE": "ja:en", "LANG": "en_GB"}, "ja"),
    ],
)
def test_the_system_language(environment, language):
    assert system_language(environment) == language


@pytest.mark.parametrize(
    ("second", "cause"),
    [('a.b = "y"', "already defined"), ("c = 1", "must be a string"), ("c = ", "Invalid")],
)
def test_a_bad_file_is_named(tmp_path, monkeypatch, second, cause):
    (tmp_path / "first.toml").write_text('a.b = "x"')
    (tmp_path / "second.toml").write_text(second)
    monkeypatch.setattr(locale, "asset_path", lambda name: tmp_path)
    with pytest.raises(LocaleError, match=rf"second\.toml.*{cause}"):
        load_texts.__wrapped__("en")
