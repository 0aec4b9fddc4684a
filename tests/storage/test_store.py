import errno
import os
import subprocess
import sys
from itertools import count
from pathlib import Path
from threading import Event

import pytest

from integer_spell.storage import atomic
from integer_spell.storage.envelope import Format
from integer_spell.storage.folder_store import FolderStore
from integer_spell.storage.notices import FolderInUseError, NewerFileError, StorageError
from tests.support.faults import failing

NUMBER = Format("number", int)
NAMES = ("a.json", "inner/b.json", "c.json")


def open_store(folder, **options):
    return FolderStore(folder, formats=lambda name: NUMBER, **options)


def commit(store, *values):
    store.commit({n: None if v is None else NUMBER.encode(v) for n, v in zip(NAMES, values, strict=False)})
    return store.flush()


def saved(folder, *values):
    store = open_store(folder)
    commit(store, *values)
    store.close()


def found(folder, **options):
    store = open_store(folder, **options)
    values = tuple(store.read(name, NUMBER) for name in NAMES)
    store.close()
    return values, [notice.kind for notice in store.notices]


@pytest.mark.parametrize("once", [False, True])
@pytest.mark.parametrize(("values", "after"), [((2,), (2, None, 1)), ((2, 2, None), (2, 2, None))])
def test_a_commit_that_fails_at_any_step_is_whole_or_absent(tmp_path, values, after, once):
    outcomes = set()
    for step in count():
        folder = tmp_path / str(step)
        saved(folder, 1, None, 1)
        store = open_store(folder)
        with failing(step, once=once) as fault:
            written = commit(store, *values)
            assert store.read("a.json", NUMBER) == 2
            store.close()
        outcome = found(folder, look_only=True)
        assert found(folder) == outcome
        assert outcome == (after, []) or (outcome == ((1, None, 1), []) and not written)
        assert not (folder / "commit.json").exists()
        outcomes.add(outcome[0])
        if not fault.struck:
            break
    assert step >= 8
    assert after in outcomes
    assert once or len(outcomes) == 2


@pytest.mark.parametrize(("code", "kind"), [(errno.ENOSPC, "disk_full"), (errno.EIO, "write_failed")])
def test_a_failure_is_told_once_and_made_good_when_the_disk_is_back(folder, code, kind):
    store = open_store(folder)
    with failing(code=code):
        assert not commit(store, 1, 1)
        assert not commit(store, 2)
    assert store.close()
    assert [notice.kind for notice in store.notices] == [kind, "saving_again"]
    assert found(folder) == ((2, 1, None), [])


def test_a_read_only_folder_is_still_read_and_its_damage_left_in_place(folder):
    saved(folder, 1, 1)
    (folder / "a.json").write_bytes(b"junk")
    with failing(code=errno.EROFS):
        store = open_store(folder)
        assert store.read("a.json", NUMBER) == 1
        assert not commit(store, 2)
    assert (folder / "a.json").read_bytes() == b"junk"
    assert store.close()
    assert [notice.kind for notice in store.notices] == ["read_only", "backup_used", "saving_again"]
    assert (folder / "damaged/a.json.1").read_bytes() == b"junk"


def test_a_damaged_file_is_set_aside_and_its_twin_used(folder):
    for damage in (b"", b"{"):
        saved(folder, 1)
        saved(folder, 2)
        (folder / "a.json").write_bytes(damage)
        assert found(folder) == ((2, None, None), ["backup_used"])
        assert found(folder) == ((2, None, None), [])
    assert [path.read_bytes() for path in sorted((folder / "damaged").iterdir())] == [b"", b"{"]


def test_a_file_with_no_good_copy_costs_no_other(folder):
    saved(folder, 1, 1, 1)
    for name in ("a.json", "a.json.bak"):
        (folder / name).write_bytes(b"junk")
    assert found(folder) == ((None, 1, 1), ["file_lost"])
    assert len(list((folder / "damaged").iterdir())) == 2


def test_a_backup_never_undoes_half_of_a_commit(folder):
    saved(folder, 1, 1, 1)
    saved(folder, 2, 2, None)
    (folder / "a.json").write_bytes(b"junk")
    assert found(folder)[0] == (2, 2, None)


def test_a_newer_file_is_neither_read_nor_replaced(folder):
    saved(folder, 1)
    (folder / "a.json").write_bytes(newer := Format("number", str, version=2).encode("one"))
    store = open_store(folder)
    with pytest.raises(NewerFileError, match=r"a\.json was left untouched"):
        store.read("a.json", NUMBER)
    commit(store, 2, 2)
    store.close()
    assert (folder / "a.json").read_bytes() == newer


def test_a_journal_cannot_name_a_file_outside_the_folder(folder):
    folder.mkdir(parents=True)
    (folder / "commit.json").write_bytes(Format("commit", dict).encode({"../outside.json": "1"}))
    assert found(folder)[1] == ["file_lost"]
    assert not (folder.parent / "outside.json").exists()


def test_a_commit_does_not_wait_for_the_disk(folder, monkeypatch):
    disk_answers, write_from = Event(), atomic.write_from
    monkeypatch.setattr(
        atomic, "write_from", lambda *arguments: disk_answers.wait(30) and write_from(*arguments)
    )
    store = open_store(folder)
    for value in (1, 2):
        store.commit({"a.json": NUMBER.encode(value)})
    assert (store.read("a.json", NUMBER), (folder / "a.json").exists()) == (2, False)
    disk_answers.set()
    store.close()
    assert found(folder)[0][0] == 2


def test_a_second_writer_is_refused_until_the_first_has_gone(folder):
    script = "import sys, integer_spell.storage.folder_store as s; kept = s.FolderStore(s.Path(sys.argv[1]))"
    with subprocess.Popen(
        [sys.executable, "-c", f"{script}; print(flush=True); input()", folder],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as first:
        first.stdout.readline()
        with pytest.raises(FolderInUseError, match="another copy of the game"):
            open_store(folder)
        assert found(folder, look_only=True)[1] == []
        first.kill()
    assert open_store(folder).close()


def test_a_file_is_no_save_folder(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageError, match="is a file"):
        FolderStore(tmp_path / "file")


def test_a_file_is_flushed_to_the_disk_before_it_takes_its_name(folder, monkeypatch):
    flushed, renamed, fsync, rename = set(), [], os.fsync, Path.replace

    def watch_flush(descriptor):
        fsync(descriptor)
        flushed.add((os.fstat(descriptor).st_ino, os.fstat(descriptor).st_size))

    def watch_rename(path, target):
        renamed.append((path.stat().st_ino, path.stat().st_size) in flushed)
        flushed.discard((folder.stat().st_ino, folder.stat().st_size))
        return rename(path, target)

    monkeypatch.setattr(os, "fsync", watch_flush)
    monkeypatch.setattr(Path, "replace", watch_rename)
    saved(folder, 1)
    assert renamed and all(renamed)
    # The rename itself lasts only once the folder is flushed.
    assert sys.platform == "win32" or (folder.stat().st_ino, folder.stat().st_size) in flushed
