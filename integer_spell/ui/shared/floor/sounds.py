"""The sound for each event on a floor."""

from collections.abc import Sequence

from integer_spell.rules.state.events import dungeon, floor_magic, magic, party, theorems
from integer_spell.rules.state.events.base import Event
from integer_spell.ui.kit import Widget


def sound_of(event: Event) -> str | None:
    match event:
        case dungeon.Stepped():
            return "step"
        case dungeon.DoorOpened(kind=kind):
            return {"door": "door", "locked_door": "unlock", "rune_door": "rune"}[kind]
        case dungeon.CorpseChanged(how=how):
            return {"looted": "equip", "healed": "heal", "risen": "raise", "laid_to_rest": "burial"}.get(how)
        case magic.HpChanged(healing=healing, cause=cause):
            return "heal" if healing else "spikes" if cause == "spikes" else "hit"
        case magic.MpChanged(cause="drain"):
            return "drain"
    return _SOUNDS.get(type(event))


_SOUNDS: dict[type[Event], str] = {
    dungeon.Rested: "rest",
    dungeon.RuneDoorHeld: "ward_held",
    dungeon.ChestOpened: "chest",
    dungeon.Found: "pickup",
    dungeon.SignRead: "page",
    dungeon.MonsterNoticed: "alert",
    dungeon.WandererCame: "wanderer",
    dungeon.CorpseRead: "page",
    dungeon.FloorEntered: "stairs",
    magic.SpellCast: "cast",
    magic.StatusGained: "status",
    magic.Discovered: "discover",
    magic.Hinted: "page",
    theorems.OfferMade: "page",
    party.ApprenticeJoined: "level",
    party.GuestRose: "guest_rises",
}


def magic_sound_of(event: Event) -> str | None:
    """For what spells at cells and devices do. It is played with the effect, once the spell has landed."""
    match event:
        case floor_magic.GroundChanged(how):
            return _GROUND_SOUNDS[how]
        case floor_magic.Switched(on=on):
            return "switch_on" if on else "switch_off"
        case floor_magic.StoneStruck(held=held):
            return "stone" if held else "ward_held"
        case floor_magic.Charmed(charm=charm):
            return charm
    return _MAGIC_SOUNDS.get(type(event))


_GROUND_SOUNDS: dict[floor_magic.GroundChange, str] = {
    "caught_fire": "kindle",
    "burnt_out": "crumble",
    "put_out": "hiss",
    "froze": "freeze",
    "melted": "melt",
    "spikes_stopped": "freeze",
}
_MAGIC_SOUNDS: dict[type[Event], str] = {
    floor_magic.IceHeld: "hiss",
    floor_magic.SecretShown: "secret",
    floor_magic.Hid: "hide",
    floor_magic.CameIntoView: "unhide",
    floor_magic.NoiseMade: "noise",
    floor_magic.CharmResisted: "alert",
    floor_magic.GateOpened: "gate",
    floor_magic.ApprenticeWaits: "stay",
    floor_magic.ApprenticeReturned: "scamper",
    floor_magic.Stalked: "stalked",
}


def play_sounds(widget: Widget, events: Sequence[Event]) -> None:
    sound = widget.host.sound
    for name in dict.fromkeys(filter(None, map(sound_of, events))):
        sound.play(name)
    for event in events:
        if isinstance(event, magic.SpellCast):
            sound.chord(event.integer)
