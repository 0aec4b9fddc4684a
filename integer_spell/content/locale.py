"""Interface text in English and Japanese, read from assets/locale/<language>/*.toml."""

import os
import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any, get_args

from integer_spell.content.assets import asset_path
from integer_spell.platforms.system import desktop_locale, with_local_keys
from integer_spell.rules.vocabulary import Language

LANGUAGES: tuple[Language, ...] = get_args(Language)
PLACEHOLDER = re.compile(r"\{(\w+)\}")
# "steps_one" stands in for "steps" when `count` is 1. Japanese has no use for it.
SINGULAR = "_one"


class LocaleError(ValueError):
    """A translation file that cannot be used. The message names the file."""


class Translator:
    """Looks text up by dotted key: `tr("battle.hit", name=name, amount=7)`."""

    def __init__(self, language: Language) -> None:
        self.language: Language = language
        # A gap shows on screen as its key instead of ending the game; the view tests read this set.
        self.missing: set[str] = set()
        self._texts = load_texts(language)

    def __call__(self, key: str, /, **values: object) -> str:
        if values.get("count") == 1 and key + SINGULAR in self._texts:
            key += SINGULAR
        if key not in self._texts:
            self.missing.add(key)
            return key

        def fill(match: re.Match[str]) -> str:
            if match[1] not in values:
                self.missing.add(f"{key}: {match[0]}")
            return str(values.get(match[1], match[0]))

        # One pass over the template, so braces inside a player's text stay as they were typed.
        return PLACEHOLDER.sub(fill, self._texts[key])

    def has(self, key: str) -> bool:
        return key in self._texts

    def listed(self, words: Iterable[str]) -> str:
        return self("ui.comma").join(words)

    def name(self, row: object) -> str:
        return self.column(row, "name")

    def description(self, row: object) -> str:
        return self.column(row, "description")

    def column(self, row: object, stem: str) -> str:
        """A table row's `<stem>_en` or `<stem>_ja`. English stands in for an empty cell."""
        return str(getattr(row, f"{stem}_{self.language}") or getattr(row, f"{stem}_en"))


@cache
def load_texts(language: Language) -> Mapping[str, str]:
    """Every file of one language, merged. Keys come from the tables inside, not from file names."""
    texts: dict[str, str] = {}
    for path in sorted(asset_path(f"locale/{language}").glob("*.toml")):
        try:
            tables = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
            raise LocaleError(f"{path}: {error}") from error
        for key, text in _flatten(tables):
            if not isinstance(text, str):
                raise LocaleError(f"{path}: {key} must be a string")
            if key in texts:
                raise LocaleError(f"{path}: {key} is already defined in another file")
            texts[key] = with_local_keys(text)
    return texts


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, object]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def system_language(environment: Mapping[str, str] = os.environ) -> Language:
    """Japanese when the system prefers it, and English otherwise."""
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    name = next((environment[variable] for variable in variables if environment.get(variable)), None)
    return "ja" if (name or desktop_locale()).lower().startswith("ja") else "en"
