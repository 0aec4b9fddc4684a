"""The card that introduces an idea, while all but the part of the screen that shows it is dimmed."""

from collections.abc import Callable

from integer_spell.content.wording import decimal_text
from integer_spell.rules.engine.age import floors_left
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.focus import focus_of
from integer_spell.rules.engine.powers import statuses_of
from integer_spell.rules.state.units import Hero
from integer_spell.rules.tables.powers import GUARDING, PowerRow
from integer_spell.ui.base.geometry import CANVAS
from integer_spell.ui.base.text.wrapping import line_count
from integer_spell.ui.kit import PAGE, Box, Button, Icon, Label, Painter, Panel, Widget, theme
from integer_spell.ui.shared.candle import TALLEST_CANDLE, candle_key
from integer_spell.ui.shared.ideas import Idea
from integer_spell.ui.shared.play_screen import PlayScreen
from integer_spell.ui.shared.theorems.words import theorem_text

_PICTURES: dict[Idea, str] = {
    "theorem": "icon/theorem", "ranks": "icon/struggle", "nature": "icon/nature", "elements": "effect/heat",
    "focus": "icon/chant", "mood": "icon/think", "candle": candle_key(TALLEST_CANDLE), "ink": "icon/ink",
    "wanderers": "icon/danger", "bond": "icon/bond", "stake": "icon/drop",
    "last_theorem": "mark/last_theorem", "chant": "icon/chant", "status": "effect/poison",
    "chain": "icon/chain", "familiar": "icon/spell", "swift": "icon/counter", "ward": "icon/ward",
}  # fmt: skip
_WIDTH, _MARGIN, _HEAD, _BUTTON = 640, 26, 48, 42
_WORDS = theme.Style(20)


def status_in_view(context: Context) -> PowerRow | None:
    """The first that anybody standing bears. A guard is the player's own doing, and its row explains it."""
    standing = (unit for unit in context.units if not unit.down)
    rows = (row for unit in standing for row, _ in statuses_of(context.content, unit))
    return next((row for row in rows if row.given_by != GUARDING), None)


def introduce(screen: PlayScreen, idea: Idea | None, place_of: Callable[[Idea], Box]) -> None:
    """`place_of` is asked once the screen has been built anew with the idea in it."""
    if idea:
        screen.session.note_guidance(idea)
        screen.rebuild()
        screen.open(IntroductionScreen(idea, place_of(idea)))


class Spotlight(Widget):
    def paint(self, painter: Painter) -> None:
        above, rest = CANVAS.cut_top(self.box.y)
        band, below = rest.cut_top(self.box.height)
        for part in (above, below, band.cut_left(self.box.x)[0], band.cut_left(self.box.right)[1]):
            painter.fill(part, theme.faded(theme.INK, 0.66))
        painter.outline(self.box, theme.GOLD, 3)


class IntroductionScreen(PlayScreen):
    overlay = True
    dims = False

    def __init__(self, idea: Idea, place: Box) -> None:
        super().__init__()
        self.idea, self._place = idea, place
        self._status = status_in_view(self.game) if idea == "status" and self.run.battle else None
        self.ignore_hasty_confirms()

    def build(self) -> None:
        tr, text = self.tr, self._text()
        face = self.root.font(_WORDS)
        height = line_count(text, face, _WIDTH - 2 * _MARGIN) * face.line_height
        self.add(Spotlight(self._place))
        box = _clear_of(self._place, PAGE.centred(_WIDTH, height + _HEAD + _BUTTON + 3 * _MARGIN))
        paper = self.add(Panel(box, frame="parchment"))
        head, rest = box.inset(_MARGIN).cut_top(_HEAD, gap=6)
        picture, title = head.cut_left(_HEAD, gap=12)
        foot, words = rest.cut_bottom(_BUTTON, gap=8)
        icon = self._status.picture if self._status else _PICTURES[self.idea]
        paper.add(Panel(picture, frame="well")).add(Icon(picture.inset(4), icon))
        paper.add(Label(title, tr(f"idea.{self.idea}.title"), theme.HEADING, theme.WINE))
        paper.add(Label(words, text, _WORDS, theme.SEPIA))
        paper.add(Button(foot.centred(220, _BUTTON), tr("idea.go_on"), self.close))
        self.show_keys(("confirm", tr("idea.go_on")))

    def _text(self) -> str:
        tr, game, party = self.tr, self.game, self.run.party
        caster = game.actor if self.run.battle and isinstance(game.actor, Hero) else party.master
        text = tr(
            f"idea.{self.idea}.text", master=party.master.name, floors=floors_left(game),
            caster=caster.name, focus=focus_of(game, caster), digits=game.tuning.theorem_digits,
            share=decimal_text(game.tuning.familiar_factor), enough=game.tuning.swift_counter_theorems,
        )  # fmt: skip
        if self.idea == "theorem" and party.theorems:
            return f"{text}\n{tr('idea.theorem.held', rule=theorem_text(tr, game, party.theorems[0]))}"
        if self.idea == "ward" and game.tuning.wards_crack:
            return f"{text}\n{tr('idea.ward.cracks')}"
        if row := self._status:
            return f"{tr('idea.status.held', status=tr.name(row), about=tr.description(row))}\n{text}"
        return text


def _clear_of(place: Box, card: Box) -> Box:
    """The card where it is, or moved to an edge of the page if it would hide the place."""
    page = PAGE.inset(8)
    xs, ys = (card.x, page.x, page.right - card.width), (card.y, page.bottom - card.height, page.y)
    moved = (card._replace(x=x, y=y) for x in xs for y in ys)
    return next((each for each in moved if not each.overlaps(place)), card)
