"""Choosing the target of a spell, a struggle or an item."""

import dataclasses

from msgspec.structs import replace

from integer_spell.content.locale import Translator
from integer_spell.content.wording import decimal_text, refusal_text, signed
from integer_spell.rules.battle.actions import carry_out, meet_natures
from integer_spell.rules.battle.chants import finish_chant
from integer_spell.rules.battle.forecast import Aimed, felled_by, forecast, forecast_on, heroes_felled
from integer_spell.rules.battle.orders import objection
from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.counters import counterable_integer, counters
from integer_spell.rules.engine.natures import breaks_ward, game_of, interceptor, landing_integer, verdict_on
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.engine.ranks import distance
from integer_spell.rules.state.commands import Cast, Struggle, UseItem
from integer_spell.rules.state.units import Hero, Unit
from integer_spell.rules.theorems.proving import met_by
from integer_spell.rules.vocabulary import Effect
from integer_spell.ui.base.aura import marking_of
from integer_spell.ui.kit import Row, theme
from integer_spell.ui.screens.battle.roster import Roster
from integer_spell.ui.screens.battle.turn_strip import face_of
from integer_spell.ui.shared.theorems.reading import moment_for
from integer_spell.ui.shared.words import integer_of_cast


def in_listed_order(context: Context) -> list[Unit]:
    """Standing monsters from the front, then the pair, then the monsters that are down."""
    return sorted(
        context.units, key=lambda unit: (1, 0) if unit.side == "party" else (2 * unit.down, unit.rank)
    )


def unit_row(roster: Roster, tr: Translator, unit: Unit, note: str = "", why_not: str = "") -> Row:
    icon = "icon/skull" if unit.down else "icon/ward" if unit.ward else marking_of(unit).icon
    is_beaten = unit.down and unit.side == "monsters"
    return Row(
        roster.short_name(tr, unit), unit.id, icon=icon or face_of(roster, unit),
        detail=note or (tr("battle.down") if is_beaten else f"{signed(unit.hp)}/{unit.max_hp}"),
        detail_colour=theme.AMBER if note else theme.MUTED, enabled=not why_not, tooltip=why_not,
        colour=theme.ICE if unit.side == "party" else theme.TEXT,
    )  # fmt: skip


def _land_chants(preview: Preview) -> None:
    for hero in preview.standing("party"):
        if hero.chant:
            order = finish_chant(preview, hero, hero.chant)
            carry_out(preview, *meet_natures(preview, order, order.target))


