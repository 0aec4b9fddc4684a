"""Pictures of generations, which the player asks for and the game never reads."""

from pathlib import Path

from integer_spell.storage.atomic import write_whole


def write_picture(save_folder: Path, generation: int, png: bytes) -> Path:
    """It replaces that generation's earlier picture. Raises OSError."""
    path = save_folder / "pictures" / f"generation-{generation:06}.png"
    path.parent.mkdir(exist_ok=True)
    write_whole(path, png)
    return path
