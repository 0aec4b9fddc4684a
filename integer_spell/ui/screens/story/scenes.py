"""The list of the scenes that have been seen, from which any can be read again."""

from integer_spell.content.story import TRIGGERS, SceneFile
from integer_spell.ui.kit import PAGE, Backdrop, Label, Menu, Panel, Row, Screen, theme
from integer_spell.ui.screens.story.screen import StoryScreen
from integer_spell.ui.shared.portraits import portrait_key
from integer_spell.ui.shared.record_words import names_text
from integer_spell.ui.shared.story import retold

_ROW_HEIGHT = 62
_ORDER = ("", *TRIGGERS)


class ScenesScreen(Screen):
    def __init__(self) -> None:
        super().__init__()
        self._index = 0

    def build(self) -> None:
        tr, session = self.tr, self.session
        every = session.story.scenes(tr.language)
        seen = [every[name] for name in session.profile.scenes_seen if name in every]
        # A player's file may since have been changed, and have no line left for that cast.
        self._scenes = {file.name: scene for file in seen if (scene := retold(session, file, tr)).paragraphs}
        files = sorted((every[name] for name in self._scenes), key=lambda file: _ORDER.index(file.trigger))
        self.backdrop = self.add(Backdrop("backdrop/library", brightness=0.6))
        panel = self.add(Panel(PAGE.inset(260, 22), tr("scene.list")))
        count, body = panel.inner.cut_bottom(28, gap=6)
        tally = tr("scene.tally", seen=len(files), count=len(every))
        panel.add(Label(count, tally, theme.SMALL, theme.MUTED, align="right"))
        rows = [self._row(file) for file in files]
        self.menu = panel.add(
            Menu(body, rows, self._read, on_select=self._show, row_height=_ROW_HEIGHT, empty=tr("scene.none"))
        )
        if files:
            self.menu.index = min(self._index, len(files) - 1)
            self._show(files[self.menu.index].name)
            self.show_keys(("confirm", tr("scene.read")), "back")
        else:
            self.show_keys("back")

    def _row(self, file: SceneFile) -> Row:
        tr, cast = self.tr, list(self._scenes[file.name].cast.values())
        return Row(
            file.title,
            file.name,
            icon=portrait_key(cast[0].look, cast[0].age),
            detail=tr(f"scene.occasion.{file.trigger or 'floor'}"),
            note=names_text(tr, [actor.name for actor in cast]),
        )

    def _show(self, name: str) -> None:
        self._index = self.menu.index
        self.backdrop.picture = f"backdrop/{self._scenes[name].backdrop}"

    def _read(self, name: str) -> None:
        self.open(StoryScreen(self._scenes[name]))
