"""Which of a newcomer's ideas a battle gives occasion for, and where the screen shows each."""

from integer_spell.rules.battle.stake import full_stake
from integer_spell.rules.engine.bestiary import has_hidden_nature
from integer_spell.rules.engine.context import Context
from integer_spell.ui.kit import Box
from integer_spell.ui.screens.battle import layout
from integer_spell.ui.shared.ideas import Idea
from integer_spell.ui.shared.words import has_chants

PLACES: dict[Idea, Box] = {
    "theorem": layout.THEOREMS.cut_top(84)[0].inset(-3),
    "ranks": Box(8, layout.RANK_LINE - 14, 1020, 32),
    "nature": layout.SITUATION.cut_top(66)[0].inset(-3),
    "elements": layout.LOG,
    "focus": layout.COMMANDS,
    "last_theorem": layout.COMMANDS,
    "stake": layout.STAKE.inset(-3, 0),
    "mood": layout.CARDS.rows(2)[1],
}


def opening_occasions(context: Context) -> dict[Idea, object]:
    """The most pressing first, since a battle opens with one card at most."""
    monsters = context.standing("monsters")
    return {
        "theorem": context.run.party.theorems,
        "stake": full_stake(context, context.battle),
        "nature": any(has_hidden_nature(context, monster) for monster in monsters),
        "ranks": len({monster.rank for monster in monsters}) > 1,
        "focus": has_chants(context.tuning),
        "elements": True,
    }
