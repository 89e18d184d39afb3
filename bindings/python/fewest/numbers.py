"""The number game: erase one of three numbers, and write the sum of the other two minus 1."""

from __future__ import annotations

import json
import operator
from collections.abc import Iterable
from typing import SupportsIndex

from . import _native
from ._errors import Error
from ._integers import from_text, to_text
from ._record import Record

__all__ = ["Outcome", "Reason", "Run", "reach", "solve"]

_MOST_BITS = 1 << 16
"""Well past the library's limit. Writing a far larger number out, only to have it refused, would take minutes."""


class Run(Record):
    """The same move, made several times in a row."""

    erase: str
    """Which number goes: the smallest, the middle or the largest."""
    times: int

    _readers = {"times": from_text}


class Reason(Record):
    """The proof that there is no play. `str` gives it in words."""

    kind: str
    message: str

    def __str__(self) -> str:
        return self.message


class Outcome(Record):
    """A shortest play, or the reason why there is none. It is true if there is a play."""

    reachable: bool
    moves: int | None = None
    play: tuple[Run, ...] | None = None
    reason: Reason | None = None
    board: tuple[int, int, int] | None = None
    """From `reach`: where the play ends."""
    proven: bool | None = None
    """From `reach`: false if the search stopped at its time limit."""
    lower_bound: int | None = None
    """From `reach`: no play has fewer moves."""

    _readers = {
        "moves": from_text,
        "play": Run._read,
        "reason": Reason._read,
        "board": from_text,
        "lower_bound": from_text,
    }

    def __bool__(self) -> bool:
        return self.reachable


def solve(start: Iterable[SupportsIndex], target: Iterable[SupportsIndex]) -> Outcome:
    """Find the fewest moves from one board to another. A board is three positive integers of up to 10,000 digits.

    >>> solve((3, 3, 3), (17, 1967, 1983)).moves
    130
    """
    return Outcome._read(json.loads(_native.solve_board(_board("start", start), _board("target", target))))


def reach(start: Iterable[SupportsIndex], number: SupportsIndex, *, time_limit: float | None = 10.0) -> Outcome:
    """Find the fewest moves that put a number, up to 10**18, on the board.

    Args:
        time_limit: The seconds after which to settle for the best play so far, with `proven` false; or None.

    >>> reach((3, 3, 3), 9).board
    (3, 7, 9)
    """
    seconds = float("inf") if time_limit is None else time_limit
    if not seconds >= 0:
        raise Error("time_limit must be 0 or more seconds, or None", "usage")
    [answer] = _native.reach_number(_board("start", start), _digits("number", number), seconds)
    return Outcome._read(json.loads(answer))


def _board(name: str, board: Iterable[SupportsIndex]) -> str:
    if isinstance(board, str | bytes) or not isinstance(board, Iterable):
        raise TypeError(f"{name} must be three integers, such as (3, 3, 3), not {type(board).__name__}")
    return " ".join(_digits(name, number) for number in board)


def _digits(name: str, number: SupportsIndex) -> str:
    try:
        value = int(operator.index(number))
    except TypeError:
        raise TypeError(f"{name}: a {type(number).__name__} is not an integer") from None
    if value.bit_length() > _MOST_BITS:
        raise Error(f"{name}: a number of {value.bit_length():,} bits is past the limit of 10,000 digits", "limit")
    return to_text(value)
