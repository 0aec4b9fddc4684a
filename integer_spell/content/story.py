"""Finds the scenes of the game, of packs and of the player, and those that fit an occasion."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from integer_spell.content.assets import asset_path
from integer_spell.content.backdrops import HERE, backdrop_suggested, backdrop_words, backdrops_with
from integer_spell.content.library import load_content
from integer_spell.content.locale import LANGUAGES
from integer_spell.content.packs.added_files import NO_FILES, AddedFiles, scenes_in
from integer_spell.content.script import SceneError, Script, all_hold, parse_script
from integer_spell.content.steps import Steps, Task
from integer_spell.content.tables.problems import Problem, quoted, suggestion
from integer_spell.rules.tables.content import Content
from integer_spell.rules.vocabulary import Language

# In the order in which a run meets them, each with the backdrop for a scene whose words suggest none.
TRIGGERS = {
    "opening": "title", "boss": "cave", "camp": "camp",
    "corpse": "grave", "nemesis": HERE, "avenged": HERE, "guest": HERE, "guest_leaves": "camp",
    "candle": HERE, "last_camp": "camp", "deathbed": "bedside", "last_theorem": HERE,
    "legacy": "grave", "succession": "grave", "candidates": HERE, "newcomer": HERE,
    "ending": "summit",
}  # fmt: skip
# Later triggers need `when`, since a floor's scene may long have been called "candle" or "guest".
_BY_FILE_NAME = ("opening", "boss", "camp", "corpse", "succession")


class SceneFile(NamedTuple):
    name: str
    script: Script
    backdrop: str
    # None serves every language.
    language: str | None
    # A trigger and its subject, such as "camp forge". Empty if only a story object plays it.
    when: str
    is_players: bool
    path: Path

    @property
    def short_name(self) -> str:
        """Without its pack's id, which keeps it apart from a namesake in another pack."""
        return self.name.rpartition(":")[2]

    @property
    def trigger(self) -> str:
        return self.when.partition(" ")[0]

    @property
    def title(self) -> str:
        return self.script.header.get("titled") or self.short_name


class Story(NamedTuple):
    files: list[SceneFile]
    # One for each file that was left out.
    problems: list[Problem]

    def fitting(self, occasion: str, language: Language, facts: Collection[str] = ()) -> list[SceneFile]:
        """Those for its subject come first, then the player's, then the most particular."""
        trigger = occasion.partition(" ")[0]
        matching = [
            file
            for file in self.scenes(language).values()
            if file.when and file.when in (trigger, occasion) and all_hold(file.script.conditions, facts)
        ]

        def place(file: SceneFile) -> tuple[bool, bool, int, str]:
            asked = sum(not condition.startswith("not ") for condition in file.script.conditions)
            return file.when == trigger, not file.is_players, -asked, file.name

        return sorted([file for file in matching if file.language in (language, None)] or matching, key=place)

    def named(self, name: str, language: Language, pack: str = "") -> SceneFile | None:
        """For a floor of that pack: its own scene first, then the game's or the player's, then any."""
        name, scenes = name.strip().lower(), self.scenes(language)
        others = (file for file in scenes.values() if file.short_name == name)
        return scenes.get(f"{pack}:{name}") or scenes.get(name) or next(others, None)

    def scenes(self, language: Language) -> dict[str, SceneFile]:
        """The best file of each scene: readable if possible, the player's if there is one."""

        def merit(file: SceneFile) -> tuple[bool, ...]:
            return file.language in (language, None), file.is_players, file.language == language

        return {file.name: file for file in sorted(self.files, key=merit)}


def load_story(
    user_folder: Path | None = None, content: Content | None = None, added: AddedFiles = NO_FILES
) -> Story:
    return Task(read_story(user_folder, content, added)).result()


def read_story(user_folder: Path | None, content: Content | None, added: AddedFiles) -> Steps[Story]:
    """A scene at each step."""
    content, story = content or load_content(user_folder), Story([], [])
    backdrops = tuple(backdrops_with(added.digests))
    occasions = occasions_in(content, backdrops)
    endless = {f"ending {row.id}" for row in content.dungeons.values() if not row.last_depth}

    def add(name: str, path: Path, text: bytes, *, is_players: bool) -> None:
        try:
            script = parse_script(text.decode(), backdrops)
            scene = _scene_of(name, path, script, occasions, is_players=is_players)
        except SceneError as error:
            story.problems.append(Problem(str(path), str(error)))
            return
        story.files.append(scene)
        if is_players and scene.when in endless:
            cause = "it never plays, since that dungeon has no end; give its row a last_depth"
            story.problems.append(Problem(str(path), cause, severity="warning"))

    for file in scenes_in(asset_path("story"), story.problems):
        add(file.path.stem, file.path, file.content, is_players=False)
        yield
    own = list(scenes_in(user_folder / "story", story.problems)) if user_folder else []
    for name in added.digests:
        if name.startswith("story/") and (text := added.read(name)):
            add(name.removeprefix("story/"), added.paths.get(name, Path(name)), text, is_players=True)
            yield
    for file in own:
        add(file.path.stem, file.path, file.content, is_players=True)
        yield
    return story


def occasions_in(content: Content, backdrops: Collection[str] = ()) -> dict[str, str]:
    """Everything that `when` can say, with its usual backdrop."""
    subjects = {
        "opening": list(content.dungeons),
        "ending": list(content.dungeons),
        "camp": list(content.regions),
        "boss": [row.id for row in content.monsters.values() if row.kind == "boss"],
    }
    occasions = {f"{trigger} {each}": TRIGGERS[trigger] for trigger, ids in subjects.items() for each in ids}
    painted = {*backdrop_words(), *backdrops}
    lairs = {f"boss {row.boss}": row.scenery for row in content.regions.values() if row.scenery in painted}
    return TRIGGERS | occasions | lairs


def _scene_of(
    stem: str, path: Path, script: Script, occasions: dict[str, str], *, is_players: bool
) -> SceneFile:
    name, _, language = stem.lower().rpartition(".")
    if language not in LANGUAGES or not name:
        name, language = stem.lower(), ""
    when = script.header.get("when", _occasion_named(name.rpartition(":")[2], occasions))
    # A shipped scene may be about what other tables lack, and then simply never plays.
    if is_players and "when" in script.header and when not in occasions:
        raise SceneError(f"unknown trigger {quoted(when)}{suggestion(when, occasions)}")
    backdrop = script.header.get("backdrop") or backdrop_suggested(script.text, occasions.get(when, "tower"))
    return SceneFile(name, script, backdrop, language or None, when, is_players, path)


def _occasion_named(name: str, occasions: Collection[str]) -> str:
    """Reads "camp_forge" and "camp-forge-2" as "camp forge"."""
    by_file_name = {when.replace(" ", "_"): when for when in occasions if when.split()[0] in _BY_FILE_NAME}
    spelt = re.sub(r"[ -]", "_", name)
    return by_file_name.get(spelt) or by_file_name.get(re.sub(r"_?[0-9]+\Z", "", spelt), "")
