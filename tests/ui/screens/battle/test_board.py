"""The situation can be read with no key press, and an integer is judged while it is typed."""

import pytest

from integer_spell.arithmetic.conditions import Condition
from integer_spell.content.locale import LANGUAGES
from integer_spell.rules.state.run import MonsterLore
from integer_spell.rules.state.units import APPRENTICE, MASTER, Held, Intent
from integer_spell.storage.session import Session
from tests.support.battles import afflict, cast, face, resume, set_out_strong, watch
from tests.support.released import unpack

pytestmark = pytest.mark.parametrize("language", LANGUAGES)

LEAVES_3 = (Condition("remainder", (3, 7)),)
CASTS_37 = Intent("spell", "", MASTER, 1, 37)


def findings(ui):
    return [line.finding for line in ui.window.stack[0].scene.board.lines if line.finding]


def try_typing(ui, entry):
    """What the board shows of an integer that has been typed and not entered."""
    ui.press("c")
    ui.type(str(entry))
    shown = findings(ui)
    assert all(ui.sees(finding.text) for finding in shown) and ui.audit(draw=False) == ui.cut_texts() == []
    ui.press("escape")
    assert findings(ui) == []
    return shown


def verdict(ui, key, is_good=None, **values):
    return ui.window.tr(f"battle.verdict.{key}", **values), is_good


def test_who_will_do_what_to_whom_and_what_would_stop_it(ui, language):
    set_out_strong(ui, language)
    imp, ogre = face(
        ui, "candle_imp", "pendulum_ogre", intents=[CASTS_37, Intent("blow", "", APPRENTICE, 40)]
    )
    said = {
        "en": ["Candle Imp will cast 37 on Ada at strength 1. Counter with 63.",
               "Pendulum Ogre will deal Kurt a heavy blow of 40. Guard against it."],
        "ja": ["ろうそくの小鬼 Adaに 37 を唱える（強さ1）。63で相殺できる。",
               "振り子の鬼 Kurtに強打 40。身を守ろう。"],
    }  # fmt: skip
    assert all(map(ui.sees, said[language])), ui.texts()
    plates = ui.top.scene.stage.plates
    assert plates[imp.id].plan[:2] == ("icon/spell", "37")
    assert plates[ogre.id].plan[:2] == ("icon/heavy_blow", "40")
    assert plates[imp.id].plan.target != plates[ogre.id].plan.target


def test_the_strip_marks_where_a_chant_would_land_and_then_where_it_will(ui, language):
    set_out_strong(ui, language)
    (dummy,) = face(ui, "straw_dummy")
    scene = ui.top.scene

    def landings():
        return [(chip.unit, chip.next_round) for chip in scene.strip.chips if chip.lands]

    cast(ui, 9, 20)
    assert landings() == []
    ui.press("right")
    assert landings() == [(MASTER, True)]
    assert ui.sees(
        ui.window.tr("battle.look.chant", name="Ada", names=scene.roster.name(ui.window.tr, dummy.id))
    )
    ui.press("enter")
    watch(ui)
    assert landings() == [(MASTER, True)] and dummy.hp == dummy.max_hp
    assert scene.stage.plates[MASTER].plan[:2] == ("icon/chant", "9")
    ui.press("g")
    watch(ui)
    assert landings() == [] and scene.stage.plates[MASTER].plan is None and dummy.hp < dummy.max_hp


def test_a_monsters_chant_is_shown_coming_and_begun(ui, language):
    set_out_strong(ui, language, alone=True)
    (imp,) = face(ui, "candle_imp", intents=[Intent("spell", "", MASTER, 12, 37)])
    tr, values = ui.window.tr, {"n": 37, "target": "Ada", "size": 12}
    assert ui.sees(tr("battle.intent.chant_coming", **values))
    ui.press("g")
    watch(ui)
    assert ui.sees(tr("battle.intent.chant_begun", **values) + tr("battle.intent.counter", n=63))
    assert [chip.unit for chip in ui.top.scene.strip.chips if chip.lands] == [imp.id]


