"""A thoughtful player's choices for the line: at camp, among candidates, and whether to spend a life."""

from collections.abc import Iterable
from functools import partial
from itertools import islice

from integer_spell.bots.drafting import gain_by_study
from integer_spell.bots.tactics import Tactician
from integer_spell.bots.upkeep import HintedCook
from integer_spell.rules.battle.last_theorem import check_last_theorem, spend_life, why_no_last_theorem
from integer_spell.rules.engine.age import is_last_night
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.engine.resting import has_time_for
from integer_spell.rules.engine.summit import at_last_depth
from integer_spell.rules.game import Game
from integer_spell.rules.state.commands import (
    Command,
    LastTheorem,
    MoveOn,
    Rest,
    SetFormation,
    Study,
    TakeApprentice,
    Teach,
)
from integer_spell.rules.state.party import HIGHEST_FEELING
from integer_spell.rules.theorems.study import worth_studying

# The most wanted first.
_GIFTS = ("keen", "deep_well", "hardy", "devoted", "quick")
# Below this, teaching comes before a meal or sleep.
_THIN_BOND = 25
_INTEGERS_TRIED = 4


def spend_evening(game: Game, cook: HintedCook) -> Command:
    """Study first. On the last night teaching comes next, since bond sets the legacy."""
    party = game.run.party
    teaching = (
        Teach() if party.apprentice and game.tuning.teaching_bond and has_time_for(game, "teach") else None
    )
    is_pressing = party.bond < (HIGHEST_FEELING - 10 if is_last_night(game) else _THIN_BOND)
    sleep = Rest() if game.tuning.pastimes and has_time_for(game, "sleep") else None
    first = _study(game) or (teaching if is_pressing else None)
    return first or cook.choose(game) or sleep or teaching or MoveOn()


def _study(game: Game) -> Study | None:
    choices = worth_studying(game)
    return (
        Study(max(choices, key=partial(gain_by_study, game)).id)
        if choices and has_time_for(game, "study")
        else None
    )


def choose_candidate(game: Game) -> TakeApprentice:
    gifts = [hero.gift for hero in game.run.party.candidates]
    best = next((gift for gift in _GIFTS if gift in gifts), gifts[0])
    return TakeApprentice(candidate=gifts.index(best))


def shelter_apprentice(game: Game) -> SetFormation | None:
    """Where a master who stands before the apprentice earns bond by it."""
    apprentice = game.run.party.apprentice
    wanted = 2 if game.tuning.shielding_bond and game.run.party.bond < HIGHEST_FEELING else 1
    return SetFormation("apprentice", wanted) if apprentice and apprentice.formation != wanted else None


def spend_life_if_due(game: Game, tactician: Tactician, integers: Iterable[int]) -> LastTheorem | None:
    """To fell the summit's boss when hard pressed, or to end a fight that the master would not survive."""
    master = game.run.party.master
    if why_no_last_theorem(game):
        return None
    is_doomed = tactician.seen.harm_to(master) >= master.hp and tactician.desperate
    if not (is_doomed or (tactician.desperate and (at_last_depth(game) or tactician.is_losing()))):
        return None
    for integer in islice(integers, _INTEGERS_TRIED):
        preview, command = Preview(game, learned=True), LastTheorem(entry=str(integer))
        spend_life(preview, check_last_theorem(preview, command))
        if not preview.standing("monsters"):
            return command
    return None
