"""`pack`: start, check, build, install and remove packs."""

from argparse import Namespace
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from integer_spell.cli.options import Commands, add_json, add_save_dir
from integer_spell.cli.output import InputProblem, complain, print_json, printable, tally
from integer_spell.cli.own_tables import content_in

if TYPE_CHECKING:
    from argparse import ArgumentParser

    from integer_spell.content.packs.manifest import Pack
    from integer_spell.content.tables.problems import Problem


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("pack", help="make a campaign, and hand it on as one file")
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    def action(
        name: str, run: Callable[[Namespace], int], help_text: str, operand: str = ""
    ) -> "ArgumentParser":
        parser = actions.add_parser(name, help=help_text)
        if operand:
            parser.add_argument("pack", metavar=operand, type=str if operand == "ID" else Path)
        add_save_dir(parser)
        parser.set_defaults(run=partial(_refusing, run))
        return parser

    new = action("new", _new, "start a pack, with its Tiled project and a workbook", "DIR")
    new.add_argument("--example", action="store_true", help="as a copy of the example campaign")
    add_json(action("check", _check, "check its tables, floors, pictures and scenes together", "PACK"))
    action("build", _build, "check it and zip it", "DIR").add_argument("out", type=Path, metavar="OUT.zip")
    action("install", _install, "check a zip file or a folder, copy it in and switch it on", "PACK")
    add_json(action("list", _list, "show the installed packs and their problems"))
    action("on", partial(_switch, True), "switch an installed pack on", "ID")
    action("off", partial(_switch, False), "switch an installed pack off", "ID")
    action("remove", _remove, "take an installed pack away", "ID")


def _refusing(run: Callable[[Namespace], int], options: Namespace) -> int:
    from integer_spell.content.packs.listing import PackError

    try:
        return run(options)
    except PackError as error:
        _tell(error.problems, complain)
        return 1


def _new(options: Namespace) -> int:
    from integer_spell.content.packs.manifest import read_pack
    from integer_spell.content.tiled.project import PROJECT_FILE
    from integer_spell.storage.packs.starter import start_pack

    start_pack(folder := options.pack, from_example=options.example)
    print(f"Wrote {folder}, a pack with the id {read_pack(folder).id}.")
    print(f"Its sheets are in {folder / 'tables'}. In Tiled, open {folder / 'floors' / PROJECT_FILE}.")
    print(f'Check it with: integer-spell pack check "{folder}"')
    return 0


def _check(options: Namespace) -> int:
    from integer_spell.content.packs.listing import PackError
    from integer_spell.content.tables.problems import errors_in
    from integer_spell.storage.packs.checking import check_pack
    from integer_spell.storage.packs.opening import opened, placed_in
    from integer_spell.storage.workbench import Workbench

    pack_id = None
    try:
        with opened(options.pack) as pack:
            pack_id = pack.id
            problems = placed_in(options.pack, pack.folder, check_pack(pack, _installed(options)))
        if options.pack.is_dir():
            Workbench(options.pack, options.save_dir).refresh_projects()
    except PackError as error:
        problems = list(error.problems)
    is_sound = not errors_in(problems)
    if options.json:
        print_json({"path": str(options.pack), "id": pack_id, "ok": is_sound, "problems": _as_json(problems)})
    else:
        _tell(problems, print)
        print(f"{options.pack}: {', '.join(['ok' if is_sound else 'cannot be used', *tally(problems)])}")
    return 0 if is_sound else 1


def _build(options: Namespace) -> int:
    from integer_spell.storage.packs.shelf import build

    if options.out.suffix.lower() != ".zip":
        raise InputProblem(f"the file to write must end in .zip, unlike {options.out}")
    _tell(build(options.pack, options.out, _installed(options)).warnings, complain)
    print(f"Wrote {options.out}. A friend can drop it on the game's window.")
    return 0


def _install(options: Namespace) -> int:
    from integer_spell.storage.packs.shelf import install

    manifest, warnings, replaced = install(_save_folder(options), options.pack)
    _tell(warnings, complain)
    ending = "" if replaced is None else f", in place of version {replaced}"
    print(printable(f"Installed {manifest.id}: {manifest.name} {manifest.version}{ending}."))
    return 0


def _list(options: Namespace) -> int:
    from integer_spell.content.packs.installed import installed_in
    from integer_spell.content.tables.problems import errors_in
    from integer_spell.storage.in_force import InForce

    in_force, installed = InForce(folder := _save_folder(options)), installed_in(folder)
    for each in installed:
        problems = in_force.pack_problems.get(each.id, each.errors)
        about = each.pack.manifest if each.pack else None
        name, version = (about.name, str(about.version)) if about else ("", "")
        if options.json:
            more = {key: getattr(about, key, "") for key in ("author", "description")}
            state = {"on": each.is_on, "ok": not errors_in(problems), "problems": _as_json(problems)}
            needs = about.needs if about else ()
            print_json({"id": each.id, "name": name, "version": version, **more, "needs": needs, **state})
        else:
            word = "off" if not each.is_on else "cannot be used" if errors_in(problems) else "on"
            print(printable(" ".join(filter(None, (f"{each.id}:", name, version, f"({word})")))))
            _tell(problems, lambda line: print(f"  {line}"))
    if not installed and not options.json:
        print("No pack is installed.")
    return 0


def _switch(on: bool, options: Namespace) -> int:
    from integer_spell.storage.packs.shelf import switch

    switch(_save_folder(options), options.pack, on=on)
    return _after_a_change(options, f"{options.pack} is {'on' if on else 'off'}.")


def _remove(options: Namespace) -> int:
    from integer_spell.storage.packs.shelf import remove

    place = remove(_save_folder(options), options.pack)
    return _after_a_change(options, f"Removed {options.pack}. Its files are now in {place}.")


def _after_a_change(options: Namespace, news: str) -> int:
    """Another pack may have needed this one, or may not work beside it."""
    print(printable(news))
    content_in(_save_folder(options))
    return 0


def _save_folder(options: Namespace) -> Path:
    from integer_spell.storage.folder_store import default_folder

    return options.save_dir or default_folder()


def _installed(options: Namespace) -> "list[Pack]":
    from integer_spell.content.packs.installed import installed_in, packs_on

    return packs_on(installed_in(_save_folder(options)))


def _tell(problems: "Iterable[Problem]", say: Callable[[str], object]) -> None:
    for problem in problems:
        say(printable(f"{problem.severity}: {problem}"))


def _as_json(problems: "Iterable[Problem]") -> list[dict[str, Any]]:
    return [problem.as_json() | {"file": problem.file} for problem in problems]