def test_a_counter_is_judged_by_its_sum_and_then_by_its_strength(ui, language):
    run = set_out_strong(ui, language, alone=True)
    face(ui, "candle_imp", intents=[CASTS_37])
    assert try_typing(ui, 62) == [verdict(ui, "no_counter", total=99, round=100)]
    assert try_typing(ui, -37) == [verdict(ui, "sum_zero", False)]
    assert try_typing(ui, 1263) == [verdict(ui, "counters", True, total=1300)]
    cast(ui, 63, 9)
    assert findings(ui) == [verdict(ui, "too_weak", False, least=10)]
    ui.press("z", "right")
    assert findings(ui) == [verdict(ui, "too_slow", False)]
    ui.press("left")
    assert findings(ui) == [verdict(ui, "counters", True, total=100)]
    ui.press("down")
    assert findings(ui) == [verdict(ui, "if_aimed")]
    ui.press("up", "enter")
    watch(ui)
    assert run.party.master.hp == run.party.master.max_hp


def test_a_counter_that_another_would_take_is_not_promised(ui, language):
    set_out_strong(ui, language)
    face(ui, "candle_imp", "tin_sentry", intents=[CASTS_37, Intent("blow", "", MASTER, 1)])
    assert ui.sees(ui.window.tr("battle.intent.covered"))
    assert try_typing(ui, 63) == [verdict(ui, "covered", False)]


def test_a_ward_is_judged(ui, language):
    set_out_strong(ui, language, seen=False)
    face(ui, "straw_dummy", wards=[LEAVES_3])
    assert try_typing(ui, 9) == [verdict(ui, "ward_holds", False, share=0.7)]
    assert try_typing(ui, 17) == [verdict(ui, "should_break", True, n=17)]
    assert try_typing(ui, 24) == [verdict(ui, "ward_healed", False)]


# A monster for each sort of nature that concerns the integer, one that wakes it, and the verdict.
NATURES = [
    ("paper_crane", 49, "wakes_good", True, 49),
    ("vellum_stag", 101, "wakes_good", True, 101),
    ("cog_beetle", 13, "wakes_good", True, 13),
    ("ink_slime", 9, "wakes_bad", False, 9),
    ("sluice_troll", 9, "wakes_bad", False, 9),
    ("spring_viper", 17, "wakes_bad", False, 17),
    ("star_moth", 17, "wakes_bad", False, 17),
    ("bookworm", 175, "lands_as", False, 17),
    ("frost_lens", 17, "lands_as", False, 177),
    ("mirror_wraith", 13, "lands_as", False, 31),
    ("bit_wisp", 5, "lands_as", False, 7),
    ("grave_lantern", 17, "wakes_if_chanted", False, 17),
]
STRIKES = Intent("blow", "", MASTER, 1)


@pytest.mark.parametrize(("kind", "integer", "key", "is_good", "landed"), NATURES)
def test_a_nature_is_judged_only_once_it_has_been_seen(ui, language, kind, integer, key, is_good, landed):
    for seen in (True, False):
        set_out_strong(ui, language, seen=seen)
        face(ui, kind, intents=[STRIKES])
        tr, content = ui.window.tr, ui.window.session.content
        sentence = tr.description(content.powers[content.monsters[kind].nature])
        assert ui.sees(sentence) == seen != ui.sees(tr("battle.nature.unknown"))
        assert try_typing(ui, integer) == [verdict(ui, key, is_good, n=landed)] * seen
    ui.press("l")
    assert ui.sees(tr("battle.nature.unseen")) and not ui.sees(sentence)


def test_a_slime_that_splits_shares_its_hp_and_its_sentence(ui, language):
    set_out_strong(ui, language)
    face(ui, "ink_slime", hp=14)
    cast(ui, 27, 2)
    ui.press("enter")
    watch(ui)
    (slime, twin), tr, scene = ui.top.run.battle.monsters, ui.window.tr, ui.top.scene
    assert ui.sees(tr("battle.log.shares", name=scene.roster.name(tr, slime.id), amount=twin.hp))
    assert [line.icon for line in scene.board.lines].count("icon/nature") == 1
    assert scene.stage.plates[twin.id].plan


