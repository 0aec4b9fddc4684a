"""The rows of the command menu, each with its cost, or with why it cannot be chosen."""

from integer_spell.content.locale import Translator
from integer_spell.content.wording import refusal_text
from integer_spell.rules.battle.last_theorem import why_no_last_theorem
from integer_spell.rules.battle.orders import flee_cost, objection
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.focus import breath_of, focus_of
from integer_spell.rules.engine.holding import left_by
from integer_spell.rules.engine.price import price_of
from integer_spell.rules.engine.questions import forbidding
from integer_spell.rules.state.commands import Cast, Flee
from integer_spell.rules.state.units import Unit
from integer_spell.rules.tables.powers import GUARDING
from integer_spell.rules.theorems.proving import is_chanted
from integer_spell.rules.theorems.wishes import why_not_now
from integer_spell.ui.input.actions import Hint
from integer_spell.ui.kit import Row, theme
from integer_spell.ui.shared.words import has_chants, integer_of_cast, short_signed, status_name


def _row(text: str, value: str, icon: str, detail: str = "", why_not: str = "", about: str = "") -> Row:
    return Row(text, value, icon=f"icon/{icon}", detail=detail, enabled=not why_not, tooltip=why_not or about)


def _spell_and_item(context: Context, tr: Translator, actor: Unit) -> list[Row]:
    carried = sum(context.run.party.items.values())
    about = "spell_about" if has_chants(context.tuning) else "spell_about_plain"
    has_last = why_no_last_theorem(context) is None
    no_mp = "" if actor.mp or has_last else tr("battle.menu.no_mp")
    return [
        _row(
            tr("battle.menu.spell"),
            "cast",
            "spell",
            tr("last_theorem.in_menu" if has_last else "battle.menu.spell_cost"),
            no_mp,
            tr(f"battle.menu.{about}", focus=focus_of(context, actor)),
        ),
        _row(tr("action.item"), "item", "item", f"×{carried}", "" if carried else tr("battle.menu.no_items")),
    ]


def _about_guard(context: Context, tr: Translator) -> str:
    least, most = (round(100 * end) for end in (context.tuning.guard_least, context.tuning.guard_most))
    about = tr("battle.menu.guard_about", least=least, most=most)
    for status in left_by(context, GUARDING):
        about = tr("battle.menu.guard_gives", about=about, status=status_name(tr, context.content, status.id))
    return about


def battle_rows(context: Context, tr: Translator, again: Cast | None, tells_reach: bool) -> list[Row]:
    """The five commands, below a short cut: the apprentice's proposal, or else the last spell."""
    actor = context.actor
    hindrance = forbidding(context, actor, "aim_at_others")
    refused = objection(context, actor, Flee())
    rows = [
        _row(
            tr("action.struggle"),
            "struggle",
            "struggle",
            tr("battle.menu.reach", reach=actor.reach) if tells_reach else tr("battle.menu.free"),
            tr(f"refusal.{hindrance.mechanic.refusal}") if hindrance else "",
            tr("battle.menu.struggle_about"),
        ),
        *_spell_and_item(context, tr, actor),
        _row(
            tr("action.guard"),
            "guard",
            "guard",
            tr("battle.menu.breath", amount=breath) if (breath := breath_of(context, actor)) else "",
            "",
            _about_guard(context, tr),
        ),
        _row(
            tr("action.flee"),
            "flee",
            "flee",
            tr("battle.menu.cost", cost=flee_cost(context)),
            refusal_text(tr, refused) if refused else "",
            tr("battle.menu.flee_about"),
        ),
    ]
    return [_short_cut(context, tr, again), *rows]


def _short_cut(context: Context, tr: Translator, again: Cast | None) -> Row:
    """This row is there even when it is disabled, so that the five commands never move under the mouse."""
    if context.battle.proposal:
        about = tr("battle.menu.adopt_about")
        return Row(tr("battle.menu.adopt"), "adopt", icon="icon/check", colour=theme.GOLD, tooltip=about)
    if again is None:
        return _row(tr("action.recast"), "recast", "unknown", why_not=tr("battle.menu.nothing_to_recast"))
    integer = integer_of_cast(context.run, again)
    cost = price_of(context, context.actor, again.strength, ad_lib=again.slot is None)
    key = "chant_cost" if is_chanted(context, context.actor, integer, again.strength) else "cost"
    text, detail = tr("battle.menu.again", n=short_signed(integer)), tr(f"battle.menu.{key}", cost=cost)
    why_not = tr("refusal.not_enough_mp", cost=cost, mp=context.actor.mp) if cost > context.actor.mp else ""
    return Row(
        text,
        "recast",
        icon=integer,
        detail=detail,
        colour=theme.PARCHMENT,
        enabled=not why_not,
        tooltip=why_not,
    )


def aftermath_rows(context: Context, tr: Translator, actor: Unit) -> list[Row]:
    farewell = Row(tr("battle.aftermath.give_up"), "give_up", icon="icon/skull", colour=theme.BAD)
    return [*_spell_and_item(context, tr, actor), farewell]


def item_rows(context: Context, tr: Translator) -> list[Row]:
    items = context.run.party.items
    return [
        Row(tr.name(row), row.id, icon=f"item/{row.id}", detail=f"×{items[row.id]}")
        for row in context.content.items.values()
        if row.id in items
    ]


def resting_rows(tr: Translator, skippable: bool) -> list[Row]:
    names = {
        "struggle": "action.struggle", "spell": "battle.menu.spell", "item": "action.item",
        "guard": "action.guard", "flee": "action.flee",
    }  # fmt: skip
    commands = (Row(tr(key), icon=f"icon/{icon}", enabled=False) for icon, key in names.items())
    return [Row(tr("battle.skip" if skippable else "battle.over"), enabled=False), *commands]


def key_hints(context: Context, tr: Translator, can_recast: bool) -> list[Hint]:
    """Keys that have no row in the menu come first, since the bar may not have room for all."""
    books: list[Hint] = ["spellbook", "memo", "history"]
    if context.run.battle is None:
        return ["confirm", "cast", "item", *books, "codex", "pause"]
    hints: list[Hint] = ["confirm"]
    if context.battle.proposal:
        hints.append("decline")
    if can_recast:
        hints.append("recast")
    if why_not_now(context) is None:
        hints.append("ask")
    return [*hints, "cast", "struggle", "look", *books, "item", "guard", "flee", "codex", "pause"]
