"""An armament's page, and what wearing it would change."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from integer_spell.content.wording import signed
from integer_spell.rules.game import Game
from integer_spell.rules.state.spellbook import Page
from integer_spell.rules.state.units import Hero
from integer_spell.rules.tables.rows import ArmamentRow, ItemRow
from integer_spell.ui.base.text.spans import Text
from integer_spell.ui.kit import Box, Button, Icon, Label, Panel, Span, Widget, sigil, theme
from integer_spell.ui.shared.borne import borne_rule
from integer_spell.ui.shared.effect_chips import EffectChips
from integer_spell.ui.shared.fitting import MARKS, Fitting, fitting_on
from integer_spell.ui.shared.knowledge import page_for
from integer_spell.ui.shared.words import item_amounts_text

_LINE, _LOWEST_LINE, _HEADING = 26, 20, 52
# A box narrower than this has the heroes one above the other.
_WIDE = 600
_PAGE_HEIGHT = 196


class Comparison(Widget):
    def __init__(self, box: Box, game: Game) -> None:
        super().__init__(box)
        self._game = game
        self.buttons: dict[int, Button] = {}

    def show_worn(self, hero: Hero, row: ArmamentRow) -> None:
        """Its page, above what it gives its wearer."""
        bare = hero.snapshot()
        del bare.gear[row.slot]
        fitting = fitting_on(self.host.tr, self._game, bare, row)
        room = self._start(row)
        well = self.add(Panel(room.cut_top(_height_of(fitting))[0], frame="well"))
        heading = self._list_changes(well, fitting)
        well.add(Label(heading, self.host.tr("party.gives"), theme.SMALL, theme.MUTED))

    def show_for_each(
        self, heroes: Sequence[Hero], row: ArmamentRow, on_wear: Callable[[Hero], object] | None = None
    ) -> None:
        """Its page, above what wearing it would change for each of them."""
        tr, room = self.host.tr, self._start(row)
        fittings = [fitting_on(tr, self._game, hero, row) for hero in heroes]
        share = min(1, (room.height - 6) / sum(map(_height_of, fittings)))
        for fitting, column in zip(fittings, room.columns(2, gap=8), strict=False):
            place, room = room.cut_top(_height_of(fitting) * share // 1, gap=6)
            well = self.add(Panel(column if self.box.width >= _WIDE else place, frame="well"))
            heading = self._list_changes(well, fitting)
            if on_wear:
                corner, heading = heading.cut_right(104, gap=8)
                button = Button(
                    corner, tr("party.equip"), partial(on_wear, fitting.hero), style=theme.Style(18)
                )
                self.buttons[fitting.hero.id] = well.add(button)
            mark, colour = MARKS[fitting.verdict]
            verdict, name = heading.cut_right(116, gap=4)
            who = fitting.hero.name if on_wear else tr("corpse.take.on", name=fitting.hero.name)
            well.add(Label(name, who, theme.Style(18), theme.GOLD))
            words = f"{mark} {tr(f'pack.verdict.{fitting.verdict}')}"
            well.add(Label(verdict, words, theme.SMALL, colour, align="right"))

    def _start(self, row: ArmamentRow) -> Box:
        """Describes it, and returns the box that is left beneath."""
        self.clear()
        self.buttons = {}
        tr, rule = self.host.tr, borne_rule(self.host.tr, self._game, row.id)
        page, below = self.box.cut_top(_PAGE_HEIGHT, gap=6)
        rest = add_heading(self, page, f"armament/{row.id}", tr.name(row), tr.description(row))
        # There is not room for its description as well as an inscription and a theorem.
        if row.inscription is None or not rule:
            line, rest = rest.cut_top(46, gap=2)
            about: Text = [Span(f"{tr(f'slot.{row.slot}')}  ", theme.SKY), tr.description(row)]
            self.add(Label(line, about, theme.Style(17), theme.MUTED, valign="top"))
        if row.inscription is not None:
            line, rest = rest.cut_top(32, gap=2)
            text = tr("party.inscription", integer=signed(row.inscription), power=row.power)
            tip = tr("party.inscription_tip")
            self.add(Label(line, text, theme.Style(18), icon=sigil(row.inscription), tooltip=tip))
            line, rest = rest.cut_top(30 if rule else 64, gap=2)
            self.add(EffectChips(line, page_for(self.host.session, row.inscription)))
        if rule:
            words: Text = [Span(f"{tr('borne.bears')}  ", theme.GOLD), rule]
            self.add(Label(rest, words, theme.SMALL, icon="icon/theorem", tooltip=tr("borne.tip")))
        return below

    def _list_changes(self, well: Panel, fitting: Fitting) -> Box:
        """Returns the room for its heading. A list that is too long has two columns, and icons for names."""
        tr, changes, worn = self.host.tr, list(fitting.changes), fitting.worn
        heading, room = well.box.inset(10, 6).cut_top(_HEADING - 16, gap=2)
        if not changes:
            well.add(Label(room.cut_top(_LINE)[0], tr("party.no_change"), theme.SMALL))
            return heading
        lost = borne_rule(tr, self._game, worn.id) if worn and changes[-1].is_theorem else ""
        columns = 1 if room.height >= len(changes) * _LOWEST_LINE else 2
        count = ceil((len(changes) - bool(lost)) / columns) + bool(lost)
        rows = room.cut_top(min(room.height, count * _LINE))[0].rows(count)
        if worn and lost:
            warning = f"▼ {tr('borne.displaces', armaments=tr.name(worn))}"
            well.add(
                Label(rows.pop(), warning, theme.SMALL, theme.BAD, icon=changes.pop().icon, tooltip=lost)
            )
        places = (place for row in rows for place in row.columns(columns, gap=24))
        for place, change in zip(places, changes, strict=False):
            mark, colour = MARKS[change.verdict]
            values, caption = place.cut_right(min(190, place.width - 30))
            icon, name = caption.cut_left(24, gap=6)
            well.add(Icon(icon, change.icon, scale=2, tooltip=change.name * (columns > 1)))
            well.add(Label(name, change.name * (columns == 1), theme.SMALL))
            words: Text = [f"{change.before} → ", Span(f"{change.after} {mark}", colour)]
            well.add(Label(values, words, theme.SMALL, align="right"))
        return heading


def _height_of(fitting: Fitting) -> int:
    return _HEADING + _LINE * max(1, len(fitting.changes))


def add_heading(page: Widget, box: Box, picture: str, name: str, tooltip: str = "") -> Box:
    """A thing's picture and name at the top of the box. Returns the rest."""
    head, rest = box.cut_top(48, gap=4)
    icon, title = head.cut_left(48, gap=10)
    page.add(Icon(icon, picture))
    page.add(Label(title, name, theme.HEADING, theme.GOLD, tooltip=tooltip))
    return rest


def add_supply(page: Widget, picture: str, name: str, description: str, item: ItemRow | None) -> Box:
    """The page of anything but an armament. Returns the box that is left beneath."""
    line, rest = add_heading(page, page.box, picture, name).cut_top(84, gap=4)
    page.add(Label(line, description, theme.Style(18), theme.MUTED, valign="top"))
    if item:
        line, rest = rest.cut_top(34, gap=4)
        page.add(Label(line, item_amounts_text(page.host.tr, item)))
        if effects := (*item.elements, *item.traits):
            line, rest = rest.cut_top(34, gap=4)
            page.add(EffectChips(line, Page(effects=effects)))
    return rest
