"""The base of every answer. Dataclasses for all of them would take longer to make than the rest of the import."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ClassVar, TypeVar

from ._integers import to_text

R = TypeVar("R", bound="Record")


class Record:
    """An immutable value whose attributes are the fields of the command line's JSON."""

    _readers: ClassVar[dict[str, Callable[[Any], object]]] = {}
    """For a field that is not plain JSON: what reads it, or each of its items."""

    def __init__(self, **fields: object) -> None:
        vars(self).update(fields)

    @classmethod
    def _read(cls: type[R], fields: dict[str, Any]) -> R:
        for name, read in cls._readers.items():
            if (value := fields.get(name)) is not None:
                fields[name] = tuple(map(read, value)) if isinstance(value, list) else read(value)
        return cls(**fields)

    def _fields(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"a {type(self).__name__} can't be changed")

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"a {type(self).__name__} can't be changed")

    def __eq__(self, other: object) -> bool:
        return self._fields() == other._fields() if type(other) is type(self) else NotImplemented

    def __hash__(self) -> int:
        return hash(frozenset(self._fields().items()))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={_shown(value)}" for name, value in self._fields().items())
        return f"{type(self).__name__}({fields})"


def _shown(value: object) -> str:
    """As `repr`, which refuses an integer of thousands of digits."""
    if isinstance(value, tuple):
        return f"({', '.join(map(_shown, value))}{',' * (len(value) == 1)})"
    return to_text(value) if type(value) is int else repr(value)
