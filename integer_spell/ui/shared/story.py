"""Chooses the scene that an event calls for, and tells it. A scene plays unasked only once."""

from typing import get_args

from msgspec.structs import replace

from integer_spell.content.backdrops import HERE
from integer_spell.content.floor_files import home_of
from integer_spell.content.locale import Translator
from integer_spell.content.scene import Scene, paragraphs_of
from integer_spell.content.story import SceneFile
from integer_spell.content.telling import Actor, Telling
from integer_spell.rules.state.events.dungeon import SceneReached
from integer_spell.rules.state.party import Closeness
from integer_spell.rules.tables.content import Content
from integer_spell.storage.session import Session
from integer_spell.ui.shared.circumstances import circumstances
from integer_spell.ui.shared.record_words import depth_text, monster_name

_THEMES = {"deathbed": "death", "legacy": "death", "ending": "ending"}


def next_scene(
    session: Session, reached: SceneReached, tr: Translator, *, asked: bool = False
) -> Scene | None:
    """The scene to play now, which from here on counts as seen. None if there is nothing new to tell.

    A player who asks gets the one that they saw last, so that asking does not use up the others.
    """
    telling, seen = circumstances(session, reached), list(session.profile.scenes_seen)
    if reached.scene:
        pack = home_of(session.run.floor.plan.id)
        files = list(filter(None, [session.story.named(reached.scene, tr.language, pack)]))
        always = session.run.is_taught
    else:
        files = session.story.fitting(reached.trigger, tr.language, telling.facts)
        always = reached.trigger.startswith("ending")
    unseen = [file for file in files if file.name not in seen]
    again = sorted((file for file in files if file.name in seen), key=lambda file: -seen.index(file.name))
    for file in files if always else again + unseen if asked else unseen:
        if (scene := _told(file, telling, session.content, tr)).paragraphs:
            session.note_scene_seen(file.name, telling)
            return replace(scene, theme=_THEMES.get(file.trigger, ""))
    return None


def retold(session: Session, file: SceneFile, tr: Translator) -> Scene:
    """A scene that has been seen, with those who were in it then."""
    telling = session.profile.scenes_seen[file.name]
    if not telling.cast:
        master, apprentice = Actor(tr("scene.master"), "master"), Actor(tr("scene.apprentice"), "apprentice0")
        telling = replace(telling, cast={"master": master, "apprentice": apprentice})
    return _told(file, telling, session.content, tr)


def _told(file: SceneFile, telling: Telling, content: Content, tr: Translator) -> Scene:
    values = {
        name: monster_name(tr, content, value) if name in ("monster", "last_killer") else value
        for name, value in telling.values.items()
    }
    if (depth := values.get("last_depth", "")).isdecimal():
        values["last_floor"] = depth_text(tr, content, values.get("last_dungeon", ""), int(depth))
    met = telling.values.get("monster", "") if file.trigger in ("boss", "nemesis") else ""
    foe = content.monsters.get(met)
    return Scene(
        file.name,
        telling.here if file.backdrop == HERE else file.backdrop,
        paragraphs_of(file.script.lines, replace(telling, values=values)),
        telling.cast,
        next((step for step in get_args(Closeness) if step in telling.facts), "trusting"),
        foe.look if foe else "",
        is_nemesis=file.trigger == "nemesis",
    )
