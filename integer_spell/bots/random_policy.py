"""Sends commands of every kind at random, sensible or not. It is a rival and a fuzzer in one."""

from collections import deque

from integer_spell.arithmetic.entry import HIGHEST, LOWEST
from integer_spell.bots.policy import Policy
from integer_spell.bots.puzzles import errands
from integer_spell.rules.dice import Dice
from integer_spell.rules.dungeon.aiming import cells_in_range
from integer_spell.rules.dungeon.travel import path_exploring, path_to_any, path_to_stairs
from integer_spell.rules.game import Game
from integer_spell.rules.kitchen.legality import legal_moves
from integer_spell.rules.state import commands as c
from integer_spell.rules.state.cells import bit, cells_in, neighbour
from integer_spell.rules.state.theorems import Offer
from integer_spell.rules.theorems.offers import lectern_here, offer_of
from integer_spell.rules.theorems.wishes import wishes_open
from integer_spell.rules.vocabulary import EFFECTS, GEAR_SLOTS, STEPS, Direction, Role

_ROLES: tuple[Role, ...] = ("master", "master", "apprentice", "apprentice", "guest")
_DIRECTIONS = tuple(STEPS)
_ODD_ENTRIES = ("", "fire", "火の玉", "0x11", "1,001", "2²", str(HIGHEST), str(LOWEST), str(HIGHEST + 1))


