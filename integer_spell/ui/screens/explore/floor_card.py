"""Where the pair are: depth, the floor's title, the minimap, score, ink, keys and the wanderers' clock."""

from collections.abc import Callable

from integer_spell.content.locale import Translator
from integer_spell.rules.dungeon.passing_time import steps_until_wanderer
from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.units import Monster
from integer_spell.rules.vocabulary import Cell
from integer_spell.ui.kit import Label, Panel, Span, theme
from integer_spell.ui.map.minimap import MINIMAP_SIDE, Minimap
from integer_spell.ui.screens.explore.layout import FLOOR_CARD
from integer_spell.ui.shared.floor.narration import floor_title
from integer_spell.ui.shared.ideas import has_met
from integer_spell.ui.shared.lesson import in_lesson, is_first_floor
from integer_spell.ui.shared.record_words import depth_text

_SOON, _NEARING = 20, 200
_ROOM_FOR_UNIT = 5  # Characters of the score.


def depth_of(tr: Translator, context: Context) -> str:
    return depth_text(tr, context.content, context.run.dungeon, context.run.depth)


class FloorCard(Panel):
    def __init__(self, on_pick: Callable[[Cell], object]) -> None:
        super().__init__(FLOOR_CARD, frame="plain")
        tr = self.host.tr
        depth, rest = self.inner.cut_top(28)
        title, rest = rest.cut_top(22, gap=4)
        chart, side = rest.cut_left(MINIMAP_SIDE, gap=8)
        score, ink, keys = side.cut_top(90)[0].rows(3, gap=4)
        self.depth = self.add(Label(depth, "", theme.NUMBER, theme.GOLD, align="centre"))
        self.floor_title = self.add(Label(title, "", theme.Style(15), theme.PARCHMENT, align="centre"))
        self.minimap = self.add(Minimap(chart, on_pick))
        self.clock = self.add(Label(side.cut_bottom(66)[0], "", theme.Style(15), valign="bottom"))
        self.score = self.add(Label(score, "", theme.SMALL, icon="icon/star", tooltip=tr("explore.score")))
        self.ink = self.add(Label(ink, "", theme.SMALL, icon="icon/ink", tooltip=tr("lectern.ink_tip")))
        self.keys = self.add(Label(keys, "", theme.SMALL, icon="icon/key", tooltip=tr("explore.keys")))

    def show(self, context: Context, in_sight: int, monsters: list[Monster]) -> None:
        tr, floor = self.host.tr, context.run.floor
        self.depth.text = depth_of(tr, context)
        self.floor_title.text = floor_title(tr, floor.plan, context.region)
        self.floor_title.tooltip = f"{tr.name(context.region)}\n{tr.description(context.region)}"
        self.minimap.show(floor, in_sight, monsters)
        score = f"{context.run.score:,}"
        self.score.text = tr("explore.points", score=score) if len(score) <= _ROOM_FOR_UNIT else score
        self.score.visible = not (in_lesson(context.run) or is_first_floor(context.run))
        self.ink.text = str(context.run.party.ink)
        self.ink.visible = bool(context.content.theorems and has_met(self.host.session, "ink"))
        self.keys.text, self.keys.visible = f"×{floor.keys}", floor.keys > 0
        steps = steps_until_wanderer(context) if context.tuning.floor_magic else None
        self.clock.visible = steps is not None and (
            steps <= _NEARING or has_met(self.host.session, "wanderers")
        )
        if steps is not None:
            colour = theme.BAD if steps <= _SOON else theme.MUTED
            self.clock.text = [Span(tr("explore.clock.wanderers", count=steps), colour)]
            self.clock.tooltip = tr("explore.clock.about")
