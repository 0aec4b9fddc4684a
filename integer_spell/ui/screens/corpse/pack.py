"""What a corpse wore and carried, to choose from."""

from collections.abc import Callable

from integer_spell.rules.dungeon.corpses import carried_by, takes_left, worn_by
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.commands import TakeArmament, TakeFromPack
from integer_spell.rules.state.graves import INK, Corpse
from integer_spell.rules.tables.rows import ItemRow
from integer_spell.ui.kit import PAGE, Label, Menu, Panel, Row, Widget, theme
from integer_spell.ui.screens.corpse.guard import guard_text
from integer_spell.ui.shared.comparison import Comparison, add_supply
from integer_spell.ui.shared.play_screen import PlayScreen

Take = TakeArmament | TakeFromPack


class CorpsePackScreen(PlayScreen):
    """`on_take` is given the command, and the name of what it takes. It closes when no more can be taken."""

    overlay = True

    def __init__(self, corpse: Corpse, on_take: Callable[[Take, str], object]) -> None:
        super().__init__()
        self.corpse, self._on_take = corpse, on_take

    def build(self) -> None:
        tr = self.tr
        panel = self.add(Panel(PAGE.inset(40, 14), tr("corpse.take.which", name=self.corpse.name)))
        foot, body = panel.inner.cut_bottom(44, gap=4)
        left, right = body.cut_left(430, gap=16)
        count, rows = left.cut_top(32, gap=4)
        self._left = panel.add(Label(count, "", theme.BODY, theme.ICE))
        self.menu = panel.add(Menu(rows, (), self._take, on_select=self._describe))
        self._comparison = panel.add(Comparison(right, self.game))
        self._about = panel.add(Widget(right))
        self._guard = panel.add(Label(foot, "", theme.SMALL, theme.BAD, icon="mark/nemesis"))
        self.show_keys(("confirm", tr("corpse.take.it")), "back")

    def refresh(self) -> None:
        tr, game, corpse = self.tr, self.game, self.corpse
        worn = [
            self._row(thing, TakeArmament(corpse.id, slot), tr("corpse.take.worn"))
            for slot, thing in worn_by(game, corpse).items()
        ]
        carried = [
            self._row(thing, TakeFromPack(corpse.id, thing), f"×{count}")
            for thing, count in carried_by(game, corpse).items()
        ]
        order = "armament", "icon", "item", "ingredient"
        carried.sort(key=lambda row: order.index(str(row.icon).partition("/")[0]))
        self.menu.rows = [*worn, *carried]
        self._left.text = tr("corpse.take.left", count=takes_left(game, corpse))
        self._guard.text = guard_text(tr, game, corpse)
        self._guard.visible = bool(self._guard.text)
        self._describe(self.menu.value)

    def _facts(self, thing: str) -> tuple[str, str, str]:
        """Its name, its picture and its description."""
        tr, content = self.tr, self.content
        if thing == INK:
            return tr("corpse.take.ink"), "icon/ink", tr("ink.tip")
        kind = (
            "item" if thing in content.items else "armament" if thing in content.armaments else "ingredient"
        )
        row = content.items.get(thing) or content.armaments.get(thing) or content.kitchen.ingredients[thing]
        return tr.name(row), f"{kind}/{thing}", tr.description(row)

    def _row(self, thing: str, take: Take, detail: str) -> Row:
        name, icon, _ = self._facts(thing)
        return Row(name, take, icon=icon, detail=detail)

    def _thing_of(self, take: Take) -> str:
        return take.thing if isinstance(take, TakeFromPack) else self.corpse.gear[take.slot]

    def _describe(self, take: Take) -> None:
        thing, party = self._thing_of(take), self.run.party
        self._about.clear()
        self._comparison.clear()
        if armament := self.content.armaments.get(thing):
            self._comparison.show_for_each(party.pair, armament)
        else:
            held = party.ink if thing == INK else (party.items | party.pantry).get(thing, 0)
            self._describe_supply(thing, held, self.content.items.get(thing))

    def _describe_supply(self, thing: str, held: int, item: ItemRow | None) -> None:
        name, picture, description = self._facts(thing)
        line = add_supply(self._about, picture, name, description, item).cut_top(60)[0]
        self._about.add(Label(line, self.tr("corpse.take.stack", held=held), theme.Style(18)))

    def _take(self, take: Take) -> None:
        self._on_take(take, self._facts(self._thing_of(take))[0])
        if can_take_from(self.game, self.corpse):
            self.refresh()
        else:
            self.close()


def has_belongings(context: Context, corpse: Corpse) -> bool:
    return bool(worn_by(context, corpse) or carried_by(context, corpse))


def can_take_from(context: Context, corpse: Corpse) -> bool:
    return bool(takes_left(context, corpse)) and has_belongings(context, corpse)
