"""What a scene may know: who is there, what the run's rules are, and how the last generation ended."""

from integer_spell.content.telling import Actor, Telling
from integer_spell.content.wording import signed
from integer_spell.rules.engine.itinerary import region_place
from integer_spell.rules.state.annals import Forebear
from integer_spell.rules.state.events.dungeon import SceneReached
from integer_spell.rules.state.run import LESSON_DEPTH
from integer_spell.storage.chronicle import Generation
from integer_spell.storage.session import Session
from integer_spell.ui.base.pictures import scenery_key
from integer_spell.ui.shared.record_words import own_hand

_DEATHS = {"age": "slept", "last_theorem": "spent", "battle": "slain"}


def circumstances(session: Session, reached: SceneReached) -> Telling:
    run, content = session.run, session.content
    trigger, _, subject = reached.trigger.partition(" ")
    cast: dict[str, Actor] = {hero.role: Actor.of(hero) for hero in reached.cast or run.party.heroes}
    monster = subject if trigger == "boss" else reached.monster
    nature = content.powers.get(content.monsters[monster].nature) if monster in content.monsters else None
    facts = {
        run.party.closeness if "apprentice" in cast else "alone": True,
        "summit": bool(session.game.dungeon.last_depth),
        "legacies": bool(content.tuning.heirs_inherit),
        "game": nature is not None and nature.kind == "game",
        "first": run.generation == 1,
    }
    integer = "" if reached.integer is None else signed(reached.integer)
    values = {"fallen": reached.fallen, "monster": monster, "integer": integer}
    if last := session.chronicle.entry(run.generation - 1):
        remembered = _values_of(last)
        facts |= _facts_of(last, remembered["last_killer"], session)
        values |= remembered
    place = session.game.region.scenery
    return Telling(
        cast=cast,
        facts=tuple(fact for fact, holds in facts.items() if holds),
        values={name: value for name, value in values.items() if value},
        here="camp" if run.camp else scenery_key(place).removeprefix("backdrop/"),
        line=tuple(map(_named_in_roll, run.annals.line)) if trigger == "ending" else (),
    )


def _values_of(last: Generation) -> dict[str, str]:
    return {
        "last_master": last.names[0] if last.names else "",
        "last_killer": "" if own_hand(last.last_blow) else last.killer,
        "last_dungeon": last.dungeon,
        "last_depth": str(last.depth),
        "last_words": last.last_words,
    }


def _facts_of(last: Generation, killer: str, session: Session) -> dict[str, bool]:
    run, row = session.run, session.content.monsters.get(killer)
    # A win is what is remembered, however the climb beyond it ended.
    outcome = "won" if last.won else last.outcome
    fell = outcome == "fell"
    # No later generation need pass through the lesson.
    on_our_way = last.dungeon == run.dungeon and last.depth != LESSON_DEPTH
    theirs, ours = (region_place(session.game.dungeon, depth) for depth in (last.depth, run.depth))
    return {
        outcome: True,
        "same_dungeon": on_our_way,
        "fell_here": fell and on_our_way and theirs == ours,
        "fell_ahead": fell and on_our_way and theirs == ours + 1,
        "fell_to_boss": fell and row is not None and row.kind == "boss",
        "last_words": bool(last.last_words),
    }


def _named_in_roll(dead: Forebear) -> tuple[Actor, str]:
    fate = _DEATHS[dead.cause] if dead.role == "master" else "pupil"
    return Actor(dead.name, dead.look, age=dead.age), fate
