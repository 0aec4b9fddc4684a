"""Stages the moments that deserve a pause: discoveries, chains, rescues and endings."""

from integer_spell.rules.events import battle as b
from integer_spell.rules.events import magic as m
from integer_spell.rules.events import party as p
from integer_spell.rules.events.base import Event
from integer_spell.rules.units import APPRENTICE, MASTER
from integer_spell.ui.effects import recipes
from integer_spell.ui.kit import sigil, theme
from integer_spell.ui.screens.battle.cues import Beats, Cues
from integer_spell.ui.shared.words import change_text, effects_text, signed


def stage_ceremony(cues: Cues, event: Event) -> Beats:
    scene, tr, content = cues.scene, cues.scene.tr, cues.scene.roster.game.content
    match event:
        case m.Discovered():
            title = tr("battle.banner.discovered", n=signed(event.integer))
            scene.banner.announce(title, effects_text(tr, content, event.effects), sigil(event.integer, 72))
            scene.play("discover")
            yield 0.8
        case b.Chained():
            row = content.chains[event.chain]
            title = tr("battle.banner.chain", chain=tr.name(row))
            scene.banner.announce(title, tr.description(row), "icon/chain", theme.ICE)
            cues.burst(event.target, recipes.chain_recipe(row), "chain")
            yield 0.5
        case b.WardRaised():
            title = tr("battle.banner.phase", phase=event.phase)
            scene.banner.announce(title, cues.scene.roster.name(tr, event.unit), "icon/ward", theme.PINK)
            cues.burst(event.unit, recipes.WARD_UP, "ward_raised")
            yield 0.9
        case p.Proposed():
            scene.play("proposal")
        case p.MoodChanged():
            cues.word(
                APPRENTICE,
                tr("battle.pop.mood", change=change_text(event.change)),
                theme.GOOD if event.change > 0 else theme.AMBER,
            )
        case p.ActedAlone():
            yield 0.7
        case p.Rescued():
            figures = scene.stage.figures
            figures[APPRENTICE].act("lunge", figures[MASTER].home)
            cues.burst(APPRENTICE, recipes.RISES, "rescue")
            yield 0.8
        case b.BattleWon():
            for hero in cues.scene.roster.heroes:
                if not hero.down:
                    scene.stage.figures[hero.id].act("cast")
            scene.play("victory")
            yield 0.4
        case p.LevelGained():
            cues.burst(event.unit, recipes.RISES, "level")
            cues.word(event.unit, tr("battle.pop.level"), theme.GOLD)
            yield 0.25
        case p.HeroDied() if cues.scene.roster.game.run.phase != "fallen":
            cues.burst(event.hero.id, recipes.FADES, "corpse")
            yield 1.0
        case p.GameOver():
            scene.stage.backdrop.tint = theme.DISABLED
            scene.host.sound.music(None)
            yield 1.2
