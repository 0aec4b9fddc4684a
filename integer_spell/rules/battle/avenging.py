"""What beating a nemesis brings, once and for all generations."""

from copy import copy

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.score import score_nemesis
from integer_spell.rules.state.events.dungeon import CorpseChanged, NemesisBeaten, SceneReached
from integer_spell.rules.state.theorems import Offer
from integer_spell.rules.state.units import Monster
from integer_spell.rules.theorems.offers import offer_here


def avenge(context: Context, monster: Monster) -> None:
    if (nemesis := monster.nemesis) is None:
        return
    context.emit(NemesisBeaten(monster.tag, nemesis.victim))
    score_nemesis(context)
    for corpse in context.run.floor.corpses:
        if corpse.id in nemesis.corpses:
            corpse.avenged = True
            context.emit(CorpseChanged(copy(corpse), "avenged", recorded=True))
    context.emit(SceneReached("avenged", fallen=nemesis.victim, monster=monster.tag))
    if nemesis.theorem:
        offer_here(context, Offer((nemesis.theorem,), won_back_from=nemesis.victim))
