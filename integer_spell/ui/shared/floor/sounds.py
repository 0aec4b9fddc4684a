"""The sound for each event on a floor."""

from collections.abc import Sequence

from integer_spell.rules.state.events import dungeon, magic, party, theorems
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


def play_sounds(widget: Widget, events: Sequence[Event]) -> None:
    sound = widget.host.sound
    for name in dict.fromkeys(filter(None, map(sound_of, events))):
        sound.play(name)
    for event in events:
        if isinstance(event, magic.SpellCast):
            sound.chord(event.integer)
