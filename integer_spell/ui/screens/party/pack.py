"""The pack: a grid of all that is worn and carried, beside the page of what the cursor is on."""

from collections.abc import Iterator
from functools import partial

from integer_spell.rules.engine.ink import melting_value
from integer_spell.rules.state.commands import Equip, Unequip
from integer_spell.rules.state.units import Hero
from integer_spell.rules.tables.rows import ArmamentRow, ItemRow
from integer_spell.rules.vocabulary import GEAR_SLOTS
from integer_spell.ui.input.actions import Hint
from integer_spell.ui.kit import Button, InputAction, Label, Panel, Widget, theme
from integer_spell.ui.screens.party.base import PartyTab
from integer_spell.ui.screens.party.grid import GRID_WIDTH, Holding, PackGrid
from integer_spell.ui.screens.party.using import offer_melting, offer_use
from integer_spell.ui.shared.comparison import Comparison, add_supply
from integer_spell.ui.shared.fitting import best_fitting, spare_armaments
from integer_spell.ui.shared.tabbed_screen import TabbedScreen

_ON_BUTTONS: tuple[InputAction, ...] = ("confirm", "remove")


class PackTab(PartyTab):
    def __init__(self, screen: TabbedScreen, thing: str = "") -> None:
        super().__init__(screen)
        self._start_on = thing
        self._index: int | None = None

    def build_panel(self, panel: Panel) -> None:
        tr, party = self.screen.tr, self.screen.run.party
        left, right = panel.inner.cut_left(GRID_WIDTH, gap=6)
        self.grid = panel.add(
            PackGrid(left, [hero.name for hero in party.pair], self._describe, self._choose)
        )
        purse, title = self.grid.heading.cut_right(150)
        panel.add(Label(title, tr("pack.title"), theme.Style(18), theme.GOLD))
        self._ink = panel.add(
            Label(purse, "", theme.Style(18), theme.ICE, icon="icon/ink", tooltip=tr("ink.tip"))
        )
        self._ink.visible = bool(self.screen.game.tuning.melt_ink)
        foot, page = right.cut_bottom(40, gap=6)
        self.comparison = panel.add(Comparison(page, self.screen.game))
        self._page = panel.add(Widget(page))
        self._buttons = {
            action: panel.add(
                Button(box, "", partial(self._press, action), focusable=False, style=theme.Style(18))
            )
            for action, box in zip(_ON_BUTTONS, foot.columns(2, gap=8), strict=True)
        }

    def refresh(self) -> None:
        super().refresh()
        self._ink.text = self.screen.tr("ink.held", ink=self.screen.run.party.ink)
        self.grid.cells = cells = [*self._worn(), *self._carried()]
        if self._index is None:
            carried = [place for place, cell in enumerate(cells) if not cell.wearer]
            self._index = min(carried, key=lambda place: cells[place].thing != self._start_on, default=0)
        self.grid.put_cursor(self._index)
        self._describe()

    def hints(self) -> list[Hint]:
        hints: list[Hint] = list(self._offers().items())
        return [("confirm", self.screen.tr("party.equip"))] if not self.grid.focused else hints

    def on_action(self, action: InputAction) -> bool:
        cell = self.grid.cell
        if action == "back" and not self.grid.focused:
            self.screen.focus(self.grid)
        elif action == "wear" and (row := self._spare):
            self._wear(row, best_fitting(self.screen.tr, self.screen.game, row).hero)
        elif action != "remove" or action not in self._offers():
            return False
        elif cell.wearer and cell.slot:
            self._change(Unequip(cell.wearer.role, cell.slot))
        else:
            self.screen.focus(self.grid)
            offer_melting(self, cell.thing, cell.name)
        return True

    def _worn(self) -> Iterator[Holding]:
        tr, armaments = self.screen.tr, self.screen.content.armaments
        for hero in self.screen.run.party.pair:
            for slot in GEAR_SLOTS:
                if worn := hero.gear.get(slot):
                    yield Holding(worn, f"armament/{worn}", tr.name(armaments[worn]), wearer=hero, slot=slot)
                else:
                    yield Holding("", f"slot/{slot}", tr(f"slot.{slot}"), wearer=hero, slot=slot)

    def _carried(self) -> Iterator[Holding]:
        tr, game, party = self.screen.tr, self.screen.game, self.screen.run.party
        for row in sorted(spare_armaments(game), key=lambda row: GEAR_SLOTS.index(row.slot)):
            verdict = best_fitting(tr, game, row).verdict
            yield Holding(
                row.id, f"armament/{row.id}", tr.name(row), party.armaments[row.id], verdict, slot=row.slot
            )
        for kind, rows, counts in (
            ("item", game.content.items, party.items),
            ("ingredient", game.content.kitchen.ingredients, party.pantry),
        ):
            for name in filter(counts.__contains__, rows):
                yield Holding(name, f"{kind}/{name}", tr.name(rows[name]), counts[name])

    @property
    def _spare(self) -> ArmamentRow | None:
        """The armament under the cursor, unless it is worn."""
        cell = self.grid.cell
        return self.screen.content.armaments[cell.thing] if cell.verdict else None

    @property
    def _item(self) -> ItemRow | None:
        cell = self.grid.cell
        return self.screen.content.items[cell.thing] if cell.picture.startswith("item/") else None

    def _offers(self) -> dict[InputAction, str]:
        """What can be done with the cell under the cursor."""
        tr, cell, offers = self.screen.tr, self.grid.cell, dict[InputAction, str]()
        if cell.wearer:
            offers["confirm"] = tr("party.change")
            if cell.thing:
                offers["remove"] = tr("party.take_off")
            return offers
        if row := self._spare:
            wearer = best_fitting(tr, self.screen.game, row).hero
            offers = {
                "confirm": tr("pack.choose_wearer"),
                "wear": tr("pack.wear", role=tr(f"party.{wearer.role}")),
            }
        elif self._item:
            offers["confirm"] = tr("party.use")
        if offers and (value := melting_value(self.screen.game, cell.thing)):
            offers["remove"] = tr("pack.melt", value=value)
        return offers

    def _describe(self) -> None:
        screen, cell, offers = self.screen, self.grid.cell, self._offers()
        self._index = self.grid.index
        self.comparison.clear()
        self._page.clear()
        if row := self._spare:
            self.comparison.show_for_each(screen.run.party.pair, row, partial(self._wear, row))
        elif cell.wearer and cell.thing:
            self.comparison.show_worn(cell.wearer, screen.content.armaments[cell.thing])
        else:
            add_supply(self._page, cell.picture, cell.name, self._about(cell), self._item)
        for action, button in self._buttons.items():
            # An armament has a button for each wearer instead.
            button.visible = action in offers and not (action == "confirm" and row)
            button.text = offers.get(action, "")
        screen.show_hints()

    def _about(self, cell: Holding) -> str:
        tr = self.screen.tr
        if cell.wearer:
            return tr("party.bare")
        if self._item:
            return tr.description(self._item)
        return (
            f"{tr.description(self.screen.content.kitchen.ingredients[cell.thing])}\n{tr('party.pantry_tip')}"
        )

    def _press(self, action: InputAction) -> None:
        self.screen.focus(self.grid)
        self.screen.act(action)

    def _choose(self) -> None:
        screen, cell = self.screen, self.grid.cell
        if row := self._spare:
            self._focus_wearer(best_fitting(screen.tr, screen.game, row).hero)
        elif self._item:
            offer_use(self, self._item)
        elif cell.wearer:
            fitting = (
                at for at, each in enumerate(self.grid.cells) if each.verdict and each.slot == cell.slot
            )
            if (place := next(fitting, None)) is None:
                screen.refuse(screen.tr("party.nothing_fits"))
                return
            self.grid.put_cursor(place)
            self._describe()
            self._focus_wearer(cell.wearer)

    def _focus_wearer(self, hero: Hero) -> None:
        self.screen.sound.play("confirm")
        self.screen.focus(self.comparison.buttons[hero.id])

    def _wear(self, row: ArmamentRow, hero: Hero) -> None:
        """The cursor follows it, so that a key pressed twice does not put on the next thing too."""
        self._index = self.screen.run.party.pair.index(hero) * len(GEAR_SLOTS) + GEAR_SLOTS.index(row.slot)
        self._change(Equip(hero.role, row.id))

    def _change(self, command: Equip | Unequip) -> None:
        self.screen.focus(self.grid)
        if self.send(command) is not None:
            self.screen.sound.play("equip")
