"""What wearing an armament would change, and whom it would suit."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Literal, NamedTuple, get_args

from msgspec.structs import replace

from integer_spell.content.locale import Translator
from integer_spell.content.wording import signed
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.focus import focus_of
from integer_spell.rules.engine.heroes import stats_with
from integer_spell.rules.engine.sizing import resistance
from integer_spell.rules.state.units import Hero
from integer_spell.rules.tables.rows import ArmamentRow
from integer_spell.rules.vocabulary import ELEMENTS
from integer_spell.ui.base import theme
from integer_spell.ui.shared.words import effect_name, has_chants, signed_percent

# From the worst. A trade gains some things and loses others, so it is left to the player.
Verdict = Literal["worse", "same", "trade", "better"]
MARKS: dict[Verdict, tuple[str, theme.Colour]] = {
    "worse": ("▼", theme.BAD), "same": ("=", theme.MUTED),
    "trade": ("◆", theme.GOLD), "better": ("▲", theme.GOOD),
}  # fmt: skip
_STAT_ICONS = {"max_hp": "icon/hp", "max_mp": "icon/mp", "ability": "icon/ability", "reach": "icon/struggle"}


class Change(NamedTuple):
    icon: str
    name: str
    before: str
    after: str
    verdict: Verdict
    is_theorem: bool = False


class Fitting(NamedTuple):
    hero: Hero
    armament: ArmamentRow
    worn: ArmamentRow | None
    changes: tuple[Change, ...]
    verdict: Verdict


def fitting_on(tr: Translator, context: Context, hero: Hero, armament: ArmamentRow) -> Fitting:
    """Anything with a gain is better than an empty slot."""
    worn, after = context.content.armaments.get(hero.gear.get(armament.slot, "")), hero.snapshot()
    after.gear[armament.slot] = armament.id
    changes = (*_figures(tr, context, hero, after), *_powers(tr, worn, armament))
    kinds = {change.verdict for change in changes} or {"same"}
    verdict: Verdict = (
        "better" if not worn and "better" in kinds else "trade" if len(kinds) > 1 else min(kinds)
    )
    return Fitting(hero, armament, worn, changes, verdict)


def best_fitting(tr: Translator, context: Context, armament: ArmamentRow) -> Fitting:
    """An empty slot is filled before a worn one is bettered, and the master comes first."""
    fittings = (fitting_on(tr, context, hero, armament) for hero in context.run.party.pair)
    return max(fittings, key=lambda each: (get_args(Verdict).index(each.verdict), not each.worn))


def spare_armaments(context: Context) -> list[ArmamentRow]:
    return [row for row in context.content.armaments.values() if row.id in context.run.party.armaments]


def _figures(tr: Translator, context: Context, before: Hero, after: Hero) -> Iterator[Change]:
    old, new = (stats_with(context, hero, hero.gear) for hero in (before, after))
    figures: list[tuple[str, str, int | Fraction, int | Fraction]] = [
        (icon, tr(f"party.stat.{stat}"), getattr(old, stat), getattr(new, stat))
        for stat, icon in _STAT_ICONS.items()
    ]
    if has_chants(context.tuning):
        now, then = (focus_of(context, replace(after, max_mp=stats.max_mp)) for stats in (old, new))
        figures.append(("icon/chant", tr("party.stat.focus"), now, then))
    for element in ELEMENTS:
        name = tr("party.resistance", element=effect_name(tr, context.content, element))
        shares = resistance(context, before, element), resistance(context, after, element)
        figures.append((f"effect/{element}", name, *shares))
    for icon, name, was, becomes in figures:
        if was != becomes:
            first, second = (signed_percent(v) if isinstance(v, Fraction) else str(v) for v in (was, becomes))
            yield Change(icon, name, first, second, "better" if becomes > was else "worse")


def _powers(tr: Translator, worn: ArmamentRow | None, armament: ArmamentRow) -> Iterator[Change]:
    """An inscription or a theorem is gained, lost, or traded for another."""
    none, rows = tr("party.none"), (worn, armament)
    old, new = ("" if not row or row.inscription is None else signed(row.inscription) for row in rows)
    if old != new:
        yield Change("icon/spell", tr("party.inscribed"), old or none, new or none, _exchange(old, new))
    old, new = (row.theorem if row else "" for row in rows)
    if old != new:
        has = tr("loot.has")
        before, after = has if old else none, tr("loot.another") if old and new else has if new else none
        yield Change("icon/theorem", tr("borne.bears"), before, after, _exchange(old, new), is_theorem=True)


def _exchange(old: str, new: str) -> Verdict:
    return "trade" if old and new else "better" if new else "worse"
