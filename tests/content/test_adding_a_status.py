"""Follows "Adding a status" in docs/tables.md, with the rows that are printed there."""

import csv
import re
import textwrap
from pathlib import Path

import pytest

from integer_spell.cli.main import main
from integer_spell.content.library import load_content, load_library
from integer_spell.rules.battle.forecast import forecast
from integer_spell.rules.engine.bestiary import note_nature
from integer_spell.rules.engine.law import law_of
from integer_spell.rules.state.commands import Cast
from integer_spell.rules.state.events.magic import StatusEnded, StatusGained
from integer_spell.storage.session import Session
from tests.support.arena import hp_changes, of
from tests.support.phases import start_battle
from tests.support.sheets import shipped_rows, write_override

MANUAL = (Path(__file__).parents[2] / "docs/tables.md").read_text(encoding="utf-8")
RECIPE = MANUAL.split("## Adding a status")[1].split("\n## ")[0]
TABLES = ("powers", "effects", "laws")


def follow(folder, tables=TABLES, **changed):
    blocks = re.findall(r"```csv\n(.*?) *```", RECIPE, re.DOTALL)
    for name, block in zip(TABLES, blocks, strict=True):
        (row,) = csv.DictReader(textwrap.dedent(block).splitlines())
        header, *rows = shipped_rows(name)
        row |= changed if name == "powers" else {}
        if name in tables:
            # Not at the end, where it would disturb the least.
            write_override(folder, name, [header, [row.get(column, "") for column in header], *rows])
    return load_library(folder)


def test_the_status_is_given_shown_counted_down_forecast_and_purified(tmp_path):
    assert follow(tmp_path).problems == ()
    with Session.open(tmp_path) as session:
        session.start(1, lesson=False)
        game, master = session.game, session.run.party.master
        events = session.send(Cast(1, master.id, entry="26"))
        assert [(event.status, event.turns) for event in of(StatusGained, events)] == [("tarnished", 3)]
        assert session.run.book.pages[26].memo == "light / heal · tarnish"
        assert 26 in session.codex().integers["tarnish"]
        session.send(Cast(1, entry="9"))
        assert hp_changes(session.send(Cast(10, master.id, entry="9"))) == [-15]
        assert of(StatusEnded, session.send(Cast(1, master.id, entry="1998")))[0].why == "purify"
        # One whose nature is known, so that nothing is in doubt.
        del session.run.floor.monsters[1:]
        (foe,) = session.run.floor.monsters
        note_nature(session.run, foe.tag, game.row(foe).nature)
        start_battle(game, foe, "party")
        session.send(Cast(1, master.id, entry="26"))
        outlook = forecast(game, master, Cast(10, master.id, entry="9"), master)
        assert (outlook.amount, outlook.doubt) == (15, None)


@pytest.mark.parametrize(
    ("tables", "changed", "named"),
    [
        (TABLES, {"icon": ""}, "column icon: there is no icon 'status/tarnished'"),
        (TABLES, {"turns": ""}, "column turns: this cell must be filled in"),
        (TABLES, {"amount": ""}, "column amount: the mechanic resist needs"),
        (TABLES, {"name_en": ""}, "column name_en: this cell must be filled in"),
        (TABLES, {"name_ja": ""}, "column name_ja: a status is shown with a name"),
        (("powers", "laws"), {}, "effects has no element or trait called 'tarnish'"),
        (("effects", "laws"), {}, "no row of powers is given by it"),
    ],
)
def test_a_missing_piece_is_named(tmp_path, capsys, tables, changed, named):
    follow(tmp_path, tables, **changed)
    main(["tables", "check", "--save-dir", str(tmp_path)])
    assert named in capsys.readouterr().out


def test_no_labyrinth_is_dealt_anew(tmp_path):
    content, drawn = follow(tmp_path).content, set()
    for seed in range(40):
        conditions = dict(law_of(content, "labyrinth", seed).conditions)
        drawn.add(conditions.pop("tarnish"))
        assert conditions == law_of(load_content(), "labyrinth", seed).conditions
    assert len(drawn) > 6
