"""Any integers that NumPy can hold, as the flat int64 pieces that the native module takes.

Converting a piece at a time takes little memory, and Python can raise KeyboardInterrupt between two of them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ._errors import Error

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, DTypeLike, NDArray

PIECE = 1 << 18


class Domain(NamedTuple):
    """The integers from 0 that an argument may hold."""

    name: str
    end: int
    error_kind: str

    def array(self, values: ArrayLike) -> NDArray[Any]:
        if hasattr(values, "mask") and np.ma.is_masked(values):
            raise Error(f"{self.name} has masked values; fill them or leave them out", "usage")
        try:
            array = np.asarray(values)
        except ValueError as error:
            raise Error(f"{self.name} is not an array: {error}", "usage") from None
        if array.dtype.kind in "iu":
            return array
        # NumPy makes floats or objects of a list that is empty, or whose integers fit no one dtype.
        if array.size == 0 or array.dtype == object or isinstance(values, list | tuple | range):
            exact = np.asarray(values, object)
            if all(isinstance(item, int | np.integer) and not isinstance(item, bool) for item in exact.flat):
                self.check(exact)
                return exact.astype(np.int64)
        raise TypeError(f"{self.name} must be integers, not {array.dtype}")

    def check(self, array: NDArray[Any]) -> None:
        outside = np.asarray((array < 0) | (array >= self.end))
        if outside.any():
            place = np.unravel_index(outside.argmax(), array.shape)
            at = f"[{', '.join(map(str, place))}]" if place else ""
            value = int(array[place])
            shown = value if value.bit_length() <= 128 else f"a number of {value.bit_length():,} bits"
            raise Error(f"{self.name}{at} is {shown}, outside 0 to {self.end - 1}", self.error_kind)


def mapped(
    fill: Callable[..., bool], inputs: dict[Domain, ArrayLike], dtype: DTypeLike, each: tuple[int, ...] = ()
) -> Any:
    """Broadcasts the inputs, and has `fill(*pieces, out)` write an answer of shape `each` for every element."""
    arrays = [domain.array(values) for domain, values in inputs.items()]
    try:
        shape = np.broadcast(*arrays).shape
    except ValueError:
        shapes = " and ".join(f"{domain.name} {array.shape}" for domain, array in zip(inputs, arrays, strict=True))
        raise Error(f"the shapes of {shapes} can't be broadcast together", "usage") from None
    out = np.empty(shape + each, dtype)
    rows, done = out.reshape(-1, *each), 0
    for pieces in _pieces(arrays):
        end = done + len(pieces[0])
        if not fill(*pieces, rows[done:end].reshape(-1)):
            for domain, array in zip(inputs, arrays, strict=True):
                domain.check(array)
            raise Error("an array was changed while it was being read", "usage")
        done = end
    return out if out.ndim else out[()]


def _pieces(arrays: list[NDArray[Any]]) -> Iterator[list[NDArray[np.int64]]]:
    """There is always one, so that the native module checks the other arguments of an empty call too."""
    if any(array.size == 0 for array in arrays):
        yield [np.empty(0, np.int64) for _ in arrays]
        return
    # A uint64 past 2**63 wraps to a negative number, and so stays out of range.
    walk = np.nditer(
        arrays,
        ["buffered", "external_loop"],
        op_dtypes=[np.int64] * len(arrays),
        order="C",
        casting="unsafe",
        buffersize=PIECE,
    )
    while not walk.finished:
        yield [flat(walk[operand]) for operand in range(len(arrays))]
        walk.iternext()


def flat(piece: ArrayLike) -> NDArray[np.int64]:
    """Contiguous and aligned, with no copy if it already is."""
    array = np.ascontiguousarray(piece, np.int64).reshape(-1)
    return array if array.flags.aligned else array.copy()
