"""Walks a first cook as far as their first plate, with one idea to each move."""

from integer_spell.rules.state.puzzle import Move, Place, Puzzle, Serve, SetAside, Shift
from integer_spell.storage.session import Session
from integer_spell.ui.kit import Span, Text, theme
from integer_spell.ui.screens.kitchen.words import KitchenWords


def needs_guiding(session: Session, puzzle: Puzzle) -> bool:
    """The profile keeps no marks where no feats are earned."""
    has_cooked = session.profile.marks.get("meals") or session.run.annals.tallies.get("meals")
    return bool(puzzle.star_scores) and not (has_cooked or puzzle.plated)


def guidance(words: KitchenWords, move: Move) -> Text:
    """The idea behind the move, and then the move."""
    puzzle, idea, deed, food, station = words.puzzle, "wait", "wait", "", 0
    match move:
        case Place(food, station):
            idea, deed = _idea_of_placing(words, food), "place"
        case Shift(piece, station):
            idea, deed, food = "shift", "shift", puzzle.pieces[piece].meat
        case SetAside(piece):
            idea, deed, food = "rest", "rest", puzzle.pieces[piece].meat
        case Serve(piece):
            idea, deed, food = "serve", "serve", puzzle.pieces[piece].meat
    names = {"food": food and words.ingredient(food), "station": words.station(station)}
    return [
        words.tr(f"kitchen.guide.idea.{idea}", **names), "\n",
        Span(words.tr(f"kitchen.guide.do.{deed}", **names), theme.GOLD),
    ]  # fmt: skip


def _idea_of_placing(words: KitchenWords, food: str) -> str:
    row, puzzle = words.tables.ingredients[food], words.puzzle
    if row.is_meat:
        return "another" if puzzle.pieces else "meat"
    return "key" if any(course.key == food for course in puzzle.courses) else "spice" if row.spice else "side"
