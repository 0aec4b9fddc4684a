"""The state of each boss's game, drawn on the boss itself."""

import re
from collections.abc import Callable
from typing import NamedTuple

from integer_spell.rules.mechanics.diagonal import DIFFERING, OWN_ENDINGS, ROW, SILENCING, Listing, endings_in
from integer_spell.ui.kit import Box, Painter, theme
from integer_spell.ui.screens.battle.game_board import SIDE, Board, shortened, written_width

_Place = tuple[int, int]

_DRAWERS = (22, 38, 54)
_HOURS = 12
_DIAL = 40, 57
_HALOS = ((11, 42), (17, 14), (63, 14), (69, 42))
_CHAMBERS = ((29, 15), (25, 37))
_CHAMBER_WIDTHS, _CHAMBER_WALLS, _CHAMBER_DIGITS = range(20, 45, 4), 8, 5
_MIRROR = 12, 11
_MIRROR_ROOM, _MIRROR_ROW = 24, 5
_HEADS = (16, 1, 8, 2, 4)  # From back to front.
_TABLE_X, _TABLE_Y = -42, 42
_FIRST_CELL, _CELL = (-24, -25), 6  # From the middle of the table.
_HANDS = ((71, 24), (9, 24), (66, 66), (14, 66))


class GameLook(NamedTuple):
    mechanic: str
    numbers: tuple[int, ...]
    is_open: bool  # Solved: the boss lies open just now.
    phase: int = 1
    icons: tuple[str, ...] = ()  # Of the pair's theorems that it has laid hands on.


class _Game(NamedTuple):
    paint: Callable[[Board, GameLook], None]
    # Where the signs of an open boss go.
    stars: _Place = (40, 6)
    eyes: tuple[_Place, ...] = ()
    eye_radius: int = 0
    nod: int = 1  # How far the eyes sink in the second idle frame.
    padlock: _Place = (74, 68)


def paint_game(painter: Painter, look: GameLook, body: Box, frame: int, *, has_eyes: bool = True) -> None:
    """Draw over the picture that is at `body`. The pieces move with it if `frame` is its idle frame."""
    if game := _GAMES.get(look.mechanic):
        board = Board(painter, body, frame)
        game.paint(board, look)
        if look.is_open:
            _daze(board, game if has_eyes else game._replace(eyes=()))


def body_picture(mechanic: str, picture: str) -> str:
    """The picture to draw under a game. It is named as `picture` is: by id, prefix of keys, or whole key."""
    return re.sub(r"^(battle/)?[^/]+", r"\1headless_drake", picture) if mechanic == "heads" else picture


def _daze(board: Board, game: _Game) -> None:
    """The same signs on every boss, so that they need learning only once."""
    for x, y in game.eyes:
        board.put(f"dizzy_eye/{game.eye_radius}/{board.beat}", x, y + game.nod * board.beat)
    board.put(f"stars/{board.beat}", *game.stars)
    board.put("padlock", *game.padlock)


def _archive(board: Board, look: GameLook) -> None:
    for place, x in enumerate(_DRAWERS):
        filed = place < len(look.numbers)
        board.put("card" if filed else "no_card", x, 59)
        if filed:
            board.write(str(look.numbers[place]), x, 60, theme.SEPIA)
    board.put("cabinet", _DRAWERS[1], 73)
    if look.is_open:
        for place, (x, y) in enumerate(((6, 14), (12, 40), (72, 12), (64, 32))):
            board.put(f"loose_card/{(place + board.beat) % 2}", x, y)


def _clock(board: Board, look: GameLook) -> None:
    board.put("open_dial" if look.is_open else "dial", *_DIAL)
    hand, mark = (hour % _HOURS for hour in look.numbers)
    for tag, hour, x, colour in (("hand_tag", hand, 10, theme.NAVY), ("mark_tag", mark, 70, theme.RED)):
        board.put(tag, x, 41)
        board.write(str(hour or _HOURS), x + 4, 41, colour)
    board.put(f"mark/{mark}", *_DIAL)
    board.put(f"hand/{hand}", *_DIAL)


def _halos(board: Board, look: GameLook) -> None:
    # One or two take the upper places, which are a pair.
    places = _HALOS if len(look.numbers) > 2 else _HALOS[1:]
    primes = dict(zip(places, look.numbers, strict=False))
    for x, y in _HALOS:
        if (x, y) in primes:
            board.put(f"halo/{board.beat}", x, y - board.beat)
            board.write(str(primes[x, y]), x, y - board.beat, theme.TEXT)
        elif look.is_open:
            board.put(f"broken_halo/{board.beat}", x, y)


