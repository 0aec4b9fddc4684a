"""The ways to earn bond and what it gives, each with its figure from the tuning in force."""

from collections.abc import Iterator

from integer_spell.content.locale import Translator
from integer_spell.rules.battle.rescue import rescue_chance
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.succession import legacy_from
from integer_spell.rules.state.party import BondCause
from integer_spell.rules.tuning import Tuning
from integer_spell.ui.shared.theorems.words import factor_text


def ways_to_earn(tr: Translator, tuning: Tuning) -> Iterator[tuple[str, str]]:
    worths: dict[BondCause, int] = {
        "teaching": tuning.teaching_bond, "burial": tuning.burial_bond, "meal": tuning.meal_bond,
        "victory": tuning.battle_bond, "proposal": tuning.proposal_bond, "healing": tuning.healing_bond,
        "shielding": tuning.shielding_bond, "walking": tuning.floor_bond,
    }  # fmt: skip
    return ((tr(f"bond.earn.{cause}"), f"+{worth}") for cause, worth in worths.items() if worth)


def what_it_gives(tr: Translator, context: Context) -> Iterator[tuple[str, str]]:
    def from_bond(least: int) -> str:
        return tr("bond.gives.has") if context.run.party.bond >= least else tr("bond.gives.from", bond=least)

    yield tr("bond.gives.rescue"), f"{round(100 * rescue_chance(context))}%"
    yield tr("bond.gives.wards"), from_bond(context.tuning.ward_bond)
    if context.content.theorems:
        yield tr("bond.gives.wishes"), from_bond(context.tuning.three_wishes_bond)
    if legacy := legacy_from(context, "age"):
        yield tr("bond.gives.legacy"), factor_text(context, legacy)
