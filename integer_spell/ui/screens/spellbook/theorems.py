"""The theorems tab: those that the pair hold or wear, in full."""

from integer_spell.content.wording import theorem_name
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.theorems.proving import places_for, theorems_of, theorems_of_party
from integer_spell.ui.kit import Box, Label, Menu, Panel, Row, theme
from integer_spell.ui.shared.codex.headings import capitalised
from integer_spell.ui.shared.tabbed_screen import Tab
from integer_spell.ui.shared.theorems.plate import Footnote, Plate, plate_face
from integer_spell.ui.shared.theorems.words import reward_tag, theorem_icon, when_text


class TheoremsTab(Tab):
    def build(self, box: Box) -> None:
        screen, tr, party = self.screen, self.screen.tr, self.screen.run.party
        right, left = box.cut_right(460, gap=12)
        title = tr("lectern.held", count=len(party.theorems), places=places_for(screen.game, party.theorems))
        panel = screen.add(Panel(left, title))
        foot, body = panel.inner.cut_bottom(48, gap=6)
        self.menu = panel.add(Menu(body, on_select=self._select, row_height=62, empty=tr("lectern.none")))
        ink, about = foot.cut_left(140, gap=8)
        panel.add(Label(ink, tr("lectern.ink", ink=party.ink), theme.NUMBER, theme.ICE, icon="icon/ink"))
        panel.add(Label(about, tr("lectern.ink_tip"), theme.SMALL, theme.MUTED))
        self.plate = screen.add(Plate(right.centred(right.width, 460)))

    def refresh(self) -> None:
        tr, game = self.screen.tr, self.screen.game
        theorems = theorems_of_party(game)
        self.menu.rows = [
            Row(
                theorem_name(tr, game.content, theorem), theorem,
                icon=theorem_icon(game.content, game.content.theorems[theorem.id]),
                detail=reward_tag(tr, game, theorem),
                detail_colour=theme.GOLD, note=capitalised(when_text(tr, game.content, theorem)),
            )
            for theorem in theorems
        ]  # fmt: skip
        self._select(self.menu.value)

    def _select(self, theorem: Theorem | None) -> None:
        tr, game = self.screen.tr, self.screen.game
        if theorem is None:
            self.plate.face = None
            return
        heroes = [hero for hero in game.run.party.heroes if theorem in theorems_of(game, hero)]
        is_shared = theorem in (*game.run.party.theorems, game.run.party.legacy) or len(heroes) > 1
        whose = tr("lectern.shared") if is_shared else tr("lectern.worn", name=heroes[0].name)
        self.plate.face = plate_face(tr, game, theorem, Footnote(whose, "icon/theorem"))
