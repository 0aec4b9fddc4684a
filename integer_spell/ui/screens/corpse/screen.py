"""A corpse: who it was, how they died, and the four things that can be done with it."""

from collections.abc import Callable

from msgspec.structs import replace

from integer_spell.content.wording import refusal_text, signed
from integer_spell.rules.dungeon.corpses import is_recorded, strength_to_raise, takes_left, why_not_heal
from integer_spell.rules.dungeon.nemesis import guard_of
from integer_spell.rules.engine.price import strongest_affordable
from integer_spell.rules.state.commands import AtCorpse, Cast, Command, LayToRest, ReadCorpse
from integer_spell.rules.state.events.base import Event
from integer_spell.rules.state.events.dungeon import CorpseChanged, CorpseRead, MonsterNoticed
from integer_spell.rules.state.events.party import ApprenticeJoined, GuestRose
from integer_spell.rules.state.graves import Corpse
from integer_spell.ui.base.text.spans import Span
from integer_spell.ui.base.text.wrapping import line_count
from integer_spell.ui.kit import (
    CANVAS,
    PAGE,
    Backdrop,
    Box,
    Confirm,
    Dialog,
    Fill,
    Icon,
    InputAction,
    Label,
    Menu,
    Panel,
    Row,
    theme,
)
from integer_spell.ui.screens.corpse.book import CorpseBookScreen
from integer_spell.ui.screens.corpse.epitaph import fall_text, last_words_of
from integer_spell.ui.screens.corpse.guard import guard_text, reward_texts
from integer_spell.ui.screens.corpse.pack import CorpsePackScreen, Take, can_take_from, has_belongings
from integer_spell.ui.shared.casting.screen import CastScreen
from integer_spell.ui.shared.casting.strength import Goal
from integer_spell.ui.shared.floor.memory import memory_of, save_messages
from integer_spell.ui.shared.floor.sounds import play_sounds
from integer_spell.ui.shared.flow import tell_story
from integer_spell.ui.shared.play_screen import PlayScreen
from integer_spell.ui.shared.portraits import portrait_key
from integer_spell.ui.shared.record_words import corpse_role_text
from integer_spell.ui.shared.words import integer_of_cast

_FADED: theme.Colour = (170, 185, 225, 255)
_LAST_WORDS = theme.Style(30, serif=True, outlined=True)
_WORDS_ROOM = Box(120, 30, 1040, 220)
_LETTERS_A_SECOND = 22
_PARTINGS: dict[type[Event], str] = {ApprenticeJoined: "joined", GuestRose: "guest"}


