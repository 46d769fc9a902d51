"""What commit cdee400 printed for these scripts and saves. The files beside this never change.

They are laid out as the first release's, in the folder above. A line holds only the keys that its
step is about, and never `status`, which is text for people.
"""

import json
from pathlib import Path

import pytest

from tests.released.test_scripts_and_saves import stats
from tests.support.cli import yatzy

HERE = Path(__file__).parent
NAMES = sorted(path.stem for path in HERE.glob("*.txt"))


def as_released(ours, theirs):
    """Ours, less the keys that have been added since, at any depth."""
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return {key: as_released(ours[key], theirs[key]) for key in theirs if key in ours}
    if isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        return list(map(as_released, ours, theirs))
    return ours


def test_none_has_gone_missing():
    assert len(NAMES) == 24 and len(list(HERE.glob("save-*.dat"))) == 8


@pytest.mark.parametrize("name", NAMES)
def test_the_same_steps_give_the_same_lines(name, tmp_path):
    script, sample, save = HERE / f"{name}.txt", HERE / f"{name}.dat", tmp_path / "hs.dat"
    options = script.read_text("utf-8").splitlines()[0].split()[2:]
    lines = []
    if sample.exists():
        save.write_bytes(sample.read_bytes())
        options += ["--save", save]
        lines += stats(save)
    result = yatzy("script", script, *options)
    lines += result.lines + (stats(save) if sample.exists() else [])
    released = map(json.loads, (HERE / f"{name}.jsonl").read_text("utf-8").splitlines())
    for number, (ours, theirs) in enumerate(zip(lines, released, strict=True), 1):
        if verdict := theirs.get("verdict"):  # the last digits of an expected total may change
            verdict["cost"] = pytest.approx(verdict["cost"], abs=0.05)
        assert as_released(ours, theirs) == theirs, f"line {number}"
    assert result.err == ""
