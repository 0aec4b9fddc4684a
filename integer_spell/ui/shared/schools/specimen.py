"""Puts theorems into words outside a run, by asking a pair who never set out."""

from integer_spell.content.locale import Translator
from integer_spell.rules.engine.context import World
from integer_spell.rules.new_run import at_threshold
from integer_spell.rules.state.run import Setup
from integer_spell.rules.tables.content import Content
from integer_spell.rules.tables.theorems import TheoremRow
from integer_spell.rules.theorems.rolling import unrolled_theorem
from integer_spell.ui.shared.theorems.words import theorem_text


class Specimen:
    def __init__(self, content: Content) -> None:
        self.game = at_threshold(World(content, tuple), Setup(seed=0, dungeon=next(iter(content.dungeons))))

    def rule_of(self, tr: Translator, row: TheoremRow) -> str:
        """One that rolls its number is shown with the first that it can roll."""
        rule = theorem_text(tr, self.game, unrolled_theorem(row))
        return tr("school.rolled", rule=rule) if len(row.rolls) > 1 else rule
