"""Cuts and sizes the pictures of packs to stand in for the game's own."""

from PIL import Image, ImageOps

from integer_spell.content.packs.added_files import AddedFiles, decoded_picture

BACKDROP = (427, 240)
_SYMBOL, _FIGURE, _LARGEST_FIGURE = 16, 48, 80
_ICON_SIDES = {
    "theorem": 16,
    "item": 16,
    "armament": 16,
    "ingredient": 16,
    "gift": 16,
    "status": 12,
    "effect": 12,
}
_FOLDERS = {
    "battle": ("monsters",), "map": ("symbols", "monsters"), "backdrop": ("backdrops",),
    **dict.fromkeys(_ICON_SIDES, ("icons",)),
}  # fmt: skip


def file_for(key: str, files: AddedFiles) -> str | None:
    """The name of the file that a key such as "battle/ghost/0" is drawn from."""
    if not files.digests:
        return None
    kind, name, *_ = (*key.split("/"), "")
    return next(
        (file for folder in _FOLDERS.get(kind, ()) if (file := f"{folder}/{name}") in files.digests), None
    )


def drawn_from(content: bytes, key: str) -> Image.Image:
    """Raises ValueError."""
    image, (kind, *parts) = decoded_picture(content), key.split("/")
    if kind == "backdrop":
        return ImageOps.fit(image, BACKDROP, _resampling(BACKDROP[1] / image.height))
    if kind in _ICON_SIDES:
        return _fitted(image, (_ICON_SIDES[kind],) * 2)
    frame = _frame(image, int(parts[-1]) if parts[-1].isdecimal() else 0)
    if kind == "battle":
        side = max(frame.size)
        return _fitted(frame, (_LARGEST_FIGURE if side > _FIGURE else _FIGURE,) * 2)
    if max(frame.size) > _SYMBOL:
        frame = frame.crop(frame.getchannel("A").getbbox())
    return _fitted(ImageOps.mirror(frame) if "right" in parts else frame, (_SYMBOL, _SYMBOL))


def _resampling(scale: float) -> Image.Resampling:
    return Image.Resampling.BOX if scale < 1 else Image.Resampling.NEAREST


def _frame(image: Image.Image, number: int) -> Image.Image:
    """A picture that is a whole number of times as wide as it is tall is a strip of frames."""
    count, rest = divmod(image.width, image.height)
    left = number % max(count, 1) * image.height
    return image if rest else image.crop((left, 0, left + image.height, image.height))


def _fitted(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """At the foot of a clear picture of that size. Small art grows by whole steps, so it stays crisp."""
    scale = min(want / have for have, want in zip(image.size, size, strict=True))
    scale = scale if scale < 1 else int(scale)
    new_size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    image = image.resize(new_size, _resampling(scale))
    fitted = Image.new("RGBA", size)
    fitted.paste(image, ((size[0] - image.width) // 2, size[1] - image.height))
    return fitted
