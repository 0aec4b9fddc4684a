"""Puts each event of a battle into words."""

from msgspec.structs import replace

from integer_spell.content.locale import Translator
from integer_spell.content.wording import (
    formula_text,
    miss_text,
    multiplier_text,
    requirement_text,
    signed,
    theorem_name,
)
from integer_spell.rules.battle.threats import threat_of
from integer_spell.rules.engine.holding import is_guarding
from integer_spell.rules.engine.natures import game_of
from integer_spell.rules.engine.price import price_of
from integer_spell.rules.formula import Factor, Formula
from integer_spell.rules.state.commands import Action, Cast, Flee, Struggle, UseItem
from integer_spell.rules.state.events import battle as b
from integer_spell.rules.state.events import magic as m
from integer_spell.rules.state.events import party as p
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.dungeon import Found, NemesisBeaten, StairsOpened
from integer_spell.rules.state.events.theorems import (
    InkChanged,
    InkSpilt,
    SpellEchoed,
    TheoremFired,
    WorkedOut,
)
from integer_spell.rules.state.units import APPRENTICE, GUEST, MASTER, Unit
from integer_spell.rules.tables.powers import COUNTERING, GUARDING, INBORN_KINDS
from integer_spell.rules.theorems.proving import is_chanted
from integer_spell.ui.kit import theme
from integer_spell.ui.screens.battle.blade import blade_cast
from integer_spell.ui.screens.battle.clues import crack_text
from integer_spell.ui.screens.battle.game_words import game_state
from integer_spell.ui.screens.battle.intent_words import move_name, threat_text
from integer_spell.ui.screens.battle.roster import Roster
from integer_spell.ui.screens.battle.spoiling import spoilt
from integer_spell.ui.screens.battle.statuses import COLOURS, guard_text
from integer_spell.ui.shared.bond import bond_gain_text
from integer_spell.ui.shared.finds import found_row
from integer_spell.ui.shared.lesson import in_lesson
from integer_spell.ui.shared.log_line import LogLine
from integer_spell.ui.shared.nemesis import nemesis_of
from integer_spell.ui.shared.theorems.words import reward_tag, times_text
from integer_spell.ui.shared.words import effects_text, integer_of_cast, status_name

_MOST_FACTORS_TOLD = 2  # In the log. The history has them all.


