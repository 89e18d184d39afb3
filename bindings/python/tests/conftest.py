"""The tests run against the installed package. FEWEST_PROGRAM names the command line to compare it with."""

import json
import os
import subprocess

import pytest


@pytest.fixture
def program():
    def run(*arguments, input=""):
        command = [os.environ["FEWEST_PROGRAM"], *map(str, arguments)]
        return subprocess.run(command, input=input, capture_output=True, encoding="utf-8", check=False).stdout

    return run


@pytest.fixture
def json_lines(program):
    return lambda *arguments: [json.loads(line) for line in program(*arguments, "--json").splitlines()]
