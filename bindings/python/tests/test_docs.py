"""The examples in the manual and the docstrings print what they show."""

import doctest
import importlib
import re
import subprocess
import sys
from pathlib import Path

import pytest

PAGE = Path(__file__).parents[3] / "docs" / "python.md"


def blocks(kind):
    return re.findall(rf"^```{kind}\n(.*?)^```$", PAGE.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def test_the_manuals_sessions():
    session = doctest.DocTestParser().get_doctest("\n".join(blocks("pycon")), {}, PAGE.name, str(PAGE), 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session)
    assert failed == 0 and attempted > 10


def test_the_manuals_policy_is_graded_as_shown(tmp_path):
    [script], [shown] = blocks("python"), blocks("text")
    assert subprocess.check_output([sys.executable, "-c", script], text=True, cwd=tmp_path) == shown


@pytest.mark.parametrize("name", ["", "._judge", "._methods", "._solving", ".numbers", ".states"])
def test_docstrings(name):
    failed, attempted = doctest.testmod(importlib.import_module(f"fewest{name}"))
    assert failed == 0 and attempted > 0
