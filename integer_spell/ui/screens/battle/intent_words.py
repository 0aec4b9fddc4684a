"""A monster's next move, as an icon and as a sentence."""

from typing import Literal

from integer_spell.content.locale import Translator
from integer_spell.content.wording import signed
from integer_spell.rules.battle.threats import Threat
from integer_spell.rules.formula import round_half_up
from integer_spell.rules.state.units import Intent
from integer_spell.rules.tables.content import Content
from integer_spell.ui.base import theme
from integer_spell.ui.screens.battle.roster import Roster
from integer_spell.ui.shared.lesson import in_lesson
from integer_spell.ui.shared.record_words import monster_name
from integer_spell.ui.shared.theorems.words import times_text
from integer_spell.ui.shared.words import effects_text, status_name

_ICONS = {
    "blow": "icon/blow",
    "spell": "icon/spell",
    "guard": "icon/guard",
    "call": "icon/call",
    "bolster": "icon/bolster",
}


def threat_icon(content: Content, threat: Threat | None) -> str:
    if threat is None:
        return "icon/unknown"
    if threat.hindrance:
        return content.powers[threat.hindrance].picture
    if threat.chant:
        return "icon/chant"
    return "icon/heavy_blow" if threat.is_heavy else _ICONS[threat.intent.kind]


def threat_colour(threat: Threat | None) -> theme.Colour:
    if threat is None or threat.hindrance:
        return theme.MUTED
    return theme.BAD if threat.is_heavy or threat.chant else theme.TEXT


def move_name(tr: Translator, content: Content, intent: Intent) -> str:
    """Empty for one that a nature brought about."""
    return tr.name(content.moves[intent.move]) if intent.move in content.moves else ""


def threat_text(
    roster: Roster,
    tr: Translator,
    threat: Threat | None,
    length: Literal["whole", "brief", "terse"] = "whole",
) -> str:
    """Such as "Heavy blow at Ada for 12". Brief leaves out a spell's effects, and terse its strength too."""
    content, table = roster.context.content, "battle.terse" if length == "terse" else "battle.intent"
    if threat is None:
        return tr(f"{table}.unknown")
    if threat.hindrance:
        return tr(f"{table}.stopped", status=status_name(tr, content, threat.hindrance))
    intent, move = threat.intent, content.moves.get(threat.intent.move)
    is_own = intent.target == threat.monster.id
    letter = roster.letters.get(intent.target) if length == "terse" else None
    # The lesson does not teach chants, so it names one only once it has begun.
    chant = None if threat.chant == "coming" and in_lesson(roster.context.run) else threat.chant
    key = f"chant_{chant}" if chant else "heavy_blow" if threat.is_heavy else intent.kind
    return tr(
        f"{table}.{key}_brief" if length == "brief" and chant else f"{table}.{key}",
        target=tr("battle.intent.itself") if is_own else letter or roster.name(tr, intent.target),
        harm=threat.harm,
        n=signed(intent.integer or 0)
        + _known_effects(roster, tr, intent.integer if length == "whole" else None),
        size=_size_text(tr, threat),
        status=status_name(tr, content, move.gives) if move else "",
        monster=monster_name(tr, content, move.calls) if move else "",
    )


def _size_text(tr: Translator, threat: Threat) -> str:
    size, multiplier = threat.intent.size, threat.multiplier
    if multiplier == 1:
        return str(size)
    total = round_half_up(size * multiplier)
    return tr("battle.intent.multiplied", size=size, times=times_text(multiplier), total=total)


def _known_effects(roster: Roster, tr: Translator, integer: int | None) -> str:
    """Only what is worth a warning, and only if the pair have learned it."""
    context = roster.context
    page = None if integer is None else context.run.book.pages.get(integer)
    known = (page.effects or page.hints) if page else ()
    telling = [effect for effect in known if effect in ("heal", "rewind") or effect in context.law.conditions]
    return (
        tr("battle.intent.effects", effects=effects_text(tr, context.content, telling[-2:]))
        if telling
        else ""
    )
