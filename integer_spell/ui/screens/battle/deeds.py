"""Stages what units do: entering, striking, casting, guarding and fleeing."""

from integer_spell.rules.events import battle as b
from integer_spell.rules.events import magic as m
from integer_spell.rules.events.base import Event
from integer_spell.rules.units import APPRENTICE
from integer_spell.rules.vocabulary import Element
from integer_spell.ui.effects import recipes
from integer_spell.ui.effects.recipes import EFFECTS, RAMPS
from integer_spell.ui.effects.shapes import Missile
from integer_spell.ui.kit import theme
from integer_spell.ui.screens.battle.cues import Beats, Cues


def stage_deed(cues: Cues, event: Event) -> Beats:
    scene, figures = cues.scene, cues.scene.stage.figures
    match event:
        case b.BattleStarted():
            for figure in figures.values():
                figure.act("enter")
            scene.play("ambush" if event.initiative == "monsters" else "encounter")
            if event.initiative == "monsters":
                scene.banner.announce(
                    scene.tr("battle.banner.ambush"),
                    scene.tr("battle.banner.ambush_about"),
                    "prop/alert",
                    theme.BAD,
                )
                yield 0.6
            yield 0.45
        case b.TurnStarted() if event.unit > APPRENTICE:
            yield 0.15
        case b.Struggled():
            figures[event.actor].act("lunge", figures[event.target].home)
            scene.play("struggle")
            yield 0.18
        case m.SpellCast():
            yield from _cast(cues, event.caster, event.target, event.integer, event.elements)
        case b.InscriptionFlared():
            cues.flare(event.actor, event.integer, event.elements)
            yield 0.35
        case m.ItemUsed():
            figures[event.user].act("cast")
            ends = scene.stage.centre(event.user), scene.stage.centre(event.target)
            scene.effects.show(Missile(*ends, f"item/{event.item}", 0.35))
            scene.play("item")
            yield 0.35
        case b.Guarded():
            cues.burst(event.unit, recipes.GUARD, "guard")
            yield 0.35
        case b.Fled():
            for hero in cues.scene.roster.heroes:
                if not hero.down:
                    figures[hero.id].act("leave")
            scene.play("flee")
            yield 0.6
        case b.RanksClosed():
            scene.stage.arrange()
            yield 0.25


def _cast(cues: Cues, caster: int, target: int | None, integer: int, elements: tuple[Element, ...]) -> Beats:
    scene, stage = cues.scene, cues.scene.stage
    stage.figures[caster].act("cast")
    cues.flare(caster, integer, elements)
    yield 0.35
    if target is not None and target != caster:
        missile = Missile(cues.before(caster), stage.centre(target), RAMPS[elements[0]])
        scene.effects.show(missile)
        yield missile.seconds
    # A cast by the pair has discovered the integer by now, and a monster's shows only what is known.
    page = cues.scene.roster.game.run.book.pages.get(integer)
    if page and target is not None and "random_elements" in (*page.effects, *page.hints):
        cues.burst(target, EFFECTS["random_elements"], "random_elements")
        yield 0.3
