"""What the first release stored opens whole."""

import pytest

from integer_spell.cli.main import main
from tests.support.released import FOLDERS, unpack


@pytest.fixture(params=FOLDERS)
def released(request, tmp_path):
    return unpack(request.param, tmp_path)


def test_every_replay_holds(released, capsys):
    folder, expected = released
    assert sorted(path.name for path in (folder / "replays").iterdir()) == sorted(expected["replays"])
    for name, verdict in expected["replays"].items():
        assert main(["replay", str(folder / "replays" / name)]) == 0
        assert capsys.readouterr().out.strip() == verdict
