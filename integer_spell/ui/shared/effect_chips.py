"""What a notebook page says of its integer, as a row of icons with their names."""

from integer_spell.rules.state.spellbook import Page
from integer_spell.ui.kit import Box, Painter, Tip, Widget, theme
from integer_spell.ui.shared.knowledge import CodexPage
from integer_spell.ui.shared.words import effect_about, effect_icon, effect_name

_HEIGHT = 30
_ICON = 24
_GAP = 4


class EffectChips(Widget):
    """With too many for their names, only icons show. Hints are outlined and end in a question mark."""

    def __init__(self, box: Box, page: Page | None = None) -> None:
        super().__init__(box)
        self.page = page

    def paint(self, painter: Painter) -> None:
        for icon, text, _, box in self._chips():
            painter.fill(box.inset(0, 2), theme.SLATE if self._known else theme.NIGHT)
            painter.fill(box.inset(2, 0), theme.SLATE if self._known else theme.NIGHT)
            if not self._known:
                painter.outline(box, theme.STEEL, 1)
            place, room = box.inset(4, 2).cut_left(_ICON, gap=4)
            painter.picture(icon, place)
            painter.text(text, room, theme.SMALL, theme.TEXT if self._known else theme.TAN)

    def tips(self) -> list[Tip]:
        return [Tip(tip, box) for _, _, tip, box in self._chips()]

    @property
    def _known(self) -> bool:
        return bool(self.page and self.page.effects)

    def _chips(self) -> list[tuple[str, str, str, Box]]:
        """Each chip's icon, text, tooltip and place."""
        if self.page is None:
            return []
        tr, content = self.host.tr, self.host.session.content
        chips = []
        for effect in self.page.effects or self.page.hints:
            name, about = effect_name(tr, content, effect), effect_about(tr, content, effect)
            text = name if self._known else tr("cast.hint", effect=name)
            tip = tr("cast.effect_tip" if self._known else "cast.hint_tip", effect=name, about=about)
            chips.append((effect_icon(content, effect), text, tip))
        if not self._known:
            chips.insert(0, ("icon/unknown", tr("cast.undiscovered"), tr("cast.undiscovered_tip")))
        elif isinstance(self.page, CodexPage):
            chips.insert(0, ("icon/page", tr("from_codex.mark"), tr("from_codex.tip")))
        places = self._flow([text for _, text, _ in chips])
        # The codex's mark is the last to lose its word.
        for named in (1, 0) if isinstance(self.page, CodexPage) else (0,):
            if places[-1].bottom > self.box.bottom:
                chips[named:] = [(icon, "", tip) for icon, _, tip in chips[named:]]
                places = self._flow([text for _, text, _ in chips])
        return [(*chip, place) for chip, place in zip(chips, places, strict=True)]

    def _flow(self, texts: list[str]) -> list[Box]:
        x, y = self.box.x, self.box.y
        places: list[Box] = []
        for text in texts:
            width = _ICON + 8 + (self.font(theme.SMALL).width(text) + 10 if text else 0)
            if places and x + width > self.box.right:
                x, y = self.box.x, y + _HEIGHT + _GAP
            places.append(Box(x, y, width, _HEIGHT))
            x += width + _GAP
        return places
