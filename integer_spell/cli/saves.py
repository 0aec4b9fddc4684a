"""`saves check`: what the game would open from a save folder, and what is wrong with it."""

from argparse import Namespace
from typing import TYPE_CHECKING, Any

from integer_spell.cli.options import Commands, add_json, add_save_dir
from integer_spell.cli.output import print_json, printable

if TYPE_CHECKING:
    from integer_spell.rules.state.run import Run


def add_to(commands: Commands) -> None:
    actions = commands.add_parser("saves", help="the save folder").add_subparsers(
        required=True, metavar="ACTION"
    )
    check = actions.add_parser(
        "check", help="say what the game would open, and what is wrong; changes nothing"
    )
    add_json(check)
    add_save_dir(check)
    check.set_defaults(run=run)


def run(options: Namespace) -> int:
    from integer_spell.storage.folder_store import default_folder
    from integer_spell.storage.inspection import inspect_folder
    from integer_spell.storage.notices import StorageError

    folder = options.save_dir or default_folder()
    try:
        found = inspect_folder(folder)
    except StorageError as error:
        report = _report(None, 0, 0, [("error", str(error))])
    else:
        problems = [("error" if notice.is_a_loss else "warning", str(notice)) for notice in found.notices]
        report = _report(found.run, found.generations, found.records, problems)
    if options.json:
        print_json(report)
    else:
        print("\n".join(map(printable, [str(folder), *_for_people(report)])))
    return int(any(problem["severity"] == "error" for problem in report["problems"]))


def _report(
    run: "Run | None", generations: int, records: int, problems: list[tuple[str, str]]
) -> dict[str, Any]:
    return {
        "run": run and _summary(run),
        "generations": generations,
        "records": records,
        "problems": [{"severity": severity, "message": message} for severity, message in problems],
    }


def _summary(run: "Run") -> dict[str, Any]:
    return {
        **{name: getattr(run, name) for name in ("generation", "dungeon", "depth", "phase", "score")},
        "heroes": [{"name": hero.name, "hp": hero.hp, "mp": hero.mp} for hero in run.party.heroes],
        "slots": [{"name": spell.name, "integer": spell.integer} for spell in run.book.slots if spell],
        "memos": {str(integer): page.memo for integer, page in run.book.pages.items() if page.memo},
        "items": run.party.items,
    }


def _for_people(report: dict[str, Any]) -> list[str]:
    run, lines = report["run"], ["No run to continue."]
    if run:
        names = " and ".join(hero["name"] for hero in run["heroes"])
        lines = [
            f"Generation {run['generation']}: {names}, {run['dungeon']}, depth {run['depth']}, "
            f"score {run['score']}. Spells in slots: {len(run['slots'])}. Memos: {len(run['memos'])}."
        ]
    lines.append(f"Generations that have ended: {report['generations']}. Death records: {report['records']}.")
    return lines + (
        [f"{each['severity']}: {each['message']}" for each in report["problems"]] or ["No problems."]
    )
