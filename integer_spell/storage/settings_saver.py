"""Saves what the player changes in the settings, and nothing else."""

from contextlib import suppress
from copy import deepcopy

from msgspec.structs import asdict, replace

from integer_spell.storage.notices import StorageError
from integer_spell.storage.settings import SETTINGS, SETTINGS_NAME, Settings
from integer_spell.storage.store import Store


class SettingsSaver:
    """While the file is locked the defaults stand in, and they must never replace what it holds."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._stored = store.read_or_skip(SETTINGS_NAME, SETTINGS)
        self.settings = deepcopy(self._stored) or Settings()
        self._as_saved = deepcopy(self.settings)

    def save(self) -> None:
        with suppress(StorageError):
            stored = self._stored or self._store.read(SETTINGS_NAME, SETTINGS) or Settings()
            self.settings.saves = stored.saves + 1
            before, self._as_saved = asdict(self._as_saved), deepcopy(self.settings)
            changed = {name: value for name, value in asdict(self._as_saved).items() if value != before[name]}
            self._stored = replace(stored, **changed)
            self._store.commit({SETTINGS_NAME: SETTINGS.encode(self._stored)})

    def try_again(self) -> None:
        if self._stored is None and self.settings != self._as_saved:
            self.save()