def test_a_nature_that_compares_names_the_last_integer_of_each_twin(ui, language):
    set_out_strong(ui, language)
    struck, _ = face(ui, "slag_golem", "slag_golem", intents=[STRIKES] * 2)
    struck.hold(Held("hardening", rolled=(25,)))
    resume(ui)
    assert ui.sees(ui.window.tr("battle.nature.last", n=25))
    assert try_typing(ui, 9) == [verdict(ui, "wakes_bad", False, n=9), verdict(ui, "safe")]
    assert try_typing(ui, 27) == [verdict(ui, "safe")] * 2


def test_an_unseen_nature_bends_no_counter_and_no_ward_until_it_has_worked(ui, language):
    set_out_strong(ui, language, seen=False)
    face(ui, "bookworm", intents=[CASTS_37], wards=[LEAVES_3])
    tr = ui.window.tr
    assert ui.sees(tr("battle.intent.counter_unless", n=63)) and not ui.sees("631")
    assert try_typing(ui, 175) == [
        verdict(ui, "no_counter", total=212, round=100),
        verdict(ui, "ward_holds", False, share=0.7),
    ]
    cast(ui, 95, 1)
    ui.press("enter")
    watch(ui)
    assert ui.sees(tr("battle.intent.counter_bent", n=631, lands=63))
    assert not ui.sees(tr("battle.nature.unknown"))


# The game's numbers; an integer that solves it, and the working; the same for one that does not.
GAMES = [
    ("archivist", (3, 7), 15, ("archive.hit", {}), 17, ("archive.miss", {"digits": 7})),
    ("horologist", (3, 5), 26, ("clock.moves", {"step": 2, "hour": 5}),
     21, ("clock.moves", {"step": 9, "hour": 12})),
    ("prime_seraph", (5, 7), 21, ("halos.hit", {"primes": 7}), 9, ("halos.miss", {})),
    ("nautilus", (8, 13), 21, ("shell.hit", {}), 23, ("shell.miss", {})),
    ("vampire_count", (), 121, ("reflection.hit", {}), 123, ("reflection.miss", {"reversed": 321})),
    ("doubling_drake", (5,), 37, ("heads.moves", {"low": "00101", "bits": "00000"}),
     35, ("heads.moves", {"low": "00011", "bits": "00110"})),
    ("diagonal", (-1, -1, 7), 135, ("diagonal.hit", {"ending": 35}),
     107, ("diagonal.miss", {"ending": "07"})),
]  # fmt: skip


@pytest.mark.parametrize(("kind", "numbers", "right", "how", "wrong", "why"), GAMES)
def test_a_game_is_judged_and_its_picture_follows_the_play(
    ui, language, kind, numbers, right, how, wrong, why
):
    set_out_strong(ui, language, seen=False)
    boss, *_ = face(ui, kind, intents=[STRIKES] * 2)
    boss.hold(Held(ui.window.session.content.monsters[kind].nature, rolled=(1, *numbers)))
    figure, tr = resume(ui).scene.stage.figures[boss.id], ui.window.tr
    for integer, (key, values), solves in ((right, how, True), (wrong, why, False)):
        working = tr(f"battle.game.{key}", **values)
        assert try_typing(ui, integer) == [
            verdict(ui, "solves" if solves else "unsolved", solves, working=working)
        ]
    before = figure.game
    assert before[1:3] == (numbers, False)
    cast(ui, right, 9)
    assert findings(ui) == [verdict(ui, "too_weak_to_play", False, least=10)]
    ui.press("z", "enter")
    assert figure.game == before, "not before the spell is seen to land"
    while figure.game == before and ui.top.busy:
        ui.step(seconds=0.05)
    assert ui.top.busy, "as it lands, and not only when the turn is over"
    watch(ui)
    assert figure.game != before and figure.game == resume(ui).scene.stage.figures[boss.id].game
    ui.press("c")
    ui.type(str(right))
    used = verdict(ui, "used_open", n=right) if figure.game.is_open else verdict(ui, "used", False, n=right)
    assert findings(ui) == [used]


