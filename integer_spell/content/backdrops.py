"""The backdrops that a scene can have, and the one that its words suggest."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache

from integer_spell.content.assets import asset_path

# Stands for wherever the pair are when the scene plays.
HERE = "here"


@cache
def backdrop_words() -> dict[str, list[str]]:
    return tomllib.loads(asset_path("story/backdrops.toml").read_text(encoding="utf-8"))


def backdrops_with(pictures: Iterable[str]) -> list[str]:
    """The shipped ones, and those among the names of added pictures."""
    added = (name.removeprefix("backdrops/") for name in pictures if name.startswith("backdrops/"))
    return [*backdrop_words(), *added]


def backdrop_suggested(text: str, otherwise: str) -> str:
    """The one whose words the text uses most. `otherwise` also breaks ties."""
    text = text.lower()
    english = [word.removesuffix("s") for word in re.findall(r"[a-z]+", text)]

    def uses(backdrop: str) -> int:
        # Japanese has no spaces to mark where a word ends.
        return sum(
            english.count(word.removesuffix("s")) if word.isascii() else text.count(word)
            for word in backdrop_words().get(backdrop, ())
        )

    return max((otherwise, *backdrop_words()), key=uses)
