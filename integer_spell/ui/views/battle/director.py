"""Stages each event: who moves, what bursts, what is heard, and how long to wait before the next."""

from collections.abc import Iterator

from integer_spell.rules.events import battle as b
from integer_spell.rules.events import magic as m
from integer_spell.rules.events import party as p
from integer_spell.rules.events.base import Event
from integer_spell.rules.magic.aftereffects import STATUS_OF_AFFLICTION, STATUS_OF_ELEMENT
from integer_spell.rules.magic.statuses import KIND
from integer_spell.rules.units import APPRENTICE, MASTER
from integer_spell.rules.vocabulary import Effect, Element
from integer_spell.ui.effects import recipes
from integer_spell.ui.effects.recipes import EFFECTS, RAMPS, Recipe
from integer_spell.ui.effects.shapes import Missile
from integer_spell.ui.effects.signs import NUMBER, WORD, BackwardClock, Flare, Rising
from integer_spell.ui.kit import sigil, theme
from integer_spell.ui.views.battle.layout import STAGE
from integer_spell.ui.views.battle.scene import Scene
from integer_spell.ui.views.battle.statuses import COLOURS
from integer_spell.ui.views.casting.words import effects_text, signed

# Seconds to wait, one for each pause in an event's staging.
Beats = Iterator[float]

_EFFECT_OF_STATUS: dict[str, Effect] = {
    **{status: trait for trait, status in STATUS_OF_AFFLICTION.items()},
    **{status: element for element, status in STATUS_OF_ELEMENT.items()},
    "frozen": "cold",
    "dot": "damage",
    "heat_resistance": "heat_resistance",
    "cold_resistance": "cold_resistance",
}
_REWIND_SECONDS = 1.5
_HEAVY_SHARE = 0.3


