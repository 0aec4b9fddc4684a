"""Animates each event in turn, and remembers the HP changes so that a rewind can be shown backwards."""

from integer_spell.rules.state.events import battle as b
from integer_spell.rules.state.events import magic as m
from integer_spell.rules.state.events.base import Event
from integer_spell.ui.effects.recipes import EFFECTS
from integer_spell.ui.effects.symbols import BackwardClock
from integer_spell.ui.kit import theme
from integer_spell.ui.screens.battle.animation.actions import animate_action
from integer_spell.ui.screens.battle.animation.last_theorem import animate_last_theorem
from integer_spell.ui.screens.battle.animation.milestones import animate_milestone
from integer_spell.ui.screens.battle.animation.outcomes import animate_outcome
from integer_spell.ui.screens.battle.animation.plans import animate_plan
from integer_spell.ui.screens.battle.animation.stage_effects import Pauses, StageEffects
from integer_spell.ui.screens.battle.animation.theorems import animate_theorem
from integer_spell.ui.screens.battle.layout import STAGE
from integer_spell.ui.screens.battle.scene import BattleScene
from integer_spell.ui.shared.ideas import is_untold

_REWIND_SECONDS = 1.5


class EventAnimator:
    def __init__(self, scene: BattleScene) -> None:
        self._effects = StageEffects(scene)
        self._history: list[b.RoundStarted | m.HpChanged] = []

    def play(self, event: Event) -> Pauses:
        roster = self._effects.scene.roster
        if roster.is_past_caring(event):
            if isinstance(event, m.HpChanged):
                roster.follow(event)
            return
        if is_untold(self._effects.scene.host.session, event):
            roster.follow(event)
            return
        if isinstance(event, b.Rewound):
            yield from self._rewind(event)
        elif isinstance(event, b.RoundStarted | m.HpChanged):
            self._history.append(event)
        self._effects.scene.tell(event)
        yield from animate_last_theorem(self._effects, event)
        for animate in (animate_action, animate_plan, animate_theorem, animate_outcome, animate_milestone):
            yield from animate(self._effects, event)

    def _rewind(self, event: b.Rewound) -> Pauses:
        """Undo every HP change since that round on screen, the latest first."""
        scene, roster = self._effects.scene, self._effects.scene.roster
        starts = (
            at
            for at, past in enumerate(self._history)
            if isinstance(past, b.RoundStarted) and past.round == event.round
        )
        start = next(starts, 0)
        undone, self._history = self._history[start:], self._history[:start]
        scene.effects.show(BackwardClock(STAGE, _REWIND_SECONDS + 0.3))
        scene.stage.backdrop.tint = theme.SKY
        scene.play("rewind")
        yield 0.3
        for past in reversed(undone):
            if isinstance(past, b.RoundStarted):
                roster.follow(past)
            else:
                roster.units[past.unit].hp = past.hp - past.change
                self._effects.number(past, backwards=True)
            yield _REWIND_SECONDS / len(undone)
        yield 0 if undone else _REWIND_SECONDS
        scene.stage.backdrop.tint = theme.UNTINTED
        roster.follow(event)
        scene.stage.arrange()
        for unit in roster.heroes:
            self._effects.burst(unit.id, EFFECTS["rewind"])
        scene.host.effects.flash(theme.ICE)
