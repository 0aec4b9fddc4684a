"""The second step of the spell dialog: the strength, with its exact cost."""

from collections.abc import Callable
from typing import NamedTuple

from integer_spell.rules.engine.price import price_of, strongest_affordable
from integer_spell.rules.state.units import Hero
from integer_spell.ui.kit import Bar, Box, Button, Label, Span, Stepper, Widget, theme


class Goal(NamedTuple):
    """The strength that a task takes, and what any other would come to, in words."""

    strength: int
    outcome: Callable[[int], str]


class StrengthForm(Widget):
    def __init__(
        self, box: Box, caster: Hero, strength: int, *, ad_lib: bool,
        on_change: Callable[[int], object], on_submit: Callable[[int], object], goal: Goal | None = None,
    ) -> None:  # fmt: skip
        super().__init__(box)
        self._caster, self._ad_lib, self._on_change = caster, ad_lib, on_change
        self._goal = goal
        tr = self.host.tr
        top, rest = box.cut_top(54, gap=8)
        caption, top = top.cut_left(150, gap=10)
        button, dial = top.cut_right(170, gap=12)
        self.add(Label(caption, tr("cast.strength"), theme.HEADING, theme.GOLD))
        most = max(1, strongest_affordable(self.host.session.game, caster, ad_lib))
        self.dial = self.add(Stepper(dial, strength, 1, most, on_change=self._changed, on_submit=on_submit))
        self.add(
            Button(
                button,
                tr("action.cast"),
                lambda: on_submit(self.dial.value),
                icon="icon/spell",
                focusable=False,
            )
        )
        line, rest = rest.cut_top(34, gap=6)
        self._cost = self.add(Label(line, icon="icon/mp"))
        gauge, rest = rest.cut_top(28, gap=6)
        self._left = self.add(Bar(gauge, colour=theme.MP, label=tr("cast.mp_after", name=caster.name)))
        self._note = self.add(Label(rest, tr("cast.strength_help"), theme.SMALL, theme.MUTED))
        self._show_cost()

    def _changed(self, strength: int) -> None:
        self._show_cost()
        self._on_change(strength)

    def _show_cost(self) -> None:
        tr, strength, mp = self.host.tr, self.dial.value, self._caster.mp
        cost = price_of(self.host.session.game, self._caster, strength, self._ad_lib)
        why = tr("cast.cost_ad_lib", strength=strength) if self._ad_lib else tr("cast.cost_slot")
        price = Span(tr("cast.cost", cost=cost, mp=mp), theme.ICE if cost <= mp else theme.BAD)
        self._cost.text = [price, Span(f"   {why if cost <= mp else tr('cast.too_dear')}", theme.MUTED)]
        self._left.set(max(0, mp - cost), self._caster.max_mp)
        if goal := self._goal:
            self._note.text = [
                Span(goal.outcome(strength), theme.GOOD if strength >= goal.strength else theme.AMBER)
            ]
