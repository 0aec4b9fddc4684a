"""The apprentice becomes the master: the spellbook's sigils pass from one to the other."""

from integer_spell.rules.state.events.party import Succeeded
from integer_spell.rules.state.units import Hero
from integer_spell.ui.kit import (
    PAGE,
    Backdrop,
    Box,
    Icon,
    InputAction,
    Label,
    Panel,
    Screen,
    Sigil,
    ease_out,
    sigil,
    theme,
)  # fmt: skip
from integer_spell.ui.shared.portraits import portrait_key

_FALLEN, _HEIR = Box(210, 190, 212, 212), Box(858, 190, 212, 212)
_SIGIL_SIZE = 48
_PASSING_SECONDS = 2.2
_ARC_HEIGHT = 110


class SuccessionScreen(Screen):
    def __init__(self, succession: Succeeded) -> None:
        super().__init__()
        self.fallen, self.heir = succession.fallen, succession.heir

    def build(self) -> None:
        tr = self.tr
        self.add(Backdrop("backdrop/grave", brightness=0.55))
        self.add(
            Label(Box(0, 36, PAGE.width, 64), tr("succession.title"), theme.TITLE, theme.GOLD, align="centre")
        )
        self.halo = self.add(
            Sigil(_HEIR.inset(-62), self.session.run.successions + 10, colour=theme.AMBER, spin=4)
        )
        self._add_hero(_FALLEN, self.fallen, "succession.fallen", theme.DISABLED)
        self._add_hero(_HEIR, self.heir, "succession.heir", theme.UNTINTED)
        spells = [spell for spell in self.session.run.book.slots if spell]
        self.sigils = [self.add(Icon(_FALLEN, sigil(each.integer, _SIGIL_SIZE), scale=1)) for each in spells]

        panel = self.add(Panel(PAGE.inset(170, 14).cut_bottom(140)[0], frame="parchment"))
        text = tr("succession.text", fallen=self.fallen.name, heir=self.heir.name)
        panel.add(Label(panel.inner.inset(16, 0), text, colour=theme.SEPIA, align="centre"))
        self.show_keys(("confirm", tr("succession.go_on")))
        self.animations.start(_PASSING_SECONDS, self._pass_sigils, lambda: self.halo.flare(theme.GOLD))

    def refresh(self) -> None:
        self.sound.music("death")

    def on_action(self, action: InputAction) -> bool:
        if action == "confirm":
            self.close()
        return action == "confirm"

    def on_click(self, x: float, y: float) -> None:
        self.close()

    def _add_hero(self, box: Box, hero: Hero, caption: str, tint: theme.Colour) -> None:
        self.add(Panel(box))
        self.add(Icon(box, portrait_key(hero.look, hero.age, "uneasy"), scale=6, tint=tint))
        name, role = Box(box.x - 110, box.bottom + 62, box.width + 220, 60).cut_top(34)
        self.add(Label(name, hero.name, theme.HEADING._replace(outlined=True), align="centre"))
        self.add(
            Label(role, self.tr(caption), theme.Style(16, outlined=True), theme.PARCHMENT, align="centre")
        )

    def _pass_sigils(self, progress: float) -> None:
        """Move the sigils one after another in an arc, from the fallen master to a row beside the heir."""
        count = len(self.sigils)
        for place, icon in enumerate(self.sigils):
            flown = ease_out(min(1.0, max(0.0, progress * 2 - place / count)))
            rest = PAGE.centre[0] - 30 + ((count - 1) / 2 - place) * 43
            x = _FALLEN.centre[0] + (rest - _FALLEN.centre[0]) * flown
            y = _FALLEN.centre[1] + 90 * flown - _ARC_HEIGHT * 4 * flown * (1 - flown)
            icon.box, icon.opacity = Box(x, y, 0, 0), min(1.0, flown * 4)
