"""Every answer has the fields and values of the command line's JSON, and behaves as a value."""

import copy
import pickle
import random
from pathlib import Path
from xml.etree import ElementTree

import pytest

import fewest
from fewest import numbers

SCRAMBLE = "U2 R' F2 R U' F R2 F' U R' U'"
SUNE = "R U R' U R U2 R'"
SHEET = f"CLL\nSune,{SUNE}\nAntisune,R U2 R' U' R U' R'\nPi,F R U R' U' R U R' U' F2\n"


def flags(options):
    named = ([f"--{name}"] if value is True else [f"--{name}", value] for name, value in options.items())
    return [word for words in named for word in words]


def assert_same(answer, expected):
    if isinstance(expected, list):
        for item, expected_item in zip(answer, expected, strict=True):
            assert_same(item, expected_item)
    elif isinstance(expected, dict):
        declared = set(type(answer).__annotations__) | {"by_color"}
        assert set(expected) <= declared
        for name in declared - {"_asked"}:
            assert_same(getattr(answer, name, None), expected.get(name))
        assert_is_a_value(answer)
    else:
        assert (str(answer) if type(answer) is int and type(expected) is str else answer) == expected


def assert_is_a_value(answer):
    for twin in [pickle.loads(pickle.dumps(answer)), copy.deepcopy(answer), eval(repr(answer), NAMES)]:
        assert twin == answer and hash(twin) == hash(answer)


NAMES = vars(fewest) | vars(numbers)


@pytest.mark.parametrize(
    ("cube", "options"),
    [
        ("", {}),
        (SCRAMBLE, {}),
        ("[R, U] y D\N{RIGHT SINGLE QUOTATION MARK} B2", {"metric": "qtm"}),
        ("WWOY GBGR GRYR RWYB GYOB OOWB", {"stickers": True}),
        (SCRAMBLE, {"goal": "face"}),
        (SCRAMBLE, {"goal": "layer:white"}),
        (SCRAMBLE, {"goal": "face", "moves": "R,U"}),
        (SCRAMBLE, {"pattern": "WW?? ???? ???? YY?? ???? ????"}),
        (SUNE, {"moves": "R,U"}),
    ],
)
def test_solve(json_lines, cube, options):
    answer = fewest.solve(cube, **options)
    assert_same([answer], json_lines("cube", "solve", cube, *flags(options)))
    assert str(answer) == answer.solution
    assert fewest.solve(fewest.Cube(cube, options.get("stickers", False)), **options) == answer


@pytest.mark.parametrize("options", [{}, {"distance": 3}, {"case": "cll"}, {"case": "eg1/sune,pbl", "first": 3}])
def test_scramble(json_lines, options):
    expected = json_lines("cube", "scramble", "--count", 1030, "--seed", 2**64 - 1, *flags(options))
    assert_same(fewest.scramble(1030, seed=2**64 - 1, **options), expected)


def test_scrambles_without_a_seed_differ_and_a_pair_includes_both_ends():
    assert fewest.scramble(3) != fewest.scramble(3)
    assert fewest.scramble(0) == []
    assert {scramble.distance for scramble in fewest.scramble(200, seed=1, distance=(1, 2))} == {1, 2}
    assert all(fewest.solve(scramble).length == scramble.distance for scramble in fewest.scramble(9, seed=1))


@pytest.mark.parametrize("options", [{}, {"case": "oll,pbl", "bottom": "white,yellow", "first": 4, "rank": "htm"}])
def test_analyze(json_lines, options):
    answer = fewest.analyze(SCRAMBLE, top=3, **options)
    assert_same([answer], json_lines("cube", "analyze", SCRAMBLE, "--top", 3, *flags(options)))
    assert [fewest.solve(f"{SCRAMBLE} {solution}").length for solution in answer.solutions] == [0, 0, 0]


def test_algs(json_lines):
    options = {"top": 2, "longest": 11, "rank": "qtm"}
    assert_same(fewest.algs("cll,oll", **options), json_lines("cube", "algs", "cll,oll", *flags(options)))
    assert_same(fewest.algs("EG-1 Sune 3"), json_lines("cube", "algs", "eg1/sune/3"))
    [like] = fewest.algs(like=SUNE, moves="R,U")
    assert_same([like], json_lines("cube", "algs", "--like", SUNE, "--moves", "R,U"))
    assert [fewest.check(str(alg)).case for alg in like.algs] == [like.case] * len(like.algs)


