"""The question before the last theorem: its price, what it would do, and the legacy that it would leave."""

from collections.abc import Callable
from math import ceil

from integer_spell.content.wording import signed, theorem_name
from integer_spell.rules.battle.last_forecast import Fate, FoeForecast, forecast_last_theorem
from integer_spell.rules.engine.succession import legacy_from
from integer_spell.rules.state.annals import Death
from integer_spell.rules.state.commands import LastTheorem
from integer_spell.ui.kit import PAGE, Box, Button, Fill, Icon, Label, Panel, Sigil, Span, Text, theme
from integer_spell.ui.screens.battle.roster import Roster
from integer_spell.ui.shared.play_screen import PlayScreen
from integer_spell.ui.shared.portraits import portrait_key
from integer_spell.ui.shared.theorems.words import factor_text, when_text

_WIDTH, _HEIGHT_WITHOUT_FOES, _ROW, _MOST_ROWS = 1040, 492, 34, 5
_TEXT = theme.Style(18)
_DEATHS: dict[Death, str] = {"last_theorem": "mark/last_theorem", "age": "camp/sleep"}
_COLOURS: dict[Fate, theme.Colour] = {
    "falls": theme.GOOD, "phase": theme.AMBER, "warded": theme.PINK, "stands": theme.AMBER,
}  # fmt: skip


class LastTheoremScreen(PlayScreen):
    """It starts on the answer that spares the master. It closes before it calls `on_yes`."""

    overlay = True
    help_page = "line"

    def __init__(self, roster: Roster, command: LastTheorem, on_yes: Callable[[], object]) -> None:
        super().__init__()
        self._roster, self._on_yes = roster, on_yes
        self.forecast = forecast_last_theorem(self.game, command)

    def build(self) -> None:
        tr, foes = self.tr, self.forecast.foes
        across = ceil(len(foes) / _MOST_ROWS)
        down = ceil(len(foes) / across)
        box = PAGE.centred(_WIDTH, _HEIGHT_WITHOUT_FOES + down * _ROW)
        panel = self.add(Panel(box, tr("last_theorem.title")))
        head, rest = panel.inner.cut_top(136, gap=10)
        self._add_price(panel, head)
        table, rest = rest.cut_top(down * _ROW, gap=4)
        places = [place for column in table.columns(across, gap=8) for place in column.rows(down, gap=2)]
        for place, foe in zip(places, foes, strict=False):
            self._add_foe(panel, place, foe)
        foot, rest = rest.cut_bottom(46, gap=8)
        outlook, legacy = rest.cut_top(62, gap=8)
        panel.add(Label(outlook, self._outlook(), theme.Style(17), theme.PARCHMENT))
        self._add_legacy(panel, legacy)
        yes, no = foot.centred(680, foot.height).columns(2, gap=12)
        panel.add(Button(yes, tr("last_theorem.yes"), self._agree, icon="mark/last_theorem"))
        self.focus(panel.add(Button(no, tr("last_theorem.no"), self.close)))

    def _add_price(self, panel: Panel, box: Box) -> None:
        tr, master, heir = self.tr, *self.run.party.pair
        face, rest = box.cut_left(box.height, gap=16)
        seal, words = rest.cut_right(box.height, gap=16)
        panel.add(Panel(face, frame="well")).add(
            Icon(face, portrait_key(master.look, master.age, "resolute"))
        )
        panel.add(Sigil(seal, self.forecast.integer, colour=theme.GOLD))
        spell = tr("last_theorem.spell", n=signed(self.forecast.integer), strength=self.forecast.strength)
        price = Span(tr("last_theorem.price", master=master.name, heir=heir.name), theme.BAD)
        panel.add(Label(words, [spell, "\n", price]))

    def _add_foe(self, panel: Panel, box: Box, forecast: FoeForecast) -> None:
        foe, hp_left, fate = forecast
        panel.add(Fill(box, theme.faded(theme.INK, 0.5)))
        verdict, rest = box.inset(8, 1).cut_right(box.width * 0.27, gap=6)
        hp, name = rest.cut_right(box.width * 0.3, gap=6)
        panel.add(Label(name, self._roster.name(self.tr, foe.id), _TEXT))
        panel.add(Label(hp, f"HP {foe.hp} → {hp_left}", _TEXT, align="right"))
        panel.add(Label(verdict, self.tr(f"last_theorem.fate.{fate}"), _TEXT, _COLOURS[fate], align="right"))

    def _outlook(self) -> Text:
        tr, is_won = self.tr, all(foe.fate == "falls" for foe in self.forecast.foes)
        result = (
            Span(tr("last_theorem.wins"), theme.GOOD)
            if is_won
            else Span(tr("last_theorem.goes_on"), theme.AMBER)
        )
        return [result] if self.forecast.is_sure else [result, "\n", tr("last_theorem.unsure")]

    def _add_legacy(self, panel: Panel, box: Box) -> None:
        tr, game = self.tr, self.game
        for place, cause in zip(box.columns(2, gap=8), _DEATHS, strict=True):
            text: list[str | Span] = [Span(tr(f"last_theorem.legacy.{cause}"), theme.MUTED), "\n"]
            if legacy := legacy_from(game, cause):
                text += [theorem_name(tr, game.content, legacy), "\n", when_text(tr, game.content, legacy)]
                text.append(Span(f"  {factor_text(game, legacy)}", theme.GOLD))
            else:
                text.append(tr("succession.no_legacy"))
            well = panel.add(Panel(place, frame="well"))
            well.add(Label(well.inner, text, _TEXT, icon=_DEATHS[cause]))

    def _agree(self) -> None:
        self.close()
        self._on_yes()
