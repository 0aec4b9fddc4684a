"""The one way of exploring that every policy but `random` shares. It uses only ground that has been seen."""

from collections import deque

from integer_spell.arithmetic.conditions import answers
from integer_spell.bots.upkeep import better_gear, drink_tonic, mend_wounds
from integer_spell.rules.dungeon.hazards import spikes_up
from integer_spell.rules.dungeon.sight import visible_monsters
from integer_spell.rules.dungeon.travel import in_danger, path_to_any, unexplored
from integer_spell.rules.game import Game
from integer_spell.rules.state.cells import bit, mask_of, neighbour, spread
from integer_spell.rules.state.commands import AtDoor, Cast, Command, Move, Rest, TakeStairs, Wait
from integer_spell.rules.state.plan import Lectern, RuneDoor
from integer_spell.rules.vocabulary import STEPS, Direction

# Steps walked towards a moving monster before looking again.
_CHASE_STEPS = 2


class Explorer:
    """Clears each floor while there is time, rests between fights, and leaves before wanderers come."""

    def __init__(self, overstay: int = 0) -> None:
        # Steps by which it lingers past the first wanderer. Only the farming trials do.
        self._overstay = overstay
        self._path: deque[Direction] = deque()
        self._news: object = None
        # What was worn and carried when the gear was last gone through.
        self._wardrobe: object = None
        # Depth and id of each monster that has been fled from.
        self.shunned: set[tuple[int, int]] = set()

    def interrupt(self) -> None:
        self._path.clear()

    def choose(self, game: Game) -> Command:
        run, floor = game.run, game.run.floor
        # A battle, a new floor or a new pursuer is reason to think again.
        news = (run.depth, run.battles, [m.id for m in floor.monsters if m.alert])
        if news != self._news:
            self._path.clear()
        self._news = news
        if not self._path and (command := self._plan(game)):
            return command
        ahead = neighbour(floor.cell, STEPS[self._path[0]])
        if game.region.spike_beat > 1 and floor.tile(ahead) == "spikes" and spikes_up(game, 1):
            return Wait()
        return Move(self._path.popleft())

    def _plan(self, game: Game) -> Command | None:
        """Either a command for now, or a new path."""
        run, floor = game.run, game.run.floor
        time_left = game.tuning.linger_steps + self._overstay - floor.steps
        if command := self._equip(game) or mend_wounds(game, can_rest=time_left > 40):
            return command
        if time_left <= 0 and (tonic := drink_tonic(game)):
            return tonic
        stairs = floor.terrain.stairs & floor.seen
        in_sight = [m for m in visible_monsters(game) if (run.depth, m.id) not in self.shunned]
        hunters = mask_of(m.cell for m in in_sight if m.alert and m.movement != "shy" and not m.wanderer)
        if self._head_for(game, hunters, _CHASE_STEPS):
            return None
        heroes = run.party.heroes
        spent = 1 - sum(hero.mp for hero in heroes) / sum(hero.max_mp for hero in heroes)
        at_last_task = bool(stairs & bit(floor.cell)) or any(monster.boss for monster in in_sight)
        if time_left > 0 and spent > (0.05 if at_last_task else 0.4) and not in_danger(game):
            return Rest()
        lecterns = (f.thing.cell for f in floor.fixtures if isinstance(f.thing, Lectern) and not f.used)
        if self._head_for(game, mask_of(lecterns) & floor.seen):
            return None
        # It keeps in hand the time to walk to the stairs and rest there.
        if time_left > 30 + 100 * spent or not stairs:
            prey = mask_of(m.cell for m in in_sight if not m.boss and (self._overstay or not m.wanderer))
            if time_left > 0 and self._head_for(game, prey, _CHASE_STEPS):
                return None
            if self._head_for(game, unexplored(game)):
                return None
            if door := self._open_rune_door(game):
                return door
            if self._path:
                return None
            if self._overstay and time_left > 0:
                return Wait()
        return self._leave(game, stairs)

    def _equip(self, game: Game) -> Command | None:
        party = game.run.party
        wardrobe = (dict(party.armaments), [dict(hero.gear) for hero in party.heroes])
        if wardrobe == self._wardrobe:
            return None
        self._wardrobe = wardrobe
        return better_gear(game)

    def _leave(self, game: Game, stairs: int) -> Command | None:
        floor = game.run.floor
        # A boss never leaves its place, so having seen the place is having seen the boss.
        goal = mask_of(m.cell for m in floor.monsters if m.boss) & floor.seen if floor.sealed else stairs
        if goal & bit(floor.cell):
            return TakeStairs()
        if self._head_for(game, goal) or self._head_for(game, unexplored(game)):
            return None
        return self._open_rune_door(game) or (None if self._path else Wait())

    def _head_for(self, game: Game, goals: int, most_steps: int | None = None) -> bool:
        if goals:
            self._path = deque(path_to_any(game, goals)[:most_steps])
        return bool(self._path)

    def _open_rune_door(self, game: Game) -> Command | None:
        """Cast at one that is in touch, or set out for one."""
        floor = game.run.floor
        shut = (fixture.thing for fixture in floor.fixtures if not fixture.used)
        doors = [
            d for d in shut if isinstance(d, RuneDoor) and floor.seen & bit(d.cell) and answers(d.condition)
        ]
        for door in doors:
            if floor.within_touch(door.cell):
                return Cast(1, AtDoor(door.cell), entry=str(answers(door.condition)[0]))
        self._head_for(game, spread(mask_of(door.cell for door in doors)))
        return None