class Narrator:
    def __init__(self, roster: Roster, tr: Translator) -> None:
        self._roster, self._tr, self._content = roster, tr, roster.context.content
        self._explained: set[str] = set()
        # What the coming spell was cast as, if a nature has made another integer of it.
        self._typed: int | None = None
        # Who has stepped in the way of this turn's action.
        self._cover: int | None = None

    def line(self, event: Event) -> LogLine | None:
        """None for an event that is no part of a battle."""
        return (
            self._of_battle(event)
            or self._of_plans(event)
            or self._of_theorems(event)
            or self._of_magic(event)
            or self._of_party(event)
        )

    def action(self, actor: Unit, action: Action, gap: str = " · ") -> str:
        """An action that has yet to be taken. `gap` goes between a spell and its cost."""
        tr = self._tr
        match action:
            case Cast(target=int(target)):
                integer = signed(integer_of_cast(self._roster.context.run, action))
                cost = price_of(self._roster.context, actor, action.strength, ad_lib=action.slot is None)
                spell = tr("battle.plan.cast", n=integer, target=self._name(target))
                cast = integer_of_cast(self._roster.context.run, action)
                key = "chant" if is_chanted(self._roster.context, actor, cast, action.strength) else "cost"
                return spell + gap + tr(f"battle.plan.{key}", strength=action.strength, cost=cost)
            case Struggle():
                struggle = tr("battle.plan.struggle", target=self._name(action.target))
                if blade := blade_cast(self._roster.context, actor, action):
                    integer = signed(integer_of_cast(self._roster.context.run, blade))
                    return tr("battle.plan.blade", struggle=struggle, n=integer)
                return struggle
            case UseItem():
                item = tr.name(self._content.items[action.item])
                return tr("battle.plan.item", item=item, target=self._name(action.target))
        return tr("action.flee" if isinstance(action, Flee) else "action.guard")

    def find(self, found: Found) -> str:
        row = found_row(self._content, found)
        return self._tr.name(row) if row else self._tr("battle.key")

    def _name(self, unit: int) -> str:
        return self._roster.name(self._tr, unit)

    def _say(
        self, key: str, unit: int | None = None, colour: theme.Colour = theme.TEXT, /, **values: object
    ) -> LogLine:
        name = "" if unit is None else self._name(unit)
        return LogLine(self._tr(f"battle.log.{key}", name=name, **values), colour)

    def _own_key(self, key: str, status: str) -> str:
        """A status whose name does not suit the common sentence has one of its own."""
        return f"{key}_{status}" if self._tr.has(f"battle.log.{key}_{status}") else key

    def _meaning(self, status: str) -> str:
        """What a status does, the first time in a battle that it is named. The lesson leaves it out."""
        is_new = status not in self._explained and not in_lesson(self._roster.context.run)
        self._explained.add(status)
        return self._tr.description(self._content.powers[status]) if is_new else ""

    def _note(self, key: str, unit: int | None = None, /, **values: object) -> LogLine:
        return self._say(key, unit, theme.MUTED, **values)._replace(minor=True)

    def _of_battle(self, event: Event) -> LogLine | None:
        say, tr, content = self._say, self._tr, self._content
        match event:
            case b.BattleStarted():
                monsters = self._roster.monsters
                key = {"monsters": "ambush", "party": "met", None: "provoked"}[event.initiative]
                leader = max(monsters, key=lambda monster: (bool(nemesis_of(monster)), monster.boss))
                return say(key if len(monsters) == 1 else f"{key}_many", leader.id, count=len(monsters) - 1)
            case b.UnitJoined():
                return say("joined", event.unit.id, theme.AMBER)
            case b.RoundStarted():
                return say("round", None, theme.BRASS, round=event.round)
            case b.TurnStarted():
                self._cover = None
                return self._note("turn", event.unit)
            case b.TurnKept():
                return say("turn_kept", event.unit, theme.GOOD)
            case b.TurnLost():
                return say(
                    "turn_lost", event.unit, theme.MUTED, status=status_name(tr, content, event.status)
                )
            case b.Redirected():
                return say(
                    f"redirected.{content.powers[event.status].mechanic}",
                    event.unit,
                    theme.PINK,
                    target=self._name(event.target),
                )
            case b.Struggled():
                return say("struggled", event.actor, target=self._name(event.target))
            case b.InscriptionFlared():
                armament = tr.name(content.armaments[event.armament])
                return say("inscription", event.actor, armament=armament, n=signed(event.integer))
            case b.Missed():
                return say("missed", event.actor, theme.MUTED, target=self._name(event.target))
            case b.Guarded():
                return say("guarded", event.unit)._replace(working=guard_text(tr, event.resistances))
            case b.WardBroken():
                return say("ward_broken", event.unit, theme.GOLD, n=signed(event.integer))
            case b.WardHeld():
                return say("ward_held", event.unit, theme.PINK, why=miss_text(tr, event.integer, event.unmet))
            case b.WardRaised():
                return say("ward_raised", event.unit, theme.PINK, ward=requirement_text(tr, event.ward))
            case b.Chained():
                row = content.chains[event.chain]
                return say("chained", None, theme.GOLD, chain=tr.name(row))._replace(
                    working=tr.description(row)
                )
            case b.Rewound():
                return say("rewound", None, theme.ICE, round=event.round)
            case b.RanksClosed():
                return say("ranks_closed", None, theme.MUTED)
            case b.Fled():
                return say("fled", event.unit)
            case b.BattleWon():
                return say(
                    "won" if event.experience else "won_nothing", None, theme.GOLD, amount=event.experience
                )
        return None

    def _of_plans(self, event: Event) -> LogLine | None:
        say, tr, content = self._say, self._tr, self._content
        match event:
            case b.Intended():
                threat = threat_of(self._roster.masked(), self._roster.units[event.unit])
                return self._note("intends", event.unit, plan=threat_text(self._roster, tr, threat))
            case b.MoveMade() if move := move_name(tr, content, event.intent):
                line = say("move", event.unit, theme.MUTED, move=move)
                # A blow, a spell and a guard have lines of their own.
                return line._replace(minor=event.intent.kind not in ("call", "bolster"))
            case b.MoveMade():
                return self._note("heckles", event.unit)
            case b.ChantBegun():
                return say(
                    "chant_passes" if event.passed else "chant", event.unit, theme.AMBER,
                    n=signed(event.chant.integer), strength=event.chant.strength,
                    target=self._name(event.chant.target),
                )  # fmt: skip
            case b.ChantBroken():
                return say("chant_broken", event.unit, theme.PINK, n=signed(event.integer))
            case b.Countered():
                total = signed(event.integer + event.against)
                return say(
                    "countered",
                    event.unit,
                    theme.ICE,
                    n=signed(event.integer),
                    against=signed(event.against),
                    total=total,
                )
            case b.NatureWoke():
                row = content.powers[event.nature]
                if row.id in self._roster.context.powers.answering.get("intercepts", ()):
                    self._cover = event.unit
                is_down = self._roster.units[event.unit].down
                line = say(
                    "nature_was" if is_down else "nature", event.unit, theme.AMBER, nature=tr.name(row)
                )
                # The board no longer spells out the nature of one that has fallen.
                return line._replace(working=tr.description(row) if event.new or is_down else "")
            case b.SpellBent():
                self._typed = event.integer if self._typed is None else self._typed
                return say("bent", event.unit, theme.AMBER, n=signed(event.integer), into=signed(event.into))
            case b.PowerChanged() if event.held.condition:
                crack = crack_text(tr, self._roster.masked(), self._roster.units[event.unit], "answer")
                return say("ward_cracked", event.unit, theme.GOLD, answer=crack)
            case b.PowerChanged():
                masked = self._roster.masked()
                game = game_of(masked, masked.twin(self._roster.units[event.unit]))
                return self._note("game", event.unit, state=game_state(tr, game)) if game else None
            case b.GameSolved():
                return say("solved", event.unit, theme.GOLD, n=signed(event.integer))
            case b.PhaseBegan():
                return say("phase", event.unit, theme.PINK, phase=event.phase)
        return None

    def _of_theorems(self, event: Event) -> LogLine | None:
        tr, context = self._tr, self._roster.context
        match event:
            case TheoremFired():
                # A multiplier is in the working of the damage, so only the history needs a line for it.
                name, reward = (
                    theorem_name(tr, self._content, event.theorem),
                    reward_tag(tr, context, event.theorem),
                )
                return self._note(
                    "theorem", event.unit, theorem=name, reward=reward, total=times_text(event.total)
                )
            case SpellEchoed():
                return self._say(
                    "echo", event.target, theme.GOLD, theorem=tr.name(self._content.theorems[event.theorem]),
                    n=signed(event.integer), strength=event.strength,
                )  # fmt: skip
            case WorkedOut(integer=int(integer)):
                return self._say("worked_out", APPRENTICE, theme.ICE, n=signed(integer))
        return None

    def _of_magic(self, event: Event) -> LogLine | None:
        say, tr, content = self._say, self._tr, self._content
        match event:
            case m.SpellCast():
                return self._of_cast(event)
            case m.ItemUsed():
                key, item = "item_self" if event.user == event.target else "item", content.items[event.item]
                return say(key, event.user, item=tr.name(item), target=self._name(event.target))
            case m.Wasted():
                return say("wasted", event.target, theme.MUTED)
            case m.HpChanged():
                return self._of_hp(event)
            case m.MpChanged() if event.change > 0:
                return say("mp_gained", event.unit, theme.SKY, amount=event.change)
            case m.MpChanged(change=0):
                return self._note("mp_gained", event.unit, amount=0)
            case m.MpChanged():
                return self._note("mp_spent", event.unit, amount=-event.change)
            case m.Downed() if event.unit == MASTER and self._roster.master.spent:
                return say("life_given", MASTER, theme.BAD)
            case m.Downed():
                return say("downed", event.unit, theme.BAD if event.unit <= APPRENTICE else theme.GOLD)
            case m.Raised():
                return say("raised", event.unit, theme.GOOD)
            case m.StatusGained() if content.powers[event.status].given_by == GUARDING:
                return self._note("guard_up", event.unit)
            case m.StatusGained() if content.powers[event.status].given_by == COUNTERING:
                return self._note("status_untimed", event.unit, status=status_name(tr, content, event.status))
            case m.StatusGained():
                status, colour = (
                    status_name(tr, content, event.status),
                    COLOURS[content.powers[event.status].kind],
                )
                key = self._own_key("status" if event.turns else "status_untimed", event.status)
                line = say(key, event.unit, colour, status=status, count=event.turns)
                return line._replace(working=self._meaning(event.status))
            case m.StatusResisted(why="ward"):  # That the ward held has been said already.
                key = self._own_key("resisted.ward", event.status)
                return self._note(key, event.unit, status=status_name(tr, content, event.status))
            case m.StatusResisted(why="immune") if self._roster.units[event.unit].held(event.status):
                status = status_name(tr, content, event.status)
                return say("resisted.already", event.unit, theme.MUTED, status=status)
            case m.StatusResisted():
                return say(
                    self._own_key(f"resisted.{event.why}", event.status),
                    event.unit,
                    theme.MUTED,
                    status=status_name(tr, content, event.status),
                )
            case m.StatusEnded() if content.powers[event.status].given_by == COUNTERING:
                return self._note("recovered", event.unit)
            case m.StatusEnded():
                return say(
                    f"ended.{event.why}",
                    event.unit,
                    theme.MUTED,
                    status=status_name(tr, content, event.status),
                )
            case m.Discovered() | m.Hinted():
                key, colour = (
                    ("hinted", theme.MUTED) if isinstance(event, m.Hinted) else ("discovered", theme.GOLD)
                )
                effects = effects_text(tr, content, event.effects)
                return say(key, None, colour, n=signed(event.integer), effects=effects)
            case m.PageWritten():
                return self._note("page", n=signed(event.integer))
        return None

    def _of_cast(self, event: m.SpellCast) -> LogLine:
        typed, self._typed = event.integer if self._typed is None else self._typed, None
        target = event.caster if event.target is None else event.target
        key = "cast_self" if target == event.caster else "cast"
        key = "blade" if self._roster.is_from_blade(event) else key
        line = self._say(
            key, event.caster, n=signed(typed), strength=event.strength, target=self._name(target)
        )
        was_taken, self._cover = self._cover == target, None
        if typed != event.integer:
            line = self._say("lands_as", cast=line.text, into=signed(event.integer))
        elif not was_taken:
            return line
        if loss := spoilt(self._roster.masked(), event, typed, was_taken):
            what, foe = loss
            return self._say(f"spoilt_{what}", foe.id, theme.AMBER, cast=line.text, n=signed(typed))
        return line

    def _brief_working(self, formula: Formula) -> str:
        """The theorems come to one figure, which is the one on their panel."""
        tr, parts = self._tr, [str(formula.base)]
        theorems = tuple(each for each in formula.factors if each.is_theorem)
        rest = tuple(each for each in formula.factors if each not in theorems)
        if theorems:
            parts.append(tr("battle.log.by_theorems", times=times_text(Formula(1, theorems).exact)))
        untold: tuple[Factor, ...] = ()
        if len(rest) > _MOST_FACTORS_TOLD:
            # What took the most away is what surprises.
            ordered = tuple(sorted(rest, key=lambda each: each.value))
            rest = tuple(each for each in ordered[:_MOST_FACTORS_TOLD] if each.value < 1)
            untold = ordered[len(rest) :]
        parts += (f"×{multiplier_text(tr, self._content, each)}" for each in rest)
        if untold:
            parts.append(tr("battle.log.by_the_rest", times=times_text(Formula(1, untold).exact)))
        return " ".join(parts)

    def _with_guard_named(self, event: m.HpChanged) -> Formula:
        """A guard adds to the resistances, and would otherwise be taken for the bearer's own."""
        context, unit, formula = self._roster.context, self._roster.units[event.unit], event.formula
        if event.healing or not is_guarding(context, unit):
            return formula
        factors = (
            replace(each, kind="guarded" if context.natural_resistance(unit, each.element) else "guard")
            if each.kind == "resistance" and each.element
            else each
            for each in formula.factors
        )
        return replace(formula, factors=tuple(factors))

    def _of_hp(self, event: m.HpChanged) -> LogLine:
        tr, formula, amount = self._tr, self._with_guard_named(event), abs(event.change)
        if event.healing and not amount and event.hp >= self._roster.units[event.unit].max_hp:
            return self._say("already_full", event.unit, theme.MUTED)
        if event.healing:
            key = "drained" if event.cause == "vampire" else "healed" if amount else "unhurt"
            line = self._say(key, event.unit, theme.GOOD, amount=amount)
        else:
            colour = theme.BAD if event.unit <= APPRENTICE else theme.PARCHMENT
            row = self._content.powers.get(event.cause)
            status = tr.name(row) if row and (row.is_status or row.kind in INBORN_KINDS) else ""
            key = "shares" if row and row.mechanic == "divide" else "suffers" if status else "hurt"
            key = "pays" if event.cause == "price" else key
            line = self._say(key, event.unit, colour, amount=amount, status=status)
        working = (
            formula_text(tr, self._content, formula, self._roster.legacy)
            if formula.factors or formula.rolls
            else ""
        )
        brief = ""
        # A spell that comes to little keeps its working, which says why.
        if len(formula.factors) + bool(formula.rolls) > _MOST_FACTORS_TOLD and formula.exact >= formula.base:
            brief = self._brief_working(formula)
        if amount < formula.result:
            key = "full" if event.healing else "spared" if event.unit <= APPRENTICE else "phase_holds"
            if key == "phase_holds" and not amount:
                return self._say("phase_stops", event.unit, theme.PARCHMENT, amount=formula.result)
            working = tr(f"battle.log.{key}", working=working or formula.result)
            brief = tr(f"battle.log.{key}", working=formula.result)
        return line._replace(working=working, brief=brief)

    def _of_party(self, event: Event) -> LogLine | None:
        say = self._say
        match event:
            case p.Proposed():
                return self._note(
                    "proposed",
                    APPRENTICE,
                    action=self.action(self._roster.units[APPRENTICE], event.proposal.action),
                )
            case p.ProposalAdopted():
                return self._note("adopted", APPRENTICE)
            case p.ProposalDeclined():
                return self._note("slighted" if event.taken_badly else "declined", APPRENTICE)
            case p.ActedAlone():
                return say("alone", APPRENTICE, theme.AMBER)
            case p.Rescued():
                return say(f"rescue_{event.how}", APPRENTICE, theme.PINK, master=self._name(MASTER))
            case p.MoodChanged(why="hiding"):
                return say("hiding", APPRENTICE, theme.AMBER)
            case p.MoodChanged() if event.change < 0:
                return say("mood_fell", APPRENTICE, theme.AMBER, amount=-event.change)
            case p.MoodChanged():
                return self._note("mood_rose", APPRENTICE, amount=event.change)
            case p.LastTheoremCast():
                return say("last_theorem", MASTER, theme.GOLD)
            case p.BondChanged():
                return LogLine(bond_gain_text(self._tr, event), theme.PINK)
            case p.LevelGained():
                return say("level", event.unit, theme.GOLD, level=event.level)
            case p.Scored():
                return self._note("scored", points=event.points)
            case p.HeroDied():
                return say("died", event.hero.id, theme.BAD)
            case p.Succeeded():
                return say("succeeded", APPRENTICE, theme.GOLD)
            case p.GuestLeft():
                return LogLine(self._tr("guest.left", name=event.guest.name), theme.ICE)
            case NemesisBeaten():
                return LogLine(self._tr("nemesis.avenged", victim=event.victim), theme.GOLD)
            case p.GameOver() if (guest := self._roster.guest) and not guest.down:
                return say("game_over_guest", GUEST, theme.BAD)
            case p.GameOver():
                return say("game_over", None, theme.BAD)
            case Found():
                return say("found", None, theme.GOOD, thing=self.find(event))
            case InkSpilt():
                return LogLine(self._tr("ink.stake.spilt", left=event.left), theme.ICE)
            case InkChanged():
                return LogLine(
                    self._tr("explore.log.ink_gained", amount=event.change, ink=event.ink), theme.ICE
                )
            case StairsOpened():
                return say("stairs", None, theme.GOLD)
        return None
