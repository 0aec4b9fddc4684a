"""Puts the kitchen into words."""

from dataclasses import dataclass

from integer_spell.content.locale import Translator
from integer_spell.content.wording import signed
from integer_spell.rules.engine.casting import casting_of, field_caster
from integer_spell.rules.kitchen.forecast import key_is_lost, locked_course
from integer_spell.rules.kitchen.heat import CARRY_OVER
from integer_spell.rules.kitchen.legality import objection
from integer_spell.rules.kitchen.orders import courses_of_pieces, has_missed
from integer_spell.rules.kitchen.scoring import MIDDLE_POINTS, MISS_POINTS, SIDE_POINTS
from integer_spell.rules.state.puzzle import Move, Place, Puzzle, Serve, SetAside, Shift
from integer_spell.rules.state.units import Hero
from integer_spell.rules.tables.kitchen import KitchenTables
from integer_spell.storage.session import Session
from integer_spell.ui.kit import Span, Text, theme
from integer_spell.ui.screens.kitchen.hand import HeldSpell
from integer_spell.ui.screens.kitchen.outlook import best_of
from integer_spell.ui.shared.knowledge import page_for
from integer_spell.ui.shared.words import change_text


def span_text(tr: Translator, span: range) -> str:
    return str(span.start) if len(span) == 1 else tr("kitchen.span", least=span.start, most=span[-1])


@dataclass
class KitchenWords:
    tr: Translator
    tables: KitchenTables
    puzzle: Puzzle

    def ingredient(self, ingredient: str) -> str:
        return self.tr.name(self.tables.ingredients[ingredient])

    def station(self, number: int) -> str:
        return self.tr.name(self.tables.stations[self.puzzle.stations[number].kind])

    def about(self, ingredient: str) -> Text:
        """An ingredient's times, and what it does for the flavour of this recipe."""
        tr, row = self.tr, self.tables.ingredients[ingredient]
        if row.spice:
            facts = tr("kitchen.about_spice")
        elif row.side:
            facts = tr("kitchen.about_side", time=row.time, points=SIDE_POINTS)
        else:
            cooked, well_done = (span_text(tr, row.span(state)) for state in ("cooked", "well_done"))
            facts = tr("kitchen.about_meat", cooked=cooked, well_done=well_done)
        if row.beside:
            facts = tr("kitchen.about_sharing", facts=facts, change=change_text(row.beside))
        text: list[str | Span] = [
            Span(tr.name(row), theme.GOLD),
            "  ",
            tr.description(row),
            "\n",
            facts,
            "\n",
        ]
        for meat in dict.fromkeys(course.meat for course in self.puzzle.courses):
            if flavour := self.tables.affinity(ingredient, meat):
                pairing = tr("kitchen.pairing", meat=self.ingredient(meat), flavour=change_text(flavour))
                text += [Span(pairing, theme.GOOD if flavour > 0 else theme.BAD), "   "]
        return text

    def situation(self) -> Text:
        """What matters most: that the dish is lost, its key, a piece that could rest, or how to play."""
        tr, tables, puzzle = self.tr, self.tables, self.puzzle
        courses = {
            piece: puzzle.courses[number] for piece, number in courses_of_pieces(tables, puzzle).items()
        }
        for number, course in courses.items():
            if has_missed(tables, puzzle.pieces[number], course):
                return [Span(tr("kitchen.spoilt", food=self.ingredient(course.meat)), theme.AMBER)]
        if locked := locked_course(tables, puzzle):
            names = {"food": self.ingredient(locked.meat), "spice": self.ingredient(locked.key)}
            if key_is_lost(tables, puzzle):
                return [Span(tr("kitchen.key_lost", **names), theme.AMBER)]
            return tr("kitchen.how_key", **names)
        for number, course in courses.items():
            at_rest = puzzle.pieces[number].progress + CARRY_OVER
            if at_rest in best_of(tables, puzzle, course) and not objection(tables, puzzle, SetAside(number)):
                return tr("kitchen.how_rest", food=self.ingredient(course.meat))
        return tr("kitchen.how_middle" if puzzle.star_scores else "kitchen.how")

    def scoring(self) -> str:
        if not self.puzzle.star_scores:
            return self.tr("kitchen.goal.about")
        return self.tr("kitchen.goal.about_score", middle=MIDDLE_POINTS, miss=MISS_POINTS, side=SIDE_POINTS)

    def aiming(self, session: Session, spell: HeldSpell) -> str:
        """What a spell costs, and what the pair know that it does to a station."""
        context, known = session.game, page_for(session, spell.integer).effects
        effect = (
            ("no_change", "hotter", "cooler")[("heat" in known) - ("cold" in known)] if known else "untried"
        )
        cost = casting_of(context, field_caster(context, spell.cast), spell.cast).cost
        return self.tr(
            "kitchen.aim_spell", integer=signed(spell.integer), effect=self.tr(f"kitchen.{effect}"), cost=cost
        )

    def advice(self, move: Move | None, apprentice: Hero | None) -> str:
        """A hint in the apprentice's voice, or as the thought of a master who is alone."""
        key, pieces = f"kitchen.voice.{apprentice.temperament if apprentice else 'alone'}", self.puzzle.pieces
        match move:
            case None:
                return self.tr(f"{key}.past_saving")
            case Place(ingredient, station):
                return self.tr(
                    f"{key}.place", food=self.ingredient(ingredient), station=self.station(station)
                )
            case Shift(piece, station):
                return self.tr(
                    f"{key}.shift", food=self.ingredient(pieces[piece].meat), station=self.station(station)
                )
            case SetAside(piece):
                return self.tr(f"{key}.rest", food=self.ingredient(pieces[piece].meat))
            case Serve(piece):
                return self.tr(f"{key}.serve", food=self.ingredient(pieces[piece].meat))
        return self.tr(f"{key}.wait")
