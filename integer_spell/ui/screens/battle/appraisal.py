"""Says what an action would do to a unit, from what the pair have discovered."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from integer_spell.arithmetic.conditions import meets, unmet_by
from integer_spell.content.locale import Translator
from integer_spell.content.wording import decimal_text, miss_text, multiplier_text, signed
from integer_spell.rules.battle.appraisal import mean_struggle
from integer_spell.rules.battle.forecast import (
    Aimed,
    Forecast,
    enough_strength,
    forecast,
    heroes_felled,
    hp_to_take,
    spoils_chant,
    theorem_prices,
)
from integer_spell.rules.battle.threats import threat_of
from integer_spell.rules.engine.casting import casting_of
from integer_spell.rules.engine.natures import game_of, interceptor, landing_integer, receiver
from integer_spell.rules.engine.price import strongest_affordable
from integer_spell.rules.engine.questions import ability_of, answering, hindering_aim
from integer_spell.rules.engine.ranks import distance
from integer_spell.rules.formula import Formula
from integer_spell.rules.state.commands import Action, Cast, Struggle, UseItem
from integer_spell.rules.state.units import FIRST_MONSTER, Hero, Unit
from integer_spell.rules.theorems.proving import focus_for, is_chanted, met_by
from integer_spell.rules.theorems.table import reward_of
from integer_spell.rules.vocabulary import ELEMENTS, Effect, Trait
from integer_spell.storage.session import Session
from integer_spell.ui.kit import theme
from integer_spell.ui.screens.battle.blade import blade_cast
from integer_spell.ui.screens.battle.clues import may_be_spoilt
from integer_spell.ui.screens.battle.looking import Look, note
from integer_spell.ui.screens.battle.narration import Narrator
from integer_spell.ui.screens.battle.roster import Roster
from integer_spell.ui.screens.battle.verdicts import candidate_of
from integer_spell.ui.shared.ideas import has_met
from integer_spell.ui.shared.knowledge import page_for
from integer_spell.ui.shared.lesson import in_lesson
from integer_spell.ui.shared.log_line import LogLine
from integer_spell.ui.shared.theorems.reading import moment_for
from integer_spell.ui.shared.words import (
    familiar_text,
    integer_of_cast,
    item_amounts_text,
    knowledge_text,
    ward_share_text,
)


class Appraiser:
    def __init__(self, roster: Roster, tr: Translator, session: Session) -> None:
        self._session = session
        self._roster, self._tr, self._context = roster, tr, roster.context
        self._line = partial(note, tr)

    def preview(self, actor: Unit, action: Action, target: Unit) -> Iterator[LogLine]:
        yield LogLine(Narrator(self._roster, self._tr).action(actor, action), theme.GOLD)
        yield from self.outcome(actor, action, target)
        is_plain = isinstance(action, UseItem) and not self._context.content.items[action.item].elements
        if has_met(self._session, "elements") and not is_plain:
            yield from Look(self._roster, self._tr).resistances_and_threat(self._receiver(actor, target))
        elif in_lesson(self._context.run) and isinstance(action, Cast) and action.slot is None:
            yield self._line("ad_lib", theme.MUTED)

    def outcome(self, actor: Unit, action: Action, target: Unit, is_fixed: bool = False) -> Iterator[LogLine]:
        """When the action lands, and what it does."""
        yield from self._warnings(actor, action, target)
        for row in hindering_aim(self._context, actor):
            yield self._line(
                "hindered", theme.AMBER, status=self._tr.name(row), about=self._tr.description(row)
            )
        target = self._receiver(actor, target)
        if isinstance(action, Cast):
            yield from self._cast(actor, action, target, is_fixed)
        elif isinstance(action, Struggle):
            yield from self._struggle(actor, target)
            if self._context.run.battle and (
                besides := forecast(self._context, actor, action, target).besides
            ):
                yield LogLine(self._tr("battle.forecast.besides", amount=besides))
            if blade := blade_cast(self._context, actor, action):
                integer = signed(integer_of_cast(self._context.run, blade))
                yield self._line("blade", theme.SKY, n=integer, strength=blade.strength)
                yield from self._cast(actor, blade, target, is_fixed=True)
        elif isinstance(action, UseItem):
            item = self._context.content.items[action.item]
            outlook = forecast(self._context, actor, action, target)
            if not outlook.change:
                yield LogLine(item_amounts_text(self._tr, item) or self._tr.description(item))
            else:
                # The forecast tells what its power comes to.
                if besides_power := item_amounts_text(self._tr, replace(item, power=0)):
                    yield LogLine(besides_power)
                yield self._outlook(outlook, 0, None, target)
                yield from self._held_back(outlook.change.formula, target)
            yield from self._chances(outlook.chances)
        if target.ward and not isinstance(action, Cast):
            yield self._line("warded", theme.PINK, share=ward_share_text(self._context))

    def _receiver(self, actor: Unit, target: Unit) -> Unit:
        if self._context.run.battle is None:
            return target
        masked = self._roster.masked()
        return self._context.unit(receiver(masked, actor, masked.twin(target)).id) or target

    def _warnings(self, actor: Unit, action: Action, target: Unit) -> Iterator[LogLine]:
        context, name = self._context, partial(self._roster.name, self._tr)
        if context.run.battle is None or not isinstance(action, Aimed):
            return
        for hero in heroes_felled(context, actor, action):
            yield self._line("danger", theme.BAD, name=name(hero.id))
        masked = self._roster.masked()
        if cover := interceptor(masked, actor, masked.twin(target)):
            yield self._line("covered", theme.AMBER, name=name(cover.bearer.id))
        if not isinstance(action, Cast):
            return
        if partner := spoils_chant(context, actor, action, target):
            yield self._line("spoils", theme.BAD, name=name(partner.id))
        integer = integer_of_cast(context.run, action)
        if is_chanted(context, actor, integer, action.strength):
            if not has_met(self._session, "focus"):
                focus = focus_for(context, actor, integer)
                yield self._line("what_chant_is", theme.AMBER, name=name(actor.id), focus=focus)
            turns = self._roster.next_turns()
            first = [unit for unit in dict.fromkeys(turns[: turns.index(actor.id)]) if unit >= FIRST_MONSTER]
            names = self._tr.listed(map(name, first))
            yield self._line(
                "chant" if first else "chant_next", theme.AMBER, name=name(actor.id), names=names
            )
            taker = self._receiver(actor, target)
            threat = threat_of(masked, taker) if taker.id in first else None
            if threat and threat.intent.kind == "guard" and not threat.hindrance:
                yield self._line("guards_first", theme.BAD, name=name(taker.id))
            if (game := game_of(context, target)) and game.held.count:
                yield self._line("may_close", theme.AMBER)

    def _hedged(self, key: str) -> str:
        return f"{key}_unsure" if may_be_spoilt(self._roster.masked()) else key

    def _cast(self, actor: Unit, cast: Cast, target: Unit, is_fixed: bool) -> Iterator[LogLine]:
        """`is_fixed` if its strength is not the player's to choose."""
        tr, context = self._tr, self._context
        integer = typed = integer_of_cast(context.run, cast)
        if context.run.battle:
            masked = self._roster.masked()
            integer = landing_integer(masked, actor, integer, masked.twin(target))
        known = context.run.book.known(integer)
        page, kept = page_for(self._session, integer), casting_of(context, actor, cast).kept
        if kept and page.effects and kept not in page.effects:
            page = replace(page, effects=(*page.effects, kept))
        yield (
            LogLine(knowledge_text(tr, context.content, page))
            if page.effects
            else self._line("undiscovered", theme.MUTED)
        )
        yield from self._swiftness(actor, replace(cast, target=target.id))
        if not page.effects:
            yield from self._slips(integer, target, is_typed=cast.slot is None and not is_fixed)
        if integer != typed and context.run.party.theorems:
            yield self._line("as_cast", theme.MUTED, n=signed(typed), into=signed(integer))._replace(
                minor=True
            )
        outlook = forecast(context, actor, cast, target)
        if outlook.besides and not outlook.change:
            yield LogLine(tr("battle.forecast.damage.about", amount=outlook.besides))
        if outlook.change:
            enough = None if is_fixed else enough_strength(context, actor, cast, target)
            is_too_dear = (enough or 0) > strongest_affordable(context, actor, ad_lib=cast.slot is None)
            takes_chant = is_chanted(context, actor, typed, enough or 0)
            yield self._outlook(outlook, cast.strength, enough, target, is_too_dear, takes_chant)
            yield from self._held_back(outlook.change.formula, target)
        if self._has_no_rank_to_hit(actor, cast, target):
            yield self._line("alone_in_rank", theme.AMBER)
        for stat, amount in zip(("hp", "mp"), theorem_prices(context, actor, cast, target), strict=True):
            if amount:
                yield self._line("price", theme.AMBER, amount=amount, stat=tr(f"ui.{stat}"))
        if target.ward:
            unmet = unmet_by(target.ward, integer)
            if unmet or (known and "damage" not in known):
                key, why = "ward_holds" if unmet else "ward_unhurt", miss_text(tr, integer, unmet)
                yield self._line(key, theme.PINK, why=why, share=ward_share_text(context))
            else:
                key = self._hedged("ward_breaks" if known else "ward_met")
                yield self._line(key, theme.GOOD, n=signed(integer))
        if "rewind" in known and (battle := context.run.battle):
            key = "rewind_spent" if actor.side in battle.rewound else "rewind"
            yield self._line(key, theme.ICE, round=min(cast.strength, battle.round))
        # A ward that holds lets no affliction by.
        if not target.ward or meets(target.ward, integer):
            yield from self._chances(outlook.chances)
            yield from self._side_effects(known, target)

    def _has_no_rank_to_hit(self, actor: Unit, cast: Cast, target: Unit) -> bool:
        """Whether it meets a theorem that hits the target's rank, where nobody else stands."""
        context = self._context
        if not (context.run.battle and isinstance(actor, Hero) and target.side == "monsters"):
            return False
        if any(foe.rank == target.rank and foe.id != target.id for foe in context.standing("monsters")):
            return False
        integer = integer_of_cast(context.run, cast)
        moment = moment_for(context, actor, integer, strength=cast.strength, target=target)
        return any(reward_of(context, held).keeps_to_rank for held in met_by(moment, integer))

    def _swiftness(self, actor: Unit, cast: Cast) -> Iterator[LogLine]:
        tr, context, name = self._tr, self._context, self._roster.name(self._tr, actor.id)
        keeps_turn, met = candidate_of(context, actor, cast).swiftness(self._session)
        if keeps_turn:
            yield LogLine(tr(self._hedged("battle.swift.keeps"), name=name), theme.GOOD)
        elif met is not None:
            enough = context.tuning.swift_counter_theorems
            key = self._hedged("battle.swift.falls_short")
            yield LogLine(tr(key, name=name, met=met, enough=enough), theme.ICE)

    def _slips(self, integer: int, target: Unit, is_typed: bool) -> Iterator[LogLine]:
        """What an undiscovered integer may have been mistaken for."""
        if integer % 2 == 0 and target.side == "monsters" and not game_of(self._context, target):
            yield self._line("even_at_foe", theme.AMBER)
        slots = self._context.run.book.slots
        if is_typed and 0 < integer <= len(slots) and (spell := slots[integer - 1]):
            yield self._line("not_the_slot", theme.MUTED, slot=integer, n=signed(spell.integer))

    def _side_effects(self, effects: Sequence[Effect], target: Unit) -> Iterator[LogLine]:
        """What its elements may leave a foe with."""
        powers = (
            power for each in ELEMENTS if each in effects for power in self._context.powers.given_by(each)
        )
        names = self._tr.listed(self._tr.name(power.row) for power in powers)
        if names and target.side == "monsters" and has_met(self._session, "elements"):
            yield self._line("side_effects", theme.SKY, statuses=names)._replace(minor=True)

    def _held_back(self, formula: Formula, target: Unit) -> Iterator[LogLine]:
        """Familiarity, and what else takes most, if that is half or more. A ward has its own line."""
        tr, context = self._tr, self._context
        others = [factor for factor in formula.factors if factor.kind != "familiar"]
        if len(others) < len(formula.factors):
            yield LogLine(familiar_text(tr, context, "caution"), theme.AMBER)
        least = min(others, key=lambda factor: factor.value, default=None)
        if least is None or least.value > Fraction(1, 2) or least.kind == "ward":
            return
        if row := context.content.powers.get(least.kind):
            yield self._line("cut_by", theme.AMBER, name=tr.name(row), share=decimal_text(least.value))
            return
        if least.kind != "resistance" or least.element is None:
            yield self._line("cut", theme.AMBER, factor=multiplier_text(tr, context.content, least))
            return
        helping = [
            tr.name(each.power.row)
            for each in answering(context, target, "resistance")
            if each.power.row.is_status
            and each.mechanic.resistance(each, Fraction(0), least.element, False) > 0
        ]
        yield self._line(
            "resists_by" if helping else "resists", theme.AMBER, statuses=tr.listed(helping),
            element=tr.name(context.content.effects[least.element]), part=percent(1 - least.value),
        )  # fmt: skip

    def _outlook(
        self, outlook: Forecast, strength: int, enough: int | None, target: Unit,
        is_too_dear: bool = False, takes_chant: bool = False,
    ) -> LogLine:  # fmt: skip
        kind = "healing" if outlook.change and outlook.change.healing else "damage"
        is_vague = outlook.doubt and not has_met(self._session, "elements")
        doubt: str = "roughly" if is_vague else outlook.doubt or "sure"
        if is_vague and kind == "damage" and outlook.doubt != "luck" and not in_lesson(self._context.run):
            doubt = "unless_resisted"
        parts = [self._tr(f"battle.forecast.{kind}.{doubt}", amount=outlook.amount)]
        if outlook.besides and kind == "damage":
            key = "chained" if outlook.besides > outlook.echoed else "echoed"
            parts.append(self._tr(f"battle.forecast.{key}", amount=outlook.besides))
        if outlook.elsewhere:
            parts.append(self._tr("battle.forecast.elsewhere", amount=outlook.elsewhere))
        # Harm to the pair and help to a monster are never good news.
        if (kind == "damage") == (target.side == "party"):
            return LogLine(parts[0], theme.BAD)
        # What is enough leaves a chain out, so it would ask for more than a chain that kills needs.
        if enough and enough > strength and outlook.besides and outlook.amount + outlook.besides >= target.hp:
            enough = None
        # A chant is not suggested before the card on focus has explained it.
        if takes_chant and enough != strength and not has_met(self._session, "focus"):
            enough = None
        if enough:
            goal = "phase" if kind == "damage" and hp_to_take(self._context, target) < target.hp else "enough"
            goal += "_chanted" * takes_chant
            parts.append(self._tr(f"battle.forecast.{kind}.{goal}", strength=enough))
            parts += [self._tr("battle.forecast.too_dear")] * is_too_dear
        elif kind == "damage" and outlook.amount == hp_to_take(self._context, target) < target.hp:
            parts.append(self._tr("battle.forecast.ends_phase"))
        return LogLine(
            self._tr("ui.between_sentences").join(parts),
            theme.GOOD if enough and strength >= enough else theme.TEXT,
        )

    def _struggle(self, actor: Unit, target: Unit) -> Iterator[LogLine]:
        own, other = ability_of(self._context, actor), ability_of(self._context, target)
        yield self._line("rolls", most=max(1, own), mean=round(mean_struggle(own, other)))
        if target.side == actor.side:
            yield self._line("ally", theme.AMBER)
        elif (apart := distance(actor, target)) > actor.reach:
            share = decimal_text(self._context.tuning.far_struggle)
            yield self._line("far", theme.AMBER, distance=apart, reach=actor.reach, share=share)

    def _chances(self, chances: dict[Trait, Fraction]) -> Iterator[LogLine]:
        if chances and not in_lesson(self._context.run):
            tr, effects = self._tr, self._context.content.effects
            parts = (f"{tr.name(effects[trait])} {percent(chance)}" for trait, chance in chances.items())
            yield self._line("chances", theme.SKY, chances=tr.listed(parts))


def percent(chance: Fraction) -> str:
    """Only what is certain reads 100%, and only what is impossible 0%."""
    return f"{chance * 100 if chance in (0, 1) else min(99, max(1, round(chance * 100)))}%"
