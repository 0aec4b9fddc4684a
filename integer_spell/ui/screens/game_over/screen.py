"""A generation that has fallen: its page, its last rounds, and what it leaves for the next."""

from integer_spell.ui.kit import Box, Label, Panel, ScrollText, theme
from integer_spell.ui.screens.game_over.last_page import LastPageScreen
from integer_spell.ui.screens.game_over.notes import Note, add_notes
from integer_spell.ui.shared.log_line import spans_of
from integer_spell.ui.shared.recap import recap_lines
from integer_spell.ui.shared.record_words import depth_text, monster_name


class GameOverScreen(LastPageScreen):
    backdrop = "backdrop/grave"
    words = "gameover"

    def refresh(self) -> None:
        self.sound.music("death")

    def fill_margin(self, panel: Panel, room: Box) -> None:
        tr = self.tr
        room = add_notes(panel, room, tr("gameover.waiting"), self._what_waits())
        if lines := recap_lines(tr, self.game):
            heading, room = room.cut_top(28, gap=2)
            panel.add(Label(heading, tr("gameover.recap"), theme.Style(20, serif=True), theme.GOLD))
            panel.add(ScrollText(room, spans_of(lines), theme.Style(15), follow=True))

    def _what_waits(self) -> list[Note]:
        tr, run, tuning = self.tr, self.run, self.game.tuning
        has_pack = any(body.pack for body in run.floor.bodies)
        floor = depth_text(tr, self.content, run.dungeon, run.depth)
        notes = [Note("icon/item", tr("gameover.pack" if has_pack else "gameover.bodies", floor=floor))]
        if tuning.nemesis_hp and not all(body.lost for body in run.floor.bodies):
            # Another monster stands in for a killer that is unknown, or is the boss of some other floor.
            row = self.content.monsters.get(run.killer)
            is_here = row and (row.kind != "boss" or any(m.tag == run.killer for m in run.floor.monsters))
            killer = monster_name(tr, self.content, run.killer) if is_here else tr("gameover.some_monster")
            key = "gameover.nemesis_with_theorem" if run.party.theorems else "gameover.nemesis"
            notes.append(Note("mark/nemesis", tr(key, killer=killer)))
        return notes + self.best_score_note()
