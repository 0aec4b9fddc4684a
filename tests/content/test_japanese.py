"""The kinds of slip in the game's Japanese that a pattern can find. docs/interface.md states the style."""

import csv
import re
from functools import cache
from pathlib import Path

import pytest

from integer_spell.content.assets import asset_path
from integer_spell.content.editions import CURRENT
from integer_spell.content.locale import load_texts

EXAMPLES = Path(__file__).parents[2] / "examples"
KANA_OR_KANJI = "[ぁ-んァ-ヶー一-龥]"
NUMBER = r"(?:\d|\{(?:amount|count|cost|depth|heat|hp|ink|most|mp|n|needed|size|strength|total|value)\})"
# Each slip, with a text that has it.
SLIPS = {
    "a number runs into the next word": (rf"{NUMBER}(回復|撃|品目|ひとつ)", "あと{amount}回復すれば"),
    "つ counts only from one to nine": (r"\}つ(?!き)", "あと{count}つ"),
    "a floor is named whichever way its stairs go": (r"深さ[\d{]|\{last_depth\}", "深さ{depth}で倒れた"),
    "一 before katakana looks like a long vowel": ("一[ァ-ヶ]", "年代記の一ページ"),
    "an integer reads as a count of effects": (r"(?<!整数)\{n\}の(効果|手がかり)", "{n}の効果を発見"),
    "half-width punctuation": (rf"{KANA_OR_KANJI}[!?,:;(]|\.\.\.", "勝利!"),
    "no gap before the next sentence": (rf"[！？] ?{KANA_OR_KANJI}{{3}}", "勝利！経験値を得た。"),
    "a space before a particle": (r"\{(n|integer|name|target)\} [ぁ-ん]", "{n} を唱える"),
}
# Each term, and the words that must not stand in for it.
TERMS = {
    "マナ": "MP|魔力",
    "銘": "刻印",
    "相方": "相棒",
    "追っ手": "さまよう魔物",
    "魔物": "モンスター",
    "亡骸": "死体|遺体",
    "炎の呪文、冷の呪文": "[炎冷]の魔法|冷気",
    "かかし": "藁人形",
    "しっとり、こんがり": "普通焼き|よく焼き",
    "フォルダー": "フォルダ(?!ー)",
    "癒やす": "癒[さしすせそ]",
    "ひとつ、ふたつ": "(?<![十百唯])[一二]つ",
    "氷が溶ける": "氷[がをは]解",
}


@cache
def shipped():
    """Every Japanese text, with where it is."""
    texts = list(load_texts("ja").items())
    for path in [*CURRENT.tables.glob("*.csv"), *EXAMPLES.glob("*/tables/*.csv")]:
        for row in csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()):
            texts += [(path.name, cell) for column, cell in row.items() if column.endswith("_ja")]
    for path in [*asset_path("story").glob("*.ja.txt"), *EXAMPLES.glob("*/story/*.ja.txt")]:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
        texts += [(path.name, line.split(": ", 1)[-1]) for line in lines]
    for path in [*CURRENT.floors.glob("*.tmx"), *EXAMPLES.glob("*/floors/*.tmx")]:
        words = re.findall(r'_ja" value="([^"]*)"', path.read_text(encoding="utf-8"))
        texts += [(path.name, each) for each in words]
    return texts


def having(pattern):
    search = re.compile(pattern).search
    return [(place, text) for place, text in shipped() if search(text)]


def test_every_kind_of_file_is_read():
    assert {place.rpartition(".")[2] for place, _ in having("呪文")} > {"csv", "txt", "tmx", "text"}


@pytest.mark.parametrize("slip", SLIPS)
def test_no_text_has_the_slip(slip):
    pattern, example = SLIPS[slip]
    assert re.search(pattern, example)
    assert having(pattern) == []


@pytest.mark.parametrize("others", TERMS.values(), ids=range(len(TERMS)))
def test_one_thing_has_one_term(others):
    assert having(others) == []


def test_the_help_is_polite_throughout():
    pages = {key: text for key, text in load_texts("ja").items() if re.fullmatch(r"help\.\w+\.text", key)}
    assert [key for key, text in pages.items() if not re.search("(す|せん|しょう|ください)。$", text)] == []
