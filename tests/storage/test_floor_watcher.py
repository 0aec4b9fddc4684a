from PIL import Image

from integer_spell.storage.floor_watcher import FloorWatcher
from tests.support.floors import shipped_bench, unpack, write_map


def test_a_half_written_save_keeps_the_last_good_floor(tmp_path):
    path = write_map(tmp_path / "floor.tmj", "@.>")
    watcher = FloorWatcher(path, shipped_bench())
    first = watcher.good
    assert not watcher.poll()

    path.write_bytes(path.read_bytes()[:500])
    assert watcher.poll()
    assert watcher.good is first
    assert "half written" in watcher.problems[0].message

    write_map(path, "@...>")
    assert watcher.poll()
    assert (watcher.good.plan.cells_of("stairs"), watcher.problems) == ([(4, 0)], [])


def test_an_image_is_followed_as_it_goes_and_comes_back_edited(tmp_path):
    path, _ = unpack("reference.tmx", tmp_path)
    watcher = FloorWatcher(path, shipped_bench())
    (tmp_path / "visual.png").unlink()
    assert watcher.poll()
    assert "visual.png' is missing" in watcher.problems[0].message

    Image.new("RGB", (64, 32), (1, 2, 3)).save(tmp_path / "visual.png")
    assert watcher.poll()
    assert (1, 2, 3, 255) in [
        picture.frames[0].getpixel((0, 0))
        for layer in watcher.good.artwork(watcher.good.plan).pictures.values()
        for picture in layer.values()
    ]
