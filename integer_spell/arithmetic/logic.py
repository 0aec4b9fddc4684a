"""Reads and writes phrases joined by `and`, `or`, `not` and brackets, whatever the phrases mean."""

import re
from typing import NamedTuple

LONGEST = 600
MOST_PHRASES = 8
DEEPEST = 3
# From the loosest to the tightest.
WORDS = ("or", "and", "not")
_MARKS = (*WORDS, "(", ")")


class Joined(NamedTuple):
    word: str
    parts: "tuple[Joined | str, ...]"


Expression = Joined | str


def read_expression(text: str) -> Expression:
    """Raises ValueError, with the cause, if it is malformed or past a limit."""
    if len(text) > LONGEST:
        raise ValueError(f"a condition has at most {LONGEST} characters, not {len(text)}")
    reader = _Reader(re.findall(r"[()]|[^\s()]+", text.lower().replace("&", " and ")))
    expression = reader.joined("or", depth=0)
    if reader.ahead == ")":
        raise ValueError("a ')' closes no bracket")
    if reader.ahead:
        raise ValueError(f"'and' or 'or' is missing before {reader.ahead[:40]!r}")
    if reader.phrases > MOST_PHRASES:
        raise ValueError(f"a condition has at most {MOST_PHRASES} parts in all, not {reader.phrases}")
    return expression


def written(expression: Expression, within: str = "or") -> str:
    """With only the brackets that it needs."""
    if isinstance(expression, str):
        return expression
    word, parts = expression.word, [written(part, expression.word) for part in expression.parts]
    text = f"not {parts[0]}" if word == "not" else f" {word} ".join(parts)
    return f"({text})" if WORDS.index(word) < WORDS.index(within) else text


class _Reader:
    def __init__(self, tokens: list[str]) -> None:
        self._left = tokens[::-1]
        self.phrases = 0

    @property
    def ahead(self) -> str:
        return self._left[-1] if self._left else ""

    def _take(self, token: str) -> bool:
        return self.ahead == token and bool(self._left.pop())

    def joined(self, word: str, depth: int) -> Expression:
        parts: list[Expression] = []
        while not parts or self._take(word):
            part = self.joined("and", depth) if word == "or" else self._signed(depth)
            parts += _parts_of(part, word)
        return Joined(word, tuple(parts)) if len(parts) > 1 else parts[0]

    def _signed(self, depth: int) -> Expression:
        is_denied = False
        while self._take("not"):
            is_denied = not is_denied
        part = self._bracket(depth + 1) if self._take("(") else self._phrase()
        if isinstance(part, Joined) and part.word == "not" and is_denied:
            return part.parts[0]
        return Joined("not", (part,)) if is_denied else part

    def _bracket(self, depth: int) -> Expression:
        if depth > DEEPEST:
            raise ValueError(f"brackets go at most {DEEPEST} deep")
        inside = self.joined("or", depth)
        if not self._take(")"):
            raise ValueError("a '(' is never closed")
        return inside

    def _phrase(self) -> str:
        words = []
        while self.ahead and self.ahead not in _MARKS:
            words.append(self._left.pop())
        if not words:
            raise ValueError("a condition is empty" + (f" before {self.ahead!r}" if self.ahead else ""))
        self.phrases += 1
        return " ".join(words)


def _parts_of(expression: Expression, word: str) -> tuple[Expression, ...]:
    return expression.parts if isinstance(expression, Joined) and expression.word == word else (expression,)
