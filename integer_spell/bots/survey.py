"""A turn as the skilled bot sees it: who threatens what, and what the partner's chant will have done."""

from msgspec.structs import replace

from integer_spell.arithmetic.conditions import meets
from integer_spell.bots.sizing import Sizer
from integer_spell.rules.battle.appraisal import blows_to_fall
from integer_spell.rules.battle.forecast import hp_to_take
from integer_spell.rules.battle.intents import announces
from integer_spell.rules.battle.stake import stake_left
from integer_spell.rules.battle.threats import harm_to, threats
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.focus import strength_of
from integer_spell.rules.engine.hits import Hit
from integer_spell.rules.engine.mechanic import Verdict
from integer_spell.rules.engine.monsters import extra_hp
from integer_spell.rules.engine.natures import game_of, landing_integer, receiver, verdict_on
from integer_spell.rules.engine.powers import statuses_of
from integer_spell.rules.engine.questions import react
from integer_spell.rules.engine.sizing import size_of
from integer_spell.rules.formula import Formula
from integer_spell.rules.game import Game
from integer_spell.rules.state.units import Hero, Monster, Unit
from integer_spell.rules.theorems.planning import Planner
from integer_spell.rules.theorems.proving import boosts_of, proofs_of

# A monster's turn does about this many times its strength, with heavy blows and chants counted in.
_MEAN_MOVE = 1.2
_SHARE_OF_GROWTH = 0.7
# A drop of ink is worth the harm of this many ordinary moves.
_MOVES_FOR_INK = 1.0


class Survey:
    """Its units are those of a masked preview, so nothing here knows more than a player could."""

    def __init__(self, game: Game) -> None:
        self.sizer = Sizer(game)
        masked = self.masked = self.sizer.masked
        actor = masked.twin(game.actor)
        assert isinstance(actor, Hero)
        self.actor, self.planner = actor, Planner(masked, actor)
        # Worth is counted in monsters' HP, which outgrows the pair's HP and MP.
        self.harm_price = 1 + float(extra_hp(game.tuning, game.run.depth)) * _SHARE_OF_GROWTH
        self.foes = [monster for monster in masked.battle.monsters if not monster.down]
        self.threats = {threat.monster.id: threat for threat in threats(masked)}
        # The HP that each takes in an ordinary turn, and in its very next.
        self.usual = {foe.id: self._usual_harm(foe) for foe in self.foes}
        self.next = {foe.id: self._next_harm(foe) for foe in self.foes}
        self.incoming = sum(self.usual[foe.id] for foe in self.foes if not _is_asleep(masked, foe))
        # The foe at whom the partner's chant is aimed, which is shown here as it will be afterwards.
        self.chanted_at = self._land_partners_chant()
        self.left = {foe.id: max(0, hp_to_take(masked, foe)) for foe in self.foes}
        self._landings: dict[tuple[int, int], tuple[int, Verdict | None]] = {}

    def landing(self, foe: Unit, typed: int) -> tuple[int, Verdict | None]:
        """The integer that lands, and what the foe's nature says of it. Both are asked again and again."""
        if (key := (foe.id, typed)) not in self._landings:
            landed = landing_integer(self.masked, self.actor, typed, foe)
            self._landings[key] = landed, verdict_on(self.masked, foe, landed)
        return self._landings[key]

    def harm_to(self, hero: Unit) -> int:
        return harm_to(hero, self.threats.values())

    def _usual_harm(self, foe: Monster) -> float:
        if announces(self.masked.row(foe)):
            return _MEAN_MOVE * strength_of(self.masked, foe)
        sturdy = self.masked.run.party.master.snapshot()
        sturdy.hp = 1000
        return 1000 / blows_to_fall(self.masked, foe, sturdy)

    def _next_harm(self, foe: Monster) -> float:
        threat = self.threats.get(foe.id)
        if threat is None:
            return self.usual[foe.id]
        if threat.hindrance or threat.intent.kind == "guard":
            return 0
        # A spell may afflict or heal as well.
        harm = max(threat.harm, threat.intent.size) * (1.3 if threat.intent.kind == "spell" else 1)
        spills = threat.harm and stake_left(self.masked, self.masked.battle)
        return harm + _MOVES_FOR_INK * self.usual[foe.id] * bool(spills)

    def _land_partners_chant(self) -> int | None:
        masked = self.masked
        partner = next((hero for hero in masked.standing("party") if hero.chant), None)
        target = masked.unit(partner.chant.target) if partner and partner.chant else None
        if not (partner and partner.chant and isinstance(target, Monster)):
            return None
        chant, target = partner.chant, receiver(masked, partner, target)
        magic = masked.law.magic(landing_integer(masked, partner, chant.integer, target))
        boosts = boosts_of(proofs_of(masked, partner, chant.proofs, chant.integer))
        hit = Hit("spell", target, Formula(chant.strength, boosts), partner, magic.elements, magic.integer)
        boss_game = game_of(masked, target)
        if "damage" in magic.traits or (boss_game and verdict_on(masked, target, magic.integer)):
            target.hp -= min(size_of(masked, hit).final.result, hp_to_take(masked, target))
        if target.ward and meets(target.ward, magic.integer):
            target.powers = tuple(held for held in target.powers if not held.condition)
        if boss_game:
            react(masked, target, "after_spell", replace(hit, source=partner.snapshot()))
        return target.id


def _is_asleep(context: Context, foe: Unit) -> bool:
    """A stun is over before the next choice, and sleep is not."""
    return any(row.mechanic == "sleep" for row, _ in statuses_of(context.content, foe))
