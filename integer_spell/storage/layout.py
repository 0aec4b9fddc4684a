"""The names that the game gives its files, and the format of each. Any other file is somebody else's."""

import re
from collections.abc import Callable
from typing import Any

from integer_spell.storage.archive import kept_format
from integer_spell.storage.chronicle import generation_format
from integer_spell.storage.codices import CODEX
from integer_spell.storage.envelope import Format
from integer_spell.storage.graves import RECORD_ID, grave_format
from integer_spell.storage.messages import MESSAGES, MESSAGES_NAME
from integer_spell.storage.profile import PROFILE, PROFILE_NAME
from integer_spell.storage.released_notebook import NOTEBOOK, NOTEBOOK_NAME
from integer_spell.storage.saved_run import RUN, RUN_NAME
from integer_spell.storage.settings import SETTINGS, SETTINGS_NAME

_SINGLE_FILES: dict[str, Format[Any]] = {
    RUN_NAME: RUN,
    NOTEBOOK_NAME: NOTEBOOK,
    PROFILE_NAME: PROFILE,
    SETTINGS_NAME: SETTINGS,
    MESSAGES_NAME: MESSAGES,
}
_FOLDERS: dict[re.Pattern[str], Callable[[str], Format[Any]]] = {
    re.compile(r"chronicle/[0-9]{6,7}\.json"): generation_format,
    re.compile(rf"records/{RECORD_ID.pattern}\.json"): grave_format,
    re.compile(r"codex/law-[a-z0-9_-]+\.json"): lambda name: CODEX,
    re.compile(r"kept/[0-9a-f]{32}\.json"): kept_format,
}


def format_of(name: str) -> Format[Any] | None:
    of_folder = (form_for(name) for pattern, form_for in _FOLDERS.items() if pattern.fullmatch(name))
    return _SINGLE_FILES.get(name) or next(of_folder, None)
