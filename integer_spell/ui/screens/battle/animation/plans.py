"""Animates moves, chants, counters, natures and bosses' games."""

from integer_spell.content.wording import signed
from integer_spell.rules.engine.natures import game_of
from integer_spell.rules.state.events import battle as b
from integer_spell.rules.state.events.base import Event
from integer_spell.ui.base import theme
from integer_spell.ui.effects import recipes
from integer_spell.ui.screens.battle.animation.stage_effects import Pauses, StageEffects
from integer_spell.ui.screens.battle.game_words import phase_rule
from integer_spell.ui.screens.battle.intent_words import move_name


def animate_plan(effects: StageEffects, event: Event) -> Pauses:
    scene, tr, content = effects.scene, effects.scene.tr, effects.scene.roster.context.content
    match event:
        case b.MoveMade() if move := move_name(tr, content, event.intent):
            effects.word(event.unit, move, theme.PARCHMENT)
            yield 0.3
        case b.ChantBegun(passed=False):
            scene.stage.figures[event.unit].act("cast")
            effects.burst(event.unit, recipes.CHANT, "chant")
            yield 0.5
        case b.ChantBroken():
            effects.word(event.unit, tr("battle.pop.chant_broken"), theme.PINK)
            yield 0.35
        case b.Countered():
            effects.burst(event.unit, recipes.COUNTER, "counter")
            sum_text = tr("battle.pop.countered", total=signed(event.integer + event.against))
            effects.word(event.unit, sum_text, theme.ICE)
            yield 0.6
        case b.TurnKept():
            scene.stage.figures[event.unit].act("cast")
            effects.burst(event.unit, recipes.AGAIN, "again")
            effects.word(event.unit, tr("battle.pop.again"), theme.GOOD)
            scene.host.effects.flash(theme.ICE, 0.2)
            yield 0.55
        case b.NatureWoke():
            row = content.powers[event.nature]
            effects.burst(event.unit, recipes.NATURE, "nature")
            effects.word(event.unit, tr.name(row), theme.AMBER)
            if event.new:
                title = tr("battle.banner.nature", nature=tr.name(row))
                scene.banner.announce(title, tr.description(row), "icon/nature", theme.AMBER)
            yield 0.8 if event.new else 0.35
        case b.SpellBent():
            effects.word(event.unit, f"{signed(event.integer)} → {signed(event.into)}", theme.AMBER)
            yield 0.5
        case b.GameSolved():
            effects.burst(event.unit, recipes.WARD_BREAKS, "ward_broken")
            effects.word(event.unit, tr("battle.pop.solved"), theme.GOLD)
            yield 0.45
        case b.PhaseBegan():
            title = tr("battle.banner.next_phase", phase=event.phase)
            masked = scene.roster.masked()
            game = game_of(masked, masked.twin(scene.roster.units[event.unit]))
            about = (game and phase_rule(tr, game)) or scene.roster.name(tr, event.unit)
            scene.banner.announce(title, about, "icon/danger", theme.PINK)
            effects.burst(event.unit, recipes.RISES, "ward_raised")
            yield 0.9
