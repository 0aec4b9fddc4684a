"""The last spell of each of the pair, so that it can be cast again, in a later battle too."""

from weakref import WeakKeyDictionary

from integer_spell.rules.engine.context import Context
from integer_spell.rules.state.commands import Cast
from integer_spell.rules.state.spellbook import AT_FOCUS
from integer_spell.rules.state.units import FIRST_MONSTER
from integer_spell.rules.theorems.proving import focus_for
from integer_spell.ui.shared.words import integer_of_cast

_LAST_SPELLS: WeakKeyDictionary[Context, dict[int, tuple[int, int]]] = WeakKeyDictionary()


class LastSpells:
    def __init__(self, context: Context) -> None:
        self._context = context
        # Integer and strength, which may be AT_FOCUS. Slots change, so the slot is looked up each time.
        self._spells = _LAST_SPELLS.setdefault(context, {})
        self._targets: dict[int, int] = {}

    def note(self, caster: int, cast: Cast) -> None:
        integer = integer_of_cast(self._context.run, cast)
        self._spells[caster] = (
            integer,
            AT_FOCUS if cast.strength == self._focus(caster, integer) else cast.strength,
        )
        # An attack on one of the pair was most likely a slip, and must not be one key away.
        is_attack = "damage" in self._context.run.book.known(integer)
        if isinstance(cast.target, int) and (cast.target >= FIRST_MONSTER or not is_attack):
            self._targets[caster] = cast.target
        else:
            self._targets.pop(caster, None)

    def again(self, caster: int) -> Cast | None:
        """The hero's last spell, or else the other's. It has a target only if cast in this battle."""
        source = caster if caster in self._spells else next(iter(self._spells), None)
        if source is None:
            return None
        integer, strength = self._spells[source]
        slot = self._context.run.book.slot_of(integer)
        return Cast(
            strength or self._focus(caster, integer),
            self._targets.get(source),
            slot,
            str(integer) if slot is None else "",
        )

    def _focus(self, caster: int, integer: int) -> int:
        hero = self._context.unit(caster)
        return focus_for(self._context, hero, integer) if hero else 1
