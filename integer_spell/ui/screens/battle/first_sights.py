"""Which of a newcomer's ideas a battle gives occasion for, and where the screen shows each."""

from integer_spell.rules.battle.last_theorem import why_no_last_theorem
from integer_spell.rules.battle.stake import full_stake
from integer_spell.rules.engine.bestiary import has_hidden_nature
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.counters import announced_spell
from integer_spell.rules.engine.focus import is_chant
from integer_spell.rules.engine.natures import game_of
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.engine.questions import monsters_answering
from integer_spell.rules.state.commands import Cast
from integer_spell.rules.state.units import Hero, Unit
from integer_spell.rules.theorems.proving import is_chanted
from integer_spell.storage.session import Session
from integer_spell.ui.kit import Box
from integer_spell.ui.screens.battle import layout
from integer_spell.ui.screens.battle.scene import BattleScene
from integer_spell.ui.shared.ideas import Idea, has_countered, has_met, holds_rank_theorem
from integer_spell.ui.shared.introduction import status_in_view
from integer_spell.ui.shared.theorems.swift import may_counter_swiftly
from integer_spell.ui.shared.words import has_chants, integer_of_cast

_PLACES: dict[Idea, Box] = {
    "theorem": layout.THEOREMS.cut_top(84)[0].inset(-3),
    "ranks": Box(8, layout.RANK_LINE - 14, 1020, 32),
    "chain": layout.LOG,
    "familiar": layout.CONDITIONS.inset(-4, 0).moved(-2, 0),
    "elements": layout.LOG,
    "focus": layout.COMMANDS,
    "last_theorem": layout.COMMANDS,
    "stake": layout.STAKE.inset(-3, 0),
    "mood": layout.CARDS.rows(2)[1],
}


def place_of(scene: BattleScene, idea: Idea) -> Box:
    context = scene.roster.context
    if idea in ("nature", "swift", "ward") or (
        idea == "chant" and any(unit.side == "monsters" for unit in _chanters(context))
    ):
        return layout.SITUATION._replace(height=scene.board.bottom - layout.SITUATION.y).inset(-3)
    if idea == "chant":
        return layout.LOG if _chanters(context) else layout.SPEECH.inset(-3)
    if idea == "status":
        icons, wanted = (plate.statuses for plate in scene.stage.plates.values()), status_in_view(context)
        shown = (pair for each in icons for pair in zip(each.places, each.statuses, strict=True))
        return next((box.inset(-8) for box, (row, _) in shown if row is wanted), layout.LOG)
    return _PLACES[idea]


def turn_occasions(session: Session, pending: dict[Idea, object]) -> dict[Idea, object]:
    """The most pressing first. `pending` are those of the opening, or of what has just happened."""
    context = session.game
    first: dict[Idea, object] = {
        "ward": any(monster.ward for monster in context.standing("monsters")),
        "swift": _may_be_swift(session),
        "familiar": context.battle.familiar,
    }
    if pending:
        return first | _in_view(context) | pending
    return {**first, "nature": _nature_matters(context), **_in_view(context), "chain": _may_chain(context)}


def _may_be_swift(session: Session) -> bool:
    """It builds on theorems and the plain counter, so it follows both, where nothing is bent or warded."""
    if has_met(session, "swift") or not (has_met(session, "theorem") and has_countered(session)):
        return False
    masked = Preview(session.game)
    hero = masked.actor
    if monsters_answering(masked, "read"):
        return False
    plain = (foe for foe in masked.standing("monsters") if not foe.ward)
    return isinstance(hero, Hero) and any(may_counter_swiftly(masked, hero, foe) for foe in plain)


def _nature_matters(context: Context) -> bool:
    """One is spelt out on the board, or an unseen one might spoil a counter."""
    monsters = context.standing("monsters")
    may_counter = any(announced_spell(monster) for monster in monsters)
    return any(
        may_counter or not has_hidden_nature(context, monster)
        for monster in monsters
        if context.row(monster).nature and not game_of(context, monster)
    )


def _may_chain(context: Context) -> bool:
    """The pair's last action landed on a foe who still stands."""
    link = context.battle.link
    foes = (monster.id for monster in context.standing("monsters"))
    return bool(context.content.chains and link and link.target in foes)


def _in_view(context: Context) -> dict[Idea, object]:
    """What is on screen as the menu returns."""
    proposal = context.battle.proposal
    cast = proposal.action if proposal and isinstance(proposal.action, Cast) else None
    return {
        "last_theorem": why_no_last_theorem(context) is None,
        "chant": _chanters(context)
        or (cast and is_chanted(context, context.actor, integer_of_cast(context.run, cast), cast.strength)),
        "status": status_in_view(context),
    }


def _chanters(context: Context) -> list[Unit]:
    """Those who chant, or have announced that they will."""
    spells = ((unit, announced_spell(unit)) for unit in context.units if not unit.down)
    return [unit for unit, spell in spells if unit.chant or (spell and is_chant(context, unit, spell[1]))]


def opening_occasions(context: Context) -> dict[Idea, object]:
    """The most pressing first, since a battle has one card at most."""
    monsters = context.standing("monsters")
    apart = len({monster.rank for monster in monsters}) > 1
    occasions: dict[Idea, object] = {
        "theorem": context.run.party.theorems,
        "ranks": holds_rank_theorem(context),
        "stake": full_stake(context, context.battle),
        "nature": any(has_hidden_nature(context, monster) for monster in monsters),
    }
    # Without a theorem that needs them, ranks wait their turn.
    if not occasions["ranks"]:
        del occasions["ranks"]
        occasions["ranks"] = apart
    return occasions | {"focus": has_chants(context.tuning), "elements": True}
