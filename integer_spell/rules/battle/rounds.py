"""The start of a round, and of a turn."""

from integer_spell.rules.battle.rewind import remember_round
from integer_spell.rules.context import Context
from integer_spell.rules.events.battle import RoundStarted, TurnLost, TurnStarted
from integer_spell.rules.magic.aftereffects import LIKELY, UNLIKELY
from integer_spell.rules.magic.statuses import end_status, give_status
from integer_spell.rules.magic.vitals import suffer_statuses
from integer_spell.rules.units import Status, Unit
from integer_spell.rules.vocabulary import StatusId


def next_round(game: Context) -> None:
    battle = game.battle
    for unit in game.units:
        if (guard := unit.statuses.get("guard")) and guard.attacked:
            end_status(game, unit, "guard", "time")
    battle.round += 1

    def precedence(unit: Unit) -> tuple[bool, int, int]:
        # The pair have the lowest ids, which is how they win ties.
        return (battle.round == 1 and unit.side != battle.initiative, -unit.current_ability, unit.id)

    # The down keep a place, so that one who is raised in time still acts.
    battle.order = tuple(unit.id for unit in sorted(game.units, key=precedence))
    battle.turn = 0
    battle.helped_this_round = False
    remember_round(game)
    game.emit(RoundStarted(battle.round, battle.order))


def begin_turn(game: Context, unit: Unit) -> bool:
    """Statuses do their damage and make their rolls. True if the unit can then act."""
    game.emit(TurnStarted(unit.id))
    if not unit.statuses:
        return True
    suffer_statuses(game, unit)
    if "asleep" in unit.statuses and game.dice.chance(UNLIKELY):
        end_status(game, unit, "asleep", "woke")
    hindrances: list[StatusId] = ["stunned", "asleep"]
    if "drowsy" in unit.statuses and "asleep" not in unit.statuses:
        if game.dice.chance(LIKELY):
            hindrances.append("drowsy")
        if game.dice.chance(UNLIKELY):
            give_status(game, unit, unit, "asleep", Status(game.tuning.asleep_turns))
    for status in hindrances:
        if status in unit.statuses:
            game.emit(TurnLost(unit.id, status))
            return False
    return not unit.down
