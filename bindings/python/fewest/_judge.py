"""The contest problems."""

from __future__ import annotations

from . import _native
from ._arguments import File, source


def judge(problem: str, input: File) -> str:
    r"""Answer a contest problem's input exactly as its judge expects.

    Args:
        problem: "pocket-cube", "number-game", "cf887c", "hdu4801" or "cf134b".
        input: Its text, its bytes or its `pathlib.Path`.

    >>> judge("number-game", "1 1 1 2 1 1 1")
    'No\n'
    """
    return "".join(_native.judge(problem, source("input", input)))
