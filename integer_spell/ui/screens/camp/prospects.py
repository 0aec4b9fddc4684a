"""What each pastime would give just now, found by trying it on a copy of the run."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from integer_spell.content.locale import Translator
from integer_spell.content.wording import refusal_text, theorem_name
from integer_spell.rules.camp import stay
from integer_spell.rules.engine.age import is_last_night
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.engine.resting import why_no_time_for
from integer_spell.rules.engine.succession import legacy_from
from integer_spell.rules.state.run import Pastime
from integer_spell.rules.theorems.study import worth_studying
from integer_spell.ui.kit import Span, Text, theme
from integer_spell.ui.shared.meal import meal_text
from integer_spell.ui.shared.theorems.study import study_gain
from integer_spell.ui.shared.theorems.words import factor_text

_MOST_THEOREMS_LISTED = 3


class Prospect(NamedTuple):
    text: Text
    # Empty if it can be chosen.
    why_not: str = ""
    is_done: bool = False


def pastimes_offered(context: Context) -> list[Pastime]:
    extras: dict[Pastime, int] = {"teach": context.tuning.teaching_bond, "study": context.tuning.study_boost}
    return ["sleep", "cook", *(pastime for pastime, worth in extras.items() if worth)]


def prospect_of(tr: Translator, context: Context, pastime: Pastime) -> Prospect:
    if outcome := _outcome(tr, context, pastime):
        return Prospect(outcome, outcome, is_done=True)
    refusal = why_no_time_for(context, pastime)
    if why_not := refusal_text(tr, refusal) if refusal else _lack(tr, context, pastime):
        return Prospect(why_not, why_not)
    lines = {"sleep": _sleep, "cook": _cook, "teach": _teach, "study": _study}[pastime](tr, context)
    return Prospect(
        [part for line in lines for part in ("\n", *([line] if isinstance(line, str) else line))][1:]
    )


def _outcome(tr: Translator, context: Context, pastime: Pastime) -> str:
    """Empty until it has been done."""
    camp = context.camp
    if pastime == "sleep":
        return tr("camp.outcome.sleep") if camp.rested else ""
    if pastime != "cook":
        return tr(f"camp.outcome.{pastime}") if pastime in camp.pastimes else ""
    if camp.puzzle is None or not camp.puzzle.over:
        return ""
    if not camp.puzzle.served:
        return tr("refusal.kitchen_over")
    dish = tr.name(context.content.kitchen.recipes[camp.puzzle.recipe])
    return tr("camp.outcome.cook", dish=dish, buff=meal_text(tr, context.run.party.meal))


def _lack(tr: Translator, context: Context, pastime: Pastime) -> str:
    has = {
        "sleep": True, "cook": context.camp.puzzle, "teach": context.run.party.apprentice,
        "study": worth_studying(context),
    }  # fmt: skip
    return "" if has[pastime] else tr(f"camp.lack.{pastime}")


def _after(context: Context, deed: Callable[[Context], None]) -> Context:
    preview = Preview(context)
    preview.run.camp = replace(context.camp, pastimes=list(context.camp.pastimes))
    deed(preview)
    return preview


def _change(label: str, before: object, after: object) -> Text:
    return [f"{label}  {before} → ", Span(str(after), theme.GOOD)]


def _sleep(tr: Translator, context: Context) -> Iterable[Text]:
    rested = _after(context, stay.sleep).run.party
    for now, then in zip(context.run.party.pair, rested.pair, strict=True):
        yield _change(tr(f"camp.gives.hp.{now.role}"), now.hp, then.hp)
    yield tr("camp.gives.sleep")
    if context.tuning.sleep_hp:
        yield tr("camp.gives.sleep_hp", percent=context.tuning.sleep_hp)
    if not context.tuning.pastimes:
        yield tr("camp.gives.sleep_anyway")


def _cook(tr: Translator, context: Context) -> Iterable[Text]:
    puzzle, tuning = context.camp.puzzle, context.tuning
    assert puzzle is not None
    yield [Span(tr.name(context.content.kitchen.recipes[puzzle.recipe]), theme.GOOD)]
    gains = [meal_text(tr, puzzle.buff_per_star)]
    if tuning.meal_bond and context.run.party.apprentice:
        gains.append(tr("camp.gives.meal_bond", bond=tuning.meal_bond))
    yield tr("camp.gives.stars", gains=tr.listed(filter(None, gains)))
    if tuning.pastimes and not puzzle.moves:
        yield [Span(tr("camp.gives.looking"), theme.MUTED)]


def _teach(tr: Translator, context: Context) -> Iterable[Text]:
    taught = _after(context, stay.teach)
    now, then = context.run.party, taught.run.party
    assert now.apprentice and then.apprentice
    yield _change(tr("camp.gives.level"), now.apprentice.level, then.apprentice.level)
    step = tr("camp.gives.step", bond=then.bond, step=tr(f"bond.step.{then.closeness}"))
    yield _change(tr("party.bond"), now.bond, step)
    smaller, larger = legacy_from(context, "age"), legacy_from(taught, "age")
    if is_last_night(context) and smaller and larger:
        yield _change(tr("camp.gives.legacy"), factor_text(context, smaller), factor_text(context, larger))


def _study(tr: Translator, context: Context) -> Iterable[Text]:
    theorems = worth_studying(context)
    yield tr("camp.gives.study", count=len(theorems))
    for each in theorems[:_MOST_THEOREMS_LISTED]:
        yield [
            f"{theorem_name(tr, context.content, each)}  ",
            Span(study_gain(tr, context, each), theme.GOOD),
        ]
