"""Six save folders that the first release wrote, each with an exported grave and what it should give."""

import json
import tarfile
from pathlib import Path

ARCHIVE = Path(__file__).parents[1] / "cases/released-saves.tar.xz"
FOLDERS = ("aftermath", "boss-battle", "camp", "exploring", "labyrinth", "own-content")


def unpack(name, into):
    """The save folder, and the expected results. The grave lies beside the folder, as grave.json."""
    with tarfile.open(ARCHIVE) as archive:
        members = [member for member in archive if name in Path(member.name).parts[:1]]
        archive.extractall(into, members, filter="data")
    return into / name / "saves", json.loads((into / name / "expected.json").read_text(encoding="utf-8"))


def unpack_case(name, into):
    with tarfile.open(ARCHIVE.with_name(f"{name}.tar.xz")) as archive:
        archive.extractall(into, filter="data")
    return into
