"""Where the pair are: depth, the floor's title, the minimap, score, keys and the wanderers' clock."""

from collections.abc import Callable

from integer_spell.content.locale import Translator
from integer_spell.rules.dungeon.passing_time import steps_until_wanderer
from integer_spell.rules.dungeon.sight import visible_monsters
from integer_spell.rules.engine.context import Context
from integer_spell.rules.vocabulary import Cell
from integer_spell.ui.kit import CANVAS, Box, Label, Panel, Span, theme
from integer_spell.ui.map.minimap import MINIMAP_SIDE, Minimap
from integer_spell.ui.shared.floor.narration import floor_title
from integer_spell.ui.shared.record_words import depth_text

_WIDTH, _HEIGHT = 196, 308
_SOON = 20
FLOOR_CARD = Box(CANVAS.right - _WIDTH - 10, 10, _WIDTH, _HEIGHT)


def depth_of(tr: Translator, context: Context) -> str:
    return depth_text(tr, context.content, context.run.dungeon, context.run.depth)


class FloorCard(Panel):
    def __init__(self, on_pick: Callable[[Cell], object]) -> None:
        super().__init__(FLOOR_CARD, frame="plain")
        tr = self.host.tr
        depth, rest = self.inner.cut_top(30)
        title, rest = rest.cut_top(42, gap=4)
        chart, foot = rest.cut_top(MINIMAP_SIDE, gap=6)
        clock, foot = foot.cut_top(24)
        keys, score = foot.cut_right(58)
        self.depth = self.add(Label(depth, "", theme.NUMBER, theme.GOLD, align="centre"))
        self.floor_title = self.add(Label(title, "", theme.Style(15), theme.PARCHMENT, align="centre"))
        self.minimap = self.add(Minimap(chart, on_pick))
        self.clock = self.add(Label(clock, "", theme.Style(15), align="centre"))
        self.score = self.add(Label(score, "", theme.SMALL, icon="icon/star", tooltip=tr("explore.score")))
        self.keys = self.add(Label(keys, "", theme.SMALL, icon="icon/key", tooltip=tr("explore.keys")))

    def show(self, context: Context, in_sight: int) -> None:
        tr, floor = self.host.tr, context.run.floor
        self.depth.text = depth_of(tr, context)
        self.floor_title.text = floor_title(tr, floor.plan, context.region)
        self.floor_title.tooltip = f"{tr.name(context.region)}\n{tr.description(context.region)}"
        self.minimap.show(floor, in_sight, visible_monsters(context))
        self.score.text = f"{context.run.score:,}"
        self.keys.text, self.keys.visible = f"×{floor.keys}", floor.keys > 0
        steps = steps_until_wanderer(context) if context.tuning.floor_magic else None
        self.clock.visible = steps is not None
        if steps is not None:
            colour = theme.BAD if steps <= _SOON else theme.MUTED
            self.clock.text = [Span(tr("explore.clock.wanderers", count=steps), colour)]
            self.clock.tooltip = tr("explore.clock.about")
