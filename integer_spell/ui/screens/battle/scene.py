"""The widgets of a battle, all but the menu. They show the roster."""

from collections.abc import Callable
from functools import partial

from integer_spell.content.wording import signed, theorem_name
from integer_spell.rules.engine.preview import Preview
from integer_spell.rules.state.commands import Cast
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.battle import BattleWon, Countered, TurnKept, TurnStarted, WardBroken
from integer_spell.rules.state.events.party import ProposalDeclined, Proposed
from integer_spell.rules.state.events.theorems import TheoremFired
from integer_spell.rules.state.party import Proposal
from integer_spell.rules.state.units import APPRENTICE, GUEST, Hero, Unit
from integer_spell.rules.theorems.proving import is_chanted, theorems_of
from integer_spell.ui.effects.layer import EffectLayer
from integer_spell.ui.kit import Label, Panel, Widget, theme
from integer_spell.ui.screens.battle import layout
from integer_spell.ui.screens.battle.banner import BattleBanner
from integer_spell.ui.screens.battle.board import SituationBoard
from integer_spell.ui.screens.battle.familiar import lands_familiar
from integer_spell.ui.screens.battle.hero_card import BattleHeroCard
from integer_spell.ui.screens.battle.hint import lesson_hint
from integer_spell.ui.screens.battle.log import Log, LogPanel
from integer_spell.ui.screens.battle.narration import Narrator
from integer_spell.ui.screens.battle.roster import Roster
from integer_spell.ui.screens.battle.speech import Speech
from integer_spell.ui.screens.battle.stage import Stage
from integer_spell.ui.screens.battle.tally import Tally
from integer_spell.ui.screens.battle.turn_strip import TurnStrip
from integer_spell.ui.screens.battle.verdicts import Candidate, candidate_of
from integer_spell.ui.screens.battle.voice import ApprenticeVoice
from integer_spell.ui.shared.ideas import has_met
from integer_spell.ui.shared.log_line import LogLine
from integer_spell.ui.shared.recap import recap_lines, round_line
from integer_spell.ui.shared.theorems.cards import TheoremCards
from integer_spell.ui.shared.theorems.reading import Reading, idle_reading, read_integer_against
from integer_spell.ui.shared.theorems.words import theorem_icon
from integer_spell.ui.shared.words import familiar_text

_SOUNDS_IN_A_HURRY = 3


