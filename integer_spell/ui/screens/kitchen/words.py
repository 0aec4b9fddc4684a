"""Puts the kitchen into words."""

from dataclasses import dataclass

from integer_spell.content.locale import Translator
from integer_spell.rules.engine.casting import casting_of, field_caster
from integer_spell.rules.kitchen.forecast import wanted_spans
from integer_spell.rules.state.puzzle import Move, Place, Puzzle, Serve, Shift
from integer_spell.rules.tables.kitchen import KitchenTables
from integer_spell.storage.session import Session
from integer_spell.ui.kit import Span, Text, theme
from integer_spell.ui.screens.kitchen.hand import HeldSpell
from integer_spell.ui.shared.knowledge import page_for
from integer_spell.ui.shared.words import change_text, signed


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
        else:
            cooked, well_done = (span_text(tr, row.span(state)) for state in ("cooked", "well_done"))
            facts = tr(
                "kitchen.about_meat", cooked=cooked, well_done=well_done, burnt=row.span("burnt").start
            )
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
        """How to play, or a warning if a piece is already overcooked."""
        for piece in self.puzzle.pieces:
            wanted = wanted_spans(self.tables, self.puzzle, piece.meat)
            if piece.station is not None and all(piece.progress >= span.stop for span in wanted):
                return [Span(self.tr("kitchen.spoilt", food=self.ingredient(piece.meat)), theme.AMBER)]
        return self.tr("kitchen.how")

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

    def advice(self, move: Move | None, voice: str) -> str:
        """A hint, in the voice of "apprentice" or of a "master" who is alone."""
        key, pieces = f"kitchen.{voice}", self.puzzle.pieces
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
            case Serve(piece):
                return self.tr(f"{key}.serve", food=self.ingredient(pieces[piece].meat))
        return self.tr(f"{key}.wait")
