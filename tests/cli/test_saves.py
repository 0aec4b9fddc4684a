import json

import pytest

from integer_spell.cli.main import main
from integer_spell.storage.atomic import backup_of
from tests.support.saves import MEMO, folder_with_a_grave, open_session, set_out, snapshot


@pytest.fixture
def check(capsys):
    def check(folder):
        before = snapshot(folder)
        status = main(["saves", "check", "--json", "--save-dir", str(folder)])
        (line,) = capsys.readouterr().out.splitlines()
        assert snapshot(folder) == before
        return status, json.loads(line)

    return check


def test_a_folder_that_does_not_exist_is_empty_and_is_not_made(check, tmp_path):
    assert check(tmp_path / "none") == (0, {"run": None, "generations": 0, "records": 0, "problems": []})
    assert not (tmp_path / "none").exists()


def test_it_works_while_the_game_is_open_and_speaks_to_people_too(check, tmp_path, capsys):
    with open_session(folder_with_a_grave(tmp_path)) as session:
        set_out(session)
        session.flush()
        status, report = check(tmp_path)
    assert (status, report["run"]["memos"], report["generations"], report["records"]) == (
        0,
        {"3": "light / damage · stun", "14": "light / heal", "9": MEMO},
        1,
        1,
    )
    assert main(["saves", "check", "--save-dir", str(tmp_path)]) == 0
    assert "Generation 2: エイダ and" in capsys.readouterr().out


@pytest.mark.parametrize(
    "pattern", ["records/*.json", "chronicle/*.json", "codex/*.json", "profile.json", "run.json"]
)
def test_the_status_is_1_only_if_something_is_lost(check, tmp_path, pattern):
    with open_session(folder_with_a_grave(tmp_path)) as session:
        set_out(session)
    (path,) = tmp_path.glob(pattern)
    for copy, expected in ((path, (0, ["warning"])), (backup_of(path), (1, ["error"]))):
        copy.write_bytes(b"junk")
        status, report = check(tmp_path)
        assert (status, [problem["severity"] for problem in report["problems"]]) == expected
        assert path.name in report["problems"][0]["message"]


def test_a_corpses_notebook_that_is_gone_is_a_loss(check, tmp_path):
    with open_session(folder_with_a_grave(tmp_path)) as session:
        (digest,) = set(session.graveyard.grave_at("tower", 1).corpse_pages.values())
    for path in tmp_path.glob(f"kept/{digest}*"):
        path.unlink()
    status, report = check(tmp_path)
    assert (status, report["records"], digest in report["problems"][0]["message"]) == (1, 1, True)


def test_a_folder_that_the_game_would_refuse_is_one_line_too(check, tmp_path):
    (tmp_path / "profile.json").write_text('{"format": "profile", "version": 99}')
    status, report = check(tmp_path)
    assert (status, "newer version" in report["problems"][0]["message"]) == (1, True)
