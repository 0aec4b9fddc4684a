"""The last spell of each of the pair, so that it can be cast again, in a later battle too."""

from weakref import WeakKeyDictionary

from msgspec.structs import replace

from integer_spell.rules.engine.context import Context
from integer_spell.rules.engine.price import strongest_affordable
from integer_spell.rules.state.commands import Cast
from integer_spell.rules.state.spellbook import AT_FOCUS
from integer_spell.rules.state.units import FIRST_MONSTER
from integer_spell.rules.theorems.proving import focus_for
from integer_spell.ui.screens.battle.thrift import is_at_raised_focus, thrifty_strength
from integer_spell.ui.shared.words import integer_of_cast

_LAST_SPELLS: WeakKeyDictionary[Context, dict[int, tuple[int, int]]] = WeakKeyDictionary()


class LastSpells:
    def __init__(self, context: Context) -> None:
        self._context = context
        # Integer and strength, which may be AT_FOCUS. Slots change, so the slot is looked up each time.
        self._spells = _LAST_SPELLS.setdefault(context, {})
        self._targets: dict[int, int] = {}

    def note(self, caster: int, cast: Cast, was_fitted: bool = False) -> None:
        """`was_fitted` if its strength was cut from focus to suit its target, and not by the player."""
        integer = integer_of_cast(self._context.run, cast)
        self._spells[caster] = (
            integer,
            AT_FOCUS if was_fitted or cast.strength == self._focus(caster, integer) else cast.strength,
        )
        # An attack on one of the pair was most likely a slip, and must not be one key away.
        is_attack = "damage" in self._context.run.book.known(integer)
        if isinstance(cast.target, int) and (cast.target >= FIRST_MONSTER or not is_attack):
            self._targets[caster] = cast.target
        else:
            self._targets.pop(caster, None)

    def again(self, caster: int) -> Cast | None:
        """The hero's last spell, or else the other's, as MP allows. Only one of this battle has a target."""
        source = caster if caster in self._spells else next(iter(self._spells), None)
        context, hero = self._context, self._context.unit(caster)
        if source is None or hero is None:
            return None
        integer, strength = self._spells[source]
        slot = context.run.book.slot_of(integer)
        most = max(1, strongest_affordable(context, hero, ad_lib=slot is None))
        cast = Cast(
            min(most, strength or self._focus(caster, integer)),
            self._targets.get(source),
            slot,
            str(integer) if slot is None else "",
        )
        target = context.unit(self._targets.get(source))
        if target and strength == AT_FOCUS and is_at_raised_focus(context, hero, cast):
            return replace(cast, strength=thrifty_strength(context, hero, cast, target))
        return cast

    def is_at_focus(self, caster: int) -> bool:
        """Whether `again` takes its strength from focus."""
        last = self._spells.get(caster) or next(iter(self._spells.values()), None)
        return last is not None and last[1] == AT_FOCUS

    def _focus(self, caster: int, integer: int) -> int:
        hero = self._context.unit(caster)
        return focus_for(self._context, hero, integer) if hero else 1
