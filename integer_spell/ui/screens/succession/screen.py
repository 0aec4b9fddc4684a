"""The apprentice becomes the master: who died and how, the legacy, and what the heir takes over."""

from collections.abc import Iterator

from integer_spell.content.wording import theorem_name
from integer_spell.rules.state.events.party import Succeeded
from integer_spell.rules.state.units import YOUNG, Hero
from integer_spell.ui.kit import PAGE, Backdrop, Box, Icon, Label, Panel, Sigil, ease_out, sigil, theme
from integer_spell.ui.screens.succession.moment import MomentScreen
from integer_spell.ui.shared.portraits import portrait_key
from integer_spell.ui.shared.record_words import depth_text, monster_name
from integer_spell.ui.shared.theorems.plate import Footnote, Plate, plate_face

_FALLEN, _HEIR = Box(116, 120, 212, 212), Box(952, 120, 212, 212)
_LEGACY = Box(440, 84, 400, 436)
_FOOT = Box(40, 532, 1200, 144)
_SIGIL_SIZE, _SIGIL_STEP, _SIGIL_ROW = 48, 48, 496
_PASSING_SECONDS = 2.4
_ARC_HEIGHT = 250


class SuccessionScreen(MomentScreen):
    help_page = "line"

    def __init__(self, succession: Succeeded) -> None:
        super().__init__()
        self._event, self.fallen, self.heir = succession, succession.fallen, succession.heir

    def build(self) -> None:
        tr, fallen, heir, run = self.tr, self.fallen, self.heir, self.session.run
        self.add(Backdrop("backdrop/camp" if self._event.cause == "age" else "backdrop/grave", 0.45))
        title = Box(0, 12, PAGE.width, 64)
        self.add(Label(title, tr("succession.title"), theme.TITLE, theme.GOLD, align="centre"))
        self.halo = self.add(Sigil(_HEIR.inset(-46), run.successions + 10, colour=theme.AMBER, spin=4))
        self._add_hero(_FALLEN, fallen, self._how_they_died())
        self.add(Icon(_FALLEN, portrait_key(fallen.look, fallen.age, "asleep"), scale=6, tint=theme.MUTED))
        self._add_hero(_HEIR, heir, tr("succession.heir"))
        self._young = self.add(Icon(_HEIR, portrait_key(heir.look, YOUNG, "grieving"), scale=6))
        self.grown = self.add(Icon(_HEIR, portrait_key(heir.look, heir.age, "resolute"), scale=6))
        self._add_legacy()
        self._add_inheritance()
        spells = [spell for spell in run.book.slots if spell]
        self.sigils = [self.add(Icon(_FALLEN, sigil(each.integer, _SIGIL_SIZE), scale=1)) for each in spells]
        self.show_keys(("confirm", tr("succession.go_on")))
        self.animations.start(_PASSING_SECONDS, self._pass_on, lambda: self.halo.flare(theme.GOLD))

    def refresh(self) -> None:
        self.sound.music("death")

    def _how_they_died(self) -> str:
        tr, line = self.tr, self.session.run.annals.line
        dead = next(each for each in reversed(line) if each.role == "master")
        floor = depth_text(tr, self.session.content, self.session.run.dungeon, dead.depth)
        if dead.killer:
            killer = monster_name(tr, self.session.content, dead.killer)
            return tr("succession.died.slain", killer=killer, floor=floor)
        return tr(f"succession.died.{dead.cause}", floor=floor)

    def _add_hero(self, box: Box, hero: Hero, caption: str) -> None:
        self.add(Panel(box))
        # On a plaque, since the heir's sigil flares out behind it.
        plaque = self.add(Panel(Box(box.x - 76, box.bottom + 42, box.width + 152, 88), frame="tip"))
        name, about = plaque.box.inset(10, 6).cut_top(34)
        plaque.add(Label(name, hero.name, theme.HEADING, align="centre"))
        plaque.add(Label(about, caption, theme.Style(17), theme.PARCHMENT, align="centre"))

    def _add_legacy(self) -> None:
        tr, game, legacy = self.tr, self.session.game, self._event.legacy
        if legacy:
            note = Footnote(tr("succession.legacy_from", number=legacy.number), "candle/0")
            self.add(Plate(_LEGACY, plate_face(tr, game, legacy, note)))
        elif game.tuning.greatest_legacy:
            lines = [tr("succession.no_legacy_why")]
            if older := game.run.party.legacy:
                lines.append(tr("succession.older_legacy", name=theorem_name(tr, game.content, older)))
            panel = self.add(Panel(_LEGACY.centred(_LEGACY.width, 290), tr("succession.no_legacy")))
            panel.add(Label(panel.inner, "\n".join(lines), theme.Style(19), theme.PARCHMENT))

    def _add_inheritance(self) -> None:
        tr, game = self.tr, self.session.game
        panel = self.add(Panel(_FOOT, frame="parchment"))
        row, words = panel.inner.inset(12, 0).cut_top(38, gap=4)
        things = list(self._inherited())
        boxes = row.centred(280 * len(things), row.height).columns(len(things), gap=8)
        for (icon, text), box in zip(things, boxes, strict=True):
            panel.add(Label(box, text, theme.Style(19), theme.WINE, icon=icon))
        when = "morning" if game.run.camp else "floor" if game.tuning.candidates_on_floors else "camp"
        passing = "succession.passes_for_good" if game.tuning.heirs_inherit else "succession.passes"
        lines = tr(passing, fallen=self.fallen.name, heir=self.heir.name), tr(f"succession.next.{when}")
        panel.add(Label(words, "\n".join(lines), theme.Style(19), theme.SEPIA, align="centre"))

    def _inherited(self) -> Iterator[tuple[str, str]]:
        tr, run = self.tr, self.session.run
        if self.session.game.tuning.heirs_inherit:
            yield "icon/star", tr("succession.level", level=self.heir.level)
            if self.fallen.gear:
                yield "icon/struggle", tr("succession.armaments", count=len(self.fallen.gear))
        yield "icon/spell", tr("succession.pages", count=len(run.book.pages))
        if run.party.theorems:
            yield "icon/theorem", tr("succession.theorems", count=len(run.party.theorems))

    def _pass_on(self, progress: float) -> None:
        """The sigils fly one after another from the master to the heir, who grows up as they arrive."""
        count, (x, y) = len(self.sigils), _FALLEN.centre
        for place, icon in enumerate(self.sigils):
            flown = ease_out(min(1.0, max(0.0, progress * 2 - place / count)))
            rest = _HEIR.centre[0] + (place - (count - 1) / 2) * _SIGIL_STEP
            height = y + (_SIGIL_ROW - y) * flown - _ARC_HEIGHT * 4 * flown * (1 - flown)
            icon.box, icon.opacity = Box(x + (rest - x) * flown, height, 0, 0), min(1.0, flown * 4)
        self.grown.opacity = min(1.0, max(0.0, 4 * progress - 2))
        self._young.opacity = min(1.0, max(0.0, 4 - 4 * progress))
