"""Choosing a school, rigour, dungeon, names and seed. Each has a default, so Enter alone sets out."""

from functools import partial

from integer_spell.arithmetic.entry import EntryError, read_entry
from integer_spell.content.wording import refusal_text
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.units import LONGEST_HERO_NAME
from integer_spell.rules.tables.content import Content
from integer_spell.rules.tables.rows import DungeonRow
from integer_spell.storage.daily import daily_run, today
from integer_spell.ui.base import routes
from integer_spell.ui.base.pictures import is_added
from integer_spell.ui.input.actions import Hint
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
    Widget,
    theme,
)  # fmt: skip
from integer_spell.ui.screens.new_generation.enrolment import Enrolment
from integer_spell.ui.shared import flow
from integer_spell.ui.shared.record_words import place_text

_LONGEST_SEED_TEXT = 30
_ROW_HEIGHT = 46
# It stands among the dungeons. No id can be spelt so.
_DAILY = "(daily)"


class NewGenerationScreen(Screen):
    def __init__(self) -> None:
        super().__init__()
        session, seed = self.session, self.host.suggested_seed
        content = self.content = session.in_force.content
        wishes = (self.host.suggested_dungeon, session.run.dungeon if session.has_run else None)
        self.dungeon = next(each for each in (*wishes, *content.dungeons) if each in content.dungeons)
        self.typed = {"master": "", "apprentice": "", "seed": "" if seed is None else str(seed)}
        self.lesson = not session.profile.lesson_given
        self.day = today()
        self.daily = daily_run(content, self.day)
        self.enrolment = Enrolment(session)

    def build(self) -> None:
        tr, session = self.tr, self.session
        self.backdrop = self.add(Backdrop("backdrop/tower", 0.6))
        left, right = PAGE.inset(12, 10).cut_left(470, gap=10)
        if not self.enrolment.visible:
            left = PAGE.centred(left.width, left.height)
        panel = self.add(Panel(left, tr("chronicle.generation", number=session.profile.generation + 1)))
        foot, self._rest = panel.inner.inset(4).cut_bottom(54)

        dungeons = {dungeon: tr.name(row) for dungeon, row in self.content.dungeons.items()}
        dungeons[_DAILY] = tr("newgame.daily")
        self.add(Choice(self._row("dungeon", self.root), dungeons, self.dungeon, self._choose_dungeon))
        about, self._rest = self._rest.cut_top(196, gap=20)
        record, about = about.cut_bottom(30)
        self.about = self.add(Label(about, "", theme.Style(18), theme.PARCHMENT))
        self.record = self.add(Label(record, "", theme.SMALL, theme.MUTED))
        for role in ("master", "apprentice"):
            self._field(role, LONGEST_HERO_NAME, self.root)
        # The day's run leaves no choice in these.
        self._own_choices = self.add(Widget())
        lessons = {True: tr("newgame.take_lesson"), False: tr("newgame.skip_lesson")}
        place = self._row("lesson", self._own_choices)
        self._own_choices.add(Choice(place, lessons, self.lesson, partial(setattr, self, "lesson")))
        self.seed_field = self._field("seed", _LONGEST_SEED_TEXT, self._own_choices)

        self.start = self.add(Button(foot, tr("newgame.start"), self._confirm, style=theme.HEADING))
        self.add(self.enrolment.lay_out(right, on_submit=lambda: self.focus(self.start)))
        self.focus(self.start)
        turns: list[Hint] = [("previous_tab", tr("school.previous")), ("next_tab", tr("school.next"))]
        self.show_keys("confirm", *turns * self.enrolment.visible, "back")

    def refresh(self) -> None:
        if self.content is not self.session.in_force.content:  # A pack was dropped on this screen.
            self.close()
            self.go(routes.NewGeneration())
            return
        tr, is_daily = self.tr, self.dungeon == _DAILY
        row = self.content.dungeons[self.daily.dungeon if is_daily else self.dungeon]
        best = self.session.profile.best_depths.get(row.id)
        self.backdrop.picture = _backdrop_of(row, self.content)
        self.about.text = (
            tr("newgame.daily_about", day=self.day.isoformat(), dungeon=tr.name(row))
            if is_daily
            else tr.description(row)
        )
        place = place_text(tr, self.content, row.id, best or 0)
        self.record.text = tr("newgame.best", place=place) if best else tr("newgame.untrodden")
        self._own_choices.visible = not is_daily
        self.enrolment.fix(self.daily.school if is_daily else None)

    def _row(self, name: str, group: Widget) -> Box:
        row, self._rest = self._rest.cut_top(_ROW_HEIGHT, gap=8)
        caption, control = row.cut_left(128, gap=6)
        group.add(Label(caption, self.tr(f"newgame.{name}"), colour=theme.GOLD))
        return control

    def _field(self, name: str, limit: int, group: Widget) -> TextField:
        field = TextField(
            self._row(name, group), self.typed[name], limit=limit, placeholder=self.tr("newgame.random"),
            on_change=partial(self.typed.__setitem__, name), on_submit=lambda _: self.focus(self.start),
            numeric=name == "seed",
        )  # fmt: skip
        return group.add(field)

    def _choose_dungeon(self, dungeon: str) -> None:
        self.dungeon = dungeon
        self.refresh()

    def _confirm(self) -> None:
        seed = None
        if self.dungeon != _DAILY and (text := self.typed["seed"].strip()):
            seed = _read_seed(text)
            if seed is None:
                self.refuse(self.tr("newgame.bad_seed"))
                self.focus(self.seed_field)
                return
        if reason := self.enrolment.why_closed():
            self.refuse(reason)
        elif self.session.can_continue:
            question = self.tr("newgame.replace", name=self.session.run.party.master.name)
            self.open(
                Confirm(question, partial(self._set_out, seed), yes=self.tr("newgame.start"), risky=True)
            )
        else:
            self._set_out(seed)

    def _set_out(self, seed: int | None) -> None:
        start = (
            partial(self.session.start_daily, self.day)
            if self.dungeon == _DAILY
            else partial(
                self.session.start, seed, self.dungeon, lesson=self.lesson,
                school=self.enrolment.school, rigour=self.enrolment.rigour,
            )
        )  # fmt: skip
        master, apprentice = self.typed["master"].strip(), self.typed["apprentice"].strip()
        is_newcomer = not self.session.profile.lesson_given
        try:
            events = start(master_name=master, apprentice_name=apprentice, language=self.tr.language)
        except Refused as refused:
            self.refuse(refusal_text(self.tr, refused))
            return
        if is_newcomer:
            self.session.note_guidance()
        flow.enter(self.host, events)


def _read_seed(text: str) -> int | None:
    try:
        entry = read_entry(text)
    except EntryError:
        return None
    return None if entry.is_name else entry.integer


def _backdrop_of(dungeon: DungeonRow, content: Content) -> str:
    if is_added(own := f"backdrop/{content.regions[dungeon.regions[0]].scenery}"):
        return own
    return (
        "backdrop/gate" if dungeon.dealt else "backdrop/tower" if dungeon.stairs == "up" else "backdrop/cave"
    )
