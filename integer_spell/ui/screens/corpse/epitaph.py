"""Words for how a corpse died. Its record may name things that have left the tables."""

from collections.abc import Iterable
from typing import get_args

from integer_spell.content.locale import Translator
from integer_spell.content.wording import signed
from integer_spell.rules.state.graves import Corpse
from integer_spell.rules.tables.content import Content
from integer_spell.rules.vocabulary import Role
from integer_spell.ui.shared.record_words import monster_name
from integer_spell.ui.shared.words import status_name


def fall_text(tr: Translator, content: Content, corpse: Corpse) -> str:
    """How they died. It names a monster's integer, but not that integer's effects."""
    blow = corpse.last_blow
    if blow is None:
        return tr("corpse.fell.unknown", killer=monster_name(tr, content, corpse.killer))
    facts = {"round": max(1, blow.round), "amount": blow.amount}
    if blow.status:
        killer = monster_name(tr, content, corpse.killer)
        return tr("corpse.fell.status", killer=killer, status=status_name(tr, content, blow.status), **facts)
    if blow.source in get_args(Role):
        return tr("corpse.fell.own_side", **facts)
    killer = monster_name(tr, content, blow.source or corpse.killer)
    if blow.integer is None:
        return tr("corpse.fell.blow", killer=killer, **facts)
    return tr("corpse.fell.spell", killer=killer, n=signed(blow.integer), **facts)


def last_words_of(corpse: Corpse, dead: Iterable[Corpse]) -> str:
    """Only if it was they who spoke. The first release gave the words to every corpse of a run."""
    run = [other for other in dead if other.run_id == corpse.run_id]
    masters = [other for other in run if other.role == "master"]
    if corpse.role == "master":
        speakers = [other for other in masters if other.last_words == corpse.last_words]
        return corpse.last_words if not speakers or speakers[-1].id == corpse.id else ""
    # An apprentice speaks only once the master has spent their life, and then the pack lies with them.
    led = corpse.pack or corpse.theorems or any(master.lost for master in masters)
    return corpse.last_words if led else ""
