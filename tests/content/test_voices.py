"""An apprentice speaks in the voice of their temperament everywhere. docs/story.md states the voices."""

import re
from typing import get_args

import pytest

from integer_spell.content.library import load_content
from integer_spell.content.locale import LANGUAGES, load_texts
from integer_spell.content.story import load_story
from integer_spell.rules.state.party import Closeness
from integer_spell.rules.vocabulary import TEMPERAMENTS

POLITE = re.compile(
    r"(です|(?<!済|覚)ます|ません|ました|でした|ましょう|でしょう|ください)[かねよがしけ]?[。、！？…]"
)
ROUGH = re.compile(r"(だろ|だぞ|[るいた]ぞ|だな|よな|かよ|くれ|しろ)よ?[。！？]")
PLAIN = re.compile(r"(だよ|だね|んだ|(?<![すた])よね|かな)[。！？]")
CONTRACTION = re.compile(r"n't|'(ll|m|re|ve|d)\b|\b(it|that|there|what|let)'s", re.IGNORECASE)
NEVER = {
    "ja": {"earnest": [ROUGH, PLAIN], "gentle": [ROUGH, PLAIN], "bold": [POLITE], "curious": [POLITE, ROUGH]},
    "en": {"earnest": [CONTRACTION], "gentle": [CONTRACTION], "bold": [], "curious": []},
}
GENDERED = re.compile(r"\b(he|she|him|his|her|sir|madam)\b|彼|[僕俺]|あたし|わし[はがのも]", re.IGNORECASE)
# In these the speaker is the heir, who was the apprentice a moment ago.
HEIRS = ("succession", "legacy")


def voiced_lines(language):
    return [
        line
        for file in load_story().scenes(language).values()
        for line in file.script.lines
        if line.speaker == "apprentice" or (line.speaker == "master" and file.trigger in HEIRS)
    ]


def _speaker_of(key):
    return next((part for part in key.split(".") if part in TEMPERAMENTS), None)


def speech(language, temperament):
    """Every line in a scene, and every text whose key has the temperament in it, but for its description."""
    texts = load_texts(language).items()
    yield from (text for key, text in texts if _speaker_of(key) == temperament and "temperament" not in key)
    for line in voiced_lines(language):
        yield line.wordings.get(temperament, line.wordings[""]).text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_in_a_scene_has_four_wordings(language):
    for line in voiced_lines(language):
        assert len({wording.text for wording in line.wordings.values()}) == len(TEMPERAMENTS), line


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("temperament", TEMPERAMENTS)
def test_nobody_slips_into_anothers_voice(language, temperament):
    lines, never = list(speech(language, temperament)), [*NEVER[language][temperament], GENDERED]
    assert len(lines) > 200
    assert [line for line in lines if any(pattern.search(line) for pattern in never)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_masters_have_one_register_and_nobody_a_gender(language):
    for file in load_story().scenes(language).values():
        assert file.name == "boss_vampire_count" or not GENDERED.search(file.script.text), file.name
        for line in file.script.lines:
            if line.speaker == "master" and file.trigger not in HEIRS:
                (wording,) = line.wordings.values()
                assert not POLITE.search(wording.text), wording


@pytest.mark.parametrize("language", LANGUAGES)
def test_on_the_floor_every_temperament_has_its_own_words_for_the_same_things(language):
    texts = load_texts(language)
    topics = [
        {key.split(".", 2)[2] for key in texts if key.startswith(f"chatter.{each}.")} for each in TEMPERAMENTS
    ]
    assert all(each == topics[0] for each in topics)
    assert topics[0] > {f"{step}.1" for step in get_args(Closeness)}
    assert topics[0] > {f"region.{region}.1" for region in load_content().regions}