def test_a_crowd_keeps_its_counters_wards_and_verdicts(ui, language):
    set_out_strong(ui, language)
    kinds = [
        "candle_imp", "ink_slime", "bookworm", "bone_clerk", "fang_bat",
        "slag_golem", "ash_bear", "spark_wasp", "star_moth",
    ]  # fmt: skip
    face(ui, *kinds, intents=[CASTS_37, *[STRIKES] * 8], wards=[(), (), (), LEAVES_3])
    assert ui.sees(ui.window.tr("battle.intent.counter", n=63)) and ui.cut_texts() == []
    ui.press("c")
    ui.type("563")
    assert sum("✓" in text for text in ui.texts()) == 2 and ui.audit() == ui.cut_texts() == []


def test_a_battle_of_the_first_edition_speaks_of_no_chant_counter_or_nature(ui, language, tmp_path):
    ui.configure(language=language)
    with Session.open(unpack("boss-battle", tmp_path)[0]) as session:
        ui.window.session, tr = session, ui.window.tr
        scene, word = resume(ui).scene, {"en": "focus", "ja": "集中"}[language]
        assert ui.sees(tr("battle.intent.unknown")) and not ui.sees(tr("battle.nature.unknown"))
        ui.press("g")
        watch(ui)
        assert not any(word in row.tooltip for row in ui.top.orders.menu.rows)
        cast(ui, 9, 60)
        ui.press("z")
        assert ui.top.orders.menu.dial.value == 60 and not any(chip.lands for chip in scene.strip.chips)
        assert not ui.sees(word)
        assert ui.audit() == ui.cut_texts() == []


def test_a_nature_that_stays_hidden_gives_a_clue_after_two_kills(ui, language):
    run = set_out_strong(ui, language, seen=False)
    tr = ui.window.tr
    clue = tr("battle.nature.clue", n=9)
    face(ui, "paper_crane")
    assert ui.sees(tr("battle.nature.unknown")) and not ui.sees(clue)
    run.bestiary["paper_crane"] = MonsterLore(met=3, defeated=2)
    resume(ui)
    assert ui.sees(clue)


def test_a_terrified_monster_is_said_to_be_stopped_and_not_to_guard(ui, language):
    set_out_strong(ui, language)
    (imp,) = face(ui, "candle_imp", intents=[CASTS_37])
    tr, terror = ui.window.tr, ui.window.session.content.powers["terrified"]
    afflict(ui, imp, "terrified")
    assert ui.sees(tr("battle.intent.stopped", status=tr.name(terror))) and not ui.sees("37")


def test_the_clue_to_a_nature_wraps_as_a_whole(ui, language):
    run = set_out_strong(ui, language, seen=False)
    ui.configure(larger_text=True)
    run.bestiary["ink_slime"] = MonsterLore(2, 2)
    face(ui, "ink_slime", intents=[CASTS_37])
    clue = {"en": "Nature ? (3 would wake it)", "ja": "（3に反応する）"}[language]
    for length in range(1, 13):
        run.party.master.name = "W" * length
        resume(ui)
        assert any(clue in line for line in ui.lines()), length


def test_a_bent_counter_says_what_it_lands_as_while_another_nature_is_unseen(ui, language):
    run = set_out_strong(ui, language)
    del run.bestiary["ink_slime"]
    face(ui, "bookworm", "ink_slime", intents=[CASTS_37, Intent("blow", "", MASTER, 1)])
    assert ui.sees(ui.window.tr("battle.intent.may_counter_bent", n=631, lands=63)), ui.texts()
