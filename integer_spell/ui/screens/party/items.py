"""The items and the pantry."""

from functools import partial

from integer_spell.rules.engine.aftereffects import is_harmful
from integer_spell.rules.engine.targets import item_targets
from integer_spell.rules.state.commands import UseItem
from integer_spell.rules.state.events.magic import HpChanged, MpChanged
from integer_spell.rules.state.spellbook import Page
from integer_spell.rules.state.units import Hero
from integer_spell.rules.tables.rows import ItemRow
from integer_spell.ui.input.actions import Hint
from integer_spell.ui.kit import (
    Box,
    Button,
    Confirm,
    Icon,
    InputAction,
    Label,
    Menu,
    Painter,
    Panel,
    Pick,
    Row,
    theme,
)
from integer_spell.ui.screens.party.base import PartyTab
from integer_spell.ui.shared.effect_chips import EffectChips
from integer_spell.ui.shared.portraits import portrait_of
from integer_spell.ui.shared.words import item_amounts_text, signed


class _PantryList(Menu):
    """A list with nothing to choose, so it has no cursor until it is being scrolled."""

    def _paint_row(self, painter: Painter, row: Row, box: Box, current: bool) -> None:
        super()._paint_row(painter, row, box, current and self.focused)


class ItemsTab(PartyTab):
    def build_panel(self, panel: Panel) -> None:
        tr = self.screen.tr
        foot, top = panel.inner.cut_bottom(168, gap=10)
        right, left = top.cut_right(290, gap=20)
        title, body = left.cut_top(36, gap=4)
        panel.add(Label(title, tr("party.tab.items"), theme.HEADING, theme.GOLD))
        self.menu = panel.add(Menu(body, on_select=self._describe, empty=tr("party.no_items")))
        title, body = right.cut_top(36, gap=4)
        panel.add(Label(title, tr("party.pantry"), theme.HEADING, theme.GOLD, tooltip=tr("party.pantry_tip")))
        self.pantry = panel.add(_PantryList(body, empty=tr("party.no_food")))
        self._about = about = panel.add(Panel(foot, frame="well"))
        icon, rest = about.inner.inset(6).cut_left(96, gap=14)
        self._icon = about.add(Icon(icon))
        line, rest = rest.cut_top(42, gap=2)
        button, name = line.cut_right(150, gap=10)
        self._name = about.add(Label(name, "", theme.HEADING, theme.GOLD))
        about.add(Button(button, tr("party.use"), self._choose, focusable=False))
        line, rest = rest.cut_top(52, gap=6)
        self._description = about.add(Label(line, "", theme.Style(18), theme.MUTED))
        amounts, chips = rest.cut_right(230, gap=8)
        self._amounts = about.add(Label(amounts, "", theme.SMALL, align="right"))
        self._chips = about.add(EffectChips(chips))

    def refresh(self) -> None:
        super().refresh()
        tr, content, party = self.screen.tr, self.screen.content, self.screen.run.party
        self.menu.rows = [
            Row(tr.name(row), row.id, icon=f"item/{row.id}", detail=f"×{party.items[row.id]}")
            for row in content.items.values()
            if row.id in party.items
        ]
        self.pantry.rows = [
            Row(tr.name(row), row.id, icon=f"ingredient/{row.id}", detail=f"×{party.pantry[row.id]}")
            for row in content.kitchen.ingredients.values()
            if row.id in party.pantry
        ]
        self.pantry.focusable = self.pantry.max_scroll > 0
        self._describe(self.menu.value)

    def hints(self) -> list[Hint]:
        return [("confirm", self.screen.tr("party.use"))] if self.menu.rows and self.menu.focused else []

    def on_action(self, action: InputAction) -> bool:
        if action == "confirm" and self.menu.rows and self.menu.focused:
            self._choose()
            return True
        return False

    def _describe(self, item: str | None) -> None:
        self._about.visible = item is not None
        if item is None:
            return
        tr, row = self.screen.tr, self.screen.content.items[item]
        self._icon.picture = f"item/{item}"
        self._name.text, self._description.text = tr.name(row), tr.description(row)
        effects = (*row.elements, *row.traits)
        self._chips.page = Page(effects=effects) if effects else None
        self._amounts.text = item_amounts_text(tr, row)

    def _choose(self) -> None:
        tr, row = self.screen.tr, self.screen.content.items[self.menu.value]
        if is_harmful(self.screen.game, row.traits) or row.dot:
            warning = tr("party.harmful", item=tr.name(row))
            self.screen.open(
                Confirm(warning, partial(self._ask_whom, row), yes=tr("party.use_anyway"), risky=True)
            )
        else:
            self._ask_whom(row)

    def _ask_whom(self, row: ItemRow) -> None:
        screen, tr = self.screen, self.screen.tr
        allowed = item_targets(screen.game, screen.game.standing("party")[0], row.id)
        rows = [self._hero_row(hero, hero in allowed) for hero in screen.run.party.heroes]
        pick = Pick(tr("party.on_whom", item=tr.name(row)), rows, partial(self._use, row), width=600)
        screen.open(pick)
        neediest = min(allowed, key=lambda u: u.hp / u.max_hp if "heal" in row.traits else u.mp / u.max_mp)
        pick.menu.select(neediest.id)

    def _hero_row(self, hero: Hero, allowed: bool) -> Row:
        tr, portrait = self.screen.tr, portrait_of(self.screen.run.party, hero)
        vitals = tr("party.vitals", hp=signed(hero.hp), max_hp=hero.max_hp, mp=hero.mp, max_mp=hero.max_mp)
        why_not = "" if allowed else tr("refusal.target_down")
        return Row(hero.name, hero.id, icon=portrait, note=vitals, enabled=allowed, tooltip=why_not)

    def _use(self, row: ItemRow, target: int) -> None:
        screen, tr = self.screen, self.screen.tr
        if (events := self.send(UseItem(row.id, target))) is None:
            return
        screen.sound.play("item")
        gauges = {HpChanged: tr("party.stat.max_hp"), MpChanged: tr("party.stat.max_mp")}
        changes = [
            f"{gauges[type(event)]} {event.change:+}"
            for event in events
            if isinstance(event, HpChanged | MpChanged) and event.unit == target
        ]
        name = next(hero.name for hero in screen.run.party.heroes if hero.id == target)
        used = tr("party.used", item=tr.name(row), name=name)
        screen.toast("  ".join([used, *(change.replace("-", "−") for change in changes)]))
