"""Animates what happens to a unit: damage, healing, statuses and wards."""

from integer_spell.rules.state.events import battle as b
from integer_spell.rules.state.events import magic as m
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.units import APPRENTICE
from integer_spell.rules.tables.powers import COUNTERING, GUARDING, PowerRow
from integer_spell.rules.vocabulary import Effect
from integer_spell.ui.effects import recipes
from integer_spell.ui.effects.recipes import EFFECTS
from integer_spell.ui.effects.shapes import Emblem
from integer_spell.ui.kit import theme
from integer_spell.ui.screens.battle.animation.stage_effects import Pauses, StageEffects
from integer_spell.ui.screens.battle.statuses import COLOURS
from integer_spell.ui.shared.words import status_name

# For statuses that no element or trait gives.
_EFFECT_OF_MECHANIC = {"freeze": "cold", "bleed": "damage"}
_HEAVY_SHARE = 0.3


def animate_outcome(effects: StageEffects, event: Event) -> Pauses:
    scene, tr, content = effects.scene, effects.scene.tr, effects.scene.roster.context.content
    match event:
        case m.HpChanged():
            _hp(effects, event)
            yield 0.4
        case m.MpChanged() if event.change > 0:
            effects.word(event.unit, f"+{event.change} {tr('ui.mp')}", theme.SKY)
            yield 0.3
        case m.Downed() if scene.roster.units[event.unit].boss:
            effects.burst(event.unit, recipes.FADES, "down")
            scene.host.effects.flash(theme.GOLD, 0.4)
            title = tr("battle.banner.boss_falls", name=scene.roster.name(tr, event.unit))
            scene.banner.announce(title, "", "icon/star")
            yield 1.4
        case m.Downed():
            effects.burst(event.unit, recipes.FADES if event.unit > APPRENTICE else (), "down")
            yield 0.4 if event.unit > APPRENTICE else 0.9
        case m.Raised():
            scene.stage.arrange()
            effects.burst(event.unit, recipes.RISES, "raise")
            yield 0.6
        case m.StatusGained() if (row := content.powers[event.status]).given_by not in (GUARDING, COUNTERING):
            effects.burst(event.unit, _recipe_of(row), _effect_of(row) or "status")
            effects.word(event.unit, tr.name(row), COLOURS[row.kind])
            yield 0.4
        case m.StatusEnded(why="dispel" | "purify" as how):
            effects.burst(event.unit, EFFECTS[how], how)
            yield 0.25
        case m.StatusResisted():
            effects.word(event.unit, tr("battle.pop.resisted"), theme.MUTED)
            yield 0.2
        case b.TurnLost() | b.Redirected():
            effects.burst(event.unit, _recipe_of(content.powers[event.status]), "status")
            effects.word(event.unit, status_name(tr, content, event.status), theme.PINK)
            yield 0.45
        case b.Missed() | m.Wasted():
            if isinstance(event, b.Missed):
                scene.stage.figures[event.target].act("dodge")
            effects.word(
                event.target,
                tr("battle.pop.missed" if isinstance(event, b.Missed) else "battle.pop.wasted"),
                theme.MUTED,
            )
            scene.play("miss")
            yield 0.35
        case b.WardHeld():
            effects.burst(event.unit, recipes.WARD_HOLDS, "ward_held")
            effects.word(event.unit, tr("battle.pop.ward_held"), theme.PINK)
            yield 0.35
        case b.PowerChanged() if event.held.condition:
            effects.word(event.unit, tr("battle.pop.ward_cracked"), theme.GOLD)
            yield 0.35
        case b.WardBroken():
            effects.burst(event.unit, recipes.WARD_BREAKS, "ward_broken")
            effects.word(event.unit, tr("battle.pop.ward_broken"), theme.GOLD)
            scene.host.effects.flash(theme.VIOLET, 0.3)
            yield 0.45


def _effect_of(row: PowerRow) -> Effect | None:
    """The built-in effect whose look and sound the status has."""
    return row.given_by if row.given_by in EFFECTS else _EFFECT_OF_MECHANIC.get(row.mechanic)


def _recipe_of(row: PowerRow) -> recipes.Recipe:
    """A status that a new trait gives is shown by its icon."""
    if effect := _effect_of(row):
        return EFFECTS[effect]
    return (Emblem(row.picture),) if row.given_by else ()


def _hp(effects: StageEffects, event: m.HpChanged) -> None:
    scene, unit = effects.scene, effects.scene.roster.units[event.unit]
    for element in event.elements:
        effects.burst(unit.id, EFFECTS[element], "" if event.healing else element)
    if event.healing:
        effect: Effect = "vampire" if event.cause == "vampire" else "heal"
        effects.burst(unit.id, EFFECTS[effect], effect)
    else:
        row = scene.roster.context.content.powers.get(event.cause)
        cause = (row and _effect_of(row)) or "damage"
        effects.burst(unit.id, EFFECTS[cause] + (recipes.BLOW if event.cause == "struggle" else ()), "hit")
    if event.change < 0:
        scene.stage.figures[unit.id].act("hurt")
        heavy = -event.change >= unit.max_hp * _HEAVY_SHARE
        if heavy or unit.side == "party":
            scene.host.effects.shake(12 if heavy else 5)
    effects.number(event)
