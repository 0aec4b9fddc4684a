"""The example in docs/interface.md runs, and so does its test."""

import re
from pathlib import Path

PAGE = Path(__file__).resolve().parents[2] / "docs" / "interface.md"


def test_the_example_screen_passes_its_example_test(ui, session):
    names = {"__name__": "example"}
    for block in re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL):
        exec(block, names)
    names["test_the_bag_fits_in_japanese"](ui, session)
    assert isinstance(ui.top, names["BagScreen"])

    session.run.party.master.hp = 1
    ui.top.menu.select("potion")
    ui.press("enter")
    assert session.run.party.master.hp > 1
