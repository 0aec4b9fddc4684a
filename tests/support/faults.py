"""Makes the calls that change files fail, as a full disk would, or stop dead, as a power cut would."""

import errno
import os
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

_STEPS = [(os, "fsync"), (os, "link"), (Path, "replace"), (Path, "unlink"), (Path, "mkdir")]


@contextmanager
def failing(at=0, *, once=False, code=errno.ENOSPC):
    """From step number `at` on, every step fails; with `once`, only that one. A failed write is half done."""
    state = SimpleNamespace(steps=0, struck=False)

    def strike():
        state.steps += 1
        if state.steps - 1 == at or (state.steps > at and not once):
            state.struck = True
            raise OSError(code, os.strerror(code))

    def guarded(call):
        def step(*arguments, **options):
            strike()
            return call(*arguments, **options)

        return step

    def open_file(path, mode="r", *arguments, real_open=Path.open, **options):
        if mode.strip("bt") == "r":
            return real_open(path, mode, *arguments, **options)
        strike()
        file = real_open(path, mode, *arguments, **options)
        real_write = file.write

        def write(content):
            real_write(content[: len(content) // 2])
            strike()
            return real_write(content[len(content) // 2 :])

        file.write = write
        return file

    with pytest.MonkeyPatch.context() as patch:
        for owner, name in _STEPS:
            patch.setattr(owner, name, guarded(getattr(owner, name)))
        patch.setattr(Path, "open", open_file)
        yield state
