"""The rows of the list of packs, and the words beside each."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from integer_spell.content.locale import Translator
from integer_spell.content.packs.installed import installed_in
from integer_spell.content.packs.manifest import Pack, example_pack, read_pack
from integer_spell.content.tables.problems import Problem, errors_in
from integer_spell.rules.tables.rows import DungeonRow
from integer_spell.storage.in_force import InForce
from integer_spell.ui.base.text.spans import Span
from integer_spell.ui.kit import theme

# The last two can be installed: the example campaign, and a zip file that was put into packs/.
State = Literal["on", "off", "broken", "example", "waiting"]
_MOST_PROBLEMS = 30


class Entry(NamedTuple):
    id: str
    path: Path
    state: State
    pack: Pack | None = None
    problems: Sequence[Problem] = ()
    dungeons: Sequence[DungeonRow] = ()

    def name(self, tr: Translator) -> str:
        return self.pack.manifest.name_in(tr.language) if self.pack else self.id


def entries_in(in_force: InForce) -> list[Entry]:
    entries = []
    for each in installed_in(in_force.folder):
        problems = in_force.pack_problems.get(each.id, each.errors)
        if each.path.suffix.lower() == ".zip":
            entries.append(Entry(each.id, each.path, "waiting"))
            continue
        state: State = "off" if not each.is_on else "broken" if errors_in(problems) else "on"
        entries.append(Entry(each.id, each.path, state, each.pack, problems, in_force.dungeons_of(each.id)))
    example = read_pack(example_pack())
    if all(entry.id != example.id for entry in entries):
        entries.append(Entry(example.id, example.folder, "example", example))
    return entries


def about(tr: Translator, entry: Entry) -> list[Span]:
    lines = []
    if manifest := entry.pack and entry.pack.manifest:
        credit = (
            tr("packs.version", version=str(manifest.version)),
            manifest.author and tr("packs.by", author=manifest.author),
        )
        lines.append(("  ·  ".join(filter(None, credit)), theme.MUTED))
        lines.append((manifest.description_in(tr.language), theme.TEXT))
        lines.append(
            (tr("packs.needs", names=tr.listed(manifest.needs)) if manifest.needs else "", theme.TEXT)
        )
    if entry.dungeons:
        lines.append((tr("packs.dungeons", names=tr.listed(map(tr.name, entry.dungeons))), theme.GOLD))
    return [
        *(Span(text + "\n", colour) for text, colour in lines if text),
        *told(tr, entry.problems, entry.path),
    ]


def told(tr: Translator, problems: Sequence[Problem], pack: Path) -> list[Span]:
    """Errors first, each with its place counted from the pack."""
    shown = sorted(problems, key=lambda problem: problem.severity)[:_MOST_PROBLEMS]
    lines = [
        Span(
            tr(f"packs.{each.severity}", problem=str(each).replace(str(pack), pack.name)) + "\n",
            theme.BAD if each.severity == "error" else theme.AMBER,
        )
        for each in shown
    ]
    left = len(problems) - len(shown)
    return [*lines, Span(tr("packs.more", count=left), theme.MUTED)] if left else lines
