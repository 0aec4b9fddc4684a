"""The one way into the rules: a command goes in, and events or a refusal come out."""

from collections.abc import Callable
from typing import Any, assert_never

from integer_spell.rules.battle.bonding import earn_bond
from integer_spell.rules.battle.encounter import start_battle
from integer_spell.rules.battle.flow import give_life, give_order
from integer_spell.rules.camp import stay
from integer_spell.rules.dungeon import aiming, corpses, devices, field_casting, stairs, walking
from integer_spell.rules.engine import death, gear, notebook, summit
from integer_spell.rules.engine.context import Context, World
from integer_spell.rules.engine.ink import melt
from integer_spell.rules.engine.recruits import take_apprentice
from integer_spell.rules.engine.remembering import remember_casts
from integer_spell.rules.engine.tallying import tally
from integer_spell.rules.kitchen import cooking
from integer_spell.rules.kitchen.offer import offer_at_camp
from integer_spell.rules.mechanics.table import MECHANICS
from integer_spell.rules.state import commands as c
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.dungeon import SceneReached
from integer_spell.rules.state.events.party import BookClosed
from integer_spell.rules.state.phases import (
    BattleOver,
    EndInPeace,
    NextFloor,
    Phase,
    PhaseChange,
    PitchCamp,
    ReachSummit,
    StartBattle,
)
from integer_spell.rules.state.refusal import Refused
from integer_spell.rules.state.run import Run
from integer_spell.rules.theorems.offers import pass_offer, redraw, study_for_ink, take_theorem
from integer_spell.rules.theorems.tempering import temper
from integer_spell.rules.theorems.wishes import ask_apprentice

Handlers = dict[type[c.BaseCommand], Callable[[Context, Any], None]]


def _set_language(context: Context, command: c.SetLanguage) -> None:
    context.run.language = command.language


def _cast_on_floor(context: Context, command: c.Cast) -> None:
    if isinstance(command.target, c.AtCell):
        aiming.cast_at_cell(context, command, command.target)
    else:
        field_casting.cast_in_field(context, command)


def _cast_at_camp(context: Context, command: c.Cast) -> None:
    if isinstance(command.target, c.AtStation):
        cooking.cast_on_station(context, command, command.target)
    else:
        field_casting.cast_in_field(context, command)


_ALWAYS: Handlers = {c.WriteMemo: notebook.write_memo, c.SetLanguage: _set_language}
_OUT_OF_BATTLE: Handlers = {
    **_ALWAYS,
    c.Cast: field_casting.cast_in_field,
    c.UseItem: field_casting.use_item_in_field,
    c.SetSlot: notebook.set_slot,
    c.ClearSlot: notebook.clear_slot,
    c.Synthesise: notebook.synthesise,
    c.Temper: temper,
    c.AskApprentice: ask_apprentice,
}
_AT_LEISURE: Handlers = {
    **_OUT_OF_BATTLE,
    c.Equip: gear.equip,
    c.Unequip: gear.unequip,
    c.SetFormation: gear.set_formation,
    c.Melt: melt,
    c.TakeApprentice: take_apprentice,
}
_AT_A_LECTERN: Handlers = {
    c.TakeTheorem: take_theorem,
    c.PassOffer: pass_offer,
    c.Redraw: redraw,
    c.Study: study_for_ink,
}
_EXPLORING: Handlers = {
    **_AT_LEISURE,
    **_AT_A_LECTERN,
    c.Move: walking.move,
    c.Wait: walking.wait,
    c.Rest: lambda context, _: walking.rest(context),
    c.Cast: _cast_on_floor,
    c.Pull: devices.pull,
    c.AskToWait: lambda context, _: devices.ask_to_wait(context),
    c.CallBack: lambda context, _: devices.call_back(context),
    c.TakeStairs: lambda context, _: stairs.take_stairs(context),
    c.MoveOn: lambda context, _: stairs.skip_lesson(context),
    c.ReadCorpse: corpses.read_corpse,
    c.CopySpell: corpses.copy_spell,
    c.TakeArmament: corpses.take_armament,
    c.TakeFromPack: corpses.take_from_pack,
    c.LayToRest: corpses.lay_to_rest,
}
_IN_BATTLE: Handlers = {
    **_ALWAYS,
    **dict.fromkeys((c.Cast, c.Struggle, c.UseItem, c.Guard, c.Flee, c.Adopt), give_order),
    c.LastTheorem: give_life,
    c.AskApprentice: ask_apprentice,
}
# A boss's offer is made as it falls, even if one of the pair is down.
_IN_AFTERMATH: Handlers = {
    **_OUT_OF_BATTLE,
    **_AT_A_LECTERN,
    c.MoveOn: lambda context, _: death.lose_the_fallen(context),
}
_AT_CAMP: Handlers = {
    **_AT_LEISURE,
    c.Cast: _cast_at_camp,
    c.Rest: lambda context, _: stay.sleep(context),
    c.MoveOn: lambda context, _: stay.leave_camp(context),
    c.Teach: lambda context, _: stay.teach(context),
    c.Study: stay.study_by_the_fire,
    c.CloseBook: lambda context, _: summit.close_book(context),
    c.Cook: cooking.cook,
}
_AT_THE_SUMMIT: Handlers = {
    **_ALWAYS,
    c.MoveOn: lambda context, _: summit.climb_on(context),
    c.CloseBook: lambda context, _: summit.close_book(context),
}
_OVER: Handlers = {c.SayLastWords: death.say_last_words, c.SetLanguage: _set_language}


