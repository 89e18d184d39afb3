"""Shortest solutions."""

from __future__ import annotations

import json
from functools import lru_cache

from . import _native
from ._answers import ColorSolution, Scramble
from ._arguments import check_texts, text_or_cube
from ._errors import Error
from ._native import Cube
from ._record import Record

_solver = lru_cache(maxsize=8)(_native.Solver)


class Solution(Record):
    """A shortest solution. `str` gives its moves."""

    solution: str
    length: int
    metric: str
    color: str | None = None
    """For a goal: the colour that it was made in."""
    face: str | None = None
    """For a goal: the face (U, R, F, D, L or B) where that colour ends up."""

    _asked: tuple[Cube, str, str | None] | None = None

    @property
    def by_color(self) -> tuple[ColorSolution, ...] | None:
        """For a goal that leaves the colour open: the best on each, shortest first. Each use searches anew."""
        if self._asked is None:
            return None
        cube, goal, moves = self._asked
        bests = json.loads(_solver(self.metric, goal, None, moves).by_color(cube))
        return bests and tuple(map(ColorSolution._read, bests))

    def __str__(self) -> str:
        return self.solution


def solve(
    cube: str | Scramble | Cube,
    *,
    metric: str = "htm",
    goal: str | None = None,
    pattern: str | None = None,
    moves: str | None = None,
    stickers: bool = False,
) -> Solution:
    """Find a shortest solution for a cube as it is held.

    Args:
        cube: A scramble or a `Cube`; with `stickers=True`, 24 stickers in any six symbols.
        metric: "htm" counts any turn as 1 move, and "qtm" counts a half turn as 2.
        goal: Stop at "face", "layer" or "oriented"; on one colour with "face:white".
        pattern: Stop at these 24 stickers, with ? for any colour.
        moves: Use only these turns, such as "R,U" or "R,U,F2".

    >>> solve("R U2 F", metric="qtm")
    Solution(solution="F' U2 R'", length=4, metric='qtm')
    """
    check_texts(metric=metric, goal=goal, pattern=pattern, moves=moves)
    if goal is not None and pattern is not None:
        raise Error("give a goal or a pattern, not both", "usage")
    read, answer = _solver(metric, goal, pattern, moves).solve(text_or_cube(cube), stickers)
    asked = {} if goal is None else {"_asked": (read, goal, moves)}
    return Solution(**json.loads(answer), **asked)
