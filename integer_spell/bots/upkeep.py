"""Between fights: equipping, healing and raising the fallen. Every policy but `random` shares this."""

from collections import deque

from integer_spell.rules.engine.knowledge import healing_item
from integer_spell.rules.engine.price import strongest_affordable
from integer_spell.rules.engine.resting import has_time_for
from integer_spell.rules.game import Game
from integer_spell.rules.kitchen.hint import hinted_plan
from integer_spell.rules.state.commands import Cast, Command, Cook, Equip, MoveOn, UseItem
from integer_spell.rules.state.puzzle import GiveUp, Move
from integer_spell.rules.state.units import Hero
from integer_spell.rules.tables.rows import ArmamentRow
from integer_spell.rules.vocabulary import ELEMENTS

# Even, and so a heal under every law.
_HEALS = (2, 4, 12, 14, 22, 26)


def harmless_heal(game: Game) -> int:
    return min(_HEALS, key=lambda integer: len(game.law.magic(integer).traits))


def _worth(row: ArmamentRow) -> float:
    resistances = sum(float(getattr(row, element)) for element in ELEMENTS)
    return row.hp + 1.2 * row.mp + 3 * row.ability + 15 * resistances + row.power + row.reach / 2


def better_gear(game: Game) -> Equip | None:
    party, table = game.run.party, game.content.armaments
    for hero in party.pair:
        for name in party.armaments:
            worn = hero.gear.get(table[name].slot)
            if _worth(table[name]) > (_worth(table[worn]) if worn else 0):
                return Equip(hero.role, name)
    return None


def _heal(game: Game, patient: Hero, wanted: int, keep_share: float) -> Cast | None:
    caster = max((hero for hero in game.run.party.heroes if not hero.down), key=lambda hero: hero.mp)
    integer = harmless_heal(game)
    slot = game.run.book.slot_of(integer)
    strength = min(wanted, strongest_affordable(game, caster, slot is None, int(caster.max_mp * keep_share)))
    if strength < min(wanted, max(1, patient.max_hp // 10)):
        return None
    return Cast(strength, patient.id, slot, str(integer), caster.role)


def mend_wounds(game: Game, can_rest: bool) -> Command | None:
    """With no time left to rest, some MP is kept for the next fight, and potions make up for it."""
    patient = game.run.party.most_hurt
    wanted = patient.max_hp - patient.hp
    if wanted * 5 < patient.max_hp:
        return None
    if cast := _heal(game, patient, wanted, keep_share=0.3 if can_rest else 0.5):
        return cast
    if patient.hp * 2 < patient.max_hp and (item := healing_item(game, wanted // 2)):
        return UseItem(item, patient.id)
    return None


def _tonic(game: Game) -> str | None:
    return next((item for item in game.run.party.items if game.content.items[item].mp), None)


def drink_tonic(game: Game) -> UseItem | None:
    """For a hero who is low on MP with no time left to rest."""
    thirsty = min(game.run.party.heroes, key=lambda hero: hero.mp / hero.max_mp)
    tonic = _tonic(game)
    return UseItem(tonic, thirsty.id) if tonic and thirsty.mp * 2 < thirsty.max_mp else None


class HintedCook:
    """Cooks as the apprentice advises."""

    def __init__(self) -> None:
        self._plan: deque[Move] = deque()

    def choose(self, game: Game) -> Cook | None:
        camp = game.run.camp
        if not (camp and camp.puzzle and not camp.puzzle.over and has_time_for(game, "cook")):
            return None
        if not (self._plan and camp.puzzle.moves):
            self._plan = deque(hinted_plan(game.content.kitchen, camp.puzzle))
        return Cook(self._plan.popleft() if self._plan else GiveUp())


def raise_the_fallen(game: Game) -> Command:
    party = game.run.party
    fallen = next(hero for hero in party.heroes if hero.down)
    debt = 1 - fallen.hp
    cast = _heal(game, fallen, debt, keep_share=0)
    if cast and cast.strength == debt:
        return cast
    if item := healing_item(game, debt):
        return UseItem(item, fallen.id)
    if tonic := _tonic(game):
        return UseItem(tonic, game.standing("party")[0].id)
    # Resistance to light may have left an earlier cast short.
    return cast or MoveOn()
