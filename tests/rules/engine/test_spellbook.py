import pytest

from integer_spell.arithmetic.entry import HIGHEST, LOWEST
from integer_spell.rules.state.codex import Codex
from integer_spell.rules.state.commands import Cast, ClearSlot, SetLanguage, SetSlot, Synthesise, WriteMemo
from integer_spell.rules.state.events.battle import Chained
from integer_spell.rules.state.events.magic import Discovered, Synthesised
from integer_spell.rules.state.spellbook import Page, Spell
from tests.support.arena import Duel, of
from tests.support.powers import statuses_on


def test_a_slot_holds_a_typed_integer_or_one_made_from_its_name(arena):
    arena.send(SetSlot(0, "spark", "0x11", 7))
    arena.send(SetSlot(7, "fire"))
    book = arena.run.book
    assert (book.slots[0], book.slots[7]) == (Spell("spark", 17, 7), Spell("fire", 634, 10))
    assert book.pages == {17: Page(), 634: Page()}
    assert arena.refusal(SetSlot(8, "fire")) == "no_such_slot"
    assert arena.refusal(SetSlot(1, "fire", strength=-1)) == "strength_out_of_range"
    arena.send(ClearSlot(0))
    assert (book.slots[0], 17 in book.pages, arena.party.master.mp) == (None, True, 200)


def test_in_battle_a_memo_is_free_and_slots_are_fixed():
    duel = Duel()
    duel.learn(9)
    duel.send(WriteMemo(9, "one\r\ntwo"))
    assert (duel.run.book.pages[9].memo, duel.game.actor) == ("one\ntwo", duel.a)
    assert duel.refusal(SetSlot(0, "fire")) == duel.refusal(ClearSlot(0)) == "in_battle"


def test_discovery_adds_to_the_memo_once(arena):
    arena.send(SetSlot(0, "spark", "17"))
    arena.send(WriteMemo(17, "mine"))
    assert Discovered(17, ("heat", "cold", "light", "damage", "stun")) in arena.send(Cast(1, slot=0))
    mine, added = arena.run.book.pages[17].memo.split("\n")
    assert mine == "mine"
    assert all(arena.game.content.effects[effect].name_en in added for effect in arena.run.book.known(17))
    arena.send(WriteMemo(17, ""))
    assert not of(Discovered, arena.send(Cast(1, slot=0)))
    assert arena.run.book.pages[17].memo == ""


def test_discovery_is_written_in_the_players_language(arena):
    arena.send(SetLanguage("ja"))
    arena.send(Cast(1, entry="57"))
    assert "炎" in arena.run.book.pages[57].memo


def test_a_full_memo_is_never_cut_and_a_longer_one_is_refused(arena):
    arena.send(SetSlot(0, "spark", "9"))
    arena.send(WriteMemo(9, "あ" * 4000))
    arena.send(Cast(1, slot=0))
    assert arena.run.book.pages[9] == Page("あ" * 4000, ("light", "damage"))
    assert arena.refusal(WriteMemo(9, "あ" * 4001)) == "text_too_long"
    assert arena.refusal(WriteMemo(10, "")) == "not_in_notebook"


def test_resisted_traits_are_discovered_too():
    duel = Duel()
    duel.cast(5, 1)
    assert (statuses_on(duel.b), duel.run.book.known(5)) == ({}, ("light", "damage", "stun", "poison"))


def test_a_monsters_cast_is_only_a_hint_of_what_was_seen():
    duel = Duel("monsters")
    duel.cast(5, 1)
    assert duel.run.book.pages[5] == Page(hints=("light", "damage"))


@pytest.mark.parametrize(
    ("first", "second", "operation", "result"),
    [
        (12, 10, "and", 8),
        (12, 10, "or", 14),
        (12, 10, "xor", 6),
        (-8, 13, "and", 8),
        (LOWEST, HIGHEST, "xor", -1),
    ],
)
def test_synthesis_is_in_twos_complement_and_discovers_nothing(arena, first, second, operation, result):
    assert arena.refusal(Synthesise(first, second, operation)) == "not_in_notebook"
    arena.learn(first, second)
    assert Synthesised(result) in arena.send(Synthesise(first, second, operation))
    assert arena.run.book.pages[result] == Page()


def test_synthesis_keeps_a_result_that_is_known(arena):
    arena.learn(12, 10, 8)
    page = arena.run.book.pages[8]
    arena.send(Synthesise(12, 10, "and"))
    assert arena.run.book.pages[8] == page


def test_the_codex_explains_after_three_integers_or_one_for_0_and_6(arena):
    codex = Codex()

    def explained_after(*integers):
        for integer in integers:
            for event in arena.send(Cast(1, entry=str(integer))):
                codex.note([event])
        return {effect for effect in ("stun", "void", "rewind") if codex.explains(effect)}

    assert explained_after(3, 13, 13) == set()
    assert explained_after(19, 0, 6) == {"stun", "void", "rewind"}
    assert codex.integers["stun"] == [3, 13, 19]
    assert [codex.note([Chained("shatter", 2)]) for _ in range(2)] == [True, False]
