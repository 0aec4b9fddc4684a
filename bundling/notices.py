"""The notices of all that a bundle holds, from the records of whatever installed each file."""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable, Iterable, Iterator, Set
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import NamedTuple

from fontTools.ttLib import TTFont

_NOTICE_NAME = re.compile("licen[cs]e|copying|copyright|notice", re.IGNORECASE)
_NATIVE_LIBRARY = re.compile(r"\.(dll|dylib|so(\.\d+)*)$", re.IGNORECASE)
_DEBIAN_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.+-]*\w")
_FONT_SUFFIXES = (".otf", ".ttf")
_FONT_NAME, _FONT_COPYRIGHT, _FONT_LICENCE = 4, 0, 13  # Entries of a font's name table.
_RULE = "=" * 79


class Owner(NamedTuple):
    name: str
    files: Set[Path]
    texts: list[str]


class MissingNotice(Exception):
    """Names the files that must not be passed on as they are."""


def notices_for(bundled: Iterable[Path]) -> str:
    """Raises MissingNotice unless every file has an owner, and every owner a notice."""
    unclaimed = {path.resolve() for path in bundled}
    owners = list(_fonts(unclaimed))
    for find in _FINDERS:
        for owner in list(find(unclaimed)):
            owners.append(owner)
            unclaimed -= owner.files
    problems = [f"{owner.name} has no notice" for owner in owners if not owner.texts]
    problems += [f"no package owns {path}" for path in sorted(unclaimed)]
    if problems:
        raise MissingNotice("\n".join(problems))
    owners.sort(key=lambda owner: owner.name.lower())
    contents = "\n".join(f"  {owner.name}" for owner in owners)
    opening = f"Integer Spell comes with this work by others, whose notices follow.\n\n{contents}"
    return "\n\n".join([opening, *map(_section, owners)]) + "\n"


def _section(owner: Owner) -> str:
    libraries = sorted({path.name for path in owner.files if _NATIVE_LIBRARY.search(path.name)})
    heading = "\n".join([_RULE, owner.name, *(f"  {name}" for name in libraries), _RULE])
    return "\n\n".join([heading, *dict.fromkeys(owner.texts)])


def _read(paths: Iterable[Path]) -> list[str]:
    texts = (path.read_text("utf-8", "replace").strip() for path in sorted(paths) if path.is_file())
    return list(filter(None, texts))


def _among(files: Set[Path], paths: Iterable[Path]) -> Set[Path]:
    return files & {path.resolve() for path in paths}


def _fonts(files: Set[Path]) -> Iterator[Owner]:
    """A font names its own authors, who are not those of the package that carries it."""
    for path in files:
        if path.suffix.lower() in _FONT_SUFFIXES:
            with TTFont(path, lazy=True) as font:
                entry = font["name"].getDebugName
                texts = [entry(_FONT_COPYRIGHT), entry(_FONT_LICENCE)]
                yield Owner(entry(_FONT_NAME) or path.name, {path}, texts if all(texts) else [])


def _wheels(files: Set[Path]) -> Iterator[Owner]:
    for wheel in distributions():
        if held := _among(files, (Path(file.locate()) for file in wheel.files or ())):
            yield Owner(f"{wheel.name} {wheel.version}", held, _wheel_texts(wheel))


def _wheel_texts(wheel: Distribution) -> list[str]:
    records = [file for file in wheel.files or () if file.parts[0].endswith(".dist-info")]
    texts = _read(Path(file.locate()) for file in records if _NOTICE_NAME.search("/".join(file.parts[1:])))
    # Some put the whole text in this field. A licence's mere name is not a notice.
    if not texts and "\n" in (field := wheel.metadata["License"] or "").strip():
        texts = [field]
    bills = [json.loads(file.read_binary()) for file in records if file.match("sboms/*.json")]
    parts = [_part(part) for bill in bills for part in bill.get("components", ())]
    return [*texts, "\n".join(["It is built from:", *parts])] if texts and parts else texts


def _part(part: dict) -> str:
    """An entry in a wheel's bill of materials, such as a Rust crate that is compiled into it."""
    terms = [
        each.get("expression") or each["license"].get("id") or each["license"]["name"]
        for each in part.get("licenses", ())
    ]
    return "  " + "; ".join(
        filter(None, [f"{part['name']} {part.get('version', '')}", *terms, part.get("author")])
    )


def _conda_packages(files: Set[Path]) -> Iterator[Owner]:
    for record in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if held := _among(files, (Path(sys.base_prefix, name) for name in package["files"])):
            texts = _read(Path(package["extracted_package_dir"]).glob("info/licenses/**/*"))
            yield Owner(f"{package['name']} {package['version']}", held, texts)


def _homebrew_kegs(files: Set[Path]) -> Iterator[Owner]:
    for keg in {folder for path in files for folder in path.parents if folder.match("Cellar/*/*")}:
        texts = _read(path for path in keg.iterdir() if _NOTICE_NAME.search(path.name))
        yield Owner(f"{keg.parent.name} {keg.name}", {path for path in files if keg in path.parents}, texts)


def _debian_packages(files: Set[Path]) -> Iterator[Owner]:
    if not shutil.which("dpkg-query"):
        return
    # dpkg may know a file of /usr/lib by its older place in /lib.
    names = {name: path for path in files for name in (str(path), str(path).removeprefix("/usr"))}
    found = subprocess.run(["dpkg-query", "--search", *names], capture_output=True, text=True).stdout
    packages: dict[str, set[Path]] = {}
    for package, name in re.findall(r"^([\w.+-]+)(?::\w+)?: (.+)$", found, re.MULTILINE):
        packages.setdefault(package, set()).add(names[name])
    for package, held in packages.items():
        texts = _read([Path("/usr/share/doc", package, "copyright")])
        yield Owner(package, held, texts + _read(set(map(Path, _DEBIAN_LICENCE.findall("".join(texts))))))


def _python(files: Set[Path]) -> Iterator[Owner]:
    """One with a folder to itself, as from python.org, uv or pyenv."""
    home = Path(sys.base_prefix).resolve()
    held = {path for path in files if home in path.parents and "site-packages" not in path.parts}
    # Anything at all may lie in /usr.
    if held and home != Path("/usr"):
        texts = _read(Path(folder, "LICENSE.txt") for folder in (home, sysconfig.get_path("stdlib")))
        yield Owner(f"Python {platform.python_version()}", held, texts)


# The first to claim a file has it.
_FINDERS: tuple[Callable[[Set[Path]], Iterator[Owner]], ...] = (
    _wheels, _conda_packages, _homebrew_kegs, _debian_packages, _python,
)  # fmt: skip