@pytest.mark.parametrize("alg", [SUNE, "R U R' U R U2 R", "R Q", ""])
def test_check(json_lines, alg):
    assert_same([fewest.check(alg)], json_lines("cube", "check", alg))


@pytest.mark.filterwarnings("ignore::fewest.Note")
def test_a_sheet_as_text_bytes_or_path(json_lines, tmp_path):
    path = tmp_path / "sheet.csv"
    path.write_text(SHEET, encoding="utf-16")
    *algs, last = json_lines("cube", "check", "--file", path)
    assert (last["summary"]["algorithms"], last["summary"]["faults"]) == (3, 1)
    for sheet in [SHEET, path.read_bytes(), path]:
        assert_same(fewest.check_sheet(sheet), {"algs": algs, **last})
        assert_same(fewest.scramble(seed=1, sheet=sheet), json_lines("cube", "scramble", "--seed", 1, "--sheet", path))
        assert_same([fewest.analyze(SUNE, sheet=sheet)], json_lines("cube", "analyze", SUNE, "--sheet", path))


@pytest.mark.parametrize("target", [(17, 1967, 1983), (3, 3, 3), (1, 1, 2), (3, 10**50 + 1, 10**50 + 3)])
def test_numbers_solve(json_lines, target):
    answer = numbers.solve((3, 3, 3), target)
    assert_same([answer], json_lines("numbers", "solve", "--from", 3, 3, 3, "--to", *target))
    assert bool(answer) == answer.reachable == (type(answer.moves) is int)


@pytest.mark.parametrize("number", [1983, 3, 8, 10**12 + 1])
def test_numbers_reach(json_lines, number):
    assert_same([numbers.reach([3, 3, 3], number)], json_lines("numbers", "reach", number, "--from", 3, 3, 3))


def test_numbers_past_pythons_limit_on_digits():
    huge = 10**9999
    answer = numbers.solve((2, 2, 2), (2, huge, huge + 1))
    assert answer.moves == sum(run.times for run in answer.play) == huge - 1
    assert "9" * 9999 in repr(answer)
    assert pickle.loads(pickle.dumps(answer)) == answer


def test_judge(program):
    draw = random.Random(1)
    boards = "".join(f"3 {n} {n + draw.randint(1, 2)} 3 3 3\n" for n in range(3, 40_003))
    for problem, text in [("number-game", f"40000\n{boards}"), ("cf134b", "5")]:
        assert (
            fewest.judge(problem, text) == fewest.judge(problem, text.encode()) == program("judge", problem, input=text)
        )
    assert set(fewest.judge("zoj3180", f"40000\n{boards}").split()) == {"Yes", "No"}
    assert fewest.judge("pocket-cube", "1" + " 1" * 24, any_colors=True) == "YES\n"


def test_answers_are_frozen_and_differ():
    answer = fewest.solve("R")
    assert answer != fewest.solve("U") and answer != "R'"
    with pytest.raises(AttributeError):
        answer.length = 0
    assert pickle.loads(pickle.dumps(fewest.solve("R", goal="face"))).by_color[0].length == 0


@pytest.mark.parametrize("symbols", ["WRGYOB", "<&>'\"a", "aAbBcC", "\u00e9\u00df\u767d\u2b1c12"])
def test_a_cube_is_a_value_that_draws_itself(program, symbols):
    text = "WWOYGBGRGRYRRWYBGYOBOOWB".translate(str.maketrans("WRGYOB", symbols))
    cube = fewest.Cube(text, stickers=True)
    assert_is_a_value(cube)
    assert cube.stickers == text and cube != fewest.Cube()
    assert cube._repr_svg_() == program("cube", "show", "--stickers", "--svg", text)
    assert "".join(label.text for label in ElementTree.fromstring(cube._repr_svg_()).findall("{*}text")) == text


def test_the_package_has_the_programs_version_and_its_types(program):
    from importlib.metadata import version

    assert program("--version") == f"fewest {version('fewest')}\n"
    assert {"py.typed", "_native.pyi"} <= {path.name for path in Path(fewest.__file__).parent.iterdir()}
