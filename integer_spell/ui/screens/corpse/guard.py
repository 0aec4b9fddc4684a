"""The nemesis that watches over a corpse, in words."""

from integer_spell.content.locale import Translator
from integer_spell.rules.dungeon.nemesis import guard_of
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.graves import Corpse
from integer_spell.ui.shared.nemesis import holding_text, prize_text, titled


def guard_text(tr: Translator, context: Context, corpse: Corpse) -> str:
    """Who it is, and whether it can still be left asleep. Empty if there is none."""
    if (guard := guard_of(context, corpse)) is None:
        return ""
    state = "boss" if guard.boss else "awake" if guard.alert else "asleep"
    return tr(f"corpse.guard.{state}", name=titled(tr, tr.name(context.row(guard)), guard))


def reward_texts(tr: Translator, context: Context, corpse: Corpse) -> tuple[str, str]:
    """What beating it brings, and that theorem's rule."""
    guard = guard_of(context, corpse)
    return (prize_text(tr, context.content, guard), holding_text(tr, context, guard)) if guard else ("", "")
