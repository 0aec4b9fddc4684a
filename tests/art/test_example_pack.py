from PIL import Image

from assets.art.sheets import fox_shrine


def pictures(folder):
    found = {}
    for path in folder.rglob("*.png"):
        with Image.open(path) as picture:
            found[path.relative_to(folder)] = picture.size, picture.tobytes()
    return found


def test_the_example_holds_what_the_sources_build(tmp_path):
    fox_shrine.build(tmp_path)
    built, committed = pictures(tmp_path), pictures(fox_shrine.PACK)
    assert built
    assert [name for name in built if built[name] != committed.get(name)] == []
