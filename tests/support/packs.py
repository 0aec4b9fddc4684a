"""Small packs, written file by file."""

import io
import json
import shutil
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image

from integer_spell.content.assets import tiled_path
from integer_spell.content.packs.manifest import read_pack
from tests.support.floors import write_map


def png(colour, size=(48, 48)):
    Image.new("RGBA", size, colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def write_pack(folder, files=None, needs=(), version="1", **tables):
    """Its id is the folder's name."""
    manifest = f'id = "{folder.name}"\nname = "{folder.name.title()}"\nversion = "{version}"\n'
    files = {
        "pack.toml": f"{manifest}needs = {json.dumps(list(needs))}\n",
        **{f"tables/{name}.csv": text for name, text in tables.items()},
        **(files or {}),
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def pack(folder, *arguments, **options):
    return read_pack(write_pack(folder, *arguments, **options))


def add_floor(folder, name, drawing="@......>", objects=(), **changes):
    (floors := folder / "floors").mkdir(exist_ok=True)
    for ending in ("tsx", "png"):
        shutil.copy(tiled_path(f"tilesets/tiletype.{ending}"), floors)
    source = "../" * name.count("/") + "tiletype.tsx"
    changes = {"tilesets": [{"firstgid": 1, "source": source}]} | changes
    return write_map(floors / f"{name}.tmj", drawing, objects, **changes)


def write_campaign(folder, colour="red", **options):
    """One floor, with a monster of that colour for its boss. Its floor and scene are named as any other's."""
    name = folder.name
    files = {
        f"images/monsters/{name}_boss.png": png(colour),
        "story/end.txt": f"when: ending {name}\n\nThe end of {name}, in {colour}.\n",
    }
    write_pack(
        folder,
        files,
        dungeons=f"id,name_en,law,regions,floors,last_depth\n{name},{name},standard,{name},lair,1\n",
        regions=f"id,name_en,boss,backdrop\n{name},{name},{name}_boss,forge\n",
        monsters="id,name_en,region,kind,hp,ability,picture,movement\n"
        f"{name}_boss,Boss,{name},boss,30,1,,still\n{name}_pet,Pet,{name},common,5,1,{name}_boss,\n",
        **options,
    )
    add_floor(folder, "lair")
    return folder


def write_zip(path, files):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }
