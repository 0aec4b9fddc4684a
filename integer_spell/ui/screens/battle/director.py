"""Stages each event in turn, and remembers enough of them to play a rewind backwards."""

from integer_spell.rules.events import battle as b
from integer_spell.rules.events import magic as m
from integer_spell.rules.events.base import Event
from integer_spell.ui.effects.recipes import EFFECTS
from integer_spell.ui.effects.signs import BackwardClock
from integer_spell.ui.kit import theme
from integer_spell.ui.screens.battle.ceremonies import stage_ceremony
from integer_spell.ui.screens.battle.cues import Beats, Cues
from integer_spell.ui.screens.battle.deeds import stage_deed
from integer_spell.ui.screens.battle.layout import STAGE
from integer_spell.ui.screens.battle.outcomes import stage_outcome
from integer_spell.ui.screens.battle.scene import Scene

_REWIND_SECONDS = 1.5


class Director:
    def __init__(self, scene: Scene) -> None:
        self._cues = Cues(scene)
        self._trail: list[b.RoundStarted | m.HpChanged] = []

    def play(self, event: Event) -> Beats:
        if isinstance(event, b.Rewound):
            yield from self._rewind(event)
        elif isinstance(event, b.RoundStarted | m.HpChanged):
            self._trail.append(event)
        self._cues.scene.tell(event)
        for stage in (stage_deed, stage_outcome, stage_ceremony):
            yield from stage(self._cues, event)

    def _rewind(self, event: b.Rewound) -> Beats:
        """Every wound and every mending since that round is taken back, the latest first."""
        scene, roster = self._cues.scene, self._cues.scene.roster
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
                self._cues.number(past, backwards=True)
            yield _REWIND_SECONDS / len(undone)
        yield 0 if undone else _REWIND_SECONDS
        scene.stage.backdrop.tint = theme.UNTINTED
        roster.follow(event)
        scene.stage.arrange()
        for unit in roster.heroes:
            self._cues.burst(unit.id, EFFECTS["rewind"])
        scene.host.effects.flash(theme.ICE)
