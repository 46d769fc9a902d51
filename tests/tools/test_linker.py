"""The linked modules do what their source does. tests/cold plays the whole game on them."""

import subprocess
import sys
from pathlib import Path

import pytest

from yatzy_tools.board import linker
from yatzy_tools.board.firmware import sources

SOURCES = {
    "yatzy.first": """
from yatzy import const
_STEP = const(2)
LOW, HIGH = range(2)
DOWN = -_STEP
NAMES = ("a", "b")
def record(): return "first"
def _helper(): return _STEP
def twice(number): return number * _helper()
""",
    "yatzy.second": """
from yatzy import first
from yatzy.first import DOWN, HIGH, NAMES, twice
def _helper(): return "second"
class Thing:
    HIGH = "its own"
    twice = 3
    def value(self, NAMES=NAMES): return HIGH, twice(4), NAMES, _helper(), DOWN**2
def hiding():
    record = "local"
    return record, first.record(), [HIGH for HIGH in (7,)], first.LOW
""",
    "yatzy.lazy": """
def run():
    from yatzy.second import Thing, hiding
    return Thing().value(), Thing.HIGH, Thing.twice, hiding()
""",
    "yatzy.state": "from yatzy.lazy import run\nrun_it = run",
    "yatzy": "def const(value): return value",
}


def run(folder, modules, program):
    for name, text in modules.items():
        path = folder.joinpath(*name.split("."))
        is_package = any(other.startswith(name + ".") for other in modules)
        path = path / "__init__.py" if is_package else path.with_suffix(".py")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    command = [sys.executable, "-S", "-c", program]  # without the installed package
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout


def test_names_that_meet_in_one_module_keep_their_meanings(tmp_path, monkeypatch):
    monkeypatch.setattr(linker, "GROUPS", (("yatzy.second",),))
    linked = linker.link({name: text.encode() for name, text in SOURCES.items()})
    assert "yatzy.first" not in linked and "_STEP" not in "".join(linked.values())
    program = "from yatzy.state import run_it; print(run_it())"
    expected = "((1, 8, ('a', 'b'), 'second', 4), 'its own', 3, ('local', 'first', [7], 0))\n"
    assert run(tmp_path / "source", SOURCES, program) == expected
    assert run(tmp_path / "linked", linked, program) == expected


@pytest.mark.parametrize("release", [".", "cdee400"])
def test_the_public_modules_can_still_be_imported_on_a_board(tmp_path, release):
    program = (Path(__file__).parents[1] / "released" / release / "test_programs.py").read_text()
    imports = [line for line in program.splitlines() if line.startswith("from yatzy.")]
    files = sources()
    code = {
        ".".join(path.with_suffix("").parts[1:]).removesuffix(".__init__"): data
        for path, data in files.items()
        if path.suffix == ".py" and path.parts[1] == "yatzy"
    }
    (tmp_path / "yatzy/data").mkdir(parents=True)
    for path in filter(lambda path: path.suffix == ".bin", files):
        (tmp_path / "yatzy/data" / path.name).write_bytes(files[path])
    check = "\nfrom yatzy.ui.buttons import *\nprint(App(None, Dice(1), report=len).screen, ROLL)"
    assert len(imports) > 4
    assert run(tmp_path, linker.link(code), "\n".join(imports) + check) == "title 8\n"
