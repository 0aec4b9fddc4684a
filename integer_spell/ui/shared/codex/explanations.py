"""What the codex says of an effect once enough integers are known to have it."""

from collections.abc import Sequence
from typing import NamedTuple

from integer_spell.arithmetic.conditions import meets
from integer_spell.content.locale import Translator
from integer_spell.content.wording import phrases_text, signed
from integer_spell.rules.engine.law import Law
from integer_spell.rules.vocabulary import Effect
from integer_spell.ui.shared.codex.mathematics import explanation, worked_example

# Below this, an example tends to be too short to show the pattern.
_SMALLEST_EXAMPLE = 10


class Explanation(NamedTuple):
    condition: str
    mathematics: str
    example: str
    integer: int | None  # The one that the example works through.


def explain_effect(tr: Translator, law: Law, effect: Effect, known: Sequence[int]) -> Explanation | None:
    """None if the law no longer gives the effect at all, as after a change to its table."""
    known = sorted(known, key=lambda n: (abs(n) < _SMALLEST_EXAMPLE, n < 0, abs(n)))
    if tr.has(f"maths.fixed.{effect}.condition"):
        n = known[0]
        half = signed(n // 2) if n >= 0 else f"({signed(n // 2)})"
        texts = (
            tr(f"maths.fixed.{effect}.{part}", n=signed(n), half=half)
            for part in ("condition", "about", "example")
        )
        condition, mathematics, example = texts
        return Explanation(condition, mathematics, example, n)
    if effect not in law.conditions:
        return None
    requirement = law.conditions[effect]
    about = [*(explanation(tr, condition) for condition in requirement), tr("maths.sign_ignored")]
    shown = next((n for n in known if meets(requirement, n)), None)
    steps = [] if shown is None else [worked_example(tr, condition, shown) for condition in requirement]
    if shown is not None and shown < 0:
        steps.insert(0, tr("maths.without_sign", n=signed(shown), size=-shown))
    phrases = phrases_text(tr, requirement)
    mathematics = tr("ui.between_sentences").join(about)
    return Explanation(tr("maths.condition", phrases=phrases), mathematics, "\n".join(steps), shown)