def _shell(board: Board, look: GameLook) -> None:
    if look.is_open:
        board.put("breach", 28, 26 + board.beat)
    texts = [shortened(number, _CHAMBER_DIGITS) for number in look.numbers]
    room = _CHAMBER_WIDTHS[-1] - _CHAMBER_WALLS
    for (x, y), text in zip(_CHAMBERS, [*texts, "", ""], strict=False):
        needed = written_width(text, room) + _CHAMBER_WALLS
        board.put(f"chamber/{min(w for w in _CHAMBER_WIDTHS if w >= needed)}", x, y + board.beat)
        board.write(text, x, y + board.beat, theme.TEXT, room)
    if not look.is_open:
        board.put("plus", 28, 26 + board.beat)


def _reflection(board: Board, look: GameLook) -> None:
    x, y = _MIRROR
    board.put("cracked_mirror" if look.is_open else "mirror", x, y)
    if look.is_open or not look.numbers:
        return
    text = shortened(look.numbers[0], 2 * _MIRROR_ROW - 2)
    if len(text) <= _MIRROR_ROW:
        board.write(text, x, y, theme.NIGHT, _MIRROR_ROOM)
    else:
        half = len(text) // 2
        board.write(text[:half], x, y - 4, theme.NIGHT, room=0)
        board.write(text[half:], x, y + 4, theme.NIGHT, room=0)


def _heads(board: Board, look: GameLook) -> None:
    (bits,) = look.numbers
    lowered = "helpless" if look.is_open else "drooping"
    bearings = [(worth, "raised" if bits & worth else lowered) for worth in _HEADS]
    # A lowered head hangs in front of its neighbours' necks, and nothing may hide a worth.
    for worth, bearing in sorted(bearings, key=lambda head: head[1] == lowered):
        board.put(f"head/{worth}/{bearing}/{board.beat}")
    for worth, bearing in bearings:
        board.put(f"collar/{worth}/{bearing}")


def _diagonal(board: Board, look: GameLook) -> None:
    _endings(board, Listing.of(look.numbers), is_lit=look.phase >= DIFFERING)
    if look.phase >= DIFFERING:
        board.put(f"unmasked/{board.beat}", 40, 23)
    for icon, (x, y) in zip(look.icons, _HANDS, strict=False):
        board.put("sealed_orb" if look.phase == SILENCING else "orb", x, y - board.beat)
        board.put_picture(icon, x, y - board.beat)
        if look.phase == SILENCING:
            board.put("seal", x, y - board.beat)


def _endings(board: Board, table: Listing, is_lit: bool) -> None:
    """The table stands behind the boss."""
    left, top = _TABLE_X + _FIRST_CELL[0], _TABLE_Y + _FIRST_CELL[1]
    board.put("lit_table" if is_lit else "table", _TABLE_X, _TABLE_Y)
    marks = dict.fromkeys(endings_in(table.next_row), "doomed")
    if marks:
        board.put("row_mark", left + ROW * _CELL + 1, top + table.next_row * _CELL)
    for ending in table.seen:
        marks[ending] = "own" if ending in OWN_ENDINGS else "latest" if ending == table.fresh else "listed"
    for ending, mark in marks.items():
        board.put(mark, left + ending % ROW * _CELL, top + ending // ROW * _CELL)


_GAMES = {
    "archive": _Game(_archive, (39, 8), ((33, 23), (48, 23)), 6),
    "clock": _Game(_clock, (40, 6), ((35, 17), (47, 17)), 4),
    "halos": _Game(_halos, (40, 9), ((40, 40),), 9, nod=-1),
    "shell": _Game(_shell, (61, 26), ((53, 49),), 6),
    "reflection": _Game(_reflection, (47, 7), ((39, 18), (46, 18)), 3),
    "heads": _Game(_heads, (40, 36), padlock=(74, 24)),
    "diagonal": _Game(_diagonal),
}


def reach_behind(mechanic: str) -> int:
    """From the middle of a boss to the far edge of what stands behind it, if anything does, in art pixels."""
    return SIDE - _TABLE_X if mechanic == "diagonal" else 0
