"""How to counter a monster's spell, and how to do it without spending the turn."""

from itertools import count

from integer_spell.content.locale import Translator
from integer_spell.content.wording import signed
from integer_spell.rules.battle.threats import Threat
from integer_spell.rules.engine.counters import counters, round_number
from integer_spell.rules.engine.law import REWIND
from integer_spell.rules.engine.natures import landing_integer
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.state.units import Hero
from integer_spell.ui.screens.battle.clues import may_be_spoilt
from integer_spell.ui.shared.theorems.swift import swift_counter


def counter_advice(
    tr: Translator, masked: Preview, threat: Threat, hero: Hero | None, for_negative: bool
) -> tuple[str, str]:
    """In full, and in brief. If `hero` could keep the turn, it gives the ending to build on.

    `for_negative` while a negative integer is being tried, since those need another ending.
    """
    answer, against = threat.answer or 0, threat.intent.integer or 0
    step, enough = round_number(against), masked.tuning.swift_counter_theorems
    if for_negative:
        example = next(n for n in count(-1, -1) if counters(n, against))
        advice = tr("battle.intent.counter_negative", ending=_ending(example, step), n=signed(example))
        return advice, advice
    # The least is passed over where it would rewind, so the sum is spelt out.
    key = "counter_not_least" if answer == REWIND + step else "counter"
    lands = landing_integer(masked, masked.run.party.master, answer, threat.monster)
    key = key if lands == answer else "counter_bent"
    plain = tr(f"battle.intent.{key}", n=signed(answer), lands=signed(lands), total=signed(answer + against))
    in_full, is_unsure = plain, may_be_spoilt(masked)
    if is_unsure and lands != answer:
        in_full = plain = tr("battle.intent.may_counter_bent", n=signed(answer), lands=signed(lands))
    elif is_unsure:
        plain = tr("battle.intent.may_counter", n=signed(answer))
        in_full = tr("battle.intent.counter_unless", n=signed(answer))
    swift = swift_counter(masked, hero, threat.monster) if hero else None
    if swift is None:
        return in_full, plain
    if swift.integer is None:
        return (advice := tr("battle.swift.any", plain=plain, enough=enough)), advice
    ending = _ending(swift.integer, step)
    # The plain answer is left out where it is the ending itself.
    key = "negative" if swift.integer < 0 else "ending" if str(answer) == ending else "longer"
    key = "may_end" if key == "ending" and is_unsure else key
    values = {"plain": plain, "ending": ending, "enough": enough}
    return tr(f"battle.swift.{key}", **values), tr(f"battle.swift.{key}_brief", **values)


def _ending(integer: int, step: int) -> str:
    return str(step + abs(integer) % step)[1:]
