"""The contest problems."""

from __future__ import annotations

from . import _native
from ._arguments import File, source


def judge(problem: str, input: File, *, strict: bool = False, any_colors: bool = False) -> str:
    r"""Answer a contest problem's input exactly as its judge expects.

    Args:
        problem: "pocket-cube", "number-game", "cf887c", "hdu4801" or "cf134b".
        input: Its text, its bytes or its `pathlib.Path`.
        strict: Refuse input outside the statement's limits.
        any_colors: Don't require a cube to have six labels with four stickers each, where the problem does.

    >>> judge("number-game", "1 1 1 2 1 1 1")
    'No\n'
    """
    return "".join(_native.judge(problem, source("input", input), strict, any_colors))