class RandomPolicy(Policy):
    def __init__(self, seed: int) -> None:
        super().__init__()
        self._dice = Dice.seeded(seed, "random")
        self._path: deque[Direction] = deque()

    def choose(self, game: Game) -> c.Command:
        dice, run = self._dice, game.run
        if dice.roll(15) == 0:
            return self._anything(game)
        if run.phase == "battle":
            return self.fight(game)
        if run.party.candidates and dice.roll(3) == 0:
            return c.TakeApprentice(candidate=dice.roll(2))
        if run.phase == "explore" and (lectern := lectern_here(game)) and dice.roll(3):
            return self._draft(game, offer_of(game, lectern))
        if run.phase == "explore":
            return self.explore(game)
        if run.camp and run.camp.puzzle and (moves := legal_moves(game.content.kitchen, run.camp.puzzle)):
            return c.Cook(dice.pick(moves))
        held = dice.pick([*(each.id for each in run.party.theorems), "nothing"])
        idle: tuple[c.Command, ...] = (
            self._cast(game), self._use_item(game), c.TakeApprentice(candidate=dice.roll(3)),
            c.Teach(), c.Study(held), c.Rest(), c.MoveOn(), c.MoveOn(),
        )  # fmt: skip
        return dice.pick(idle)

    def recover(self, game: Game) -> c.Command:
        self._path.clear()
        return self.choose(game)

    def fight(self, game: Game) -> c.Action | c.Adopt:
        plain: tuple[c.Action | c.Adopt, ...] = (c.Struggle(self._unit(game)), c.Guard(), c.Flee(), c.Adopt())
        return self._dice.pick((*plain, self._cast(game), self._cast(game), self._use_item(game)))

    def explore(self, game: Game) -> c.Command:
        """A drunkard would never leave the first room, so it picks an errand at random and walks it."""
        dice = self._dice
        if game.run.floor.tile(game.run.floor.cell) == "stairs" and dice.roll(1):
            return c.TakeStairs()
        # Or a floor whose stairs are behind a puzzle would keep it for ever.
        if not self._path and dice.roll(9) == 0 and (task := next(errands(game, is_stuck=True), None)):
            if task.stand & bit(game.run.floor.cell):
                return task.command
            self._path.extend(path_to_any(game, task.stand))
        if not self._path:
            errand = dice.pick((path_exploring, path_exploring, path_to_stairs, None))
            self._path.extend((errand and errand(game)) or [dice.pick(_DIRECTIONS)] * dice.between(1, 4))
        return c.Move(self._path.popleft())

    def _draft(self, game: Game, offer: Offer) -> c.Command:
        dice = self._dice
        take = c.TakeTheorem(
            dice.pick(offer.theorems).id, dice.pick(["", *(held.id for held in game.run.party.theorems)])
        )
        choices: tuple[c.Command, ...] = (take, take, take, c.PassOffer(), c.Redraw(), c.Study(take.give_up))
        return dice.pick(choices)

    def _unit(self, game: Game) -> int:
        return self._dice.pick(game.units).id if self._dice.roll(19) else 99

    def _entry(self, game: Game) -> str:
        dice = self._dice
        rare = dice.pick(game.law.examples(dice.pick(EFFECTS)) or (0,)) * dice.pick((1, 1, -1))
        return dice.pick((str(rare), str(rare), str(dice.between(-2000, 2000)), dice.pick(_ODD_ENTRIES)))

    def _cast(
        self, game: Game, target: c.AtCorpse | c.AtDoor | c.AtCell | c.AtStation | None = None
    ) -> c.Cast:
        dice = self._dice
        strength = dice.between(-1, dice.pick((4, 20, game.run.party.master.max_mp)))
        slot = dice.between(-1, 8) if dice.roll(3) == 0 else None
        aim = target or (self._unit(game) if dice.roll(9) else None)
        return c.Cast(strength, aim, slot, self._entry(game), dice.pick(_ROLES))

    def _use_item(self, game: Game) -> c.UseItem:
        return c.UseItem(self._dice.pick([*game.run.party.items, "nothing"]), self._unit(game))

    def _anything(self, game: Game) -> c.Command:
        dice, run = self._dice, game.run
        corpses = run.floor.corpses_in_touch()
        corpse = dice.pick([*(corpse.id for corpse in corpses), "nobody"])
        integers = [*run.book.pages, *(integer for dead in corpses for integer in dead.book.pages), 12345]
        carried = [*(thing for dead in corpses for thing in dead.pack), "nothing"]
        role, slot, gear = dice.pick(_ROLES), dice.between(-1, 8), dice.pick(GEAR_SLOTS)
        beside = neighbour(run.floor.cell, STEPS[dice.pick(_DIRECTIONS)])
        commands: tuple[c.Command, ...] = (
            c.Wait(dice.pick(_DIRECTIONS)), c.Rest(), c.TakeStairs(), c.MoveOn(), c.Move("up"),
            self._cast(game, c.AtDoor(beside)), self._cast(game, c.AtCorpse(corpse)),
            self._cast(game, c.AtStation(slot)), self.fight(game),
            c.SetSlot(slot, self._entry(game), self._entry(game), dice.between(0, 20)), c.ClearSlot(slot),
            c.WriteMemo(dice.pick(integers), self._entry(game)),
            c.Synthesise(dice.pick(integers), dice.pick(integers), dice.pick(("and", "or", "xor"))),
            c.Equip(role, dice.pick([*run.party.armaments, "nothing"])), c.Unequip(role, gear),
            c.SetFormation(role, dice.between(0, 4)), c.TakeApprentice(self._entry(game)),
            c.ReadCorpse(corpse), c.CopySpell(corpse, dice.pick(integers), dice.pick((slot, None))),
            c.TakeArmament(corpse, gear), c.LayToRest(corpse), c.SayLastWords("…"),
            c.TakeFromPack(corpse, dice.pick(carried)), c.LastTheorem(entry=self._entry(game)),
        )  # fmt: skip
        if game.tuning.floor_magic:
            near = c.AtCell(dice.pick(cells_in(cells_in_range(game) or bit(beside) or 1)))
            aimed = (self._cast(game, near) for _ in range(4))
            commands += (*aimed, c.Pull(beside), c.AskToWait(), c.CallBack())
        if game.content.theorems:
            wishes = [*wishes_open(game), c.Wish("theorem", "nothing")]
            effect = dice.pick(run.book.known(integers[0]) or EFFECTS)
            commands += (
                c.AskApprentice(tuple(dice.shuffled(wishes)[: dice.between(1, 3)])),
                c.Temper(integers[0], dice.pick(integers), dice.pick(("and", "or")), effect, slot),
                c.Melt(dice.pick([*run.party.armaments, *run.party.items, "nothing"])),
                c.PassOffer(),
            )
        return dice.pick(commands)
