"""The packs in a save folder, each in a folder of its own under packs/."""

from pathlib import Path
from typing import NamedTuple

from integer_spell.content.decoding import is_litter
from integer_spell.content.packs.listing import PackError, refusal
from integer_spell.content.packs.manifest import Pack, read_pack
from integer_spell.content.tables.problems import Problem

PACKS = "packs"
_OFF = ".off"


class Installed(NamedTuple):
    path: Path
    # None if it cannot be read at all, and then `errors` says why.
    pack: Pack | None
    errors: tuple[Problem, ...] = ()

    @property
    def id(self) -> str:
        return self.pack.id if self.pack else self.path.name

    @property
    def off_mark(self) -> Path:
        """An empty file, which is there while the pack is switched off."""
        return self.path.with_name(self.path.name + _OFF)

    @property
    def is_on(self) -> bool:
        return not self.off_mark.exists()


def installed_in(save_folder: Path | None) -> list[Installed]:
    paths = sorted((save_folder / PACKS).glob("*")) if save_folder else []
    found: list[Installed] = []
    for path in (path for path in paths if path.suffix != _OFF and not is_litter(Path(path.name))):
        try:
            if not path.is_dir():
                raise refusal(path, "it is not installed yet; choose it under Packs, or use pack install")
            pack = read_pack(path)
            if twin := next((each for each in found if each.id == pack.id), None):
                raise refusal(path, f"{twin.path} is also the pack {pack.id}; remove one of them")
            found.append(Installed(path, pack))
        except PackError as error:
            found.append(Installed(path, None, error.problems))
    return found


def packs_on(installed: list[Installed]) -> list[Pack]:
    return [each.pack for each in installed if each.pack and each.is_on]
