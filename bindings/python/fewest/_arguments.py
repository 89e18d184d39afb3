"""Python's values in the shapes that the native module takes."""

from __future__ import annotations

import operator
import os
from typing import SupportsIndex, TypeAlias

from ._answers import Scramble
from ._errors import Error
from ._native import Cube

File: TypeAlias = str | bytes | os.PathLike[str]


def whole(name: str, value: SupportsIndex, bits: int = 64) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None
    if not 0 <= number < 1 << bits:
        raise Error(f"{name} is {'negative' if number < 0 else f'past 2**{bits} - 1'}", "usage")
    return number


def optional_whole(name: str, value: SupportsIndex | None) -> int | None:
    return None if value is None else whole(name, value)


def seed_or_random(seed: SupportsIndex | None) -> int:
    return int.from_bytes(os.urandom(8), "little") if seed is None else whole("seed", seed)


def check_texts(**arguments: object) -> None:
    """Names the argument at fault, which a cache or the native module would not. None passes."""
    for name, value in arguments.items():
        if value is not None and not isinstance(value, str):
            raise TypeError(f"{name} must be a str, not {type(value).__name__}")


def text_or_cube(cube: str | Scramble | Cube) -> str | Cube:
    return cube.scramble if isinstance(cube, Scramble) else cube


def source(name: str, file: File) -> tuple[bytes, bool]:
    """A file's bytes, and whether they are known to be UTF-8."""
    if isinstance(file, os.PathLike):
        with open(file, "rb") as opened:
            return opened.read(), False
    if isinstance(file, bytes | bytearray | memoryview):
        return bytes(file), False
    if not isinstance(file, str):
        raise TypeError(f"{name} must be text, bytes or a pathlib.Path, not {type(file).__name__}")
    if "\n" not in file and "." in file and os.path.isfile(file):
        raise Error(f"{name}: a str is the text itself; to read that file, give pathlib.Path({file!r})", "usage")
    return file.encode(), True
