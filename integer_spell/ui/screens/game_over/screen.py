"""The end of a generation: how it came about, and its last words."""

from integer_spell.rules.state.commands import SayLastWords
from integer_spell.rules.state.graves import LONGEST_LAST_WORDS
from integer_spell.ui.base import routes
from integer_spell.ui.kit import (
    PAGE,
    Backdrop,
    Box,
    Button,
    Icon,
    Label,
    Panel,
    ScrollText,
    TextField,
    theme,
)  # fmt: skip
from integer_spell.ui.shared.log_line import spans_of
from integer_spell.ui.shared.play_screen import PlayScreen
from integer_spell.ui.shared.portraits import portrait_of
from integer_spell.ui.shared.recap import recap_lines
from integer_spell.ui.shared.record_words import culprit_text, place_text
from integer_spell.ui.shared.words import signed


class GameOverScreen(PlayScreen):
    _words: str | None = None  # Typed, and not yet said.

    def build(self) -> None:
        tr, run = self.tr, self.run
        self.add(Backdrop("backdrop/grave", brightness=0.8))
        title = tr("gameover.title", number=run.generation)
        self.add(Label(Box(40, 16, 1200, 62), title, theme.TITLE, theme.PARCHMENT, align="centre"))
        foot, middle = PAGE.inset(24, 12).cut_top(86)[1].cut_bottom(178, gap=12)
        self._add_fallen(self.add(Panel(middle.cut_left(420)[0], tr("gameover.fallen"))))
        recap = self.add(Panel(middle.cut_right(490)[0], tr("gameover.recap")))
        recap.add(ScrollText(recap.inner, spans_of(recap_lines(tr, self.game)), theme.Style(17), follow=True))

        panel = self.add(Panel(foot))
        prompt, rest = panel.inner.cut_top(30, gap=6)
        line, buttons = rest.cut_top(48, gap=10)
        panel.add(Label(prompt, tr("gameover.last_words"), theme.Style(18), theme.GOLD))
        self.field = panel.add(
            TextField(
                line, run.last_words if self._words is None else self._words, limit=LONGEST_LAST_WORDS,
                placeholder=tr("gameover.silence"), on_change=self._typed,
                on_submit=lambda _: self._finish_words(),
            )
        )  # fmt: skip
        onward, chronicle, back = buttons.centred(900, buttons.height).columns(3, gap=12)
        self.onward = panel.add(Button(onward, tr("gameover.next"), self._next_generation, icon="icon/star"))
        panel.add(Button(chronicle, tr("chronicle.title"), self._chronicle, icon="icon/skull"))
        panel.add(Button(back, tr("gameover.to_title"), self.on_back))
        self.show_keys("confirm", "next_focus", ("back", tr("gameover.to_title")))

    def refresh(self) -> None:
        self.sound.music("death")

    def on_back(self) -> None:
        self.go(routes.Title())

    def on_leave(self) -> None:
        self._say_words()

    def _add_fallen(self, panel: Panel) -> None:
        tr, run = self.tr, self.run
        rest = panel.inner
        for hero in run.party.heroes:
            row, rest = rest.cut_top(68, gap=6)
            picture, words = row.cut_left(68, gap=12)
            panel.add(Panel(picture, frame="well")).add(
                Icon(picture, portrait_of(run.party, hero, "grieving"), tint=theme.MUTED)
            )
            name, state = words.inset(0, 3).cut_top(34)
            panel.add(Label(name, hero.name, theme.NUMBER))
            text = tr("gameover.hero", level=hero.level, hp=signed(hero.hp))
            panel.add(Label(state, text, theme.SMALL, theme.MUTED))
        best = run.score > 0 and run.score >= self.session.profile.best_score
        facts = (
            ("icon/skull", tr("chronicle.felled_by", killer=self._culprit())),
            ("icon/stairs", place_text(tr, self.content, run.dungeon, run.depth)),
            ("icon/star", tr("gameover.best_score" if best else "gameover.score", score=f"{run.score:,}")),
            ("icon/key", tr("pause.seed", seed=run.seed)),
        )
        for place, (icon, text) in zip(rest.cut_top(152)[0].rows(len(facts)), facts, strict=True):
            panel.add(Label(place, text, theme.Style(18), icon=icon))

    def _typed(self, words: str) -> None:
        self._words = words

    def _say_words(self) -> None:
        words, self._words = self._words, None
        if words is not None:
            self.send(SayLastWords(words.strip()))

    def _finish_words(self) -> None:
        self._say_words()
        self.focus(self.onward)

    def _chronicle(self) -> None:
        self._say_words()
        self.go(routes.Chronicle())

    def _next_generation(self) -> None:
        self._say_words()
        self.go(routes.NewGeneration())

    def _culprit(self) -> str:
        run = self.run
        names = [hero.name for hero in run.party.heroes]
        return culprit_text(self.tr, self.content, run.killer, run.recap[-1] if run.recap else None, names)
