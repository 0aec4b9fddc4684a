"""One story file: an optional header, then a paragraph on each line. docs/story.md has the format."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import Literal, NamedTuple, cast, get_args

from msgspec import Struct

from integer_spell.content.backdrops import HERE, backdrop_words
from integer_spell.content.tables.problems import quoted, suggestion
from integer_spell.content.telling import FACTS
from integer_spell.rules.state.party import Mood
from integer_spell.rules.vocabulary import TEMPERAMENTS

MOST_PARAGRAPHS = 200
LONGEST_PARAGRAPH = 1000

Face = Mood | Literal["grieving", "asleep", "resolute"]
_FACES = {face for choice in get_args(Face) for face in get_args(choice)}
Speaker = Literal["master", "apprentice", "narrator", "roll"]
_SPEAKERS: dict[str, Speaker] = {
    "master": "master", "師匠": "master", "apprentice": "apprentice", "弟子": "apprentice",
    "narrator": "narrator", "語り": "narrator", "roll": "roll", "点呼": "roll",
}  # fmt: skip
_LABELLED = re.compile(r"(\w+)\s*(?:[(（]([^()（）]*)[)）]\s*)?[:：]\s*(.*)")
_HEADER_KEYS = ("when", "backdrop", "only_if", "titled")
_CONDITIONS = (*FACTS, *(f"not {fact}" for fact in FACTS))
_TAGS = {*TEMPERAMENTS, *_FACES, *_CONDITIONS}


class SceneError(ValueError):
    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")


class Wording(NamedTuple):
    text: str
    face: Face | None = None


class Line(NamedTuple):
    speaker: Speaker
    # By the speaker's temperament. The plain one, under "", serves those that have none of their own.
    wordings: dict[str, Wording]
    conditions: tuple[str, ...] = ()


class Script(Struct):
    """What a file says, before its name and the tables fill in the rest."""

    lines: list[Line] = []
    header: dict[str, str] = {}

    @property
    def conditions(self) -> tuple[str, ...]:
        return _listed(self.header.get("only_if", ""))

    @property
    def text(self) -> str:
        return " ".join(wording.text for line in self.lines for wording in line.wordings.values())


def all_hold(conditions: Collection[str], facts: Collection[str]) -> bool:
    return all((each.removeprefix("not ") in facts) != each.startswith("not ") for each in conditions)


# The story is read again for each set of packs and each edition, and nearly all of it is the same.
@lru_cache(maxsize=512)
def parse_script(text: str, backdrops: tuple[str, ...] = ()) -> Script:
    """`backdrops` are those that it may name besides the game's own."""
    script, in_header = Script(), True
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line:
            in_header = in_header and not script.header
            continue
        labelled = _LABELLED.fullmatch(line)
        label, brackets, rest = labelled.groups() if labelled else ("", None, line)
        label = label.lower()
        in_header = in_header and label in _HEADER_KEYS and brackets is None
        if in_header:
            _read_header_line(script, label, rest, number, backdrops)
        elif len(line) > LONGEST_PARAGRAPH:
            raise SceneError(f"a paragraph has at most {LONGEST_PARAGRAPH:,} characters", number)
        elif _is_label(label, brackets):
            _add_line(script.lines, _SPEAKERS[label], _listed(brackets or ""), rest)
        else:
            script.lines.append(Line("narrator", {"": Wording(line)}))
    if not 1 <= len(script.lines) <= MOST_PARAGRAPHS:
        raise SceneError(f"a scene has 1 to {MOST_PARAGRAPHS} paragraphs, not {len(script.lines)}")
    return script


def _listed(text: str) -> tuple[str, ...]:
    return tuple(" ".join(each.split()) for each in re.split("[,、]", text.lower()) if each.strip())


def _is_label(label: str, brackets: str | None) -> bool:
    """Anything else, such as "Master (whispering): Hush.", is narration and is shown as it is written."""
    if brackets is None:
        return _SPEAKERS.get(label) in ("master", "apprentice")
    tags = _listed(brackets)
    return label in _SPEAKERS and bool(tags) and _TAGS.issuperset(tags)


def _add_line(lines: list[Line], speaker: Speaker, tags: tuple[str, ...], text: str) -> None:
    """A line for a temperament is another wording of the line above, if that has room for it."""
    voices: list[str] = [tag for tag in tags if tag in TEMPERAMENTS]
    conditions = tuple(tag for tag in tags if tag in _CONDITIONS)
    wording = Wording(text, next((cast(Face, tag) for tag in tags if tag in _FACES), None))
    above = lines[-1] if lines and voices else None
    if (
        above
        and above.speaker == speaker
        and conditions in ((), above.conditions)
        and above.wordings.keys().isdisjoint(voices)
    ):
        face = wording.face or next(iter(above.wordings.values())).face
        above.wordings.update(dict.fromkeys(voices, Wording(text, face)))
    else:
        lines.append(Line(speaker, dict.fromkeys(voices or [""], wording), conditions))


def _read_header_line(script: Script, key: str, value: str, number: int, backdrops: Collection[str]) -> None:
    if key in script.header:
        raise SceneError(f"{key} is given twice", number)
    script.header[key] = value = value if key == "titled" else " ".join(value.lower().split())
    if key == "backdrop":
        _check("backdrop", value, (*backdrop_words(), *backdrops, HERE), number)
    elif key == "only_if":
        for condition in script.conditions:
            _check("condition", condition, _CONDITIONS, number)


def _check(kind: str, word: str, known: Collection[str], number: int) -> None:
    if word not in known:
        raise SceneError(f"unknown {kind} {quoted(word)}{suggestion(word, known)}", number)
