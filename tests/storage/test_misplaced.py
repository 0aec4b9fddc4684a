"""Sound files in the wrong place, as a copy by hand or a syncing tool leaves them."""

import shutil

from tests.support.saves import fall, open_session, set_out


def saved_run(folder):
    with open_session(folder) as session:
        set_out(session)
    return folder


def test_another_runs_notebook_is_set_aside_for_the_backup(tmp_path):
    ours, theirs = saved_run(tmp_path / "ours"), saved_run(tmp_path / "theirs")
    shutil.copy(theirs / "notebook.json", ours)
    with open_session(ours) as session:
        assert [notice.kind for notice in session.take_notices()] == ["backup_used"]
    assert (ours / "damaged/notebook.json.1").read_bytes() == (theirs / "notebook.json").read_bytes()


def test_a_notebook_that_is_gone_is_reported_and_the_run_goes_on(tmp_path):
    for path in saved_run(tmp_path).glob("notebook.json*"):
        path.unlink()
    with open_session(tmp_path) as session:
        assert [notice.kind for notice in session.take_notices()] == ["file_missing"]
        assert session.can_continue


def test_a_generation_copied_over_another_gives_way_to_the_backup(tmp_path):
    with open_session(tmp_path) as session:
        set_out(session)
        session.abandon()
        set_out(session)
        fall(session)
    shutil.copy(tmp_path / "chronicle/000001.json", tmp_path / "chronicle/000002.json")
    with open_session(tmp_path) as session:
        assert [entry.outcome for entry in session.chronicle.entries()] == ["fell", "abandoned"]
