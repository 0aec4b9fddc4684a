"""An armament's page, and what wearing it would change."""

from collections.abc import Sequence
from fractions import Fraction

from integer_spell.rules.engine.heroes import stats_with
from integer_spell.rules.engine.sizing import resistance
from integer_spell.rules.game import Game
from integer_spell.rules.state.units import Hero
from integer_spell.rules.tables.rows import ArmamentRow
from integer_spell.rules.vocabulary import ELEMENTS, GearSlot
from integer_spell.ui.kit import Box, Icon, Label, Panel, Span, Widget, sigil, theme
from integer_spell.ui.shared.borne import borne_rule
from integer_spell.ui.shared.effect_chips import EffectChips
from integer_spell.ui.shared.knowledge import page_for
from integer_spell.ui.shared.words import effect_name, signed, signed_percent

_STAT_ICONS = {"max_hp": "icon/hp", "max_mp": "icon/mp", "ability": "icon/ability", "reach": "icon/struggle"}
_LINES = 7
_RULE_HEIGHT, _CHANGES_HEIGHT = 52, 250


class Comparison(Widget):
    def __init__(self, box: Box, game: Game) -> None:
        super().__init__(box)
        self._game = game

    def show(self, hero: Hero, slot: GearSlot, armament: str | None) -> None:
        """Compare an armament with what is worn. If it is the one worn, compare it with wearing nothing."""
        self.clear()
        tr, armaments = self.host.tr, self._game.content.armaments
        changes, about = self.box.cut_right(310, gap=14)
        before, after = hero.snapshot(), hero.snapshot()
        worn = armament == hero.gear.get(slot)
        (before if worn else after).gear.pop(slot, None)
        rule, old_rule = (borne_rule(tr, self._game, each) for each in (armament, hero.gear.get(slot)))
        lost = "" if old_rule == rule else old_rule
        if armament:
            after.gear[slot] = armament
            about = self._describe(about, armaments[armament], rule, is_crowded=bool(rule or lost))
        else:
            line, about = about.cut_top(64, gap=4)
            text = tr("party.bare" if worn else "party.take_off_about")
            self.add(Label(line, text, colour=theme.MUTED, valign="top"))
        if lost:
            self._add_rule(about, Span(f"▼ {tr('borne.loses')}  ", theme.BAD), lost)
        if armament or not worn:
            _, lines = self._add_well(changes, tr("party.gives" if worn else "party.would_change"))
            self._compare(lines, before, after, slot)

    def show_for_each(self, heroes: Sequence[Hero], row: ArmamentRow) -> None:
        """Its page, above what wearing it would change for each of them."""
        self.clear()
        tr = self.host.tr
        foot, about = self.box.cut_bottom(_CHANGES_HEIGHT, gap=6)
        rule = borne_rule(tr, self._game, row.id)
        self._describe(about, row, rule, is_crowded=bool(rule))
        for hero, place in zip(heroes, foot.columns(2, gap=8), strict=False):
            after = hero.snapshot()
            after.gear[row.slot] = row.id
            well, lines = self._add_well(place, tr("corpse.take.on", name=hero.name))
            if (lost := borne_rule(tr, self._game, hero.gear.get(row.slot))) and lost != rule:
                line, lines = lines.cut_bottom(24)
                worn = tr.name(self._game.content.armaments[hero.gear[row.slot]])
                warning = f"▼ {tr('borne.displaces', armaments=worn)}"
                well.add(Label(line, warning, theme.SMALL, theme.BAD, tooltip=lost))
            self._compare(lines, hero, after, row.slot)

    def _describe(self, box: Box, row: ArmamentRow, rule: str, is_crowded: bool) -> Box:
        """Returns the box that is left beneath."""
        tr = self.host.tr
        head, rest = box.cut_top(48, gap=4)
        icon, name = head.cut_left(48, gap=10)
        self.add(Icon(icon, f"armament/{row.id}"))
        self.add(Label(name, tr.name(row), theme.HEADING, theme.GOLD, tooltip=tr.description(row)))
        # There is not room for its description as well as an inscription and theorems.
        if row.inscription is None or not is_crowded:
            line, rest = rest.cut_top(50, gap=4)
            self.add(Label(line, tr.description(row), theme.Style(18), theme.MUTED, valign="top"))
        if row.inscription is not None:
            line, rest = rest.cut_top(34, gap=4)
            text = tr("party.inscription", integer=signed(row.inscription), power=row.power)
            self.add(Label(line, text, icon=sigil(row.inscription), tooltip=tr("party.inscription_tip")))
            line, rest = rest.cut_top(30 if is_crowded else 64, gap=2)
            self.add(EffectChips(line, page_for(self.host.session, row.inscription)))
        return self._add_rule(rest, Span(f"{tr('borne.bears')}  ", theme.GOLD), rule) if rule else rest

    def _add_well(self, box: Box, heading: str) -> tuple[Panel, Box]:
        """Returns it, and the room beneath its heading."""
        well = self.add(Panel(box, frame="well"))
        title, lines = well.inner.cut_top(26, gap=2)
        well.add(Label(title, heading, theme.SMALL, theme.MUTED))
        return well, lines

    def _add_rule(self, box: Box, caption: Span, rule: str) -> Box:
        line, rest = box.cut_top(_RULE_HEIGHT)
        tip = self.host.tr("borne.tip")
        self.add(Label(line, [caption, rule], theme.SMALL, icon="icon/theorem", tooltip=tip))
        return rest

    def _compare(self, box: Box, before: Hero, after: Hero, slot: GearSlot) -> None:
        tr, game = self.host.tr, self._game
        old, new = (stats_with(game, hero, hero.gear) for hero in (before, after))
        lines: list[tuple[str, str, int | Fraction, int | Fraction]] = [
            (icon, tr(f"party.stat.{stat}"), getattr(old, stat), getattr(new, stat))
            for stat, icon in _STAT_ICONS.items()
        ]
        for element in ELEMENTS:
            name = tr("party.resistance", element=effect_name(tr, game.content, element))
            lines.append(
                (
                    f"effect/{element}",
                    name,
                    resistance(game, before, element),
                    resistance(game, after, element),
                )
            )
        changed = [line for line in lines if line[2] != line[3]]
        places = box.rows(max(_LINES, len(changed) + 1))
        for place, (icon, name, was, becomes) in zip(places, changed, strict=False):
            first, second = (signed_percent(v) if isinstance(v, Fraction) else str(v) for v in (was, becomes))
            mark, colour = ("▲", theme.GOOD) if becomes > was else ("▼", theme.BAD)
            self._line(place, icon, name, [f"{first} → ", Span(f"{second} {mark}", colour)])
        lost, gained = (self._inscription(hero, slot) for hero in (before, after))
        if lost != gained:
            self._line(
                places[len(changed)],
                "icon/spell",
                tr("party.inscribed"),
                [f"{lost} → ", Span(gained, theme.GOLD)],
            )
        elif not changed:
            self.add(Label(places[0], tr("party.no_change"), theme.SMALL))

    def _inscription(self, hero: Hero, slot: GearSlot) -> str:
        integer = self._game.content.armaments[hero.gear[slot]].inscription if slot in hero.gear else None
        return self.host.tr("party.none") if integer is None else signed(integer)

    def _line(self, box: Box, icon: str, name: str, change: list[str | Span]) -> None:
        values, caption = box.cut_right(140)
        self.add(Label(caption, name, theme.SMALL, icon=icon))
        self.add(Label(values, change, theme.SMALL, align="right"))
