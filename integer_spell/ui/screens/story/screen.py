"""A scene of the story: a backdrop, and one paragraph at a time."""

from collections.abc import Iterable
from typing import NamedTuple

from integer_spell.content.scene import Paragraph, Scene
from integer_spell.ui.base.aura import NEMESIS_MARKING, Marking
from integer_spell.ui.base.text.wrapping import wrap
from integer_spell.ui.kit import PAGE, Backdrop, Box, Icon, InputAction, Label, Panel, Screen, picture, theme
from integer_spell.ui.shared.portraits import portrait_key
from integer_spell.ui.shared.standing import Standing, stand, stand_on_the_summit

_PANEL = PAGE.inset(110, 12).cut_bottom(186)[0]
_OPEN_GROUND = "camp", "cave", "gate", "tower"
# The last place is a guest's.
_MARKS = Box(504, 360, 96, 120), Box(720, 360, 96, 120), Box(840, 360, 96, 120)
# Away from the tower's door, beside which they would be giants.
_MARKS_IN_THE_MEADOW = Box(250, 372, 96, 120), Box(400, 372, 96, 120), Box(500, 372, 96, 120)
_FOOT_OF_THE_BED = Box(904, 340, 96, 120)
# A boss stands on the left and the pair on the right, as they will in the battle.
_BOSS, _BOSS_SCALE = Box(250, 74, 400, 400), 5
_MARKS_BEFORE_A_BOSS = Box(820, 354, 96, 120), Box(940, 354, 96, 120), Box(1060, 354, 96, 120)
_BREATH = 0.45
_STYLE = theme.Style(22)
_CHARACTERS_A_SECOND = {"en": 70, "ja": 36}


class _Page(NamedTuple):
    paragraph: Paragraph
    text: str


def _style_of(paragraph: Paragraph) -> theme.Style:
    return _STYLE._replace(serif=paragraph.speaker in ("narrator", "roll"))


class StoryScreen(Screen):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.scene = scene
        self.page = self._furthest = 0
        self._written = self._clock = 0.0

    def build(self) -> None:
        # A foe shares its palette with the backdrop, and stands out only if that is in shade.
        self.add(Backdrop(f"backdrop/{self.scene.backdrop}", 0.7 if self.scene.foe else 1.0))
        self.figure = self._add_the_foe() if self.scene.foe else None
        for figure in self._cast_on_stage():
            self.add(figure)
        panel = self.add(Panel(_PANEL))
        place, self._speech = panel.inner.inset(6).cut_left(138, gap=22)
        self._narration = panel.inner.inset(48, 6)
        self.frame = panel.add(Panel(place.centred(136, 136), frame="well"))
        self.portrait = self.frame.add(Icon(self.frame.box))
        heading, self._speech = self._speech.cut_top(30, gap=6)
        self.speaker = panel.add(Label(heading, "", theme.NUMBER, theme.GOLD))
        self.words = panel.add(Label(self._speech, "", _STYLE))
        counter = panel.inner.cut_top(20)[0].cut_right(90)[0]
        self.counter = panel.add(Label(counter, "", theme.Style(14), theme.DISABLED, align="right"))
        self.pages = [page for paragraph in self.scene.paragraphs for page in self._paginate(paragraph)]
        self.page = min(self.page, len(self.pages) - 1)
        self.show_keys(
            ("confirm", self.tr("scene.next")),
            ("left", self.tr("scene.previous")),
            ("back", self.tr("scene.skip")),
        )

    def refresh(self) -> None:
        if self.scene.theme:
            self.sound.music(self.scene.theme)
        paragraph, text = self.pages[self.page]
        actor, words = paragraph.actor, self.words
        self.frame.visible = actor is not None
        self.speaker.text = actor.name if actor else ""
        if actor:
            face = paragraph.face or ("grieving" if self.scene.backdrop == "grave" else "content")
            bond = self.scene.closeness if paragraph.speaker == "apprentice" else "trusting"
            self.portrait.picture = portrait_key(actor.look, actor.age, face, bond)
        words.text, words.reveal, words.style = text, int(self._written), _style_of(paragraph)
        words.box = self._speech if actor else self._narration
        words.colour = theme.PARCHMENT if words.style.serif else theme.TEXT
        words.align, words.valign = ("left", "top") if actor else ("centre", "middle")
        self.counter.text = f"{self.page + 1} / {len(self.pages)}"

    def update(self, seconds: float) -> None:
        pace = _CHARACTERS_A_SECOND[self.tr.language] * self.host.animation_speed
        self._written = min(len(self.pages[self.page].text), self._written + seconds * pace)
        self.words.reveal = int(self._written)
        if self.figure:
            self._clock += seconds
            self.figure.picture = f"battle/{self.scene.foe}/{int(self._clock / _BREATH) % 2}"

    def on_action(self, action: InputAction) -> bool:
        # The player may still be holding a direction from walking, so it turns only pages already read.
        if action == "confirm" or (action == "right" and self.page < self._furthest):
            self._advance()
        elif action == "left":
            self.page = max(0, self.page - 1)
            self._written = len(self.pages[self.page].text)
            self.refresh()
        return action in ("confirm", "right", "left")

    def on_click(self, x: float, y: float) -> None:
        self._advance()

    def _add_the_foe(self) -> Icon:
        key = f"battle/{self.scene.foe}/0"
        # A lesser monster's picture is smaller, and must still stand on the ground.
        place = _BOSS.cut_bottom(picture(key).height * _BOSS_SCALE)[0]
        marking = NEMESIS_MARKING if self.scene.is_nemesis else Marking()
        return self.add(Standing(place, key, marking, _BOSS_SCALE))

    def _cast_on_stage(self) -> Iterable[Standing]:
        """They face each other or the foe, on a backdrop that has ground for them."""
        scene, cast = self.scene, self.scene.cast
        if scene.backdrop in (*self.session.content.regions, *_OPEN_GROUND):
            marks = _MARKS_IN_THE_MEADOW if scene.backdrop == "tower" else _MARKS
            return stand(cast, _MARKS_BEFORE_A_BOSS if scene.foe else marks, facing=not scene.foe)
        if scene.backdrop == "summit":
            return stand_on_the_summit(cast)
        if scene.backdrop == "bedside" and "apprentice" in cast:
            return stand({"apprentice": cast["apprentice"]}, [_FOOT_OF_THE_BED], facing=False)
        return ()

    def _advance(self) -> None:
        length = len(self.pages[self.page].text)
        if self._written < length:
            self._written = length
        elif self.page + 1 < len(self.pages):
            self.page, self._written = self.page + 1, 0.0
            self._furthest = max(self._furthest, self.page)
            self.sound.play("page")
        else:
            self.close()
            self.host.effects.fade_in()
            return
        self.refresh()

    def _paginate(self, paragraph: Paragraph) -> list[_Page]:
        """A long paragraph takes several pages instead of shrinking."""
        face = self.root.font(_style_of(paragraph))
        room = self._speech if paragraph.actor else self._narration
        a_page = int((room.height - face.size) // face.line_height) + 1
        starts = [line.start for line in wrap(paragraph.text, face, room.width)[::a_page]]
        return [
            _Page(paragraph, paragraph.text[start:end])
            for start, end in zip(starts, [*starts[1:], None], strict=True)
        ]
