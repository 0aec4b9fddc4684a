"""Checks a pack's tables, floors, pictures and scenes together."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from integer_spell.content.library import load_library
from integer_spell.content.packs.added_files import by_digest, decoded_picture
from integer_spell.content.packs.manifest import Pack, with_needs
from integer_spell.content.story import load_story
from integer_spell.content.tables.problems import Problem, errors_in
from integer_spell.content.tiled.check import check_floor
from integer_spell.content.tiled.files import Files, leaves_pack
from integer_spell.content.tiled.known_ids import known_ids
from integer_spell.storage.packs.unused import unused_in

_TILED_ENDINGS = (".tmx", ".tsx", ".tx", ".tmj", ".tsj", ".tj", ".json")
_REFERENCE = re.compile(rb'(?:source|template|image)"? ?[=:] ?"((?:[^"\n]{0,200}\.\.|[\\/]|\w:)[^"\n]*)"')


def check_pack(pack: Pack, others: Sequence[Pack] = ()) -> list[Problem]:
    """Over the game and only what it needs of `others`, as a friend may have no more. Errors first."""
    problems = list(_ways_out(pack)) or _problems_of(pack, with_needs(pack, others))
    return sorted(dict.fromkeys(problems), key=lambda problem: problem.severity)


def _ways_out(pack: Pack) -> Iterator[Problem]:
    """Reading a floor would find these too, but only after every floor before it."""
    home = pack.folder.absolute()
    for name in (name for name in pack.files if name.suffix.lower() in _TILED_ENDINGS):
        for found in set(_REFERENCE.findall((home / name).read_bytes())):
            reference = found.decode(errors="replace").replace("\\/", "/").replace("\\", "/")
            target = Path(os.path.normpath(home / name.parent / reference))
            if reference[1:2] == ":" or not target.is_relative_to(os.path.normpath(home)):
                yield Problem(str(pack.folder / name), leaves_pack(reference))


def _problems_of(pack: Pack, packs: list[Pack]) -> list[Problem]:
    content, stack, *_ = load_library(packs=packs)
    problems = stack.problems[pack.id]
    if errors_in(problems):
        return problems
    story = load_story(None, content, by_digest(stack.files))
    problems += [each for each in story.problems if pack.holds(each.file)]
    files = {name: file for name, file in stack.files.items() if pack.holds(file.path)}
    for name, file in files.items():
        try:
            if not name.startswith("story/"):
                decoded_picture(file.content)
        except ValueError as error:
            problems.append(Problem(str(file.path), str(error)))
    known, plans, read = known_ids(content, story), {}, set[Path]()
    for floor_id, path in pack.floors():
        floor = check_floor(path, known, floor_id, Files(within=pack.folder))
        problems += [
            Problem(each.file, each.located(), severity=each.severity) for each in floor.report.problems
        ]
        if floor_id in plans:
            problems.append(
                Problem(str(path), "another floor in this folder has the same name before its ending")
            )
        plans[floor_id] = floor.plan
        read |= floor.files.stamps.keys()
    if not errors_in(problems):
        problems += unused_in(pack, content, files, story, [plan for plan in plans.values() if plan], read)
    return problems