class Director:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._roster = scene.roster
        # What a rewind plays backwards.
        self._trail: list[b.RoundStarted | m.HpChanged] = []

    def play(self, event: Event) -> Beats:
        if isinstance(event, b.Rewound):
            yield from self._rewind(event)
        elif isinstance(event, b.RoundStarted | m.HpChanged):
            self._trail.append(event)
        self._scene.tell(event)
        yield from self._action(event)
        yield from self._outcome(event)
        yield from self._ceremony(event)

    def _action(self, event: Event) -> Beats:
        scene, figures = self._scene, self._scene.stage.figures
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
                yield from self._cast(event.caster, event.target, event.integer, event.elements)
            case b.InscriptionFlared():
                self._flare(event.actor, event.integer, event.elements)
                yield 0.35
            case m.ItemUsed():
                figures[event.user].act("cast")
                ends = scene.stage.centre(event.user), scene.stage.centre(event.target)
                scene.effects.show(Missile(*ends, f"item/{event.item}", 0.35))
                scene.play("item")
                yield 0.35
            case b.Guarded():
                self._burst(event.unit, recipes.GUARD, "guard")
                yield 0.35
            case b.Fled():
                for hero in self._roster.heroes:
                    if not hero.down:
                        figures[hero.id].act("leave")
                scene.play("flee")
                yield 0.6
            case b.RanksClosed():
                scene.stage.arrange()
                yield 0.25

    def _outcome(self, event: Event) -> Beats:
        scene, tr = self._scene, self._scene.tr
        match event:
            case m.HpChanged():
                self._hp(event)
                yield 0.4
            case m.MpChanged() if event.change > 0:
                self._word(event.unit, f"+{event.change} MP", theme.SKY)
                yield 0.3
            case m.Downed():
                self._burst(event.unit, recipes.FADES if event.unit > APPRENTICE else (), "down")
                yield 0.4 if event.unit > APPRENTICE else 0.9
            case m.Raised():
                scene.stage.arrange()
                self._burst(event.unit, recipes.RISES, "raise")
                yield 0.6
            case m.StatusGained() if event.status != "guard":
                effect = _EFFECT_OF_STATUS.get(event.status)
                self._burst(event.unit, EFFECTS[effect] if effect else (), effect or "status")
                self._word(event.unit, tr(f"status.{event.status}.name"), COLOURS[KIND[event.status]])
                yield 0.4
            case m.StatusEnded(why="dispel" | "purify" as how):
                self._burst(event.unit, EFFECTS[how], how)
                yield 0.25
            case m.StatusResisted():
                self._word(event.unit, tr("battle.pop.resisted"), theme.MUTED)
                yield 0.2
            case b.TurnLost() | b.Redirected():
                self._burst(event.unit, EFFECTS[_EFFECT_OF_STATUS[event.status]], "status")
                self._word(event.unit, tr(f"status.{event.status}.name"), theme.PINK)
                yield 0.45
            case b.Missed() | m.Wasted():
                if isinstance(event, b.Missed):
                    scene.stage.figures[event.target].act("dodge")
                self._word(
                    event.target,
                    tr("battle.pop.missed" if isinstance(event, b.Missed) else "battle.pop.wasted"),
                    theme.MUTED,
                )
                scene.play("miss")
                yield 0.35
            case b.WardHeld():
                self._burst(event.unit, recipes.WARD_HOLDS, "ward_held")
                self._word(event.unit, tr("battle.pop.ward_held"), theme.PINK)
                yield 0.35
            case b.WardBroken():
                self._burst(event.unit, recipes.WARD_BREAKS, "ward_broken")
                self._word(event.unit, tr("battle.pop.ward_broken"), theme.GOLD)
                scene.window.effects.flash(theme.VIOLET, 0.3)
                yield 0.45

    def _ceremony(self, event: Event) -> Beats:
        scene, tr, content = self._scene, self._scene.tr, self._roster.game.content
        match event:
            case m.Discovered():
                title = tr("battle.banner.discovered", n=signed(event.integer))
                scene.banner.announce(
                    title, effects_text(tr, content, event.effects), sigil(event.integer, 72)
                )
                scene.play("discover")
                yield 0.8
            case b.Chained():
                row = content.chains[event.chain]
                title = tr("battle.banner.chain", chain=tr.name(row))
                scene.banner.announce(title, tr.description(row), "icon/chain", theme.ICE)
                self._burst(event.target, recipes.chain_recipe(row), "chain")
                yield 0.5
            case b.WardRaised():
                title = tr("battle.banner.phase", phase=event.phase)
                scene.banner.announce(title, self._roster.name(tr, event.unit), "icon/ward", theme.PINK)
                self._burst(event.unit, recipes.WARD_UP, "ward_raised")
                yield 0.9
            case p.Proposed():
                scene.play("proposal")
            case p.MoodChanged():
                self._word(
                    APPRENTICE,
                    tr("battle.pop.mood", change=f"{event.change:+}".replace("-", "−")),
                    theme.GOOD if event.change > 0 else theme.AMBER,
                )
            case p.ActedAlone():
                yield 0.7
            case p.Rescued():
                figures = scene.stage.figures
                figures[APPRENTICE].act("lunge", figures[MASTER].home)
                self._burst(APPRENTICE, recipes.RISES, "rescue")
                yield 0.8
            case b.BattleWon():
                for hero in self._roster.heroes:
                    if not hero.down:
                        scene.stage.figures[hero.id].act("cast")
                scene.play("victory")
                yield 0.4
            case p.LevelGained():
                self._burst(event.unit, recipes.RISES, "level")
                self._word(event.unit, tr("battle.pop.level"), theme.GOLD)
                yield 0.25
            case p.HeroDied() if self._roster.game.run.phase != "fallen":
                self._burst(event.hero.id, recipes.FADES, "corpse")
                yield 1.0
            case p.GameOver():
                scene.stage.backdrop.tint = theme.DISABLED
                scene.window.sound.music(None)
                yield 1.2

    def _cast(self, caster: int, target: int | None, integer: int, elements: tuple[Element, ...]) -> Beats:
        scene, stage = self._scene, self._scene.stage
        stage.figures[caster].act("cast")
        self._flare(caster, integer, elements)
        yield 0.35
        if target is not None and target != caster:
            missile = Missile(self._before(caster), stage.centre(target), RAMPS[elements[0]])
            scene.effects.show(missile)
            yield missile.seconds
        # A cast by the pair has discovered the integer by now, and a monster's shows only what is known.
        page = self._roster.game.run.book.pages.get(integer)
        if page and target is not None and "random_elements" in (*page.effects, *page.hints):
            self._burst(target, EFFECTS["random_elements"], "random_elements")
            yield 0.3

    def _flare(self, unit: int, integer: int, elements: tuple[Element, ...]) -> None:
        (x, y), colour = self._before(unit), theme.ELEMENT_COLOURS[elements[0]]
        number = Rising(signed(integer), colour, (x, y - 60), theme.Style(32, serif=True, outlined=True))
        self._scene.effects.show(Flare(integer, colour, (x, y)), number)
        self._scene.chord(integer)

    def _hp(self, event: m.HpChanged) -> None:
        scene, unit = self._scene, self._roster.units[event.unit]
        for element in event.elements:
            self._burst(unit.id, EFFECTS[element], "" if event.healing else element)
        if event.healing:
            effect: Effect = "vampire" if event.cause == "vampire" else "heal"
            self._burst(unit.id, EFFECTS[effect], effect)
        else:
            cause = _EFFECT_OF_STATUS.get(event.cause, "damage")
            self._burst(unit.id, EFFECTS[cause] + (recipes.BLOW if event.cause == "struggle" else ()), "hit")
        if event.change < 0:
            scene.stage.figures[unit.id].act("hurt")
            heavy = -event.change >= unit.max_hp * _HEAVY_SHARE
            if heavy or unit.side == "party":
                scene.window.effects.shake(12 if heavy else 5)
        scene.effects.show(self._number(event))

    def _number(self, event: m.HpChanged, backwards: bool = False) -> Rising:
        hurt = theme.AMBER if event.unit <= APPRENTICE else theme.TEXT
        text, colour = (f"+{event.change}", theme.GOOD) if event.healing else (str(-event.change), hurt)
        x, y = self._scene.stage.centre(event.unit)
        return Rising(text, colour, (x, y - 42), NUMBER, backwards, 0.4 if backwards else 0.9)

    def _rewind(self, event: b.Rewound) -> Beats:
        """Every wound and every mending since that round is taken back, the latest first."""
        scene, roster = self._scene, self._roster
        starts = (
            at
            for at, past in enumerate(self._trail)
            if isinstance(past, b.RoundStarted) and past.round == event.round
        )
        start = next(starts, 0)
        undone, self._trail = self._trail[start:], self._trail[:start]
        scene.effects.show(BackwardClock(STAGE, _REWIND_SECONDS + 0.3))
        scene.stage.backdrop.tint = theme.SKY
        scene.play("rewind")
        yield 0.3
        for past in reversed(undone):
            if isinstance(past, b.RoundStarted):
                roster.follow(past)
            else:
                roster.units[past.unit].hp = past.hp - past.change
                scene.effects.show(self._number(past, backwards=True))
            scene.show()
            yield _REWIND_SECONDS / len(undone)
        yield 0 if undone else _REWIND_SECONDS
        scene.stage.backdrop.tint = theme.UNTINTED
        roster.follow(event)
        scene.stage.arrange()
        for unit in roster.heroes:
            self._burst(unit.id, EFFECTS["rewind"])
        scene.window.effects.flash(theme.ICE)

    def _before(self, unit: int) -> tuple[float, float]:
        """Where its sigil opens."""
        body = self._scene.stage.figures[unit].body
        return body.x - 66 if unit <= APPRENTICE else body.right + 54, body.centre[1] - 12

    def _burst(self, unit: int, recipe: Recipe, sound: str = "") -> None:
        self._scene.effects.show(*recipes.at(self._scene.stage.centre(unit), recipe))
        if sound:
            self._scene.play(sound)

    def _word(self, unit: int, text: str, colour: theme.Colour) -> None:
        body = self._scene.stage.figures[unit].body
        self._scene.effects.show(
            Rising(text, colour, (body.centre[0], body.centre[1] + 36), WORD, seconds=0.75)
        )