def _handlers_in(phase: Phase) -> Handlers:
    match phase:
        case "explore":
            return _EXPLORING
        case "battle":
            return _IN_BATTLE
        case "aftermath":
            return _IN_AFTERMATH
        case "camp":
            return _AT_CAMP
        case "summit":
            return _AT_THE_SUMMIT
        case "fallen" | "closed":
            return _OVER
        case _:
            assert_never(phase)


class Game(Context):
    def __init__(self, world: World, run: Run) -> None:
        super().__init__(world, run, MECHANICS)

    def send(self, command: c.Command) -> list[Event]:
        """Apply the command and tell what happened, or raise Refused having changed nothing."""
        run = self.run
        handler = _handlers_in(run.phase).get(type(command))
        if handler is None:
            raise Refused("in_battle" if run.phase == "battle" else "not_now")
        self.events, battle = [], run.battle
        actor, units = (
            (battle.actor_id, {unit.id: unit for unit in self.snapshots()}) if battle else (None, {})
        )
        handler(self, command)
        if battle:
            remember_casts(self, self.events, units)
            # Wanderers come without end, and would make bond free.
            if battle.rewarding:
                earn_bond(self, self.events, actor)
        self.change_phase(self.next_phase)
        if run.phase == "aftermath":
            run.phase = self._phase_after_battle()
        tally(run, self.events, units)
        return self.events

    def change_phase(self, change: PhaseChange | None) -> None:
        """The only place where a phase begins. One change may ask for another: a battle can end at once."""
        run = self.run
        while change is not None:
            self.next_phase = None
            match change:
                case StartBattle(touched, initiative, opening):
                    run.phase = "battle"
                    devices.rejoin(self)
                    start_battle(self, touched, initiative, opening)
                case BattleOver():
                    run.phase = self._phase_after_battle()
                case PitchCamp():
                    run.phase = "camp"
                    stay.pitch_camp(self, offer_at_camp(self))
                case NextFloor():
                    if run.camp:
                        cooking.clear_away(self)
                    run.phase, run.camp = "explore", None
                    stairs.enter_next_depth(self)
                case ReachSummit():
                    run.phase = "summit"
                    summit.win_if_at_last_depth(self)
                    stay.see_guest_off(self)
                    self.emit(SceneReached(f"ending {run.dungeon}"))
                case EndInPeace():
                    run.phase, run.camp = "closed", None
                    self.emit(BookClosed())
                case _:
                    assert_never(change)
            change = self.next_phase

    def _phase_after_battle(self) -> Phase:
        party = self.run.party
        if party.pair_is_down:
            return "fallen"
        return "aftermath" if any(hero.down for hero in party.heroes) else "explore"
