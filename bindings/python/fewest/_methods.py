"""Scrambles, algorithms, sheets and analysis."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, SupportsIndex

from . import _native
from ._answers import Analysis, CaseAlgs, CheckedAlg, CheckedSheet, Scramble, SheetSummary
from ._arguments import File, check_texts, optional_whole, seed_or_random, source, text_or_cube, whole
from ._errors import Error
from ._native import Cube

_analyzer = lru_cache(maxsize=4)(_native.Analyzer)


def scramble(
    count: int = 1,
    *,
    seed: int | None = None,
    distance: int | tuple[int, int] | None = None,
    case: str | None = None,
    sheet: File | None = None,
    first: int | None = None,
) -> list[Scramble]:
    """Make fair scrambles: eleven moves each, to a uniformly random state.

    Args:
        seed: Gives the same scrambles every time, and the same as the command line.
        distance: Only states that need this many moves (htm), or a pair with both ends included; usually (4, 11).
        case: Only these sets, groups or cases, such as "cll" or "eg1/sune,pbl".
        sheet: Only the cases of your own sheet, given as for `check_sheet`.
        first: Hide the case behind a first step of exactly this many moves (at most 7).
    """
    check_texts(case=case)
    pieces = _native.scramble(
        whole("count", count),
        seed_or_random(seed),
        None if distance is None else _ends(distance),
        case,
        None if sheet is None else source("sheet", sheet),
        optional_whole("first", first),
    )
    return [Scramble._read(fields) for fields in _items(pieces)]


def analyze(
    cube: str | Scramble | Cube,
    *,
    stickers: bool = False,
    case: str | None = None,
    sheet: File | None = None,
    bottom: str | None = None,
    first: int | None = None,
    top: int = 5,
    rank: str = "ease",
) -> Analysis:
    """Show how a speedcuber could solve a cube: a first step, then an algorithm.

    Args:
        cube: A scramble or a `Cube`; with `stickers=True`, 24 stickers in any six symbols.
        case: The sets, groups or cases that you know; usually "cll,eg1,leg1,eg2", and "oll,pbl" is Ortega.
        sheet: Use the algorithms of your own sheet, given as for `check_sheet`, and only its cases.
        bottom: The colours that you start on, such as "white,yellow".
        first: The longest first step (at most 7); usually 5, or more if none is that short.
        top: How many solutions to list.
        rank: What is best: "ease", or the fewest moves in "htm" or "qtm".
    """
    check_texts(case=case, bottom=bottom, rank=rank)
    file = None if sheet is None else source("sheet", sheet)
    analyzer = _analyzer(case, file, bottom, optional_whole("first", first), whole("top", top), rank)
    [answer] = analyzer.analyze(text_or_cube(cube), stickers)
    return Analysis._read(json.loads(answer))


def algs(
    cases: str | None = None,
    *,
    like: str | None = None,
    top: int = 5,
    longest: int = 12,
    moves: str | None = None,
    rank: str = "ease",
) -> list[CaseAlgs]:
    """List the best algorithms for each of some cases, or the others like one that you know.

    Args:
        cases: Sets, groups or cases with commas between them, such as "cll,eg1/sune" or "EG-1 Sune 3".
        like: Instead of cases: do what this algorithm does, from its own angle. The list then has one item.
        top: How many to list for each case.
        longest: The most moves, without the turns before and after (at most 15).
        moves: Use only these turns, such as "R,U".
        rank: What is best: "ease", or the fewest moves in "htm" or "qtm".
    """
    check_texts(cases=cases, like=like, moves=moves, rank=rank)
    listing = whole("top", top), whole("longest", longest), moves, rank
    if cases is not None and like is None:
        pieces = _native.algs(cases, listing)
    elif like is not None and cases is None:
        pieces = _native.algs_like(like, listing)
    else:
        raise Error("give either cases or like=", "usage")
    return [CaseAlgs._read(json.loads(piece)) for piece in pieces]


def check(alg: str) -> CheckedAlg:
    """Say which case an algorithm solves. A wrong or unreadable one gets a verdict, and raises nothing.

    >>> check("R U R' U R U2 R'").verdict
    'ok'
    """
    [fields] = _items(_native.check(alg))
    return CheckedAlg._read(fields)


def check_sheet(sheet: File) -> CheckedSheet:
    """Check every algorithm of a sheet, and find the cases that it lacks.

    Args:
        sheet: Its text, its bytes or its `pathlib.Path`. It may be xlsx, ods, CSV, JSON, Markdown or plain text.
    """
    *pieces, summary = _native.check_sheet(source("sheet", sheet))
    checked = tuple(map(CheckedAlg._read, _items(pieces)))
    return CheckedSheet(algs=checked, summary=SheetSummary._read(json.loads(summary)))


def _items(lists: list[str]) -> Iterator[dict[str, Any]]:
    for piece in lists:
        yield from json.loads(piece)


def _ends(distance: SupportsIndex | tuple[int, int]) -> tuple[int, int]:
    ends = distance if isinstance(distance, tuple | list) else (distance, distance)
    if len(ends) != 2:
        raise Error("distance must be one number or a pair, such as 7 or (4, 6)", "usage")
    return whole("distance", ends[0], bits=32), whole("distance", ends[1], bits=32)