@dataclasses.dataclass(frozen=True)
class Aim:
    roster: Roster
    actor: Unit
    action: Aimed

    def at(self, unit_id: int) -> Aimed:
        return replace(self.action, target=unit_id)

    def rows(self, tr: Translator) -> list[Row]:
        context, rows = self.roster.context, []
        for unit in in_listed_order(context):
            struggle = isinstance(self.action, Struggle)
            if struggle and (unit.down or unit.id == self.actor.id):
                continue
            refused = objection(context, self.actor, self.at(unit.id))
            note = ""
            if struggle and unit.side != self.actor.side and distance(self.actor, unit) > self.actor.reach:
                note = tr("battle.too_far") if refused else f"×{decimal_text(context.tuning.far_struggle)}"
            row = unit_row(self.roster, tr, unit, note, refusal_text(tr, refused) if refused else "")
            if not refused and context.run.battle and heroes_felled(context, self.actor, self.at(unit.id)):
                row = dataclasses.replace(
                    row, icon="icon/danger", detail=tr("battle.danger"), detail_colour=theme.BAD
                )
            rows.append(row)
        return rows

    def likeliest(self, last_foe: int | None) -> int:
        """The target that the cursor starts on. It uses only discovered effects, to reveal no others."""
        context = self.roster.context
        legal = [
            unit for unit in in_listed_order(context) if not objection(context, self.actor, self.at(unit.id))
        ]
        pair = [unit for unit in legal if unit.side == "party"]
        foes = [unit for unit in legal if unit.side == "monsters" and not unit.down]
        if isinstance(self.action, UseItem) and context.content.items[self.action.item].mp and pair:
            return min(pair, key=lambda hero: hero.mp / hero.max_mp).id
        masked = self.roster.masked()
        # A heal from a slot may answer a foe by chance. One that was typed is taken to mean it.
        is_typed = isinstance(self.action, Cast) and self.action.slot is None
        is_answer = is_typed and any(self._answers(masked, masked.twin(foe)) for foe in foes)
        is_for_pair = not is_answer and self._is_kind()
        if pair and (not foes or (is_for_pair and not self._is_turned_on(foes, pair))):
            return min(pair, key=lambda hero: hero.hp / hero.max_hp).id
        doomed = felled_by(context, foes, _land_chants) if foes else []
        return max(
            foes,
            key=lambda foe: (*self._appeal(masked, masked.twin(foe), foe in doomed), foe.id == last_foe),
            default=self.actor,
        ).id

    def _known(self) -> tuple[Effect, ...]:
        context = self.roster.context
        if isinstance(self.action, Cast):
            return context.run.book.known(integer_of_cast(context.run, self.action))
        return (
            context.content.items[self.action.item].traits
            if isinstance(self.action, UseItem)
            else ("damage",)
        )

    def _is_turned_on(self, foes: list[Unit], pair: list[Unit]) -> bool:
        """Whether a heal would hurt a foe, by a game or a theorem, and neither of the pair has use for it."""
        context = self.roster.context
        if not isinstance(self.action, Cast) or context.run.battle is None:
            return False
        if any(hero.hp < hero.max_hp for hero in pair):
            return False
        outlooks = (forecast(context, self.actor, self.at(foe.id), foe) for foe in foes)
        return any(not each.change.healing if each.change else each.besides for each in outlooks)

    def _is_kind(self) -> bool:
        known = self._known()
        return "damage" not in known and any(
            effect in known for effect in ("heal", "purify", "heat_resistance", "cold_resistance")
        )

    def _landing(self, masked: Preview, foe: Unit) -> int | None:
        if not isinstance(self.action, Cast):
            return None
        return landing_integer(masked, self.actor, integer_of_cast(masked.run, self.action), foe)

    def _answers(self, masked: Preview, foe: Unit) -> int:
        """How many of its ward, spell and game the integer answers. The strength can yet be set to suit."""
        if masked.run.battle is None or (integer := self._landing(masked, foe)) is None:
            return 0
        against = counterable_integer(masked, foe)
        is_counter = against is not None and counters(integer, against)
        solves = game_of(masked, foe) is not None and verdict_on(masked, foe, integer) == "good"
        return breaks_ward(masked, foe, integer) + is_counter + solves

    def _appeal(self, masked: Preview, foe: Unit, is_doomed: bool) -> tuple[int, ...]:
        """In order: that it is reached, has something answered, is worth the action, and meets theorems."""
        reaches, integer = not interceptor(masked, self.actor, foe), self._landing(masked, foe)
        verdict = None if integer is None else verdict_on(masked, foe, integer)
        worth = not self._heals(foe), not is_doomed, verdict == "good", not foe.ward, verdict != "bad"
        return reaches, self._answers(masked, foe), *worth, self._theorems_met(foe)

    def _heals(self, foe: Unit) -> bool:
        """An undiscovered integer is taken by the parity that it lands with."""
        if not isinstance(self.action, Cast) or self.roster.context.run.battle is None:
            return False
        preview = Preview(self.roster.context, by_parity=True)
        change = forecast_on(preview, self.actor, self.at(foe.id), foe).change
        return bool(change and change.healing)

    def _theorems_met(self, foe: Unit) -> int:
        context, action = self.roster.context, self.action
        if not (isinstance(action, Cast) and isinstance(self.actor, Hero) and context.run.battle):
            return 0
        integer = integer_of_cast(context.run, action)
        return len(
            met_by(moment_for(context, self.actor, integer, strength=action.strength, target=foe), integer)
        )