class CorpseScreen(PlayScreen):
    def __init__(self, corpse_id: str) -> None:
        super().__init__()
        self.corpse = next(corpse for corpse in self.run.floor.corpses_in_touch() if corpse.id == corpse_id)
        self._words_heard: set[str] = set()
        # Before any of them has risen or been laid to rest, since that hides who spoke.
        self._dead = list(self.run.floor.corpses)

    def build(self) -> None:
        self.add(Backdrop("backdrop/grave", 0.8))
        foot = PAGE.inset(40, 14).cut_bottom(276)[0]
        self.band = self.add(Fill(CANVAS.cut_top(0)[0], theme.faded(theme.INK, 0.78)))
        self.last_words = self.add(Label(_WORDS_ROOM, "", _LAST_WORDS, theme.ICE, align="centre"))
        options, about = foot.cut_right(500, gap=10)
        panel = self.add(Panel(about))
        head, rest = panel.inner.inset(4).cut_top(104, gap=10)
        face, head = head.cut_left(104, gap=16)
        name, role = head.inset(0, 8).cut_top(54)
        # Beside the name, where the spell dialog does not cover it.
        debt, name = name.cut_right(300, gap=8)
        panel.add(Panel(face, frame="well"))
        self.face = panel.add(Icon(face, tint=_FADED))
        self.name = panel.add(Label(name, "", theme.Style(36, serif=True), theme.GOLD))
        self.role = panel.add(Label(role, "", theme.BODY, theme.PARCHMENT))
        fall, watch = rest.cut_top(62)
        self.fall = panel.add(Label(fall, "", valign="top"))
        self.guard = panel.add(Label(watch.inset(0, -3), "", theme.SMALL, icon="mark/nemesis"))
        self.debt = panel.add(Label(debt, "", theme.SMALL, theme.MUTED, icon="icon/hp"))
        self.menu = self.add(Menu(self.add(Panel(options)).inner, (), lambda option: option(), row_height=60))
        self.sound.music("death")

    def refresh(self) -> None:
        tr, corpse, dead = self.tr, self.corpse, self.run.floor.corpses_in_touch()
        if corpse not in dead:  # Just risen or laid to rest: the screen stays as it was for the parting.
            return
        self.face.picture = portrait_key(corpse.look, corpse.age)
        self.name.text = corpse.name
        self.role.text = corpse_role_text(tr, corpse)
        self.fall.text = fall_text(tr, self.content, corpse)
        self.debt.text = (
            tr("corpse.debt", hp=signed(corpse.hp), amount=strength_to_raise(corpse))
            if self._recorded and not corpse.lost
            else tr("corpse.lost" if self._recorded else "corpse.ours")
        )
        guard, (prize, rule) = guard_text(tr, self.game, corpse), reward_texts(tr, self.game, corpse)
        self.guard.visible, self.guard.tooltip = bool(guard), rule
        self.guard.text = [Span(f"{guard}\n", theme.BAD), Span(prize, theme.PINK)]
        self.menu.rows = self._option_rows()
        self._hear_last_words()
        others = [other for other in dead if other is not corpse]
        neighbour = (("next_tab", tr("corpse.next", name=self._beside(1).name)),) if others else ()
        self.show_keys("confirm", *neighbour, ("back", tr("corpse.leave")))

    def on_action(self, action: InputAction) -> bool:
        steps = {"next_tab": 1, "right": 1, "previous_tab": -1, "left": -1}
        if action in steps and self._beside(steps[action]) is not self.corpse:
            self.corpse = self._beside(steps[action])
            self.sound.play("move")
            self.refresh()
        return action in steps

    @property
    def _recorded(self) -> bool:
        return is_recorded(self.game, self.corpse)

    def _beside(self, step: int) -> Corpse:
        dead = self.run.floor.corpses_in_touch()
        return dead[(dead.index(self.corpse) + step) % len(dead)] if self.corpse in dead else self.corpse

    def _hear_last_words(self) -> None:
        words = last_words_of(self.corpse, self._dead)
        text = self.tr("corpse.quote", words=words) if words else ""
        face = self.root.font(_LAST_WORDS)
        height = min(_WORDS_ROOM.height, line_count(text, face, _WORDS_ROOM.width) * face.line_height)
        self.last_words.text, self.last_words.box = text, _WORDS_ROOM.cut_top(height)[0].moved(0, 16)
        self.band.box = CANVAS._replace(y=_WORDS_ROOM.y, height=height + 32 if text else 0)
        if words not in self._words_heard:
            self._words_heard.add(words)
            self.animations.start(
                len(text) / _LETTERS_A_SECOND,
                lambda share: setattr(
                    self.last_words, "reveal", round(len(text) * share) if share < 1 else None
                ),
            )

    def _option_rows(self) -> list[Row]:
        tr, game, corpse = self.tr, self.game, self.corpse

        def option(name: str, act: Callable[[], object], icon: str, note: str, why_not: str = "") -> Row:
            text = tr(f"corpse.{name}.name")
            return Row(text, act, icon=icon, note=why_not or note, enabled=not why_not, tooltip=why_not)

        no_book = "" if self._recorded else tr("corpse.read.ours")
        takes = tr("corpse.take.note", count=takes_left(game, corpse))
        no_take = tr("corpse.take.taken" if has_belongings(game, corpse) else "corpse.take.nothing")
        rising = tr(f"corpse.heal.{self._rising}")
        return [
            option("read", self._read, "icon/memo", tr("corpse.read.note"), no_book),
            option(
                "take", self._open_pack, "icon/item", takes, "" if can_take_from(game, corpse) else no_take
            ),
            option("heal", self._heal, "effect/heal", rising, self._why_not_heal()),
            option("rest", self._ask_to_bury, "icon/star", tr("corpse.rest.note")),
        ]

    @property
    def _rising(self) -> str:
        """What they would rise as."""
        if self.run.party.apprentice is None:
            return "apprentice"
        return "guest" if self.game.tuning.guests else "free"

    def _why_not_heal(self) -> str:
        if (refused := why_not_heal(self.game, self.corpse)) is None:
            return ""
        return refusal_text(self.tr, refused) if self._recorded else self.tr("corpse.heal.ours")

    def _do(self, command: Command) -> list[Event]:
        events = self.send(command) or []
        if isinstance(command, ReadCorpse) and len(events) > 1:
            # One discovery stands for them all, or a long book would be gone through event by event.
            events = [events[0], events[-1]]
        memory_of(self.session).journal.record(self.tr, self.game, events)
        save_messages(self.session, self.tr)
        play_sounds(self.root, events)
        guard = guard_of(self.game, self.corpse)
        if guard and MonsterNoticed(guard.id) in events:
            self.sound.play("nemesis")
            self.host.effects.shake(8)
        return events

    def _read(self) -> None:
        for event in self._do(ReadCorpse(self.corpse.id)):
            if isinstance(event, CorpseRead):
                self.open(CorpseBookScreen(self.corpse, event.discoveries))
                self.host.effects.fade_in()

    def _open_pack(self) -> None:
        self.open(CorpsePackScreen(self.corpse, self._take))

    def _take(self, take: Take, thing: str) -> None:
        if self._do(take):
            self.toast(self.tr("corpse.take.done", name=self.corpse.name, thing=thing))

    def _heal(self) -> None:
        """It starts from a slot that is known to heal, and from whoever can pay for most of the debt."""
        tr, corpse, needed = self.tr, self.corpse, strength_to_raise(self.corpse)

        def cast_on_them(cast: Cast) -> None:
            known = self.run.book.known(integer_of_cast(self.run, cast))
            if known and "heal" not in known:
                self.refuse(tr("corpse.heal.nothing"))
            else:
                self._tell(self._do(replace(cast, target=AtCorpse(corpse.id))))

        def outcome(strength: int) -> str:
            if strength < needed:
                return tr("corpse.heal.short", hp=signed(corpse.hp + strength), amount=needed - strength)
            return tr(f"corpse.heal.enough.{self._rising}", amount=needed)

        book = self.run.book
        heals = (
            place for place, spell in enumerate(book.slots) if spell and "heal" in book.known(spell.integer)
        )
        slot = next(heals, None)
        caster = max(
            self.run.party.heroes,
            key=lambda hero: min(needed, strongest_affordable(self.game, hero, ad_lib=slot is None)),
        )
        ready = None if slot is None else Cast(needed, slot=slot)
        self.open(CastScreen(caster, cast_on_them, resume=ready, either=True, goal=Goal(needed, outcome)))

    def _ask_to_bury(self) -> None:
        tr, corpse = self.tr, self.corpse
        warnings = [tr("corpse.rest.sure", name=corpse.name)]
        if self._recorded and not any(
            other.generation == corpse.generation and other.id in self.run.floor.corpses_read
            for other in self.run.floor.corpses
        ):
            warnings.append(tr("corpse.rest.unread"))
        if can_take_from(self.game, corpse):
            warnings.append(tr("corpse.rest.untaken"))
        self.open(
            Confirm(
                "\n".join(warnings),
                lambda: self._tell(self._do(LayToRest(corpse.id))),
                yes=tr("corpse.rest.name"),
                risky=True,
            )
        )

    def _tell(self, events: list[Event]) -> None:
        tr, name = self.tr, self.corpse.name
        change = next((event for event in events if isinstance(event, CorpseChanged)), None)
        if change and change.gone:
            self._part(
                next(filter(None, (_PARTINGS.get(type(event)) for event in events)), change.how), events
            )
        elif events:
            self.toast(
                tr("explore.log.corpse.healed", name=name, hp=signed(self.corpse.hp))
                if change
                else tr("corpse.heal.nothing")
            )
            self.refresh()

    def _part(self, how: str, events: list[Event]) -> None:
        tr, name = self.tr, self.corpse.name
        text = tr(f"corpse.parting.{how}", name=name)
        if how == "laid_to_rest" and (
            remark := memory_of(self.session).chatter.about(tr, self.run, "farewell", name)
        ):
            text += "\n" + tr("explore.log.said", name=remark.speaker.name, words=tr(remark.key, fallen=name))
        if how != "laid_to_rest":
            self.face.tint = theme.UNTINTED
        self.host.effects.flash(theme.ICE, 0.5, 0.9)
        self.menu.rows, self.debt.visible, self.guard.visible = (), False, False
        self.open(Dialog(name, text, on_cancel=self._turn_away))
        tell_story(self.host, events)

    def _turn_away(self) -> None:
        if dead := self.run.floor.corpses_in_touch():
            self.corpse, self.menu.index = dead[0], 0
            self.rebuild()
        else:
            self.close()
