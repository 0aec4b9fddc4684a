"""Finds the story scene that an event calls for."""

from typing import cast

from msgspec import structs

from integer_spell.content.locale import Translator
from integer_spell.content.scene import Scene
from integer_spell.content.story import Trigger
from integer_spell.rules.state.events.dungeon import SceneReached
from integer_spell.storage.session import Session


def scene_for(session: Session, reached: SceneReached, tr: Translator) -> Scene | None:
    """The scene that an event calls for, with the pair's names in it. None if there is none to tell."""
    run = session.run
    if reached.scene:
        scene = session.story.named(reached.scene, tr.language)
    else:
        trigger, _, subject = reached.trigger.partition(" ")
        # Where several scenes fit, each generation and each succession gets the next.
        turn = run.generation - 1 + (run.successions - 1 if trigger == "succession" else 0)
        scene = session.story.pick(cast(Trigger, trigger), subject, language=tr.language, number=turn)
    if scene is None:
        return None
    apprentice = run.party.apprentice
    if apprentice is None:
        lines = (p for p in scene.paragraphs if p.speaker != "apprentice" and "{apprentice}" not in p.text)
        scene = structs.replace(scene, paragraphs=tuple(lines))
    named = scene.with_names(
        master=run.party.master.name, apprentice=apprentice.name if apprentice else "", fallen=reached.fallen
    )
    return named if named.paragraphs else None


def boss_pictured(session: Session, reached: SceneReached) -> str:
    """The id of the picture of the boss that is being met. Empty on any other occasion."""
    trigger, _, subject = reached.trigger.partition(" ")
    row = session.content.monsters.get(subject) if trigger == "boss" else None
    return (row.picture or row.id) if row else ""
