"""Melting down spare armaments and items for ink."""

from functools import partial

from integer_spell.rules.engine.ink import melting_value
from integer_spell.rules.state.commands import Melt
from integer_spell.rules.tables.rows import ArmamentRow, ItemRow
from integer_spell.ui.input.actions import Hint
from integer_spell.ui.kit import Confirm, Icon, Label, Menu, Panel, Row, Span, theme
from integer_spell.ui.screens.party.base import PartyTab
from integer_spell.ui.shared.borne import borne_rule

Thing = ArmamentRow | ItemRow


def _picture(thing: Thing) -> str:
    return f"{'armament' if isinstance(thing, ArmamentRow) else 'item'}/{thing.id}"


class MeltingTab(PartyTab):
    def build_panel(self, panel: Panel) -> None:
        tr = self.screen.tr
        head, rest = panel.inner.cut_top(44, gap=6)
        purse, words = head.cut_right(170, gap=12)
        panel.add(Label(words, tr("ink.melt.about"), theme.Style(18), theme.MUTED, icon="icon/melt"))
        self._ink = panel.add(
            Label(purse, "", theme.HEADING, theme.GOLD, icon="icon/ink", tooltip=tr("ink.tip"))
        )
        foot, body = rest.cut_bottom(156, gap=8)
        self.menu = panel.add(
            Menu(body, on_choose=self._ask, on_select=self._describe, empty=tr("ink.melt.nothing"))
        )
        self._about = about = panel.add(Panel(foot, frame="well"))
        icon, rest = about.inner.inset(6, 2).cut_left(96, gap=14)
        self._icon = about.add(Icon(icon))
        name, rest = rest.cut_top(36, gap=2)
        description, rule = rest.rows(2)
        self._name = about.add(Label(name, "", theme.HEADING, theme.GOLD))
        self._description = about.add(Label(description, "", theme.Style(18), theme.MUTED))
        self._rule = about.add(Label(rule, "", theme.SMALL, icon="icon/theorem"))

    def refresh(self) -> None:
        super().refresh()
        tr, content, party = self.screen.tr, self.screen.content, self.screen.run.party
        self.menu.rows = [
            *(
                self._row(row, party.armaments[name])
                for name, row in content.armaments.items()
                if name in party.armaments
            ),
            *(
                self._row(row, party.items[name])
                for name, row in content.items.items()
                if name in party.items
            ),
        ]
        self._ink.text = tr("ink.held", ink=party.ink)
        self._describe(self.menu.value)

    def hints(self) -> list[Hint]:
        return [("confirm", self.screen.tr("ink.melt.yes"))] if self.menu.rows else []

    def _row(self, thing: Thing, count: int) -> Row:
        tr = self.screen.tr
        value = tr("ink.melt.value", value=melting_value(self.screen.game, thing.id))
        return Row(
            f"{tr.name(thing)}  ×{count}", thing, icon=_picture(thing), detail=value, detail_colour=theme.SKY
        )

    def _describe(self, thing: Thing | None) -> None:
        self._about.visible = thing is not None
        if thing is None:
            return
        tr = self.screen.tr
        rule = borne_rule(tr, self.screen.game, thing.id)
        self._icon.picture = _picture(thing)
        self._name.text, self._description.text = tr.name(thing), tr.description(thing)
        self._rule.text, self._rule.visible = [Span(f"{tr('borne.bears')}  ", theme.GOLD), rule], bool(rule)

    def _ask(self, thing: Thing) -> None:
        tr, game = self.screen.tr, self.screen.game
        lines = [tr("ink.melt.sure", thing=tr.name(thing), value=melting_value(game, thing.id))]
        if rule := borne_rule(tr, game, thing.id):
            lines.append(tr("ink.melt.theorem", rule=rule))
        self.screen.open(
            Confirm("\n".join(lines), partial(self._melt, thing), yes=tr("ink.melt.yes"), risky=True)
        )

    def _melt(self, thing: Thing) -> None:
        screen, before = self.screen, self.screen.run.party.ink
        if self.send(Melt(thing.id)) is not None:
            screen.sound.play("item")
            screen.toast(
                screen.tr(
                    "ink.melt.done", thing=screen.tr.name(thing), before=before, ink=screen.run.party.ink
                )
            )
