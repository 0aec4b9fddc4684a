"""The log that an unexpected exception leaves."""

import os
import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from integer_spell.rules.state.run import RULES_VERSION, Run


def write_crash_log(save_folder: Path | None, error: BaseException, run: Run | None) -> Path | None:
    """Where the log went: logs/, or failing that the temporary folder. None if neither can be written."""
    now = datetime.now()
    lines = [
        f"time: {now:%Y-%m-%d %H:%M:%S}",
        f"python: {platform.python_version()} on {platform.platform()}",
    ]
    lines += [f"rules: {RULES_VERSION}", f"seed: {run.seed if run else 'no run'}"]
    if run:
        lines += [f"{name}: {getattr(run, name)}" for name in ("dungeon", "generation", "depth", "phase")]
    text = "\n".join([*lines, "", "".join(traceback.format_exception(error))])
    for folder in [*([save_folder / "logs"] if save_folder else []), None]:
        with suppress(OSError):
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
            descriptor, name = tempfile.mkstemp(".txt", f"crash-{now:%Y%m%d-%H%M%S}-", folder)
            with os.fdopen(descriptor, "w", encoding="utf-8", errors="backslashreplace") as file:
                file.write(text)
            return Path(name)
    return None
