"""The bestiary. A page opens when a monster is met, and fills in as it is fought."""

from dataclasses import replace

from integer_spell.content.wording import signed
from integer_spell.rules.battle.intents import announces
from integer_spell.rules.state.run import MonsterLore
from integer_spell.rules.tables.rows import MonsterRow
from integer_spell.ui.kit import Box, Icon, Label, Panel, Row, Widget, has_picture, theme
from integer_spell.ui.shared.codex.headings import NAME, add_section
from integer_spell.ui.shared.codex.tab import CodexTab
from integer_spell.ui.shared.resistances import Resistances

_PLATE = 264
_SILHOUETTE: theme.Colour = (0, 0, 0, 255)


def _art(row: MonsterRow) -> str:
    return row.id if has_picture(f"battle/{row.id}/0") or not row.picture else row.picture


class BestiaryTab(CodexTab):
    def rows(self) -> list[Row]:
        tr, content, met = self.screen.tr, self.screen.content, self.screen.session.bestiary
        rows = []
        for monster in content.monsters.values():
            row = self.unknown_row(monster.id)
            if monster.id in met:
                colour = theme.GOLD if monster.kind == "boss" else theme.TEXT
                row = Row(tr.name(monster), monster.id, icon=f"map/{_art(monster)}/down/0", colour=colour)
            home = tr.name(content.regions[monster.region]) if monster.region in content.regions else ""
            rows.append(replace(row, detail=home, detail_colour=theme.DISABLED))
        return rows

    def tally(self) -> str:
        monsters = self.screen.content.monsters
        met = sum(tag in monsters for tag in self.screen.session.bestiary)
        return self.screen.tr("codex.bestiary_tally", met=met, all=len(monsters))

    def write(self, page: Widget, box: Box) -> None:
        tr, row = self.screen.tr, self.screen.content.monsters[self.chosen]
        lore = self.screen.session.bestiary.get(row.id)
        head, rest = box.cut_top(_PLATE, gap=10)
        plate, head = head.cut_left(_PLATE, gap=20)
        tint = theme.UNTINTED if lore else _SILHOUETTE
        page.add(Panel(plate, frame="plain"))
        page.add(Icon(plate.inset(12), f"battle/{_art(row)}/0", tint=tint))
        title, head = head.cut_top(46, gap=2)
        page.add(Label(title, tr.name(row) if lore else tr("codex.unknown"), NAME, theme.WINE))
        if lore is None:
            page.add(Label(head, tr("codex.no_monster"), colour=theme.BROWN, valign="top"))
            return
        line, head = head.cut_top(28, gap=10)
        record = tr(
            "codex.monster.record", kind=tr(f"codex.monster.{row.kind}"), met=lore.met, defeated=lore.defeated
        )
        page.add(Label(line, record, theme.SMALL, theme.BROWN))
        about, nature = head.rows(2, gap=6)
        page.add(Label(about, tr.description(row), colour=theme.SEPIA, valign="top"))
        if power := self.screen.content.powers.get(row.nature):
            is_seen = power.kind == "game" or lore.nature == power.id
            words = tr("battle.look.nature", nature=tr.name(power), about=tr.description(power))
            page.add(
                Label(
                    nature,
                    words if is_seen else tr("battle.nature.unseen"),
                    theme.Style(18),
                    theme.WINE,
                    valign="top",
                )
            )
        self._write_findings(page, rest, row, lore)

    def _write_findings(self, page: Widget, box: Box, row: MonsterRow, lore: MonsterLore) -> None:
        tr = self.screen.tr
        strip, rest = add_section(page, box, tr("codex.monster.resistances")).cut_top(42, gap=8)
        page.add(Panel(strip, frame="well"))
        page.add(
            Resistances(strip.inset(14, 4), {element: getattr(row, element) for element in lore.elements})
        )
        line, rest = add_section(page, rest, tr("codex.monster.spells")).cut_top(40, gap=6)
        spells = tr.listed(map(signed, lore.spells))
        style, colour = (theme.NUMBER, theme.NAVY) if spells else (theme.BODY, theme.BROWN)
        page.add(Label(line, spells or tr("codex.monster.no_spells"), style, colour))
        rest = add_section(page, rest, tr("codex.monster.ways"))
        if not lore.defeated:
            page.add(Label(rest, tr("codex.monster.undefeated"), colour=theme.BROWN, valign="top"))
            return
        rank = tr(f"party.rank.{row.rank}")
        stats = tr("codex.monster.stats", hp=row.hp, mp=row.mp, ability=row.ability, rank=rank)
        moves = (tr.name(move) for move in self.screen.content.moves.values() if move.monster == row.id)
        behaviour = "mixed" if row.behaviour == "moves" and not announces(row) else row.behaviour
        ways = (
            tr(f"codex.behaviour.{behaviour}", moves=tr.listed(moves)),
            tr(f"codex.movement.{row.movement}"),
        )
        text = f"{tr('ui.between_sentences').join(ways)}\n{stats}"
        page.add(Label(rest, text, theme.Style(18), theme.SEPIA, valign="top"))
