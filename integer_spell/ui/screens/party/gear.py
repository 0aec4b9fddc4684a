"""Equipment: what each of the pair wears in six slots, and what could take its place."""

from integer_spell.rules.state.commands import Equip, Unequip
from integer_spell.rules.state.units import Hero
from integer_spell.rules.vocabulary import GEAR_SLOTS, GearSlot, Role
from integer_spell.ui.input.actions import Hint
from integer_spell.ui.kit import Button, InputAction, Label, Menu, Panel, Row, theme
from integer_spell.ui.screens.party.base import PartyTab
from integer_spell.ui.shared.comparison import Comparison

_ROW_HEIGHT = 42


class GearTab(PartyTab):
    """Both heroes' slots are on show. Choosing one swaps the other's column for the pack."""

    def build_panel(self, panel: Panel) -> None:
        party = self.screen.run.party
        top, foot = panel.inner.cut_top(40 + 6 * _ROW_HEIGHT, gap=14)
        self._columns = top.columns(2, gap=14)
        self._worn: dict[Role, Menu] = {}
        self._titles: dict[Role, Label] = {}
        for hero, column in zip(party.pair, self._columns, strict=False):
            title, body = column.cut_top(36, gap=4)
            self._titles[hero.role] = panel.add(Label(title, hero.name, theme.HEADING, theme.GOLD))
            self._worn[hero.role] = panel.add(
                Menu(body, on_choose=self._open_pack, on_select=self._compare, row_height=_ROW_HEIGHT)
            )
        self._pack_title = panel.add(Label(top, "", theme.HEADING, theme.SKY))
        self.pack = panel.add(Menu(top, on_select=self._compare, row_height=_ROW_HEIGHT))
        self.comparison = panel.add(Comparison(foot, self.screen.game))
        place = foot.cut_left(240)[0].cut_bottom(44)[0]
        self._equip_button = panel.add(Button(place, "", self._equip, icon="icon/check", focusable=False))
        self.role: Role = "master"
        self._show_pack(False)

    @property
    def hero(self) -> Hero:
        return self.screen.run.party.hero(self.role) or self.screen.run.party.master

    @property
    def slot(self) -> GearSlot:
        return GEAR_SLOTS[self._worn[self.role].index]

    def refresh(self) -> None:
        super().refresh()
        for hero in self.screen.run.party.pair:
            self._worn[hero.role].rows = [self._worn_row(hero, slot) for slot in GEAR_SLOTS]
        self._compare()

    def on_focus(self) -> None:
        for role, menu in self._worn.items():
            if menu.focused:
                if role != self.role:
                    menu.index = self._worn[self.role].index
                self.role = role
                self._show_pack(False)
        self._compare()

    def hints(self) -> list[Hint]:
        tr = self.screen.tr
        return [
            ("confirm", tr("party.equip" if self.pack.focused else "party.change")),
            ("remove", tr("party.take_off")),
        ]

    def on_action(self, action: InputAction) -> bool:
        if action == "confirm" and self.pack.focused:
            self._equip()
        elif action == "back" and self.pack.focused:
            self.screen.focus(self._worn[self.role])
        elif action == "remove":
            self._wear(None)
        else:
            return False
        return True

    def _spare(self, slot: GearSlot) -> dict[str, int]:
        carried, rows = self.screen.run.party.armaments, self.screen.content.armaments
        return {row.id: carried[row.id] for row in rows.values() if row.slot == slot and row.id in carried}

    def _worn_row(self, hero: Hero, slot: GearSlot) -> Row:
        tr, spare = self.screen.tr, sum(self._spare(slot).values())
        detail = tr("party.spare", count=spare) if spare else ""
        if (worn := hero.gear.get(slot)) is None:
            name, icon, colour = tr(f"slot.{slot}"), f"slot/{slot}", theme.DISABLED
        else:
            name, icon, colour = tr.name(self.screen.content.armaments[worn]), f"armament/{worn}", theme.TEXT
        return Row(name, slot, icon=icon, colour=colour, detail=detail, detail_colour=theme.SKY)

    def _show_pack(self, shown: bool) -> None:
        self._pack_title.box, self.pack.box = self._columns[self.role == "master"].cut_top(36, gap=4)
        self.pack.visible = self._pack_title.visible = self._equip_button.visible = shown
        for role, menu in self._worn.items():
            menu.visible = self._titles[role].visible = role == self.role or not shown

    def _open_pack(self, slot: GearSlot) -> None:
        tr, armaments = self.screen.tr, self.screen.content.armaments
        rows = [
            Row(tr.name(armaments[spare]), spare, icon=f"armament/{spare}", detail=f"×{count}")
            for spare, count in self._spare(slot).items()
        ]
        if slot in self.hero.gear:
            rows.append(Row(tr("party.take_off"), None, icon=f"slot/{slot}", colour=theme.MUTED))
        if not rows:
            self.screen.refuse(tr("party.nothing_fits"))
            return
        self._show_pack(True)
        self._pack_title.text = tr("party.pack", slot=tr(f"slot.{slot}"))
        self.pack.rows, self.pack.index = rows, 0
        self.screen.focus(self.pack)

    def _compare(self, _: object = None) -> None:
        armament = self.pack.value if self.pack.visible else self.hero.gear.get(self.slot)
        self.comparison.show(self.hero, self.slot, armament)
        self._equip_button.text = self.screen.tr("party.equip" if armament else "party.take_off")

    def _equip(self) -> None:
        self._wear(self.pack.value)

    def _wear(self, armament: str | None) -> None:
        if self.send(Equip(self.role, armament) if armament else Unequip(self.role, self.slot)) is not None:
            self.screen.sound.play("equip")
            self.screen.focus(self._worn[self.role])
