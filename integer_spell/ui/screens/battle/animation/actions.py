"""Animates what units do: entering, striking, casting, guarding and fleeing."""

from collections.abc import Iterable

from integer_spell.rules.state.events import battle as b
from integer_spell.rules.state.events import magic as m
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.units import APPRENTICE, Unit
from integer_spell.rules.vocabulary import Element
from integer_spell.ui.effects import recipes
from integer_spell.ui.effects.recipes import EFFECTS, RAMPS
from integer_spell.ui.effects.shapes import Missile
from integer_spell.ui.kit import theme
from integer_spell.ui.screens.battle.animation.stage_effects import Pauses, StageEffects
from integer_spell.ui.screens.battle.scene import BattleScene
from integer_spell.ui.shared.nemesis import nemesis_of, prize_text


def animate_action(effects: StageEffects, event: Event) -> Pauses:
    scene, figures = effects.scene, effects.scene.stage.figures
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
            _announce_nemesis(scene, event.units)
            yield 0.45
        case b.UnitJoined():
            scene.stage.arrange()
            scene.stage.figures[event.unit.id].act("enter")
            scene.play("encounter")
            yield 0.6
        case b.TurnStarted() if event.unit > APPRENTICE:
            yield 0.15
        case b.Struggled():
            figures[event.actor].act("lunge", figures[event.target].home)
            scene.play("struggle")
            yield 0.18
        case m.SpellCast(target=int(target)) if scene.roster.is_from_blade(event):
            # It goes off where the blow has landed, so nothing is thrown.
            figures[event.caster].act("lunge", figures[target].home)
            effects.flare(target, event.integer, event.elements)
            yield 0.4
        case m.SpellCast():
            yield from _cast(effects, event.caster, event.target, event.integer, event.elements)
        case b.InscriptionFlared():
            effects.flare(event.actor, event.integer, event.elements)
            yield 0.35
        case m.ItemUsed():
            figures[event.user].act("cast")
            ends = scene.stage.centre(event.user), scene.stage.centre(event.target)
            scene.effects.show(Missile(*ends, f"item/{event.item}", 0.35))
            scene.play("item")
            yield 0.35
        case b.Guarded():
            effects.burst(event.unit, recipes.GUARD, "guard")
            yield 0.35
        case b.Fled():
            for hero in effects.scene.roster.heroes:
                if not hero.down:
                    figures[hero.id].act("leave")
            scene.play("flee")
            yield 0.6
        case b.RanksClosed():
            scene.stage.arrange()
            yield 0.25


def _announce_nemesis(scene: BattleScene, units: Iterable[Unit]) -> None:
    for unit in filter(nemesis_of, units):
        prize = prize_text(scene.tr, scene.roster.context.content, unit)
        scene.banner.announce(scene.roster.name(scene.tr, unit.id), prize, "mark/nemesis", theme.BAD)
        scene.play("nemesis")


def _cast(
    effects: StageEffects, caster: int, target: int | None, integer: int, elements: tuple[Element, ...]
) -> Pauses:
    scene, stage = effects.scene, effects.scene.stage
    stage.figures[caster].act("cast")
    effects.flare(caster, integer, elements)
    yield 0.35
    if target is not None and target != caster:
        missile = Missile(effects.sigil_point(caster), stage.centre(target), RAMPS[elements[0]])
        scene.effects.show(missile)
        yield missile.seconds
    # A cast by the pair has discovered the integer by now, and a monster's shows only what is known.
    page = effects.scene.roster.context.run.book.pages.get(integer)
    if page and target is not None and "random_elements" in (*page.effects, *page.hints):
        effects.burst(target, EFFECTS["random_elements"], "random_elements")
        yield 0.3
