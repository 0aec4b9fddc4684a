"""A player who has learned the law, and minds theorems, intents, natures, wards, chains and mood."""

from collections import Counter
from collections.abc import Collection, Iterator
from operator import itemgetter

from integer_spell.bots.breeding import melt_spares, temper_best
from integer_spell.bots.drafting import best_together, draft_well
from integer_spell.bots.handicaps import SYSTEMS
from integer_spell.bots.line import choose_candidate, shelter_apprentice, spend_evening, spend_life_if_due
from integer_spell.bots.policy import Policy, is_sensible, plain_struggle
from integer_spell.bots.repertoire import Repertoire, SearchingRepertoire
from integer_spell.bots.tactics import Tactician
from integer_spell.bots.upkeep import harmless_heal
from integer_spell.rules.dungeon.corpses import (
    carried_by,
    strength_to_raise,
    takes_left,
    why_not_heal,
    worn_by,
)
from integer_spell.rules.dungeon.passing_time import first_wanderer_step
from integer_spell.rules.dungeon.travel import in_danger, path_to_any
from integer_spell.rules.engine.casting import casting_of
from integer_spell.rules.engine.price import strongest_affordable
from integer_spell.rules.game import Game
from integer_spell.rules.state.cells import mask_of
from integer_spell.rules.state.commands import (
    Action,
    Adopt,
    AtCorpse,
    Cast,
    Command,
    Flee,
    LastTheorem,
    Move,
    PassOffer,
    ReadCorpse,
    SetSlot,
    TakeArmament,
    TakeFromPack,
    Wait,
)
from integer_spell.rules.state.graves import Corpse
from integer_spell.rules.state.theorems import Offer
from integer_spell.rules.vocabulary import OPPOSITE

# A boss bars the stairs and heals, so after this many flights on its floor there is only the fight.
_MOST_FLIGHTS = 2
_MOST_TEMPERED = 3


