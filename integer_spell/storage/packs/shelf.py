"""Builds, installs, switches and removes packs. Each raises PackError, having changed nothing."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from integer_spell.content.library import load_library
from integer_spell.content.packs.installed import PACKS, Installed, installed_in, packs_on
from integer_spell.content.packs.listing import LARGEST_ZIP, MEGABYTE, PackError, refusal
from integer_spell.content.packs.manifest import Manifest, Pack
from integer_spell.content.packs.zips import zipped
from integer_spell.content.tables.problems import Problem, errors_in, quoted, suggestion
from integer_spell.content.tiled.project import without_commands
from integer_spell.storage.atomic import write_whole
from integer_spell.storage.packs.checking import check_pack
from integer_spell.storage.packs.opening import opened, placed_in


class Outcome(NamedTuple):
    manifest: Manifest
    warnings: list[Problem]
    # The version that an installed pack took the place of.
    replaced: str | None = None


def build(source: Path, target: Path, others: list[Pack]) -> Outcome:
    with opened(source) as pack:
        warnings = _sound(pack, others)
        files = _files_to_hand_on(pack)
        packed = zipped({name: content for name, content in files if name.suffix.lower() != ".zip"})
        if len(packed) > LARGEST_ZIP:
            raise refusal(source, f"zipped, it is over the limit of {LARGEST_ZIP // MEGABYTE} MB")
        try:
            write_whole(target, packed)
        except OSError as error:
            raise refusal(target, f"cannot be written: {error.strerror}") from error
        return Outcome(pack.manifest, warnings)


def install(save_folder: Path, source: Path) -> Outcome:
    """It takes the place of an installed pack of the same id, and is on."""
    with opened(source) as pack:
        installed = installed_in(save_folder)
        others = [other for other in packs_on(installed) if other.id != pack.id]
        warnings = _sound(pack, others)
        warnings += [each for each in _beside(pack, packs_on(installed), save_folder) if each not in warnings]
        warnings = placed_in(source, pack.folder, warnings)
        home = save_folder / PACKS / pack.id
        old = next((each for each in installed if each.id == pack.id), None)
        if home.exists() and not (old and old.path == home):
            raise refusal(home, "another pack lies where this one would go; rename that folder")
        _copy_in(save_folder, pack, old)
        Installed(home, pack).off_mark.unlink(missing_ok=True)
        # A zip file that was put among the packs would go on asking to be installed.
        for each in installed:
            if source.is_file() and each.path.resolve() == source.resolve():
                _set_aside(save_folder, each)
        replaced = str(old.pack.manifest.version) if old and old.pack else None
        return Outcome(pack.manifest, warnings, replaced)


def remove(save_folder: Path, pack_id: str) -> Path:
    """Gives the place where its files now are, since they may be someone's only copy."""
    with _changing(save_folder, pack_id) as found:
        return _set_aside(save_folder, found)


def switch(save_folder: Path, pack_id: str, *, on: bool) -> None:
    with _changing(save_folder, pack_id) as found:
        if on:
            found.off_mark.unlink(missing_ok=True)
        else:
            found.off_mark.touch()


@contextmanager
def _changing(save_folder: Path, pack_id: str) -> Iterator[Installed]:
    by_id = {each.id: each for each in installed_in(save_folder)}
    if pack_id not in by_id:
        raise refusal(save_folder / PACKS, f"no pack is called {quoted(pack_id)}{suggestion(pack_id, by_id)}")
    try:
        yield by_id[pack_id]
    except OSError as error:
        raise refusal(error.filename, f"cannot be changed: {error.strerror}") from error


def _sound(pack: Pack, others: list[Pack]) -> list[Problem]:
    """Its warnings."""
    problems = check_pack(pack, others)
    if errors := errors_in(problems):
        raise PackError(*errors)
    return problems


def _beside(pack: Pack, present: list[Pack], save_folder: Path) -> list[Problem]:
    """The warnings that come of its meeting what is there already. It may put nothing out of use."""
    others = [other for other in present if other.id != pack.id]
    before, after = (load_library(save_folder, packs=packs) for packs in (present, [*others, pack]))
    earlier = {*before.problems, *before.stack.all_problems()}
    new = [each for each in (*after.problems, *after.stack.all_problems()) if each not in earlier]
    lost = {*(each.id for each in before.stack.packs), pack.id} - {each.id for each in after.stack.packs}
    if lost or set(before.overridden) - set(after.overridden):
        cause = (
            "it does not work beside what is installed; switch off the other pack, or mend your own tables"
        )
        raise PackError(Problem(str(pack.folder), cause), *new)
    return [each for each in new if each.severity == "warning"]


def _copy_in(save_folder: Path, pack: Pack, old: Installed | None) -> None:
    """The old one stays, as it was, unless the new one arrives whole."""
    home = save_folder / PACKS / pack.id
    incoming = home.with_name(f".{pack.id}")
    shutil.rmtree(incoming, ignore_errors=True)
    with ExitStack() as undo:
        undo.callback(shutil.rmtree, incoming, ignore_errors=True)
        for name, content in _files_to_hand_on(pack):
            (incoming / name).parent.mkdir(parents=True, exist_ok=True)
            (incoming / name).write_bytes(content)
        if old:
            if not old.is_on:
                undo.callback(old.off_mark.touch)
            undo.callback(_set_aside(save_folder, old).rename, old.path)
        incoming.rename(home)
        undo.pop_all()


def _files_to_hand_on(pack: Pack) -> Iterator[tuple[PurePosixPath, bytes]]:
    """Without what Tiled would run, which Windows and macOS find in any letter case."""
    for name in pack.files:
        content = (pack.folder / name).read_bytes()
        if "extensions" not in map(str.lower, name.parts):
            yield name, without_commands(content) if name.suffix.lower() == ".tiled-project" else content


def _set_aside(save_folder: Path, old: Installed) -> Path:
    """Only the last copy of each pack is kept."""
    place = save_folder / "superseded" / PACKS / old.path.name
    place.parent.mkdir(parents=True, exist_ok=True)
    if place.is_dir() and not place.is_symlink():
        shutil.rmtree(place)
    old.path.replace(place)
    old.off_mark.unlink(missing_ok=True)
    return place
