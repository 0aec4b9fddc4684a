"""Finds the scenes in assets/story/ and the player's story/ folder, and picks one for an occasion."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Literal, NamedTuple

from integer_spell.content.assets import asset_path
from integer_spell.content.decoding import TextFileError, files_in, read_text
from integer_spell.content.library import load_content
from integer_spell.content.locale import LANGUAGES
from integer_spell.content.scene import Scene, SceneError, backdrop_words, choose_backdrop, parse_script
from integer_spell.content.tables.problems import Problem, quoted, suggestion
from integer_spell.rules.tables.content import Content
from integer_spell.rules.vocabulary import Language

MOST_BYTES = 200_000

Trigger = Literal["opening", "camp", "boss", "succession", "corpse"]
_USUAL_BACKDROP = {"opening": "title", "camp": "camp", "succession": "grave", "corpse": "grave"}


class SceneFile(NamedTuple):
    scene: Scene
    # None serves every language.
    language: str | None
    # A trigger and its subject, such as "camp forge". Empty if only a story object plays it.
    when: str
    is_players: bool


class Story(NamedTuple):
    files: list[SceneFile]
    # One for each file that was left out.
    problems: list[Problem]

    def pick(
        self, trigger: Trigger, subject: str = "", *, language: Language, number: int = 0
    ) -> Scene | None:
        """The scenes that match take turns as `number` grows, starting with those written for `subject`."""
        matching = [
            file for file in self._in(language).values() if file.when in (trigger, f"{trigger} {subject}")
        ]
        readable = [file for file in matching if file.language in (language, None)] or matching
        readable.sort(key=lambda file: (file.when == trigger, file.scene.name))
        return readable[number % len(readable)].scene if readable else None

    def named(self, name: str, language: Language) -> Scene | None:
        file = self._in(language).get(name.strip().lower())
        return file.scene if file else None

    def _in(self, language: Language) -> dict[str, SceneFile]:
        """The best file of each scene: readable if possible, the player's if there is one."""

        def merit(file: SceneFile) -> tuple[bool, ...]:
            return file.language in (language, None), file.is_players, file.language == language

        return {file.scene.name: file for file in sorted(self.files, key=merit)}


def load_story(user_folder: Path | None = None, content: Content | None = None) -> Story:
    occasions = _occasions(content or load_content(user_folder))
    story = Story([], [])
    shipped = asset_path("story")
    for folder in [shipped, *([user_folder / "story"] if user_folder else [])]:
        for path in files_in(folder, (".txt",)):
            try:
                story.files.append(_read_scene(path, occasions, is_players=folder != shipped))
            except (TextFileError, SceneError) as error:
                story.problems.append(Problem(str(path), str(error)))
    return story


def _occasions(content: Content) -> dict[str, str]:
    """Everything that `when` can say, with the backdrop for a scene whose words suggest none."""
    occasions = {**_USUAL_BACKDROP, "boss": "cave"}
    occasions |= {f"opening {dungeon}": "title" for dungeon in content.dungeons}
    occasions |= {f"camp {region}": "camp" for region in content.regions}
    occasions |= {f"boss {row.id}": "cave" for row in content.monsters.values() if row.kind == "boss"}
    occasions |= {
        f"boss {row.boss}": row.id for row in content.regions.values() if row.id in backdrop_words()
    }
    return occasions


def _read_scene(path: Path, occasions: dict[str, str], *, is_players: bool) -> SceneFile:
    script = parse_script(read_text(path, MOST_BYTES))
    name, _, language = path.stem.lower().rpartition(".")
    if language not in LANGUAGES or not name:
        name, language = path.stem.lower(), ""
    when = _occasion_named(name, occasions) if script.when is None else " ".join(script.when.split())
    if script.when is not None and when not in occasions:
        raise SceneError(f"unknown trigger {quoted(when)}{suggestion(when, occasions)}")
    scene = Scene(name, choose_backdrop(script, occasions.get(when, "tower")), tuple(script.paragraphs))
    return SceneFile(scene, language or None, when, is_players)


def _occasion_named(name: str, occasions: Collection[str]) -> str:
    """Reads "camp_forge" and "camp-forge-2" as "camp forge"."""
    spelt = re.sub(r"[ _-]", " ", name, count=1).replace("-", "_")
    return next((when for when in (spelt, re.sub(r"[ _]?[0-9]+\Z", "", spelt)) if when in occasions), "")
