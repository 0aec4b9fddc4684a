"""A player who has learned the law, and minds theorems, intents, natures, wards, chains and mood."""

from collections import Counter
from collections.abc import Collection

from integer_spell.bots.breeding import melt_spares, temper_best
from integer_spell.bots.drafting import best_together, draft_well
from integer_spell.bots.handicaps import SYSTEMS
from integer_spell.bots.policy import Policy, is_sensible, plain_struggle
from integer_spell.bots.repertoire import Repertoire, SearchingRepertoire
from integer_spell.bots.tactics import Tactician
from integer_spell.bots.upkeep import cook_by_hints, harmless_heal
from integer_spell.rules.dungeon.travel import path_to_any
from integer_spell.rules.engine.price import strongest_affordable
from integer_spell.rules.game import Game
from integer_spell.rules.state.cells import mask_of
from integer_spell.rules.state.commands import (
    Action,
    Adopt,
    AtCorpse,
    Cast,
    Command,
    Move,
    PassOffer,
    ReadCorpse,
    SetSlot,
    TakeArmament,
)
from integer_spell.rules.state.graves import Corpse
from integer_spell.rules.state.theorems import Offer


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

    def fight(self, game: Game) -> Action | Adopt:
        tactician = Tactician(game, self.repertoire)

        def is_open(action: Action) -> bool:
            return is_sensible(game, action) and not any(uses(game, action) for uses in self._shunned)

        best, action = next(
            (option for option in tactician.options if is_open(option[1])), (0, plain_struggle(game))
        )
        if (proposal := game.battle.proposal) and is_open(proposal.action):
            # The lower the mood, the more it will give up to mend it.
            goodwill = game.actor.max_hp * (100 - game.run.party.mood) / 300 * tactician.seen.harm_price
            if tactician.worth(proposal.action) + goodwill * (not tactician.desperate) >= best:
                return Adopt()
        if isinstance(action, Cast) and action.entry:
            self._casts[int(action.entry)] += 1
        return action

    def explore(self, game: Game) -> Command:
        errand = (
            self._sort_slots(game) or melt_spares(game) or self._temper(game) or self._visit_corpses(game)
        )
        return errand or super().explore(game)

    def draft(self, game: Game, offer: Offer) -> Command:
        if "theorems" in self._without:
            return PassOffer()
        return draft_well(game, offer, 0 if "tempering" in self._without else game.tuning.temper_ink)

    def _temper(self, game: Game) -> Command | None:
        party = game.run.party
        state = ([held.id for held in party.theorems], party.ink)
        if "tempering" in self._without or state == self._tempered_for:
            return None
        if (step := temper_best(game)) is None:
            self._tempered_for = state
        return step

    def camp(self, game: Game) -> Command:
        return cook_by_hints(game) or super().camp(game)

    def _sort_slots(self, game: Game) -> SetSlot | None:
        """After each battle, the integers that it casts most take the slots."""
        if self._slots_sorted_after == game.run.battles:
            return None
        slots = game.run.book.slots
        tempered = (spell.integer for spell in slots if spell and spell.kept)
        best = filter(None, [best_together(game, game.run.party.theorems)[1]])
        favourites = [
            *tempered,
            harmless_heal(game),
            *best,
            *(integer for integer, _ in self._casts.most_common()),
        ]
        favourites = list(dict.fromkeys(favourites))[: len(slots)]
        for integer in favourites:
            if game.run.book.slot_of(integer) is None:
                spare = next(
                    at for at, spell in enumerate(slots) if not spell or spell.integer not in favourites
                )
                return SetSlot(spare, str(integer))
        self._slots_sorted_after = game.run.battles
        # What it cast under other theorems fades from mind.
        self._casts = Counter({integer: count // 2 for integer, count in self._casts.items() if count > 1})
        return None

    def _visit_corpses(self, game: Game) -> Command | None:
        floor = game.run.floor
        if not (floor.corpses or floor.bodies):
            return None
        errands = [(c, errand) for c in (*floor.corpses, *floor.bodies) if (errand := _errand(game, c))]
        for corpse, errand in errands:
            if floor.within_touch(corpse.cell):
                return errand
        path = path_to_any(game, mask_of(corpse.cell for corpse, _ in errands) & floor.seen)
        if path and floor.steps < game.tuning.linger_steps:
            self.explorer.interrupt()
            return Move(path[0])
        return None


def _errand(game: Game, corpse: Corpse) -> Command | None:
    """Read it, take its best armament, and raise it if the master is alone and can afford to."""
    floor, party, table = game.run.floor, game.run.party, game.content.armaments
    if corpse.id not in floor.corpses_read:
        return ReadCorpse(corpse.id)
    gear = {slot: table[name].min_depth for slot, name in corpse.gear.items() if name in table}
    if gear and not corpse.looted:
        return TakeArmament(corpse.id, max(gear, key=gear.__getitem__))
    debt = 1 - corpse.hp
    if (
        not party.apprentice
        and corpse in floor.corpses
        and debt <= strongest_affordable(game, party.master, ad_lib=True)
    ):
        return Cast(debt, AtCorpse(corpse.id), entry=str(harmless_heal(game)))
    return None
