"""The yardstick: three full tile layers, 30 sprites and 20 labels, drawn as arcade's manual advises."""

import sys

from tests.benchmarks.speed_probe import Probe, resident_megabytes

SIDE, TILE, SCALE, LAYERS = 32, 16, 3, 3
KINDS_OF_TILE = 16
SECONDS = 2


def write_map(path, sheet, sheet_size):
    """Every cell of every layer holds one of the sheet's first tiles."""
    columns, rows = (side // TILE for side in sheet_size)
    tile = f'tilewidth="{TILE}" tileheight="{TILE}"'
    layers = "".join(
        f'<layer id="{layer}" name="layer {layer}" width="{SIDE}" height="{SIDE}"><data encoding="csv">'
        + ",".join(str(1 + (cell * 7 + layer) % KINDS_OF_TILE) for cell in range(SIDE * SIDE))
        + "</data></layer>"
        for layer in range(1, LAYERS + 1)
    )
    path.write_text(
        f'<map version="1.10" tiledversion="1.10" orientation="orthogonal" renderorder="right-down" {tile} '
        f'width="{SIDE}" height="{SIDE}" infinite="0" nextlayerid="{LAYERS + 1}" nextobjectid="1">'
        f'<tileset firstgid="1" name="tiles" {tile} tilecount="{columns * rows}" columns="{columns}">'
        f'<image source="{sheet}" width="{sheet_size[0]}" height="{sheet_size[1]}"/></tileset>{layers}</map>'
    )


def show(map_path):
    import arcade
    from pyglet.graphics import Batch

    window = arcade.Window(1280, 720, "Bare scene", antialiasing=False)
    layers = list(arcade.TileMap(map_path, scaling=SCALE).sprite_lists.values())
    sprites = arcade.SpriteList()
    for n in range(30):
        sprites.append(arcade.Sprite(layers[0][n].texture, SCALE, 60 + 40 * n, 100 + 17 * n))
    batch = Batch()
    window.labels = [arcade.Text(f"Label number {n}", 20, 20 + 34 * n, batch=batch) for n in range(20)]

    def on_draw():
        window.clear()
        for layer in (*layers, sprites):
            layer.draw(pixelated=True)
        batch.draw()

    window.on_draw = on_draw
    arcade.run()


def launch(probe):
    probe.results["ready_at"] = probe.ticked_at if probe.shown else (yield from probe.until_shown())


def steady(probe):
    yield from probe.wait(0.5)
    probe.label = "bare"
    probe.results["load"] = yield from probe.load_over(SECONDS)
    probe.results["memory"] = resident_megabytes("VmHWM")


if __name__ == "__main__":
    Probe({"launch": launch, "steady": steady}[sys.argv[1]])
    show(sys.argv[2])