class BattleScene(Widget):
    """It lasts as long as the battle, and `build` makes its parts anew for another language."""

    def __init__(self, roster: Roster) -> None:
        super().__init__()
        self.roster = roster
        self.log = Log()
        self._voice = ApprenticeVoice(roster)
        # While events are being skipped: how many more may still be heard.
        self._hurry: int | None = None
        self._candidate: Candidate | None = None
        self._is_last = False
        self._hint = lesson_hint(roster.context)

    def build(
        self, pick: Callable[[int], object], point: Callable[[int], object], adopt: Callable[[], object]
    ) -> None:
        self.clear()
        roster = self.roster
        self.tr = tr = self.host.tr
        self.narrator = Narrator(roster, tr)
        # A save holds only the last blows, so a resumed battle's log starts with those.
        if (roster.order or not roster.monsters) and not self.log.lines:
            past, now = recap_lines(tr, roster.context), round_line(tr, roster.round)
            for line in [*past, now] if roster.order and now not in past else past:
                self.log.add(line)
        self.stage = self.add(Stage(roster, tr, pick, point))
        self.strip = self.add(TurnStrip(roster, tr, pick))
        self.board = self.add(SituationBoard(roster, tr))
        self.theorems = self.add(TheoremCards(layout.THEOREMS_OVER_HINT if self._hint else layout.THEOREMS))
        self.theorems.visible = has_met(self.host.session, "theorem")
        self._put_up_hint()
        self.speech = self.add(Speech(adopt))
        self.log_panel = self.add(LogPanel(layout.LOG))
        self._pick, self._desk = pick, self.add(Widget())
        self._deal_cards()
        self._aftermath = self.add(Panel(layout.AFTERMATH, tr("battle.aftermath.title")))
        self._warning = self._aftermath.add(Label(self._aftermath.inner))
        self._aftermath.visible = False
        self.banner = self.add(BattleBanner())
        self.effects = self.add(EffectLayer())
        self.tally = self.add(Tally(layout.TALLY, self.show))
        self.show()

    def update(self, seconds: float) -> None:
        self.banner.make_way(self.log_panel.is_shared)
        self.log_panel.keep_below(self.banner.box.bottom + 2 if self.banner.visible else 0)

    def _put_up_hint(self) -> None:
        """Until there are theorems, it has their room too."""
        is_alone = not self.roster.context.run.party.theorems
        box = layout.THEOREMS.cut_top(250)[0] if is_alone else layout.HINT
        self._paper = self.add(Panel(box, frame="parchment"))
        self._paper.visible = self._hint is not None
        if self._hint:
            style = theme.Style(20 if is_alone else 17)
            self._paper.add(Label(box.inset(16, 12), self._hint(self.tr), style, theme.SEPIA))

    def _deal_cards(self) -> None:
        tr, heroes = self.tr, self.roster.heroes
        self._desk.clear()
        places = layout.CARDS.rows(max(2, len(heroes)))
        self._cards = [
            self._desk.add(BattleHeroCard(place, hero, tr, partial(self._pick, hero.id)))
            for place, hero in zip(places, heroes, strict=False)
        ]
        if len(heroes) == 1:
            empty = self._desk.add(Panel(places[1], frame="plain"))
            empty.add(
                Label(empty.inner, tr("battle.no_apprentice"), theme.SMALL, theme.DISABLED, align="centre")
            )

    def catch_up(self) -> None:
        """Show the run as it now is. An heir may have succeeded while a guest still lies down."""
        self.roster.catch_up()
        if len(self._cards) != len(self.roster.heroes):
            self._deal_cards()
            self.stage.arrange()
        self.show()

    def show(self) -> None:
        self._aftermath.visible &= any(hero.down for hero in self.roster.heroes)
        self.stage.show()
        self.try_out(self._candidate, self._is_last)
        for card in self._cards:
            card.show(self.roster)
        self.log_panel.log.text = self.log.recent

    def try_out(self, candidate: Candidate | None, is_last: bool = False) -> None:
        """Show what an integer would do, and where its chant would land. None clears that.

        `is_last` is for the last theorem, which is never chanted and leaves no turn to keep.
        """
        self._candidate, self._is_last, masked = candidate, is_last, self.roster.masked()
        self.board.show(masked, candidate, is_last)
        ordinary = None if is_last else candidate
        self.stage.keep_below(self.board.bottom + 2)
        caster = masked.unit(candidate.caster if candidate else self.roster.actor)
        self.strip.show(
            would_chant=bool(
                ordinary and caster and is_chanted(masked, caster, ordinary.integer, ordinary.strength or 0)
            ),
            would_keep=bool(ordinary and ordinary.swiftness(self.host.session).keeps_turn),
        )
        if candidate or not self.tally.visible:
            self.theorems.reading = self._reading(masked, caster, candidate)

    def _reading(self, masked: Preview, caster: Unit | None, candidate: Candidate | None) -> Reading:
        hero = caster if isinstance(caster, Hero) else masked.run.party.master
        if candidate is None or self.roster.context.run.battle is None or not theorems_of(masked, hero):
            return idle_reading(self.tr, masked, hero)
        reading = read_integer_against(
            self.tr, candidate.moment(self.roster.context, hero), candidate.integer
        )
        if reading.multiplier is None or not lands_familiar(masked, candidate):
            return reading
        dulled = reading.multiplier * masked.tuning.familiar_factor
        return Reading(reading.cards, dulled, familiar_text(self.tr, masked, "tag"))

    def fire(self, event: TheoremFired) -> None:
        """Light the theorem's card, beside those that have fired for this spell already."""
        masked, shown = self.roster.masked(), self.theorems.reading
        hero = masked.unit(event.unit)
        if not self.tally.icons and isinstance(hero, Hero):
            shown = idle_reading(self.tr, masked, hero)
        cards = (
            card._replace(state="met") if card.theorem.id == event.theorem.id else card
            for card in shown.cards
        )
        self.theorems.reading = Reading(tuple(cards), event.total)
        self.theorems.fire(event.theorem.id)
        content = masked.content
        self.tally.count(
            theorem_icon(content, content.theorems[event.theorem.id]),
            theorem_name(self.tr, content, event.theorem),
            event.total,
        )

    def tell(self, event: Event) -> None:
        """Apply the event to the roster, log it, and let the apprentice comment."""
        self.roster.follow(event)
        if isinstance(event, TurnStarted | TurnKept):
            self.tally.start_anew()
        if isinstance(event, Countered | WardBroken | BattleWon):
            self._hint, self._paper.visible = None, False
        if line := self.narrator.line(event):
            self.log.add(line)
        if isinstance(event, Proposed):
            self._quote(self._voice.proposal(self.tr, event.proposal))
        elif remark := self._voice.remark(self.tr, event):
            self._quote(remark)
            self._say(remark, is_put_out=isinstance(event, ProposalDeclined) and event.taken_badly)

    def propose(self, proposal: Proposal) -> None:
        context, apprentice, cast = self.roster.context, self.roster.units[APPRENTICE], proposal.action
        action = self.narrator.action(apprentice, cast, "\n")
        if (
            isinstance(cast, Cast)
            and candidate_of(context, apprentice, cast).swiftness(self.host.session).keeps_turn
        ):
            action = self.tr("battle.swift.proposal", action=action)
        self._say(self._voice.proposal(self.tr, proposal), action, stay=True)

    def plead(self) -> None:
        """The aftermath: say what it will take to raise those who are down."""
        self._warning.text = "\n".join(
            self.tr(
                "battle.aftermath.guest" if hero.id == GUEST else "battle.aftermath.warning",
                name=hero.name, hp=signed(hero.hp), needed=1 - hero.hp,
            )
            for hero in self.roster.heroes
            if hero.down
        )  # fmt: skip
        self._aftermath.visible = True
        self.stage.backdrop.tint = theme.MUTED
        if self.roster.mourning:
            self._say(self._voice.plea(self.tr), stay=True)

    def choose(self, unit_id: int | None) -> None:
        self.stage.choose(unit_id)
        self.strip.chosen = unit_id

    def hurry(self) -> None:
        self._hurry = _SOUNDS_IN_A_HURRY

    def settle(self) -> None:
        """After skipping: end every effect and motion that is still running."""
        self._hurry = None
        self.effects.wipe()
        self.tally.dismiss()
        self.stage.settle()

    def play(self, sound: str) -> None:
        if self._may_sound():
            self.host.sound.play(sound)

    def chord(self, integer: int) -> None:
        if self._may_sound():
            self.host.sound.chord(integer)

    def _may_sound(self) -> bool:
        if self._hurry is None:
            return True
        self._hurry -= 1
        return self._hurry >= 0

    def _quote(self, words: str) -> None:
        if apprentice := self.roster.apprentice:
            self.log.add(
                LogLine(self.tr("battle.quote", name=apprentice.name, words=words), theme.TAN, minor=True)
            )

    def _say(self, words: str, action: str = "", *, stay: bool = False, is_put_out: bool = False) -> None:
        if apprentice := self.roster.apprentice:
            self.speech.say(self.roster.portrait(apprentice, is_put_out), words, action, stay=stay)
