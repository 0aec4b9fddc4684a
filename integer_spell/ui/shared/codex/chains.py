"""The chains that the pair have set off, and the first half of each of the others."""

from dataclasses import replace

from integer_spell.rules.tables.rows import ActionTag, ChainRow
from integer_spell.ui.kit import Box, Icon, Label, Panel, Row, Widget, theme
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
            else replace(self.unknown_row(chain.id), detail=self._clue(chain))
            for chain in self.screen.content.chains.values()
        ]

    def tally(self) -> str:
        chains = self.screen.content.chains
        found = sum(chain in chains for chain in self.volumes.codex.chains)
        return self.screen.tr("codex.chains_tally", found=found, all=len(chains))

    def write(self, page: Widget, box: Box) -> None:
        tr, chain = self.screen.tr, self.screen.content.chains[self.chosen]
        if chain.id not in self.volumes.codex.chains:
            rest = add_heading(page, box, "icon/chain", tr("codex.unknown"), "")
            rest = self._write_steps(page, add_section(page, rest, tr("codex.clue.title")), chain.first, ())
            page.add(Label(rest, tr("codex.no_chain"), colour=theme.SEPIA, valign="top"))
            return
        rest = add_heading(page, box, "icon/chain", tr.name(chain), tr.description(chain))
        rest = add_section(page, rest, tr("codex.chain.how"))
        rest = self._write_steps(page, rest, chain.first, chain.second)
        line, rest = add_section(page, rest, tr("codex.chain.result")).cut_top(100)
        result = tr(f"codex.chain.{chain.effect}", percent=round(chain.size * 100))
        page.add(Label(line, result, colour=theme.SEPIA, valign="top"))
        page.add(Label(rest, tr("codex.chain.rule"), theme.SMALL, theme.BROWN, valign="bottom"))

    def _clue(self, chain: ChainRow) -> str:
        tr = self.screen.tr
        return tr(
            "codex.clue.row", first=tr("cast.between_effects").join(self._face(tag)[0] for tag in chain.first)
        )

    def _write_steps(
        self, page: Widget, box: Box, first: tuple[ActionTag, ...], second: tuple[ActionTag, ...]
    ) -> Box:
        """Returns the box that is left beneath. A step with no tags is a secret."""
        steps, rest = box.cut_top(170, gap=14)
        left, steps = steps.cut_left(300)
        right, arrow = steps.cut_right(300)
        self._write_step(page, left, self.screen.tr("codex.chain.first"), first)
        page.add(Label(arrow, "→", theme.Style(44), theme.WINE, align="centre"))
        self._write_step(page, right, self.screen.tr("codex.chain.second"), second)
        return rest

    def _write_step(self, page: Widget, box: Box, title: str, tags: tuple[ActionTag, ...]) -> None:
        card = page.add(Panel(box, frame="well"))
        top, rest = card.inner.inset(8, 4).cut_top(28, gap=6)
        card.add(Label(top, title, theme.SMALL, theme.MUTED))
        if not tags:
            card.add(Icon(rest, "icon/unknown", scale=6))
        for tag, line in zip(tags, rest.rows(max(2, len(tags)), gap=4), strict=False):
            name, icon = self._face(tag)
            card.add(Label(line, name, theme.HEADING, icon=icon))

    def _face(self, tag: ActionTag) -> tuple[str, str]:
        """Its name and its icon."""
        tr, content = self.screen.tr, self.screen.content
        if tag in ("spell", "struggle"):
            return tr(f"codex.chain.{tag}"), f"icon/{tag}"
        return capitalised(effect_name(tr, content, tag)), effect_icon(content, tag)
