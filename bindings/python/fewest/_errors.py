"""The one error and the one warning."""

from collections.abc import Iterable


class Error(ValueError):
    """Input that was refused, or a request that can't be met. The words may change; `kind` will not."""

    __module__ = "fewest"

    kind: str
    """The cause, such as "bad-token" or "twisted-corner"."""
    suspects: tuple[int, ...]
    """For an impossible cube, the stickers to check, counted from 0."""
    line: int | None
    """The line of a judge's input or of a sheet that is at fault, from 1."""
    case: int | None
    """The case of a judge's input that is at fault, from 1."""

    def __init__(
        self, message: str, kind: str, suspects: Iterable[int] = (), line: int | None = None, case: int | None = None
    ) -> None:
        super().__init__(message)
        self.kind, self.suspects, self.line, self.case = kind, tuple(suspects), line, case

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.kind), vars(self)


class Note(UserWarning):
    """Says what was assumed about the input, or why an answer is empty or unproven."""

    __module__ = "fewest"
