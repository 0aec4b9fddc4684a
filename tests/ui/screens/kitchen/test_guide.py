"""A first cook is led to their first plate, and then left to it."""

import pytest

from integer_spell.content.locale import LANGUAGES
from tests.support.camp import await_hint, kitchen_in


@pytest.mark.parametrize("language", LANGUAGES)
def test_enter_alone_follows_the_guide_to_the_first_plate(ui, session, language):
    ui.configure(language=language, larger_text=True)
    screen, tr = kitchen_in(ui, session, first=True), ui.window.tr
    assert ui.sees(tr("kitchen.guide.rule"))
    for _ in range(2 * screen.puzzle.limit):
        if not screen.puzzle.plated:
            assert not ui.sees(tr("kitchen.goal.extras")) and ui.audit(draw=False) == ui.cut_texts() == []
            ui.press("enter")
            await_hint(ui)
    assert screen.puzzle.plated == 1 and not screen.table.is_guided and ui.sees(tr("kitchen.goal.extras"))
    while not screen.puzzle.over:
        ui.press("h")
        await_hint(ui)
        ui.press(*["enter"] * 2 if screen.hinted else "z")
    assert session.run.annals.tallies["meals"] == 1
