"""No file is too large for one line about it."""

import pytest

from tests.support.cli import yatzy

pytestmark = pytest.mark.usefixtures("small_game")


@pytest.mark.parametrize(
    ("name", "command", "said"),
    [
        ("big", "build --uf2 out.uf2 --firmware big", "32 MB"),
        ("big", "restore big --port absent", "64 KB"),
        ("big", "script big", "4096 characters"),
        ("big", "script --save big", "not a Yatzy save"),
        ("big", "stats --save big", "not a Yatzy save"),
        ("code.py", "build .", "16 MB"),
        ("code.py", "flash --drive . --remove", "16 MB"),
        ("lib/yatzy_device/big.bin", "flash --drive .", "16 MB"),
        ("lib/yatzy_device/fingerprints.txt", "flash --drive .", "16 MB"),
        ("settings.toml", "flash --drive .", "1 MB"),
    ],
)
def test_a_huge_file_gets_one_line_and_is_left_alone(drive, monkeypatch, name, command, said):
    monkeypatch.chdir(drive)
    (drive / name).parent.mkdir(parents=True, exist_ok=True)
    with open(name, "wb") as file:
        file.truncate(40 << 20)
    (line,) = yatzy(*command.split()).err.splitlines()
    assert said in line and (drive / name).stat().st_size == 40 << 20
