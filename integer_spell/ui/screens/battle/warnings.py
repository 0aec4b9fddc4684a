"""The questions that are asked before an order that would cost a life."""

from collections.abc import Sequence

from integer_spell.content.locale import Translator
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.units import GUEST, Hero, Unit
from integer_spell.ui.shared.record_words import names_text


def leaving_warning(tr: Translator, context: Context, fleeing: bool) -> tuple[str, str] | None:
    """What becomes of those who are down, and the answer that accepts it. None if nobody is."""
    party = context.run.party
    fallen = [hero for hero in party.heroes if hero.down]
    if not fallen:
        return None
    lines = [tr("battle.warning.left_behind")] if fleeing else []
    lines += [tr(_fate_key(context, hero), name=hero.name) for hero in fallen]
    if party.master.down and party.apprentice:
        lines.append(tr("battle.warning.succession", name=party.apprentice.name))
    answer = "flee_yes" if fleeing else "let_fade" if fallen == [party.guest] else "give_up_yes"
    return "\n".join(lines), tr(f"battle.warning.{answer}")


def _fate_key(context: Context, hero: Hero) -> str:
    if hero.spent:
        return "battle.spent_about"
    if hero.id == GUEST:
        return "battle.warning.fades"
    # Where no heir inherits, a later generation can raise one who lies on the floor where the run ends.
    return "battle.warning.dies" if context.tuning.heirs_inherit else "battle.warning.dies_for_now"


def felling_warning(tr: Translator, context: Context, felled: Sequence[Unit]) -> str:
    names = [hero.name for hero in felled if isinstance(hero, Hero)]
    lines = [tr("battle.warning.fells", name=names_text(tr, names))]
    left = [hero.id for hero in context.standing("party") if hero not in felled]
    if left in ([], [GUEST]):
        lines.append(tr("battle.warning.ends_run_guest" if left else "battle.warning.ends_run"))
    return "\n".join(lines)
