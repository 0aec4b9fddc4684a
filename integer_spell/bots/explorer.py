"""The one way of exploring that every policy but `random` shares. It uses only ground that has been seen."""

from collections import Counter, deque

from integer_spell.bots.puzzles import errands
from integer_spell.bots.upkeep import better_gear, drink_tonic, mend_wounds
from integer_spell.rules.dungeon.hazards import spikes_up
from integer_spell.rules.dungeon.passing_time import first_wanderer_step
from integer_spell.rules.dungeon.sight import visible_monsters
from integer_spell.rules.dungeon.travel import in_danger, path_to_any, unexplored
from integer_spell.rules.game import Game
from integer_spell.rules.state.cells import bit, mask_of, neighbour
from integer_spell.rules.state.commands import Cast, Command, Move, Rest, TakeStairs, Wait
from integer_spell.rules.state.plan import Lectern
from integer_spell.rules.state.units import Monster
from integer_spell.rules.vocabulary import STEPS, Direction

# Steps walked towards a moving monster before looking again.
_CHASE_STEPS = 2
_ATTEMPTS = 8


def _in_view(game: Game) -> list[Monster]:
    """It does not turn round at a flanker's warning. That is left to a policy that is on its guard."""
    return [monster for monster in visible_monsters(game) if not monster.poised]


class Explorer:
    """Clears each floor while there is time, rests between fights, and leaves before wanderers come."""

    def __init__(self, overstay: int = 0) -> None:
        # Steps by which it lingers past the first wanderer. Only the farming trials do.
        self._overstay = overstay
        self._path: deque[Direction] = deque()
        self._news: object = None
        self._attempts: Counter[object] = Counter()
        # What was worn and carried when the gear was last gone through.
        self._wardrobe: object = None
        # Depth and id of each monster that has been fled from.
        self.shunned: set[tuple[int, int]] = set()

    def interrupt(self) -> None:
        self._path.clear()

    def choose(self, game: Game) -> Command:
        run, floor = game.run, game.run.floor
        # A battle, a new floor or a new pursuer is reason to think again.
        news = (run.depth, run.battles, [m.id for m in _in_view(game) if m.alert])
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
        time_left = first_wanderer_step(game) + self._overstay - floor.steps
        if command := self._equip(game) or mend_wounds(game, can_rest=time_left > 40):
            return command
        if time_left <= 0 and (tonic := drink_tonic(game)):
            return tonic
        stairs = floor.terrain.stairs & floor.seen
        in_sight = [m for m in _in_view(game) if (run.depth, m.id) not in self.shunned]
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
            if step := self._solve(game):
                return step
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
        return self._solve(game, is_stuck=True) or (None if self._path else Wait())

    def _head_for(self, game: Game, goals: int, most_steps: int | None = None) -> bool:
        if goals:
            self._path = deque(path_to_any(game, goals)[:most_steps])
        return bool(self._path)

    def _solve(self, game: Game, is_stuck: bool = False) -> Command | None:
        """Do what can be done from here, or set out for the nearest place where something can."""
        floor, places = game.run.floor, 0
        for stand, command in errands(game, is_stuck):
            # One that comes to nothing, as when a monster stands on a plate, is not tried for ever.
            attempt = (game.run.depth, command, stand)
            if self._attempts[attempt] > _ATTEMPTS and not is_stuck:
                continue
            if stand & bit(floor.cell):
                self._attempts[attempt] += 1
                return Wait() if isinstance(command, Cast) and game.run.party.master.mp < 2 else command
            places |= stand
        self._head_for(game, places)
        return None
