"""Sound files in the wrong place, as a copy by hand or a syncing tool leaves them."""

import shutil

from tests.support.saves import fall, open_session, set_out


def test_a_generation_copied_over_another_gives_way_to_the_backup(tmp_path):
    with open_session(tmp_path) as session:
        set_out(session)
        session.abandon()
        set_out(session)
        fall(session)
    shutil.copy(tmp_path / "chronicle/000001.json", tmp_path / "chronicle/000002.json")
    with open_session(tmp_path) as session:
        assert [entry.outcome for entry in session.chronicle.entries()] == ["fell", "abandoned"]
