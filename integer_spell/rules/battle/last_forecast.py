"""What the last theorem would do to each foe, by casting it on a preview."""

from typing import Literal, NamedTuple

from integer_spell.rules.battle.last_theorem import check_last_theorem, spend_life
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.monsters import phase_end
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.state.commands import LastTheorem
from integer_spell.rules.state.events.battle import WardHeld
from integer_spell.rules.state.units import Monster, Unit

Fate = Literal["falls", "phase", "warded", "stands"]


class FoeForecast(NamedTuple):
    foe: Unit
    hp_left: int
    fate: Fate


class LastForecast(NamedTuple):
    integer: int
    strength: int
    foes: list[FoeForecast]
    # False if an undiscovered integer, an untried resistance, an unseen nature or the dice may change it.
    is_sure: bool


def forecast_last_theorem(context: Context, command: LastTheorem) -> LastForecast:
    """By what the pair know. Refused if the command would be."""
    preview = Preview(context, by_parity=True)
    casting = check_last_theorem(preview, command)
    spend_life(preview, casting)
    foes = sorted(context.standing("monsters"), key=lambda foe: foe.rank)
    is_doubtful = preview.hides_a_nature or preview.guessed_at is not None
    is_lucky = any(chance < 1 for chance in preview.chances_asked.values())
    return LastForecast(
        casting.integer,
        casting.strength,
        [FoeForecast(foe, max(0, preview.twin(foe).hp), _fate(preview, foe)) for foe in foes],
        bool(context.run.book.known(casting.integer)) and not (is_doubtful or is_lucky),
    )


def _fate(preview: Preview, foe: Unit) -> Fate:
    after = preview.twin(foe)
    assert isinstance(foe, Monster)
    if after.down:
        return "falls"
    if after.hp <= phase_end(preview.row(foe), foe, foe.phase):
        return "phase"
    is_warded = any(isinstance(event, WardHeld) and event.unit == foe.id for event in preview.events)
    return "warded" if is_warded else "stands"
