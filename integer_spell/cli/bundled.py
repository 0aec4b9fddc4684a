"""The command line as a bundle runs it. Whoever double-clicked has no terminal, and is told in a box."""

import traceback
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing, suppress
from typing import TYPE_CHECKING

from integer_spell.cli import floor_play
from integer_spell.cli import main as command_line
from integer_spell.cli.output import Trouble, complain, latest_complaints, printable
from integer_spell.platforms.no_terminal import find_output, show_box

if TYPE_CHECKING:
    from integer_spell.rules.vocabulary import Language


def main(arguments: Sequence[str] | None = None) -> int:
    heard, options = find_output(), Namespace()
    latest_complaints.clear()
    try:
        status = command_line.main(arguments, options)
    except SystemExit as stop:
        status = int(stop.code or 0)
    except Exception as error:
        _report_crash(error, options)
        status = 1
    trouble = latest_complaints[-1].trouble if status and latest_complaints else None
    # A box would hold up a script that runs the other commands.
    if trouble and (_opens_a_window(options) or not heard):
        _tell(trouble, _language(options))
    return status


def _opens_a_window(options: Namespace) -> bool:
    return options.command is None or options.run is floor_play.run or getattr(options, "watch", False)


def _report_crash(error: Exception, options: Namespace) -> None:
    from integer_spell.cli.play import crash_message
    from integer_spell.storage.crash import write_crash_log
    from integer_spell.storage.folder_store import default_folder

    traceback.print_exception(error)
    # The other commands may have promised to leave the save folder alone.
    folder = None if options.command else options.save_dir or default_folder()
    complain(crash_message(write_crash_log(folder, error, None), error), "crash")


def _language(options: Namespace) -> "Language":
    from integer_spell.content.locale import system_language
    from integer_spell.storage.folder_store import FolderStore, default_folder
    from integer_spell.storage.settings import SETTINGS, SETTINGS_NAME

    settings, folder = None, options.save_dir or default_folder()
    # Whatever ended the game may strike here again.
    with suppress(Exception), closing(FolderStore(folder, look_only=True)) as store:
        settings = store.read(SETTINGS_NAME, SETTINGS)
    return options.lang or (settings and settings.language) or system_language()


def _tell(trouble: Trouble, language: "Language") -> None:
    from integer_spell.content.locale import Translator
    from integer_spell.ui.app.box_picture import box_picture

    tr = Translator(language)
    details = "\n".join(printable(complaint.message) for complaint in latest_complaints)
    text = tr("fatal.text", advice=tr(f"fatal.{trouble}.advice"), details=details)
    show_box("Integer Spell", tr(f"fatal.{trouble}.heading"), text, box_picture)
