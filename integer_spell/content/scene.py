"""One story file: an optional header, then a paragraph on each line."""

import re
import tomllib
from functools import cache
from typing import Self

from msgspec import Struct, structs

from integer_spell.content.assets import asset_path
from integer_spell.content.tables.problems import quoted, suggestion
from integer_spell.rules.vocabulary import Role

MOST_PARAGRAPHS = 200
LONGEST_PARAGRAPH = 1000

_SPEAKERS: dict[str, Role] = {
    "master": "master",
    "師匠": "master",
    "apprentice": "apprentice",
    "弟子": "apprentice",
}
_LABELLED = re.compile(r"(\w+)\s*[:：]\s*(.*)")
_NAME = re.compile(r"\{(master|apprentice|fallen)\}")
_HEADER_KEYS = ("when", "backdrop")


class SceneError(ValueError):
    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")


class Paragraph(Struct, frozen=True):
    speaker: Role | None
    text: str


class Scene(Struct, frozen=True):
    name: str
    backdrop: str
    paragraphs: tuple[Paragraph, ...]

    def with_names(self, *, master: str = "", apprentice: str = "", fallen: str = "") -> Self:
        names = {"master": master, "apprentice": apprentice, "fallen": fallen}
        # One pass, so that braces inside a name stay as they were typed.
        filled = [Paragraph(p.speaker, _NAME.sub(lambda at: names[at[1]], p.text)) for p in self.paragraphs]
        return structs.replace(self, paragraphs=tuple(filled))


class Script(Struct):
    """What a file says, before its name and the tables fill in the rest."""

    paragraphs: list[Paragraph] = []
    when: str | None = None
    backdrop: str | None = None


def parse_script(text: str) -> Script:
    script, in_header = Script(), True
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line:
            in_header = in_header and script.when is None and script.backdrop is None
            continue
        labelled = _LABELLED.fullmatch(line)
        label, rest = (labelled[1].lower(), labelled[2]) if labelled else ("", line)
        in_header = in_header and label in _HEADER_KEYS
        if in_header:
            _read_header_line(script, label, rest.lower(), number)
        elif len(line) > LONGEST_PARAGRAPH:
            raise SceneError(f"a paragraph has at most {LONGEST_PARAGRAPH:,} characters", number)
        else:
            script.paragraphs.append(Paragraph(_SPEAKERS.get(label), rest if label in _SPEAKERS else line))
    if not 1 <= len(script.paragraphs) <= MOST_PARAGRAPHS:
        raise SceneError(f"a scene has 1 to {MOST_PARAGRAPHS} paragraphs, not {len(script.paragraphs)}")
    return script


def _read_header_line(script: Script, key: str, value: str, number: int) -> None:
    if getattr(script, key) is not None:
        raise SceneError(f"{key} is given twice", number)
    if key == "backdrop" and value not in backdrop_words():
        raise SceneError(f"unknown backdrop {quoted(value)}{suggestion(value, backdrop_words())}", number)
    setattr(script, key, value)


@cache
def backdrop_words() -> dict[str, list[str]]:
    return tomllib.loads(asset_path("story/backdrops.toml").read_text(encoding="utf-8"))


def choose_backdrop(script: Script, otherwise: str) -> str:
    """The named backdrop, or the one whose words the scene uses most. `otherwise` also breaks ties."""
    if script.backdrop:
        return script.backdrop
    text = " ".join(paragraph.text for paragraph in script.paragraphs).lower()
    english = [word.removesuffix("s") for word in re.findall(r"[a-z]+", text)]

    def uses(backdrop: str) -> int:
        # Japanese has no spaces to mark where a word ends.
        return sum(
            english.count(word.removesuffix("s")) if word.isascii() else text.count(word)
            for word in backdrop_words().get(backdrop, ())
        )

    return max((otherwise, *backdrop_words()), key=uses)
