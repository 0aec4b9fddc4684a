"""The chains that the pair have set off."""

from integer_spell.rules.tables.rows import ActionTag
from integer_spell.ui.kit import Box, Label, Panel, Row, Widget, theme
from integer_spell.ui.shared.codex.headings import add_heading, add_section, capitalised
from integer_spell.ui.shared.codex.tab import CodexTab
from integer_spell.ui.shared.codex.volumes import CodexVolumes
from integer_spell.ui.shared.words import effect_icon, effect_name


class ChainsTab(CodexTab):
    volumes: CodexVolumes

    def rows(self) -> list[Row]:
        tr, found = self.screen.tr, self.volumes.codex.chains
        return [
            Row(tr.name(chain), chain.id, icon="icon/chain")
            if chain.id in found
            else self.unknown_row(chain.id)
            for chain in self.screen.content.chains.values()
        ]

    def tally(self) -> str:
        chains = self.screen.content.chains
        found = sum(chain in chains for chain in self.volumes.codex.chains)
        return self.screen.tr("codex.chains_tally", found=found, all=len(chains))

    def write(self, page: Widget, box: Box) -> None:
        if self.chosen not in self.volumes.codex.chains:
            self.write_blank(page, box, "codex.no_chain")
            return
        tr, chain = self.screen.tr, self.screen.content.chains[self.chosen]
        rest = add_heading(page, box, "icon/chain", tr.name(chain), tr.description(chain))
        steps, rest = add_section(page, rest, tr("codex.chain.how")).cut_top(170, gap=14)
        first, steps = steps.cut_left(300)
        second, arrow = steps.cut_right(300)
        self._write_step(page, first, tr("codex.chain.first"), chain.first)
        page.add(Label(arrow, "→", theme.Style(44), theme.WINE, align="centre"))
        self._write_step(page, second, tr("codex.chain.second"), chain.second)
        line, rest = add_section(page, rest, tr("codex.chain.result")).cut_top(100)
        result = tr(f"codex.chain.{chain.effect}", percent=round(chain.size * 100))
        page.add(Label(line, result, colour=theme.SEPIA, valign="top"))
        page.add(Label(rest, tr("codex.chain.rule"), theme.SMALL, theme.BROWN, valign="bottom"))

    def _write_step(self, page: Widget, box: Box, title: str, tags: tuple[ActionTag, ...]) -> None:
        tr, card = self.screen.tr, page.add(Panel(box, frame="well"))
        top, rest = card.inner.inset(8, 4).cut_top(28, gap=6)
        card.add(Label(top, title, theme.SMALL, theme.MUTED))
        for tag, line in zip(tags, rest.rows(max(2, len(tags)), gap=4), strict=False):
            if tag in ("spell", "struggle"):
                name, icon = tr(f"codex.chain.{tag}"), f"icon/{tag}"
            else:
                name, icon = (
                    capitalised(effect_name(tr, self.screen.content, tag)),
                    effect_icon(self.screen.content, tag),
                )
            card.add(Label(line, name, theme.HEADING, icon=icon))
