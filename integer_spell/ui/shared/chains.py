"""The chain that is half made, and what would finish it, as far as the codex knows."""

from typing import NamedTuple

from msgspec.structs import replace

from integer_spell.content.locale import Translator
from integer_spell.rules.battle.actions import blade_spell
from integer_spell.rules.engine.links import chain_finished_by
from integer_spell.rules.engine.natures import interceptor, landing_integer
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.state.units import Unit
from integer_spell.rules.tables.rows import ChainRow
from integer_spell.rules.theorems.proving import is_chanted
from integer_spell.rules.vocabulary import ELEMENTS, Effect
from integer_spell.storage.session import Session
from integer_spell.ui.shared.ideas import has_met
from integer_spell.ui.shared.knowledge import page_for
from integer_spell.ui.shared.words import effect_name


class OpenChain(NamedTuple):
    """`masked` holds only what the pair know, and as its chains only those that could be finished now."""

    masked: Preview
    foe: Unit

    def text(self, tr: Translator) -> str:
        """Such as "Chain: cold next → Shatter"."""
        ways = (
            tr("battle.chain.way", step=self._step_text(tr, row), chain=tr.name(row))
            for row in self.masked.content.chains.values()
        )
        return tr("battle.chain.open", ways=tr.listed(ways))

    def finished_by(self, session: Session, integer: int, strength: int, kept: Effect) -> ChainRow | None:
        """By the effects that are known of the integer as it lands. A chant would land too late."""
        masked, caster = self.masked, self.masked.actor
        if is_chanted(masked, caster, integer, strength):
            return None
        effects = page_for(session, landing_integer(masked, caster, integer, self.foe)).effects
        if "random_elements" in effects:
            effects, kept = tuple(each for each in effects if each not in ELEMENTS), ""
        return chain_finished_by(masked, self.foe, ("spell", *effects, kept)) if effects else None

    def _step_text(self, tr: Translator, row: ChainRow) -> str:
        """An element or a trait says enough, since only an attack is aimed at a foe."""
        tags = [tag for tag in row.second if tag not in ("spell", "damage")] or ["spell"]
        return tr("cast.between_effects").join(
            tr(f"battle.chain.{tag}")
            if tag in ("spell", "struggle")
            else effect_name(tr, self.masked.content, tag)
            for tag in tags
        )


def open_chain(session: Session) -> OpenChain | None:
    """On a foe that the hero who has the turn can reach."""
    game, battle = session.game, session.run.battle
    if not (battle and battle.link and has_met(session, "chain")):
        return None
    # A replay has no codex, and knows only the run's own.
    masked, known = Preview(game), {*session.codex().chains, *session.run.scored_chains}
    foe = masked.unit(battle.link.target)
    if foe is None or foe.down or foe.side != "monsters" or interceptor(masked, masked.actor, foe):
        return None
    # A struggle that carries a spell counts as that spell, and nobody means to heal a foe.
    barred = {"heal", "struggle"} if blade_spell(game, game.actor) else {"heal"}
    rows = {name: row for name, row in game.content.chains.items() if name in known}
    masked.content = replace(masked.content, chains=rows)
    rows = {
        name: row
        for name, row in rows.items()
        if barred.isdisjoint(row.second) and chain_finished_by(masked, foe, row.second) is row
    }
    masked.content = replace(masked.content, chains=rows)
    return OpenChain(masked, foe) if rows else None
