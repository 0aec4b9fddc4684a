"""What a fight of the lesson asks of the player, which stays in view until it is done."""

from collections.abc import Callable

from integer_spell.content.locale import Translator
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.plan import Sign
from integer_spell.ui.shared.floor.narration import sign_text
from integer_spell.ui.shared.lesson import in_lesson, sign_at_hand


def lesson_hint(context: Context) -> Callable[[Translator], str] | None:
    """The last line of the sign before the fight. A ward is taught by a scene, and has no sign."""
    run = context.run
    if (fixture := sign_at_hand(run)) and isinstance(sign := fixture.thing, Sign):
        integer = fixture.integer
        return lambda tr: sign_text(tr, context.content, sign, integer).splitlines()[-1]
    if in_lesson(run) and run.battle and any(monster.ward for monster in run.battle.monsters):
        return lambda tr: tr("battle.ward_hint")
    return None
