"""Saves a generation's page as a picture."""

from io import BytesIO

from integer_spell.rules.engine.context import Context
from integer_spell.storage.chronicle import Generation
from integer_spell.storage.pictures import write_picture
from integer_spell.ui.kit import Screen
from integer_spell.ui.shared.generation.page import GenerationPage

_SCALE = 2


def save_picture(screen: Screen, specimen: Context, entry: Generation) -> None:
    """The player is told where it went, or why it could not be written."""
    tr, folder = screen.tr, screen.session.folder
    if folder is None:
        screen.refuse(tr("picture.no_folder"))
        return
    page, png = GenerationPage(specimen, entry), BytesIO()
    screen.host.surface.photograph(page.walk(), page.box, _SCALE).save(png, "PNG")
    try:
        path = write_picture(folder, entry.number, png.getvalue())
    except OSError as error:
        screen.refuse(tr("picture.failed", reason=error.strerror or type(error).__name__))
    else:
        screen.sound.play("confirm")
        screen.toast(tr("picture.saved", path=path))
