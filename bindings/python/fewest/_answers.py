"""The answers about cubes. A field that the command line's JSON leaves out is None."""

from __future__ import annotations

from ._record import Record


class ColorSolution(Record):
    """The shortest solution for a goal on one colour. All but `color` is None if the moves allow none."""

    color: str
    solution: str | None
    length: int | None = None
    metric: str | None = None
    face: str | None = None


class Scramble(Record):
    """Eleven moves that make a random state. `str` gives the moves."""

    scramble: str
    distance: int
    """The length of a shortest solution, in htm."""
    case: str | None = None
    """Where cases were asked for: the one that is left after the first step."""

    def __str__(self) -> str:
        return self.scramble


class Alg(Record):
    """An algorithm, with the free turns before and after it. `str` gives all three parts."""

    before: str
    moves: str
    after: str
    length: int
    """Of `moves` alone, in htm."""
    effort: float
    """Lower is easier."""
    case: str | None = None
    """In an analysis: what it solves."""

    def __str__(self) -> str:
        return " ".join(filter(None, [self.before, self.moves, self.after]))


class CaseAlgs(Record):
    """The best algorithms for one case."""

    case: str | None
    """None if it has no name."""
    stickers: str
    """The cube that each algorithm solves, or for oll orients."""
    algs: tuple[Alg, ...]
    """The best first."""

    _readers = {"algs": Alg._read}


class HumanSolution(Record):
    """A whole solve that a person can follow. `str` gives all its moves."""

    bottom: str
    """The colour that the first step is built on."""
    hold: str
    """The rotations to start with."""
    first: str
    """The first step."""
    algs: tuple[Alg, ...]
    """One, two for Ortega, or none for a skip."""
    solution: str
    """All of it, with cancelling moves merged."""
    length: int
    effort: float

    _readers = {"algs": Alg._read}

    def __str__(self) -> str:
        return self.solution


class Analysis(Record):
    """How a speedcuber could solve one cube."""

    solutions: tuple[HumanSolution, ...]
    """The best first."""

    _readers = {"solutions": HumanSolution._read}


class CheckedAlg(Record):
    """The verdict on one algorithm."""

    place: str
    """A cell, a line and column, or a JSON pointer."""
    text: str
    verdict: str
    """One of ok, wrong-case, no-case and unreadable."""
    case: str | None
    """What it solves."""
    length: int | None
    shortest: int | None
    """The length of the shortest algorithm for what it solves."""
    message: str | None = None
    """What is wrong."""
    repair: str | None = None
    """A right algorithm that is one move away."""
    alg: Alg | None = None
    """From `check`: the algorithm, with the turns that fit it to its case as that is drawn."""
    easiest: Alg | None = None
    """From `check`: the easiest algorithm for that case."""

    _readers = {"alg": Alg._read, "easiest": Alg._read}


class SheetSummary(Record):
    """What a sheet comes to."""

    algorithms: int
    faults: int
    missing: tuple[str, ...]
    """The cases of its sets that have no right algorithm."""

    _readers = {"missing": str}


class CheckedSheet(Record):
    """The verdicts on a sheet's algorithms, in the order in which they stand."""

    algs: tuple[CheckedAlg, ...]
    summary: SheetSummary
