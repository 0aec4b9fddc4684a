"""The whole line at the summit, and the choice: to go on without end, or to close the book."""

from functools import partial

from integer_spell.content.telling import Actor
from integer_spell.rules.state.commands import CloseBook, Command, MoveOn
from integer_spell.storage.chronicle import line_of
from integer_spell.ui.kit import PAGE, Backdrop, Box, Button, Label, Panel, theme
from integer_spell.ui.shared.generation.line import HEIGHT, LineOfMasters
from integer_spell.ui.shared.play_screen import PlayScreen
from integer_spell.ui.shared.scenery import scenery_of
from integer_spell.ui.shared.standing import stand_on_the_summit


class SummitScreen(PlayScreen):
    help_page = "chronicle"
    holds_tidings = True

    def build(self) -> None:
        tr, run = self.tr, self.run
        dungeon = self.game.dungeon
        # A campaign whose floors are set has no more to show.
        is_campaign = bool(dungeon.floors)
        self.add(scenery_of(self.game.region.scenery, 0.7) if is_campaign else Backdrop("backdrop/summit"))
        for figure in stand_on_the_summit({hero.role: Actor.of(hero) for hero in run.party.heroes}):
            self.add(figure)
        title = tr(f"summit.title.{'campaign' if is_campaign else dungeon.stairs}", dungeon=tr.name(dungeon))
        self.add(Label(Box(40, 8, 1200, 60), title, theme.TITLE, theme.GOLD, align="centre"))
        line = LineOfMasters(Box(40, 80, 1200, HEIGHT), self.content, run.dungeon, line_of(run))
        for plaque in line.captions():
            self.add(Panel(plaque, frame="tip"))
        self.add(line)
        panel = self.add(Panel(PAGE.inset(120, 8).cut_bottom(204)[0]))
        kept, choices = panel.inner.cut_top(28, gap=8)
        text = tr("summit.kept", score=f"{run.score:,}")
        panel.add(Label(kept, text, theme.Style(19), theme.GOLD, align="centre"))
        # Otherwise going on comes first: a key still being pressed from the story must not end the run.
        ways: tuple[tuple[str, str, Command], ...] = (
            (f"summit.go_on.{dungeon.stairs}", "icon/stairs", MoveOn()),
            ("summit.close", "mark/studied", CloseBook()),
        )
        for (key, icon, command), column in zip(
            ways[:: -1 if is_campaign else 1], choices.columns(2, gap=28), strict=True
        ):
            button, words = column.cut_top(46, gap=8)
            panel.add(Button(button, tr(f"{key}.name"), partial(self._choose, command), icon=icon))
            panel.add(Label(words, tr(f"{key}.text"), theme.Style(17), valign="top"))
        self.show_keys("confirm", "inspect", ("back", tr("action.pause")))

    def refresh(self) -> None:
        self.sound.music("ending")

    def _choose(self, command: Command) -> None:
        if (events := self.send(command)) is not None:
            self.carry_on(events)
