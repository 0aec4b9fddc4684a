"""The one way into the rules: a command goes in, and events or a refusal come out."""

from collections.abc import Callable
from typing import Any

from integer_spell.rules import camp, journey
from integer_spell.rules import commands as c
from integer_spell.rules.battle.flow import give_order
from integer_spell.rules.context import Context
from integer_spell.rules.dungeon import corpses, walking
from integer_spell.rules.events.base import Event
from integer_spell.rules.magic import field, notebook
from integer_spell.rules.party import death, gear
from integer_spell.rules.refusal import Refused
from integer_spell.rules.run import Phase

Handlers = dict[type[c.BaseCommand], Callable[[Context, Any], None]]


def _set_language(game: Context, command: c.SetLanguage) -> None:
    game.run.language = command.language


def _cast_at_camp(game: Context, command: c.Cast) -> None:
    if isinstance(command.target, c.AtStation):
        camp.cast_on_station(game, command, command.target)
    else:
        field.cast_in_field(game, command)


_ALWAYS: Handlers = {c.WriteMemo: notebook.write_memo, c.SetLanguage: _set_language}
_AT_PEACE: Handlers = {
    **_ALWAYS,
    c.Cast: field.cast_in_field,
    c.UseItem: field.use_item_in_field,
    c.SetSlot: notebook.set_slot,
    c.ClearSlot: notebook.clear_slot,
    c.Synthesise: notebook.synthesise,
    c.MoveOn: lambda game, _: journey.move_on(game),
}
_AT_LEISURE: Handlers = {
    **_AT_PEACE,
    c.Equip: gear.equip,
    c.Unequip: gear.unequip,
    c.SetFormation: gear.set_formation,
}
_HANDLERS: dict[Phase, Handlers] = {
    "explore": {
        **_AT_LEISURE,
        c.Move: walking.move,
        c.Wait: walking.wait,
        c.Rest: lambda game, _: walking.rest(game),
        c.TakeStairs: lambda game, _: journey.take_stairs(game),
        c.ReadCorpse: corpses.read_corpse,
        c.CopySpell: corpses.copy_spell,
        c.TakeArmament: corpses.take_armament,
        c.LayToRest: corpses.lay_to_rest,
    },
    "battle": {
        **_ALWAYS,
        **dict.fromkeys((c.Cast, c.Struggle, c.UseItem, c.Guard, c.Flee, c.Adopt), give_order),
    },
    "aftermath": _AT_PEACE,
    "camp": {
        **_AT_LEISURE,
        c.Cast: _cast_at_camp,
        c.Rest: lambda game, _: camp.sleep(game),
        c.TakeApprentice: camp.take_apprentice,
        c.Cook: camp.cook,
    },
    "fallen": {c.SayLastWords: death.say_last_words, c.SetLanguage: _set_language},
}


class Game(Context):
    def send(self, command: c.Command) -> list[Event]:
        """Apply the command and tell what happened, or raise Refused having changed nothing."""
        run = self.run
        handler = _HANDLERS[run.phase].get(type(command))
        if handler is None:
            raise Refused("in_battle" if run.phase == "battle" else "not_now")
        self.events = []
        handler(self, command)
        if run.phase == "aftermath" and not any(hero.down for hero in run.party.heroes):
            run.phase = "explore"
        return self.events
