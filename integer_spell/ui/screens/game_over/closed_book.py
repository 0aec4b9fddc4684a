"""A generation that has won and closed its book: its page, and what the win has opened."""

from integer_spell.ui.kit import Box, Icon, Panel
from integer_spell.ui.screens.game_over.last_page import LastPageScreen
from integer_spell.ui.screens.game_over.notes import Note, add_notes
from integer_spell.ui.shared.portraits import figure_key
from integer_spell.ui.shared.schools.words import rigour_icon

_FIGURE_HEIGHT = 132


class ClosedBookScreen(LastPageScreen):
    backdrop = "backdrop/summit"
    words = "closed"

    def refresh(self) -> None:
        self.sound.music("ending")

    def fill_margin(self, panel: Panel, room: Box) -> None:
        tr, content, step = self.tr, self.session.in_force.content, self.run.rigour + 1
        notes = [Note("mark/crown", tr("closed.kept")), *self.best_score_note()]
        if step <= self.session.feats.highest_rigour():
            name = tr.name(list(content.rigours.values())[step - 1])
            notes.append(Note(rigour_icon(step), tr("closed.rigour", rigour=step, name=name)))
        feats = [content.feats[name] for name in self.page.entry.feats if name in content.feats]
        if schools := [tr.name(content.schools[feat.school]) for feat in feats if feat.school]:
            notes.append(Note("feat/earned", tr("closed.schools", names=tr.listed(schools))))
        if count := sum(len(feat.theorems) for feat in feats):
            notes.append(Note("feat/theorem", tr("closed.theorems", count=count)))
        room = add_notes(panel, room, tr("closed.title"), notes)
        if room.height >= _FIGURE_HEIGHT:
            pair = self.run.party.pair
            for hero, place in zip(pair, room.cut_bottom(_FIGURE_HEIGHT)[0].columns(len(pair)), strict=True):
                panel.add(Icon(place, figure_key(hero.look, hero.age), flip=hero is pair[0]))
