"""The battle as the player has seen it so far. The run itself is already at the end of the events."""

from collections.abc import Iterable
from copy import copy
from itertools import chain, cycle
from string import ascii_uppercase

from msgspec.structs import replace

from integer_spell.content.locale import Translator
from integer_spell.rules.battle.rounds import turn_order
from integer_spell.rules.battle.stake import full_stake, stake_left
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.holding import clear_statuses, raise_ward
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.state.battle import Battle
from integer_spell.rules.state.events import battle as b
from integer_spell.rules.state.events import magic as m
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.party import BondChanged, LastTheoremCast, LevelGained, MoodChanged
from integer_spell.rules.state.events.theorems import InkSpilt, InkStaked
from integer_spell.rules.state.party import Closeness, Mood, Party
from integer_spell.rules.state.units import (
    APPRENTICE,
    FIRST_MONSTER,
    GUEST,
    MASTER,
    Held,
    Hero,
    Monster,
    Unit,
)
from integer_spell.rules.vocabulary import Element
from integer_spell.ui.base.aura import ghost_face
from integer_spell.ui.base.likeness import likeness
from integer_spell.ui.render.painter import Picture
from integer_spell.ui.shared.nemesis import nemesis_of, titled
from integer_spell.ui.shared.portraits import portrait_of