class Skilled(Policy):
    def __init__(self, without: Collection[str] = ()) -> None:
        super().__init__()
        self._without = without
        self._shunned = [SYSTEMS[name] for name in without]
        self.repertoire: Repertoire = SearchingRepertoire()
        # The theorems and ink that it had when it last found nothing to temper.
        self._tempered_for: object = None
        self._casts: Counter[int] = Counter()
        self._slots_sorted_after = -1

    def fight(self, game: Game) -> Action | Adopt | LastTheorem:
        tactician = Tactician(game, self.repertoire)

        is_boss = any(foe.boss for foe in tactician.foes)

        def is_open(action: Action) -> bool:
            if isinstance(action, Flee) and is_boss and self.flights[game.run.depth] >= _MOST_FLIGHTS:
                return False
            return is_sensible(game, action) and not any(uses(game, action) for uses in self._shunned)

        best, action = next(
            (option for option in tactician.options if is_open(option[1])), (0, plain_struggle(game))
        )
        # Only when the best that it has would not end the fight anyway.
        casts = (option for _, option in tactician.options if isinstance(option, Cast) and option.strength)
        integers = (casting_of(game, game.actor, cast).integer for cast in casts)
        if best < sum(tactician.seen.left.values()) and (
            last := spend_life_if_due(game, tactician, integers)
        ):
            return last
        if (proposal := game.battle.proposal) and is_open(proposal.action):
            # The lower the mood, the more it will give up to mend it.
            goodwill = game.actor.max_hp * (100 - game.run.party.mood) / 300 * tactician.seen.harm_price
            if tactician.worth(proposal.action) + goodwill * (not tactician.desperate) >= best:
                return Adopt()
        if isinstance(action, Cast) and action.entry:
            self._casts[int(action.entry)] += 1
        return action

    def explore(self, game: Game) -> Command:
        if turn := face_stalker(game):
            return turn
        errand = self._sort_slots(game) or melt_spares(game) or self._temper(game) or shelter_apprentice(game)
        return errand or self._visit_corpses(game) or super().explore(game)

    def draft(self, game: Game, offer: Offer) -> Command:
        if "theorems" in self._without:
            return PassOffer()
        return draft_well(game, offer, self.ink_kept(game))

    def ink_kept(self, game: Game) -> int:
        return 0 if "tempering" in self._without else game.tuning.temper_ink

    def _temper(self, game: Game) -> Command | None:
        party = game.run.party
        state = ([held.id for held in party.theorems], party.ink)
        if "tempering" in self._without or state == self._tempered_for:
            return None
        if (step := temper_best(game)) is None:
            self._tempered_for = state
        return step

    def camp(self, game: Game) -> Command:
        return spend_evening(game, self.cook)

    def recruit(self, game: Game) -> Command:
        return choose_candidate(game)

    def _sort_slots(self, game: Game) -> SetSlot | None:
        """After each battle, the integers that it casts most take the slots."""
        if self._slots_sorted_after == game.run.battles:
            return None
        slots = game.run.book.slots
        tempered = [spell.integer for spell in slots if spell and spell.kept][-_MOST_TEMPERED:]
        best = filter(None, [best_together(game, game.run.party.theorems)[1]])
        favourites = [
            *tempered,
            harmless_heal(game),
            *best,
            *(integer for integer, _ in self._casts.most_common()),
        ]
        # A blade carries the first slot's spell.
        if game.tuning.blade_share and (edge := _edge(game)) and (not slots[0] or slots[0].integer != edge):
            return SetSlot(0, str(edge))
        favourites = list(dict.fromkeys(favourites))[: len(slots)]
        # There may be none to spare, if a blade's spell is in two slots.
        spare = [at for at, spell in enumerate(slots) if not spell or spell.integer not in favourites]
        for integer in favourites if spare else ():
            if game.run.book.slot_of(integer) is None:
                return SetSlot(spare[0], str(integer))
        self._slots_sorted_after = game.run.battles
        # What it cast under other theorems fades from mind.
        self._casts = Counter({integer: count // 2 for integer, count in self._casts.items() if count > 1})
        return None

    def _visit_corpses(self, game: Game) -> Command | None:
        floor = game.run.floor
        if not (floor.corpses or floor.bodies) or in_danger(game):
            return None
        errands = [(c, errand) for c in (*floor.corpses, *floor.bodies) if (errand := _errand(game, c))]
        for corpse, errand in errands:
            if floor.within_touch(corpse.cell):
                return errand
        path = path_to_any(game, mask_of(corpse.cell for corpse, _ in errands) & floor.seen)
        if path and floor.steps < first_wanderer_step(game):
            self.explorer.interrupt()
            return Move(path[0])
        return None


def face_stalker(game: Game) -> Wait | None:
    floor = game.run.floor
    return Wait(OPPOSITE[floor.facing]) if any(monster.poised for monster in floor.monsters) else None


def _edge(game: Game) -> int | None:
    _, integer = best_together(game, game.run.party.theorems)
    return integer if integer and integer % 2 else None


def _errand(game: Game, corpse: Corpse) -> Command | None:
    """Read it, take its best things, and raise it if it would join and the master can afford to."""
    floor, party = game.run.floor, game.run.party
    if corpse.id not in floor.corpses_read:
        return ReadCorpse(corpse.id)
    if takes_left(game, corpse) and (take := max(_takings(game, corpse), key=itemgetter(0), default=None)):
        return take[1]
    debt, would_join = strength_to_raise(corpse), not party.apprentice or game.tuning.guests
    if (
        would_join
        and not why_not_heal(game, corpse)
        and debt <= strongest_affordable(game, party.master, ad_lib=True)
    ):
        return Cast(debt, AtCorpse(corpse.id), entry=str(harmless_heal(game)))
    return None


def _takings(game: Game, corpse: Corpse) -> Iterator[tuple[int, Command]]:
    """Each with a rough worth: an armament's is the depth that it comes from."""
    table = game.content.armaments
    for slot, name in worn_by(game, corpse).items():
        yield table[name].min_depth, TakeArmament(corpse.id, slot)
    for thing, count in carried_by(game, corpse).items():
        yield table[thing].min_depth if thing in table else count, TakeFromPack(corpse.id, thing)
