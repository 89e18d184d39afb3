"""An exact oracle for the pocket cube, over whole arrays.

A state is an index below `COUNT`, and 0 is solved. A move is an index into `MOVES`. Both numberings
are the same in every release.

An argument may be an integer, a list, or an array of any integer dtype, shape and strides. The answer has
its shape. A value out of range raises `fewest.Error`; negative indices don't count from the end.

>>> from fewest import states
>>> scrambled = states.sample(3, distance=7, seed=1)
>>> states.distance(scrambled)
array([7, 7, 7], dtype=uint8)
"""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any, Final, overload

import numpy as np

from . import _native
from ._answers import Scramble
from ._arguments import optional_whole, seed_or_random, text_or_cube, whole
from ._arrays import PIECE, Domain, flat, mapped
from ._errors import Error
from ._native import Cube

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeAlias

    from numpy.typing import NDArray

    _One: TypeAlias = int | np.integer[Any]
    _Many: TypeAlias = NDArray[np.integer[Any]] | Sequence[Any]

__all__ = ["COUNT", "MOVES", "best_moves", "cube", "distance", "from_stickers", "index", "sample", "step", "stickers"]

COUNT: Final[int] = _native.COUNT
"""How many states there are: 3,674,160."""
MOVES: Final[tuple[str, ...]] = tuple(_native.move_names())
"""The nine moves' names, by number: R2 R R' U2 U U' F2 F F'."""

_INDICES = Domain("indices", COUNT, "no-such-state")
_MOVES = Domain("moves", len(MOVES), "bad-option")
_COLORS = Domain("stickers", 6, "unknown-color")


@overload
def step(indices: _One, moves: _One) -> np.uint32: ...
@overload
def step(indices: _Many, moves: _One | _Many) -> NDArray[np.uint32]: ...
@overload
def step(indices: _One, moves: _Many) -> NDArray[np.uint32]: ...
def step(indices: _One | _Many, moves: _One | _Many) -> Any:
    """The states after one move each, as uint32.

    The arguments broadcast, so `step(indices[:, None], range(9))` gives every neighbour.
    """
    return mapped(_native.step, {_INDICES: indices, _MOVES: moves}, np.uint32)


@overload
def distance(indices: _One, metric: str = "htm") -> np.uint8: ...
@overload
def distance(indices: _Many, metric: str = "htm") -> NDArray[np.uint8]: ...
def distance(indices: _One | _Many, metric: str = "htm") -> Any:
    """The length of a shortest solution, as uint8. In "htm" any turn is 1 move; in "qtm" a half turn is 2."""
    return mapped(partial(_native.distance, metric), {_INDICES: indices}, np.uint8)


@overload
def best_moves(indices: _One, metric: str = "htm") -> np.uint16: ...
@overload
def best_moves(indices: _Many, metric: str = "htm") -> NDArray[np.uint16]: ...
def best_moves(indices: _One | _Many, metric: str = "htm") -> Any:
    """Masks, as uint16, in which bit m is set if move m starts a shortest solution. The solved state has none."""
    return mapped(partial(_native.best_moves, metric), {_INDICES: indices}, np.uint16)


def stickers(indices: _One | _Many) -> NDArray[np.uint8]:
    """The 24 stickers of each state, along a new last axis, as colours 0 to 5 in the order U R F D L B."""
    colors: NDArray[np.uint8] = mapped(_native.stickers, {_INDICES: indices}, np.uint8, each=(24,))
    return colors


def from_stickers(stickers: _Many) -> NDArray[np.uint32]:
    """The inverse of `stickers`, for shape (..., 24). One cube alone gives a scalar.

    A cube may be in any grip. Its state is the one that the same moves solve as solve the cube as it is held.
    An impossible cube raises `fewest.Error`, which names its row and has its `suspects`.
    """
    colors = _COLORS.array(stickers)
    if colors.shape[-1:] != (24,):
        raise Error(f"stickers has shape {colors.shape}, and its last axis must be 24", "sticker-count")
    out = np.empty(colors.shape[:-1], np.uint32)
    rows, indices, at_once = colors.reshape(-1, 24), out.reshape(-1), PIECE // 24
    for start in range(0, len(rows), at_once):
        _native.from_stickers(flat(rows[start : start + at_once]), start, indices[start : start + at_once])
    return out if out.ndim else out[()]


def sample(n: int, distance: int | None = None, seed: int | None = None, metric: str = "htm") -> NDArray[np.uint32]:
    """Draw n states, uniformly and with replacement, from those at an exact distance or else from all.

    A seed gives the same states on every platform and in every release.
    """
    sampler = _native.Sampler(metric, optional_whole("distance", distance), seed_or_random(seed))
    out = np.empty(whole("n", n, bits=60), np.uint32)
    for start in range(0, len(out), PIECE):
        sampler.fill(out[start : start + PIECE])
    return out


def cube(index: _One) -> Cube:
    """One state as a `fewest.Cube`, to draw or to solve."""
    array = _INDICES._replace(name="index").array(index)
    if array.ndim:
        raise Error(f"index has shape {array.shape}, and must be one integer", "usage")
    found = _native.cube_at(int(array.astype(np.int64)))
    if found is None:
        raise Error(f"index is {array}, outside 0 to {COUNT - 1}", _INDICES.error_kind)
    return found


def index(cube: str | Scramble | Cube) -> int:
    """The state of a scramble or a `fewest.Cube`, as it is held."""
    return _native.index_of(text_or_cube(cube))
