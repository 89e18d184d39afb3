"""Exact answers for the pocket cube (2x2x2) and the number game.

>>> import fewest
>>> str(fewest.solve("R U F"))
"F' U' R'"

`fewest.states` is an oracle over NumPy arrays, and `fewest.numbers` plays the number game.
"""

from typing import TYPE_CHECKING

from . import numbers
from ._answers import (
    Alg,
    Analysis,
    CaseAlgs,
    CheckedAlg,
    CheckedSheet,
    ColorSolution,
    HumanSolution,
    Scramble,
    SheetSummary,
)
from ._errors import Error, Note
from ._judge import judge
from ._methods import algs, analyze, check, check_sheet, scramble
from ._native import Cube
from ._solving import Solution, solve

__all__ = [
    "Alg",
    "Analysis",
    "CaseAlgs",
    "CheckedAlg",
    "CheckedSheet",
    "ColorSolution",
    "Cube",
    "Error",
    "HumanSolution",
    "Note",
    "Scramble",
    "SheetSummary",
    "Solution",
    "algs",
    "analyze",
    "check",
    "check_sheet",
    "judge",
    "numbers",
    "scramble",
    "solve",
    "states",
]

if TYPE_CHECKING:
    from . import states
else:
    # Only `states` needs NumPy, whose import takes far longer than all of this package's.
    def __getattr__(name: str) -> object:
        if name != "states":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        import importlib

        return importlib.import_module(".states", __name__)

    def __dir__() -> list[str]:
        return __all__
