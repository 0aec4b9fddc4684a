"""Files that cannot be opened just now."""

import errno
from contextlib import contextmanager
from pathlib import Path

import pytest

from integer_spell.storage import atomic


@contextmanager
def locked(*paths, times=None):
    """Opening these fails, that many times or until the block ends."""
    real_open, refusals = Path.open, []

    def open_file(path, *arguments, **options):
        if path in paths and (times is None or len(refusals) < times):
            refusals.append(path)
            raise PermissionError(errno.EACCES, "Permission denied")
        return real_open(path, *arguments, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", open_file)
        patch.setattr(atomic, "_PAUSES", (0, 0, 0))
        yield


@contextmanager
def held(path, times):
    """Replacing it fails that many times, as on Windows while another program has it open."""
    real_replace, refusals = Path.replace, []

    def replace(source, target):
        if target == path and len(refusals) < times:
            refusals.append(target)
            raise PermissionError(errno.EACCES, "Access is denied")
        return real_replace(source, target)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "replace", replace)
        patch.setattr(atomic, "_PAUSES", (0, 0, 0))
        yield


def both(path):
    return path, atomic.backup_of(path)
