"""Tells the lines of a memo that a person wrote from those that a discovery added."""

from collections.abc import Iterable

from integer_spell.rules.tables.content import Content


def memo_lines(content: Content, memo: str) -> list[tuple[str, bool]]:
    """Each line, and whether a person wrote it rather than a discovery."""
    names = _effect_names(content)
    return [(line, _is_own(line, names)) for line in memo.split("\n")]


def own_words_in(content: Content, memos: Iterable[str]) -> dict[str, str]:
    """For each memo that a person has written in, their first line."""
    names = _effect_names(content)
    firsts = ((memo, next((line for line in memo.split("\n") if _is_own(line, names)), "")) for memo in memos)
    return {memo: line for memo, line in firsts if line}


def _effect_names(content: Content) -> set[str]:
    return {name for row in content.effects.values() for name in (row.name_en, row.name_ja)}


def _is_own(line: str, names: set[str]) -> bool:
    return bool(line.strip()) and not names.issuperset(line.replace(" / ", " · ").split(" · "))
