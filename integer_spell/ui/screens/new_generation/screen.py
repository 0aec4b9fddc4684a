"""Choosing a dungeon, names and a seed. Every field has a default, so Enter alone sets out."""

from datetime import UTC, datetime
from functools import partial

from integer_spell.arithmetic.entry import EntryError, read_entry
from integer_spell.content.wording import refusal_text
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.units import LONGEST_HERO_NAME
from integer_spell.rules.tables.rows import DungeonRow
from integer_spell.ui.kit import (
    PAGE,
    Backdrop,
    Box,
    Button,
    Choice,
    Confirm,
    Label,
    Panel,
    Screen,
    TextField,
    theme,
)  # fmt: skip
from integer_spell.ui.shared import flow
from integer_spell.ui.shared.record_words import place_text

_LONGEST_SEED_TEXT = 30
_ROW_HEIGHT = 46


def seed_of_the_day() -> int:
    """The date in UTC, as in 20270314, so that the whole world shares it."""
    return int(f"{datetime.now(UTC):%Y%m%d}")


class NewGenerationScreen(Screen):
    def __init__(self) -> None:
        super().__init__()
        session, seed = self.session, self.host.suggested_seed
        wishes = (self.host.suggested_dungeon, session.run.dungeon if session.has_run else None)
        self.dungeon = next(
            each
            for each in (*wishes, *session.in_force.content.dungeons)
            if each in session.in_force.content.dungeons
        )
        self.typed = {"master": "", "apprentice": "", "seed": "" if seed is None else str(seed)}
        self.lesson = not session.profile.lesson_given

    def build(self) -> None:
        tr, session = self.tr, self.session
        self.backdrop = self.add(Backdrop("backdrop/tower"))
        title = tr("chronicle.generation", number=session.profile.generation + 1)
        panel = self.add(Panel(PAGE.inset(18, 36).cut_left(548)[0], title))
        foot, self._rest = panel.inner.inset(4).cut_bottom(54)

        dungeons = {dungeon: tr.name(row) for dungeon, row in session.in_force.content.dungeons.items()}
        self.add(Choice(self._row("dungeon"), dungeons, self.dungeon, self._choose_dungeon))
        about, self._rest = self._rest.cut_top(100, gap=12)
        record, about = about.cut_bottom(26)
        self.about = self.add(Label(about, "", theme.Style(18), theme.PARCHMENT))
        self.record = self.add(Label(record, "", theme.SMALL, theme.MUTED))
        for role in ("master", "apprentice"):
            self._field(role, LONGEST_HERO_NAME)
        lessons = {True: tr("newgame.take_lesson"), False: tr("newgame.skip_lesson")}
        self.add(Choice(self._row("lesson"), lessons, self.lesson, partial(setattr, self, "lesson")))
        self.seed_field = self._field("seed", _LONGEST_SEED_TEXT)
        daily = self._rest.cut_top(40)[0].cut_left(150)[1]
        self.daily = self.add(Button(daily, tr("newgame.daily"), self._use_daily_seed, icon="icon/star"))
        self.daily.tooltip = tr("newgame.daily_about")

        self.start = self.add(Button(foot, tr("newgame.start"), self._confirm, style=theme.HEADING))
        self.focus(self.start)

    def refresh(self) -> None:
        tr, row = self.tr, self.session.in_force.content.dungeons[self.dungeon]
        best = self.session.profile.best_depths.get(self.dungeon)
        self.backdrop.picture = _backdrop_of(row)
        self.about.text = tr.description(row)
        place = place_text(tr, self.session.in_force.content, self.dungeon, best or 0)
        self.record.text = tr("newgame.best", place=place) if best else tr("newgame.untrodden")
        self.daily.visible = row.dealt

    def _row(self, name: str) -> Box:
        row, self._rest = self._rest.cut_top(_ROW_HEIGHT, gap=8)
        caption, control = row.cut_left(142, gap=8)
        self.add(Label(caption, self.tr(f"newgame.{name}"), colour=theme.GOLD))
        return control

    def _field(self, name: str, limit: int) -> TextField:
        field = TextField(
            self._row(name), self.typed[name], limit=limit, placeholder=self.tr("newgame.random"),
            on_change=partial(self.typed.__setitem__, name), on_submit=lambda _: self.focus(self.start),
            numeric=name == "seed",
        )  # fmt: skip
        return self.add(field)

    def _choose_dungeon(self, dungeon: str) -> None:
        self.dungeon = dungeon
        self.refresh()

    def _use_daily_seed(self) -> None:
        self.seed_field.text = self.typed["seed"] = str(seed_of_the_day())

    def _confirm(self) -> None:
        seed = None
        if text := self.typed["seed"].strip():
            seed = _read_seed(text)
            if seed is None:
                self.refuse(self.tr("newgame.bad_seed"))
                self.focus(self.seed_field)
                return
        if self.session.can_continue:
            question = self.tr("newgame.replace", name=self.session.run.party.master.name)
            self.open(
                Confirm(question, partial(self._set_out, seed), yes=self.tr("newgame.start"), risky=True)
            )
        else:
            self._set_out(seed)

    def _set_out(self, seed: int | None) -> None:
        master, apprentice = self.typed["master"].strip(), self.typed["apprentice"].strip()
        try:
            events = self.session.start(
                seed, self.dungeon, master_name=master, apprentice_name=apprentice,
                language=self.tr.language, lesson=self.lesson,
            )  # fmt: skip
        except Refused as refused:
            self.refuse(refusal_text(self.tr, refused))
            return
        flow.enter(self.host, events)


def _read_seed(text: str) -> int | None:
    try:
        entry = read_entry(text)
    except EntryError:
        return None
    return None if entry.is_name else entry.integer


def _backdrop_of(dungeon: DungeonRow) -> str:
    return (
        "backdrop/gate" if dungeon.dealt else "backdrop/tower" if dungeon.stairs == "up" else "backdrop/cave"
    )
