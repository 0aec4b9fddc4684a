"""The settings. Each change takes effect, and is kept, at once."""

from functools import partial
from typing import get_args

from integer_spell.storage.settings import AnimationSpeed
from integer_spell.ui.input.actions import Device
from integer_spell.ui.kit import PAGE, Box, Choice, Label, Panel, Screen, Stepper, Tabs, Widget, theme
from integer_spell.ui.screens.settings.rebinding import BindingList
from integer_spell.ui.shared import flow

_PAGES: tuple[Device | None, ...] = (None, "keyboard", "gamepad")
_VOLUMES = ("music_volume", "effects_volume", "chord_volume")
_ORDER = ("language", *_VOLUMES, "full_screen", "larger_text", "animation_speed", "shake", "flashes")
_LOUDEST = 10
_SAMPLE_CHORD = 30


class SettingsScreen(Screen):
    overlay = True

    def __init__(self) -> None:
        super().__init__()
        self.page = 0

    def build(self) -> None:
        tr = self.tr
        panel = self.add(Panel(PAGE.centred(780, 640), tr("settings.title")))
        strip, body = panel.inner.cut_top(40, gap=12)
        titles = [tr("settings.general"), tr("ui.keyboard"), tr("ui.gamepad")]
        panel.add(Tabs(strip, titles, self._turn, self.page))
        self.body = panel.add(Widget(body))
        self._turn(self.page)

    def _turn(self, page: int) -> None:
        self.page, tr = page, self.tr
        self.body.clear()
        if device := _PAGES[page]:
            note, area = self.body.box.cut_bottom(44, gap=4)
            self.body.add(Label(note, tr("settings.binding_note"), theme.SMALL, theme.MUTED))
            self.focus(self.body.add(BindingList(area, device, self)))
            self.show_keys(
                ("confirm", tr("settings.rebind")),
                ("remove", tr("settings.unbind")),
                "previous_tab",
                "next_tab",
                "back",
            )
            return
        self.controls: dict[str, Choice | Stepper] = {}
        for row, name in zip(self.body.box.inset(10, 0).rows(len(_ORDER), gap=8), _ORDER, strict=True):
            place, caption = row.cut_right(320, gap=12)
            self.body.add(Label(caption, tr(f"settings.{name}")))
            self.controls[name] = self.body.add(self._control(place, name))
        self.focus(self.controls["language"])
        self.show_keys(("right", tr("settings.change")), "previous_tab", "next_tab", "back")

    def update(self, seconds: float) -> None:
        if self.page == 0:  # The full screen key can change this setting while the page is open.
            self.controls["full_screen"].value = self.settings.full_screen

    def _control(self, box: Box, name: str) -> Choice | Stepper:
        tr, change = self.tr, partial(self._change, name)
        value = getattr(self.settings, name)
        if name in _VOLUMES:
            return Stepper(box, value, 0, _LOUDEST, on_change=change)
        if name == "language":
            # Each language is named in that language, so that it can be found from the other.
            return Choice(box, {"en": "English", "ja": "日本語"}, tr.language, change)
        if name == "animation_speed":
            return Choice(
                box,
                {speed: tr(f"settings.speed.{speed}") for speed in get_args(AnimationSpeed)},
                value,
                change,
            )
        return Choice(box, {False: tr("ui.off"), True: tr("ui.on")}, value, change)

    def _change(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        if name == "language":
            self.host.forced_language = None
        self.host.apply_settings()
        flow.match_language(self.host)
        if name == "chord_volume":
            self.sound.chord(_SAMPLE_CHORD)
