"""The effects tab: each effect, the integers known to have it and, once enough are known, its condition."""

from integer_spell.content.wording import signed
from integer_spell.rules.state.codex import integers_needed
from integer_spell.ui.input.actions import Hint
from integer_spell.ui.kit import (
    Box,
    Icon,
    InputAction,
    Label,
    Panel,
    Row,
    ScrollText,
    Sigil,
    Widget,
    sigil,
    theme,
)
from integer_spell.ui.shared.codex.equation import Equation
from integer_spell.ui.shared.codex.explanations import Explanation, explain_effect
from integer_spell.ui.shared.codex.headings import add_heading, add_section, capitalised
from integer_spell.ui.shared.codex.tab import CodexTab
from integer_spell.ui.shared.codex.volumes import CodexVolumes
from integer_spell.ui.shared.words import effect_about, effect_icon, effect_name


class EffectsTab(CodexTab):
    volumes: CodexVolumes
    _integers: ScrollText | None = None

    def rows(self) -> list[Row]:
        tr, codex, rows = self.screen.tr, self.volumes.codex, []
        for effect in self.volumes.law.effects:
            if not (known := codex.integers.get(effect)):
                rows.append(self.unknown_row(effect))
                continue
            solved = codex.explains(effect)
            rows.append(
                Row(
                    capitalised(effect_name(tr, self.screen.content, effect)),
                    effect,
                    icon=effect_icon(self.screen.content, effect),
                    detail=tr("codex.solved") if solved else f"{len(known)} / {integers_needed(effect)}",
                    detail_colour=theme.GOOD if solved else theme.MUTED,
                )
            )
        return rows

    def tally(self) -> str:
        solved = sum(map(self.volumes.codex.explains, self.volumes.law.effects))
        return self.screen.tr("codex.effects_tally", solved=solved, all=len(self.volumes.law.effects))

    def hints(self) -> list[Hint]:
        more: list[Hint] = [("confirm", self.screen.tr("codex.more_integers"))]
        return (more if self._integers and self._integers.max_scroll else []) + super().hints()

    def on_action(self, action: InputAction) -> bool:
        if action == "confirm" and (listed := self._integers):
            listed.scroll_to(0 if listed.first == listed.max_scroll else listed.first + listed.page)
            return True
        return super().on_action(action)

    def write(self, page: Widget, box: Box) -> None:
        tr, content, effect, codex = self.screen.tr, self.screen.content, self.chosen, self.volumes.codex
        self._integers = None
        if not (known := codex.integers.get(effect)):
            self.write_blank(page, box, "codex.no_effect")
            return
        name = capitalised(effect_name(tr, content, effect))
        rest = add_heading(page, box, effect_icon(content, effect), name, effect_about(tr, content, effect))
        foot, rest = rest.cut_bottom(100, gap=10)
        listed = tr.listed(map(signed, sorted(known, key=lambda n: (abs(n), n < 0))))
        foot = add_section(page, foot, tr("codex.known", count=len(known)))
        self._integers = page.add(ScrollText(foot, listed, theme.Style(20, serif=True), theme.SEPIA))
        rest = add_section(page, rest, tr("codex.condition"))
        if not codex.explains(effect):
            self._write_progress(page, rest, known, integers_needed(effect))
        elif explanation := explain_effect(tr, self.volumes.law, effect, known):
            self._write_explanation(page, rest, explanation)

    def _write_progress(self, page: Widget, box: Box, known: list[int], needed: int) -> None:
        seals, rest = box.cut_top(24)[1].cut_top(170, gap=10)
        for index, place in enumerate(seals.centred(200 * needed, seals.height).columns(needed, gap=8)):
            caption, seal = place.cut_bottom(36, gap=6)
            if index < len(known):
                page.add(Icon(seal, sigil(known[index], 128)))
                page.add(Label(caption, signed(known[index]), theme.NUMBER, theme.SEPIA, align="centre"))
            else:
                page.add(Icon(seal, "icon/unknown", scale=6, tint=theme.TAN))
        text = self.screen.tr("codex.find_more", count=needed - len(known))
        page.add(Label(rest.inset(60, 0), text, colour=theme.BROWN, align="centre"))

    def _write_explanation(self, page: Widget, box: Box, explanation: Explanation) -> None:
        line, rest = box.cut_top(46, gap=4)
        page.add(Equation(line, explanation.condition, theme.HEADING, theme.WINE))
        foot, rest = rest.cut_bottom(146, gap=6)
        page.add(Label(rest, explanation.mathematics, colour=theme.SEPIA, valign="top"))
        if explanation.integer is not None:
            slate = page.add(Panel(add_section(page, foot, self.screen.tr("codex.example")), frame="well"))
            seal, working = slate.inner.cut_left(slate.inner.height, gap=18)
            slate.add(Sigil(seal, explanation.integer))
            slate.add(Equation(working, explanation.example, theme.HEADING, theme.ICE))
