"""The title screen."""

from collections.abc import Callable
from functools import partial

from integer_spell.rules.engine.refit import lost_under
from integer_spell.rules.tables.feats import FeatRow
from integer_spell.ui.base import routes
from integer_spell.ui.kit import (
    Backdrop,
    Box,
    Confirm,
    Dialog,
    Icon,
    Label,
    Menu,
    Panel,
    Row,
    Screen,
    Sigil,
    theme,
)
from integer_spell.ui.screens.title.logo import logo
from integer_spell.ui.shared import flow
from integer_spell.ui.shared.record_words import names_text, place_text
from integer_spell.ui.shared.schools.words import opened_text

_COLUMN = Box(30, 0, 560, 720)
# Where each hangs in the sky, its integer, and how fast it turns.
_SIGILS = ((Box(130, 14, 360, 360), 35, 2.5), (Box(530, 290, 104, 104), 17, -7), (Box(20, 400, 84, 84), 6, 8))
_ROW_HEIGHT = 35
_MENU_FOOT = 642


class TitleScreen(Screen):
    def build(self) -> None:
        tr = self.tr
        self.add(Backdrop("backdrop/title"))
        self.add(Icon(Box(792, 588, 126, 90), "title/pair"))
        for box, integer, spin in _SIGILS:
            self.add(
                Sigil(
                    box,
                    integer,
                    colour=theme.faded(theme.BLUE, 0.65) if box.width > 200 else theme.SKY,
                    spin=spin,
                )
            )
        self.add(Icon(_COLUMN._replace(y=112, height=140), logo(tr("title.name")), scale=theme.PIXEL))
        motto = _COLUMN._replace(y=254, height=34)
        self.add(Label(motto, tr("title.motto"), theme.Style(22, serif=True, outlined=True), align="centre"))

        rows = self._rows()
        height = len(rows) * _ROW_HEIGHT + 36
        panel = self.add(Panel(_COLUMN._replace(y=_MENU_FOOT - height, height=height).centred(340, height)))
        panel.add(Menu(panel.inner, rows, lambda choose: choose(), row_height=_ROW_HEIGHT))
        foot = _COLUMN._replace(y=panel.box.bottom + 2, height=38)
        self.add(
            Label(foot, self._standing(), theme.Style(16, outlined=True), theme.PARCHMENT, align="centre")
        )
        self.show_keys("confirm", "help", "full_screen", ("back", tr("title.quit")))

    def refresh(self) -> None:
        self.sound.music("title")

    def update(self, seconds: float) -> None:
        if feats := self.session.take_past_feats():
            self._tell_of(feats)

    def on_back(self) -> None:
        self.open(Confirm(self.tr("title.quit_question"), self.host.quit))

    def _rows(self) -> list[Row]:
        entries: list[tuple[str, str, Callable[[], None]]] = [
            ("title.continue", "icon/stairs", self._continue),
            ("title.new", "icon/star", lambda: self.go(routes.NewGeneration())),
            ("chronicle.title", "icon/skull", lambda: self.go(routes.Chronicle())),
            ("feats.title", "feat/earned", lambda: self.go(routes.Feats())),
            ("action.codex", "icon/page", lambda: self.go(routes.Codex())),
            ("scene.list", "icon/mood", lambda: self.go(routes.Scenes())),
            ("packs.title", "icon/item", lambda: self.go(routes.Packs())),
            ("settings.title", "icon/key", lambda: self.go(routes.Settings())),
            ("title.quit", "icon/flee", self.host.quit),
        ]
        offered = entries if self.session.can_continue else entries[1:]
        return [Row(self.tr(key), choose, icon=icon) for key, icon, choose in offered]

    def _tell_of(self, feats: list[FeatRow]) -> None:
        tr = self.tr
        names = tr.listed([tr("feats.quoted", name=tr.name(feat)) for feat in feats])
        text = tr("feats.past.text", count=len(feats), names=names)
        if opened := opened_text(tr, self.session.in_force.content, feats):
            text += "\n\n" + tr("feats.past.opened", what=opened)
        self.sound.play("feat")
        answers = [(tr("ui.ok"), None), (tr("feats.past.see"), lambda: self.go(routes.Feats()))]
        self.open(Dialog(tr("feats.past.title"), text, answers))

    def _continue(self) -> None:
        session, tr = self.session, self.tr
        if not session.offers_other_content():
            flow.enter(self.host)
            return

        def go_on(switching: bool) -> None:
            session.choose_content(switching=switching)
            flow.enter(self.host)

        text, old = tr("title.content.question"), session.content
        if lost := lost_under(session.run, session.in_force.content):
            rows = {
                **old.items,
                **old.armaments,
                **old.theorems,
                **old.kitchen.ingredients,
                **old.kitchen.recipes,
            }
            text += "\n\n" + tr(
                "title.content.lost", things=names_text(tr, [tr.name(rows[name]) for name in lost])
            )
        answers = [
            (tr("title.content.keep"), partial(go_on, False)),
            (tr("title.content.switch"), partial(go_on, True)),
        ]
        self.open(Dialog(tr("title.content.title"), text, answers))

    def _standing(self) -> str:
        session, tr = self.session, self.tr
        if session.can_continue:
            run = session.run
            names = names_text(tr, [hero.name for hero in run.party.pair])
            return tr(
                "title.saved", names=names, place=place_text(tr, session.content, run.dungeon, run.depth)
            )
        profile = session.profile
        return (
            tr("title.record", count=profile.generation, score=f"{profile.best_score:,}")
            if profile.generation
            else ""
        )
