"""The stage: the backdrop, both sides in their ranks, and what is written on each unit."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

import arcade

from integer_spell.arithmetic.conditions import Requirement
from integer_spell.content.locale import Translator
from integer_spell.content.wording import requirement_text
from integer_spell.rules.battle.phases import phase_count
from integer_spell.rules.engine.natures import game_of
from integer_spell.rules.engine.powers import statuses_of
from integer_spell.rules.state.units import Held, Monster, Unit
from integer_spell.rules.tables.powers import PowerRow
from integer_spell.ui.base.pictures import scenery_key, texture_of
from integer_spell.ui.effects.layer import Point
from integer_spell.ui.kit import Bar, Box, Hotspot, Icon, Painter, Tip, Widget, picture, theme
from integer_spell.ui.screens.battle import layout
from integer_spell.ui.screens.battle.badge import Plan, paint_badge, plan_of
from integer_spell.ui.screens.battle.boss_games import reach_behind
from integer_spell.ui.screens.battle.figure import BattleFigure
from integer_spell.ui.screens.battle.game_words import game_look
from integer_spell.ui.screens.battle.roster import Roster
from integer_spell.ui.screens.battle.statuses import StatusIcons, clearest_places
from integer_spell.ui.shared.ideas import has_met, holds_rank_theorem
from integer_spell.ui.shared.nemesis import holding_text, nemesis_of, prize_of
from integer_spell.ui.shared.theorems.words import theorem_icon

_CAPTION = theme.Style(15, outlined=True)
# The backdrop shares its palette with the combatants, who stand out only if it is in shade.
# The curve spares the highlights, so that lamps and lava still glow.
_SHADE = [round(value * (0.72 + 0.28 * (value / 255) ** 3)) for value in range(256)]
_NAME, _FIGURES = theme.Style(15), theme.Style(17)
_PLATE, _BOSS_PLATE = 124, 200
_CURSOR, _TITLE_HEIGHT = 30, 26
# A crowd is drawn smaller, so that none hides another or stands behind the board.
_CROWD_SCALE = 2


@lru_cache(maxsize=1)
def _backdrop(whole: arcade.Texture) -> arcade.Texture:
    """Only the part above the panels: a software renderer pays for every pixel, seen or not."""
    image = whole.image
    shown = image.crop((0, 0, image.width, int(layout.STAGE.height) // theme.PIXEL))
    return texture_of(shown.point([*_SHADE * 3, *range(256)]), f"stage/{whole.image_data.hash}")


class RankLines(Widget):
    def __init__(self) -> None:
        super().__init__()
        self.spans: list[layout.RankSpan] = []

    def paint(self, painter: Painter) -> None:
        for span in self.spans:
            text = self.host.tr(f"battle.rank.{span.rank}")
            box = Box(span.left + 6, layout.RANK_LINE - 10, span.right - span.left - 12, 20)
            arm = (box.width - painter.font(_CAPTION).width(text)) / 2 - 6
            for x, tick in ((box.x, box.x), (box.right - arm, box.right - 2)) if arm > 0 else ():
                painter.fill(Box(x, layout.RANK_LINE, arm, 2), theme.MUTED)
                painter.fill(Box(tick, layout.RANK_LINE - 5, 2, 5), theme.MUTED)
            painter.text(text, box.inset(-6, 0), _CAPTION, theme.PARCHMENT, align="centre")


class UnitPlate(Hotspot):
    """Lies over a figure: its name, HP, ward, statuses and next move, and the cursor when it is chosen."""

    def __init__(
        self, unit: Unit, name: str, roster: Roster, pick: Callable[[], object], point: Callable[[], object]
    ) -> None:
        super().__init__(layout.STAGE, pick, on_point=point)
        self.name = name
        self.ward: Requirement = ()
        self.plan: Plan | None = None
        # The badge keeps below the board and the apprentice's words.
        self.ceiling = layout.SPEECH.bottom + 2 if unit.side == "party" else layout.SITUATION.y
        self.keep_off: list[Box] = []
        self.chosen = False
        tr, content, nemesis = self.host.tr, roster.context.content, nemesis_of(unit)
        self._title = tr("nemesis.title", victim=nemesis.victim) if nemesis else ""
        prize = prize_of(unit)
        self._prize = prize and theorem_icon(content, content.theorems[prize.id])
        self._holding = holding_text(tr, roster.context, unit)
        # The bar carries the letter, so a name that must be shortened loses nothing that tells it apart.
        letter = roster.letters.get(unit.id, "")
        self.bar = self.add(Bar(self.box, unit.hp, unit.max_hp, theme.RED, label=letter))
        self.bar.visible = unit.side == "monsters"
        if isinstance(unit, Monster):
            row = roster.context.row(unit)
            phases = phase_count(row) if unit.boss or row.phases else 1
            self.bar.marks = tuple(phase / phases for phase in range(1, phases))
        self.statuses = self.add(StatusIcons())

    def show(self, unit: Unit, body: Box, statuses: Sequence[tuple[PowerRow, Held]]) -> None:
        self.box, self.ward = body, () if unit.down else unit.ward
        width = _BOSS_PLATE if unit.boss else _PLATE
        self.bar.box = Box(body.centre[0] - width / 2, body.bottom + 16, width, self.font(_FIGURES).size + 3)
        self.bar.set(unit.hp, unit.max_hp)
        self.statuses.statuses = statuses
        if not statuses:
            self.statuses.places = []

    def lettering(self) -> Iterator[Box]:
        """About where its gauge, name and move are."""
        if self.bar.visible:
            yield self.bar.box
            above = self.bar.box.inset(-5, 0).moved(0, -19 - _TITLE_HEIGHT * bool(self._title))
            yield above._replace(height=self.bar.box.y - above.y)
            yield Box(self.box.centre[0] - 52, max(self.box.y - 15, self.ceiling), 104, 30)

    def tips(self) -> list[Tip]:
        ward = requirement_text(self.host.tr, self.ward) if self.ward else ""
        text = "\n".join(filter(None, (ward, self._holding)))
        return [Tip(text, self.box)] if text else []

    def paint(self, painter: Painter) -> None:
        if self.ward:
            painter.picture("icon/ward", Box(self.box.right - 6, self.box.bottom - 16, 0, 0), scale=2)
        if self.bar.visible:
            place = self.bar.box.inset(-5, 0).moved(0, -19)._replace(height=20)
            width = min(place.width, painter.font(_NAME).width(self.name) + 12)
            painter.fill(place.centred(width, place.height), theme.faded(theme.INK, 0.85))
            painter.text(self.name, place, _NAME, theme.GOLD if self.chosen else theme.TEXT, align="centre")
            if self._title:
                self._paint_title(painter, place.moved(0, -place.height))
        badge = paint_badge(painter, self.plan, self.box, self.ceiling, self.keep_off) if self.plan else None
        if not self.chosen:
            return
        if badge and badge.y - _CURSOR < self.ceiling:  # Above, the board would hide it.
            painter.picture("icon/cursor", Box(badge.x - _CURSOR / 2, badge.centre[1], 0, 0), scale=3)
        else:
            place = Box(self.box.centre[0], (badge or self.box).y - 15, 0, 0)
            painter.picture("icon/cursor", place, scale=3, angle=90)

    def _paint_title(self, painter: Painter, place: Box) -> None:
        """Whose bane it is, between its mark and the theorem that it holds."""
        band = place.centred(min(place.width, painter.font(_NAME).width(self._title) + 12), place.height)
        painter.fill(band, theme.WINE)
        painter.text(self._title, place, _NAME, align="centre")
        painter.picture("mark/nemesis", Box(band.x - 12, band.centre[1], 0, 0), scale=2)
        if self._prize:
            painter.picture(self._prize, Box(band.right, band.centre[1] - 16, 32, 32))


class Stage(Widget):
    def __init__(
        self, roster: Roster, tr: Translator, pick: Callable[[int], object], point: Callable[[int], object]
    ) -> None:
        super().__init__(layout.STAGE)
        self._roster = roster
        self._chosen: int | None = None
        backdrop = _backdrop(picture(scenery_key(roster.context.region.scenery)))
        self.backdrop = self.add(Icon(layout.STAGE._replace(width=1281), backdrop, scale=theme.PIXEL))
        self._ranks = self.add(RankLines())
        self._ranks.visible = has_met(self.host.session, "ranks") or holds_rank_theorem(roster.context)
        self._floor = self.add(Widget())
        self._plates = self.add(Widget())
        self._tr, self._pick, self._point = tr, pick, point
        self.figures: dict[int, BattleFigure] = {}
        self.plates: dict[int, UnitPlate] = {}
        self.arrange()

    def centre(self, unit_id: int) -> Point:
        return self.figures[unit_id].body.centre

    def arrange(self) -> None:
        """Move every figure to its place. It is not done when a monster falls, so that targets stay put."""
        roster, reaches = self._roster, self._reaches()
        scale = theme.PIXEL if layout.is_roomy(roster.monsters, reaches) else _CROWD_SCALE
        behind = {unit_id: reach * scale for unit_id, reach in reaches.items()}
        feet, self._spans = layout.formation_of(roster.units.values(), behind)
        if self.figures.keys() != self._roster.units.keys():
            self._make_figures(feet, scale)
        for unit_id, home in feet.items():
            self.figures[unit_id].home = home
        for figure in sorted(self.figures.values(), key=lambda figure: figure.home[1]):
            self._floor.add(figure)
        self.show()

    def _reaches(self) -> dict[int, int]:
        """Of each boss whose game stands behind it."""
        context = self._roster.context
        natures = {
            unit.id: context.content.powers.get(context.row(unit).nature) for unit in self._roster.monsters
        }
        return {
            unit_id: reach
            for unit_id, row in natures.items()
            if row and (reach := reach_behind(row.mechanic))
        }

    def _make_figures(self, feet: dict[int, Point], monsters_scale: int) -> None:
        """All anew when one joins or is rewound away, since the letters and the scale follow the band."""
        roster, earlier = self._roster, self.figures
        self._floor.clear()
        self._plates.clear()
        self.figures, self.plates = {}, {}
        for unit in roster.units.values():
            home = earlier[unit.id].home if unit.id in earlier else feet.get(unit.id, layout.STAGE.centre)
            scale = monsters_scale if unit.side == "monsters" else theme.PIXEL
            name = self._tr.name(roster.context.row(unit)) if unit.side == "monsters" else ""
            plate = UnitPlate(unit, name, roster, partial(self._pick, unit.id), partial(self._point, unit.id))
            self.plates[unit.id] = self._plates.add(plate)
            self.figures[unit.id] = BattleFigure(unit, roster.figure(unit), home, scale, plate)

    def keep_below(self, ceiling: float) -> None:
        for unit in self._roster.monsters:
            self.plates[unit.id].ceiling = ceiling

    def choose(self, unit_id: int | None) -> None:
        self._chosen = unit_id
        self.show()

    def show(self) -> None:
        masked = self._roster.masked()
        held = {(unit.side, unit.rank) for unit in self._roster.units.values() if not unit.down}
        self._ranks.spans = [span for span in self._spans if (span.side, span.rank) in held]
        for unit in self._roster.units.values():
            figure, plate = self.figures[unit.id], self.plates[unit.id]
            statuses = statuses_of(self._roster.context.content, unit)
            figure.show(unit, [row.mechanic for row, _ in statuses])
            figure.ring = theme.GOLD if unit.id == self._roster.actor and not unit.down else None
            plate.show(unit, figure.body, statuses)
            game = game_of(masked, masked.twin(unit))
            figure.game = game_look(game) if game else None
            plate.plan = plan_of(self._roster, masked, unit)
            plate.chosen = unit.id == self._chosen
        self._place_statuses()
        for hero in self._roster.heroes:
            self.plates[hero.id].keep_off = list(self._taken(hero)) if hero.chant else []

    def _place_statuses(self) -> None:
        shown = [unit.id for unit in self._roster.units.values() if unit.side == "party" or not unit.down]
        bearers = {each: plate for each, plate in self.plates.items() if plate.statuses.statuses}
        if not bearers:
            return
        taken = [layout.THEOREMS, *(self.figures[each].silhouette for each in shown)]
        taken += [box for each in shown for box in self.plates[each].lettering()]
        for unit_id, plate in bearers.items():
            icons, below = plate.statuses, plate.bar.box if plate.bar.visible else None
            figure = self.figures[unit_id].silhouette
            icons.places = clearest_places(len(icons.statuses), figure, below, tuple(taken))
            taken += icons.places * (unit_id in shown)

    def _taken(self, hero: Unit) -> Iterator[Box]:
        """What a hero's badge must not cover. The party stand too close for it always to go overhead."""
        yield layout.THEOREMS
        for unit in self._roster.units.values():
            plate = self.plates[unit.id]
            yield from plate.statuses.places
            if unit.side == "monsters" and not unit.down:
                yield plate.bar.box
            elif unit.side == "party" and unit is not hero:
                yield plate.box.inset(12, 0)

    def settle(self) -> None:
        for figure in self.figures.values():
            figure.settle()
