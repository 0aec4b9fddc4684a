"""What the slot editor says while it teaches a player's first theorem."""

from integer_spell.content.wording import often_text
from integer_spell.rules.state.theorems import Theorem
from integer_spell.rules.theorems.conditions import Need, lasting_requirement
from integer_spell.rules.theorems.search import integers_for
from integer_spell.rules.theorems.wishes import why_not_now
from integer_spell.ui.kit import Widget
from integer_spell.ui.kit.widgets.key_bar import chips_of
from integer_spell.ui.shared.play_screen import PlayScreen
from integer_spell.ui.shared.theorems.reading import Reading
from integer_spell.ui.shared.theorems.words import when_text


def is_lit(reading: Reading, theorem: Theorem) -> bool:
    return any(card.theorem.id == theorem.id and card.state == "met" for card in reading.cards)


def lesson_line(
    screen: PlayScreen, theorem: Theorem, integer: int | None, reading: Reading, field: Widget
) -> str:
    """`field` is where the integer is typed, which decides the key that asks the apprentice."""
    tr, content = screen.tr, screen.content
    if integer is not None and is_lit(reading, theorem):
        need = Need(lasting_requirement(content.theorems[theorem.id], theorem))
        could_be_odd = next(integers_for([need]), 0) % 2
        return tr("lectern.lesson.even" if could_be_odd and integer % 2 == 0 else "lectern.lesson.lit")
    line = tr(
        f"lectern.lesson.{'begin' if integer is None else 'near'}", when=when_text(tr, content, theorem)
    )
    # While kana are being composed, every key is the field's own.
    if why_not_now(screen.game) or field.own_keys:
        return line
    (chip,) = chips_of(screen.host, ["ask"], field)
    ask = tr("explore.prompt", key=chip.key, text=chip.text) if chip.key else chip.text
    often = often_text(tr, screen.game.tuning.requests)
    return f"{line}\n{tr('lectern.lesson.stuck', ask=ask, often=often)}"
