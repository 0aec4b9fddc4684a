"""Animates the events that get a banner or a long pause: discoveries, chains, rescues and endings."""

from integer_spell.content.wording import signed
from integer_spell.rules.state.events import battle as b
from integer_spell.rules.state.events import magic as m
from integer_spell.rules.state.events import party as p
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.units import APPRENTICE, GUEST, MASTER
from integer_spell.ui.effects import recipes
from integer_spell.ui.kit import sigil, theme
from integer_spell.ui.screens.battle.animation.stage_effects import Pauses, StageEffects
from integer_spell.ui.shared.words import change_text, effects_text


def animate_milestone(effects: StageEffects, event: Event) -> Pauses:
    scene, tr, content = effects.scene, effects.scene.tr, effects.scene.roster.context.content
    match event:
        case m.Discovered():
            title = tr("battle.banner.discovered", n=signed(event.integer))
            scene.banner.announce(
                title, effects_text(tr, content, event.effects), sigil(event.integer, 72), minor=True
            )
            scene.play("discover")
            yield 0.8
        case b.Chained():
            row = content.chains[event.chain]
            title = tr("battle.banner.chain", chain=tr.name(row))
            scene.banner.announce(title, tr.description(row), "icon/chain", theme.ICE)
            effects.burst(event.target, recipes.chain_recipe(row), "chain")
            yield 0.5
        case b.WardRaised():
            title = tr("battle.banner.phase", phase=event.phase)
            scene.banner.announce(title, effects.scene.roster.name(tr, event.unit), "icon/ward", theme.PINK)
            effects.burst(event.unit, recipes.WARD_UP, "ward_raised")
            yield 0.9
        case p.Proposed():
            scene.play("proposal")
        case p.MoodChanged():
            effects.word(
                APPRENTICE,
                tr("battle.pop.mood", change=change_text(event.change)),
                theme.GOOD if event.change > 0 else theme.AMBER,
            )
        case p.BondChanged():
            effects.word(APPRENTICE, tr("battle.pop.bond", change=change_text(event.change)), theme.PINK)
        case p.GuestLeft():
            effects.burst(GUEST, recipes.FADES, "corpse")
            yield 0.8
        case p.ActedAlone():
            yield 0.7
        case p.Rescued():
            figures = scene.stage.figures
            figures[APPRENTICE].act("lunge", figures[MASTER].home)
            effects.burst(APPRENTICE, recipes.RISES, "rescue")
            yield 0.8
        case b.BattleWon():
            for hero in effects.scene.roster.heroes:
                if not hero.down:
                    scene.stage.figures[hero.id].act("cast")
            scene.play("victory")
            yield 0.4
        case p.LevelGained():
            effects.burst(event.unit, recipes.RISES, "level")
            effects.word(event.unit, tr("battle.pop.level"), theme.GOLD)
            yield 0.25
        case p.HeroDied() if effects.scene.roster.context.run.phase != "fallen":
            effects.burst(event.hero.id, recipes.FADES, "corpse")
            yield 1.0
        case p.GameOver():
            scene.stage.backdrop.tint = theme.DISABLED
            scene.host.sound.music(None)
            yield 1.2
