"""Animates theorems: they fire one by one, each on a higher note, and some cast further spells."""

from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.theorems import InkSpilt, SpellEchoed, TheoremFired
from integer_spell.ui.effects import recipes
from integer_spell.ui.effects.recipes import RAMPS
from integer_spell.ui.effects.shapes import Missile
from integer_spell.ui.screens.battle.animation.stage_effects import Pauses, StageEffects
from integer_spell.ui.screens.battle.layout import STAKE
from integer_spell.ui.shared.theorems.words import theorem_icon
from integer_spell.ui.sound.names import THEOREM_NOTES

_FLIGHT_SECONDS, _FALL_SECONDS = 0.14, 0.45
# From this multiplier on, the screen shakes as the number grows.
_GREAT = 4


def animate_theorem(effects: StageEffects, event: Event) -> Pauses:
    scene = effects.scene
    match event:
        case TheoremFired():
            content = scene.roster.context.content
            icon, card = (
                theorem_icon(content, content.theorems[event.theorem.id]),
                scene.theorems.place_of(event.theorem.id),
            )
            scene.effects.show(Missile(card.centre, scene.tally.box.centre, icon, _FLIGHT_SECONDS))
            yield _FLIGHT_SECONDS
            scene.fire(event)
            scene.play(THEOREM_NOTES[min(len(scene.tally.icons), len(THEOREM_NOTES)) - 1])
            scene.effects.show(*recipes.at(scene.tally.box.centre, recipes.PROVED))
            if event.total >= _GREAT:
                scene.host.effects.shake(4)
            yield 0.2
        case InkSpilt():
            fall = STAKE.moved(0, 3 * STAKE.height)
            scene.effects.show(Missile(STAKE.centre, fall.centre, "icon/drop", _FALL_SECONDS))
            yield _FALL_SECONDS / 2
        case SpellEchoed():
            effects.flare(event.caster, event.integer, event.elements or ("light",))
            if event.target != event.caster:
                ramp = RAMPS[event.elements[0] if event.elements else "light"]
                scene.effects.show(
                    Missile(effects.sigil_point(event.caster), scene.stage.centre(event.target), ramp, 0.2)
                )
            yield 0.2
