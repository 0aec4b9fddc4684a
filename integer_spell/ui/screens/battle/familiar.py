"""Shows which integers the band has learnt, and what that does to one that is about to be cast."""

from integer_spell.content.locale import Translator
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.familiarity import is_familiar
from integer_spell.rules.engine.natures import landing_integer, receiver
from integer_spell.rules.engine.preview import Preview
from integer_spell.ui.base.text.wrapping import ELLIPSIS, fit
from integer_spell.ui.kit import Box, Painter, Tip, Widget, theme
from integer_spell.ui.screens.battle.verdicts import Candidate
from integer_spell.ui.shared.words import familiar_text, short_signed


def lands_familiar(masked: Preview, candidate: Candidate) -> bool:
    """On its target, or with none yet on any foe. A nature may make another integer of it first."""
    caster = masked.unit(candidate.caster)
    return caster is not None and any(
        is_familiar(masked, landing_integer(masked, caster, candidate.integer, receiver(masked, caster, foe)))
        for foe in masked.standing("monsters")
        if candidate.target in (None, foe.id)
    )


class FamiliarList(Widget):
    """The latest that there is room for."""

    def __init__(self, box: Box, tr: Translator, context: Context) -> None:
        super().__init__(box)
        self._tr, self._context = tr, context
        self.integers: tuple[int, ...] = ()

    def _text(self, left_out: int) -> str:
        listed = self._tr.listed(map(short_signed, self.integers[left_out:]))
        return familiar_text(self._tr, self._context, "list", integers=ELLIPSIS * bool(left_out) + listed)

    def paint(self, painter: Painter) -> None:
        if self.integers:
            texts = map(self._text, range(len(self.integers)))
            whole = (each for each in texts if not fit(each, theme.SMALL.size, False, *self.box[2:]).cut)
            painter.text(next(whole, self._text(len(self.integers) - 1)), self.box, theme.SMALL, theme.AMBER)

    def tips(self) -> list[Tip]:
        return [Tip(familiar_text(self._tr, self._context, "about"), self.box)] if self.integers else []