class Roster:
    def __init__(self, context: Context, opening: b.BattleStarted | None = None) -> None:
        self.context = context
        self.units: dict[int, Unit] = {}
        self.round = 1
        self.order: tuple[int, ...] = ()
        self.actor: int | None = None
        self.mood, self.bond = context.run.party.mood, context.run.party.bond
        # A master's death may replace it before the battle has all been shown.
        self.legacy = context.run.party.legacy
        self.ground: Element | None = None
        # The ink that is still at stake. None in a fight that has none.
        self.stake: int | None = None
        # The integers that the band has learnt. No event tells of them, so they come as the menu returns.
        self.familiar: tuple[int, ...] = ()
        # Who has struggled in this turn.
        self._striker: int | None = None
        if opening:
            self.ground = opening.ground
            self._take(opening.units)
        else:
            self.catch_up()
        self.letters = _letters(self.monsters, {})

    @property
    def monsters(self) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.side == "monsters"]

    @property
    def heroes(self) -> list[Hero]:
        return [unit for unit in self.units.values() if isinstance(unit, Hero)]

    @property
    def master(self) -> Hero:
        return next(hero for hero in self.heroes if hero.id == MASTER)

    @property
    def apprentice(self) -> Hero | None:
        return next((hero for hero in self.heroes if hero.id == APPRENTICE), None)

    @property
    def guest(self) -> Hero | None:
        return next((hero for hero in self.heroes if hero.id == GUEST), None)

    @property
    def _party(self) -> Party:
        """The pair and their feelings as they are on screen."""
        return Party(master=self.master, apprentice=self.apprentice, mood=self.mood, bond=self.bond)

    @property
    def mood_name(self) -> Mood:
        return self._party.mood_name

    @property
    def closeness(self) -> Closeness:
        return self._party.closeness

    @property
    def mourning(self) -> bool:
        """One of the pair is down, and that outweighs any mood."""
        return any(hero.down for hero in self._party.pair)

    def name(self, tr: Translator, unit_id: int) -> str:
        unit = self.units[unit_id]
        if isinstance(unit, Hero):
            return unit.name
        name, letter = tr.name(self.context.row(unit)), self.letters[unit_id]
        return titled(tr, tr("battle.lettered", name=name, letter=letter) if letter else name, unit)

    def short_name(self, tr: Translator, unit: Unit) -> str:
        """For a narrow list, where a nemesis goes by its title alone."""
        if (nemesis := nemesis_of(unit)) is None:
            return self.name(tr, unit.id)
        title = tr("nemesis.title", victim=nemesis.victim)
        return tr("battle.lettered", name=title, letter=self.letters[unit.id]).rstrip()

    def is_past_caring(self, event: Event) -> bool:
        """Whether it only counts the HP, MP or level of a master who has died of the last theorem."""
        if not (isinstance(event, m.HpChanged | m.MpChanged | LevelGained) and event.unit == MASTER):
            return False
        return self.master.spent and (event.hp <= 0 if isinstance(event, m.HpChanged) else self.master.down)

    def is_from_blade(self, cast: m.SpellCast) -> bool:
        """Whether it is the spell that a struggle carries."""
        return cast.caster == self._striker and cast.caster < FIRST_MONSTER and not cast.cost

    def figure(self, unit: Unit) -> str:
        """The prefix of the keys of a unit's battle pictures."""
        if isinstance(unit, Hero):
            return f"battle/{likeness(unit.look, unit.age)}"
        return f"battle/{self.context.row(unit).picture or unit.tag}"

    def face(self, hero: Hero) -> Picture:
        return ghost_face(self.portrait(hero)) if hero.id == GUEST else self.portrait(hero)

    def portrait(self, hero: Hero, is_put_out: bool = False) -> str:
        return portrait_of(
            self._party, hero, "grieving" if self.mourning else "sulking" if is_put_out else None
        )

    def masked(self) -> Preview:
        """The battle as it is on screen, for asking the rules about, with only what the pair know."""
        run, shown = self.context.run, copy(self.context)
        monsters = [unit for unit in self.units.values() if isinstance(unit, Monster)]
        shown.run = replace(
            run,
            party=replace(
                run.party,
                legacy=self.legacy,
                master=self.master,
                apprentice=self.apprentice,
                guest=self.guest,
            ),
            battle=Battle(
                monsters=monsters,
                initiative="party",
                ground=self.ground,
                round=self.round,
                familiar=self.familiar,
            ),
        )
        return Preview(shown, by_parity=True)

    def next_turns(self) -> list[int]:
        """The standing units that have yet to act in this round, and then all of the next."""
        rest = self.order[self.order.index(self.actor) + 1 :] if self.actor in self.order else self.order
        following = turn_order(self.masked(), self.round + 1, self.order)
        return [unit for unit in (*rest, *following) if not self.units[unit].down]

    def catch_up(self) -> None:
        """Take from the run what no event tells, such as the turns left on each status."""
        run = self.context.run
        if run.party.apprentice is None:  # An heir has the master's id.
            self.units.pop(APPRENTICE, None)
        self._take(self.context.units)
        self.mood, self.bond = run.party.mood, run.party.bond
        if battle := run.battle:
            self.round, self.order, self.actor = battle.round, battle.order, battle.actor_id
            self.ground, self.familiar = battle.ground, battle.familiar
            self.stake = stake_left(self.context, battle) if full_stake(self.context, battle) else None

    def recall_casts(self) -> None:
        """What each hero last cast and heard, which some theorems go by."""
        for hero in self.context.run.party.heroes:
            if isinstance(shown := self.units.get(hero.id), Hero):
                shown.last_cast, shown.last_heard = hero.last_cast, hero.last_heard

    def follow(self, event: Event) -> None:
        units = self.units
        match event:
            case b.RoundStarted():
                self.round, self.order, self.actor = event.round, event.order, None
            case b.TurnStarted() | b.TurnKept():
                self.actor, self._striker = event.unit, None
            case b.Struggled():
                self._striker = event.actor
            case LastTheoremCast():
                self.master.spent = True
            case m.HpChanged():
                units[event.unit].hp = event.hp
            case m.MpChanged():
                units[event.unit].mp = event.mp
            case m.Downed():
                clear_statuses(self.context, units[event.unit])
            case m.StatusGained():
                units[event.unit].hold(Held(event.status, event.turns))
            case m.StatusEnded():
                units[event.unit].drop(event.status)
            case b.WardBroken():
                units[event.unit].powers = tuple(
                    held for held in units[event.unit].powers if not held.condition
                )
            case b.WardRaised():
                raise_ward(self.context, units[event.unit], event.ward)
            case b.RanksClosed():
                for unit_id, rank in event.ranks.items():
                    units[unit_id].rank = rank
            case b.Rewound():
                self.round, self.actor = event.round, None
                # Whoever joined after that round is gone.
                units.clear()
                self._take(event.units)
                self.order = tuple(unit_id for unit_id in self.order if unit_id in units)
                self.letters = _letters(self.monsters, self.letters)
            case b.UnitJoined():
                self._take([event.unit])
                self.letters = _letters(self.monsters, self.letters)
            case b.BattleWon() | b.Fled():
                self.order, self.actor = (), None
                for unit in units.values():
                    clear_statuses(self.context, unit)
                    _forget_plans(unit)
            # After the last theorem the run's master is already the heir.
            case LevelGained() if not self.master.spent:
                self._take(hero for hero in self.context.run.party.heroes if hero.id == event.unit)
            case InkStaked() | InkSpilt():
                self.stake = event.left
            case MoodChanged():
                self.mood = event.mood
            case BondChanged():
                self.bond = event.bond
            case _:
                self._follow_plans(event)

    def _follow_plans(self, event: Event) -> None:
        units = self.units
        match event:
            case b.Intended() if isinstance(monster := units[event.unit], Monster):
                monster.intent, monster.recent_moves = event.intent, (event.intent.move,)
            case b.ChantBegun():
                units[event.unit].chant = event.chant
            case b.ChantBroken() | b.Countered():
                _forget_plans(units[event.unit])
            case m.SpellCast() if (chant := units[event.caster].chant) and chant.strength == event.strength:
                _forget_plans(units[event.caster])
            case b.PowerChanged():
                units[event.unit].hold(event.held)
            case b.PhaseBegan() if isinstance(monster := units[event.unit], Monster):
                monster.phase = event.phase

    def _take(self, units: Iterable[Unit]) -> None:
        self.units.update((unit.id, unit.snapshot()) for unit in units)


def _forget_plans(unit: Unit) -> None:
    unit.chant = None
    if isinstance(unit, Monster):
        unit.intent = None


def _letters(monsters: list[Unit], given: dict[int, str]) -> dict[int, str]:
    """Only those of a kind with several have one. One that has been `given` never changes.

    They are dealt as if the monsters had come one by one, so that a resumed battle has the same.
    """
    letters = {monster.id: given.get(monster.id, "") for monster in monsters}
    free = chain([each for each in ascii_uppercase if each not in letters.values()], cycle(ascii_uppercase))
    firsts: dict[str, int] = {}
    for monster in monsters:
        if (first := firsts.setdefault(monster.tag, monster.id)) != monster.id:
            for twin in (first, monster.id):
                letters[twin] = letters[twin] or next(free)
    return letters
