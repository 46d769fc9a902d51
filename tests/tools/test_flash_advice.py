"""What `flash` says, and that it finishes wherever its words go."""

import io
import os
import sys
from types import SimpleNamespace

import pytest

from tests.support.cli import yatzy
from tests.tools.drive import contents, flash, make_drive, plant
from yatzy_device.boards import PROFILE_OF_BOARD
from yatzy_tools.board import disk
from yatzy_tools.cli import main

pytestmark = pytest.mark.usefixtures("small_game")


def test_it_finishes_when_nobody_reads_on(drive, monkeypatch, small_game):
    plant(drive, {"code.py": b"mine", "settings.toml": b"ROTATION = 180"})
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "w") as pipe, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", pipe)
        assert main(["flash", "--drive", str(drive)]) == 0
    assert small_game.items() <= contents(drive).items()
    assert b'start("pico")' in contents(drive)["code.py"]


@pytest.mark.parametrize("command", [["flash", "--drive"], ["build", "--uf2"]])
def test_a_console_that_lacks_a_paths_letters_gets_escapes(tmp_path, monkeypatch, command):
    drive = make_drive(tmp_path / "игра")
    console = io.TextIOWrapper(io.BytesIO(), "cp1252")
    monkeypatch.setattr(sys, "stdout", console)
    assert main([*command, str(drive if "flash" in command else drive / "out.uf2")]) == 0
    assert rb"\u0438\u0433" in console.buffer.getvalue()


@pytest.mark.parametrize("platform", ["linux", "darwin", "win32"])
def test_reading_back_is_claimed_only_where_it_passes_the_cache(drive, monkeypatch, platform):
    calls = []
    fcntl = SimpleNamespace(F_FULLFSYNC="darwin", fcntl=lambda _, call: calls.append(call))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(os, "posix_fadvise", lambda *_: calls.append("linux"), raising=False)
    monkeypatch.setattr(os, "POSIX_FADV_DONTNEED", 4, raising=False)
    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform=platform))
    said = flash(drive).out
    assert ("read back" in said) == (platform == "linux") and "eject" in said.lower()
    assert set(calls) == {platform} - {"win32"}


@pytest.mark.parametrize("version", ["9.2.1", "9.2.4", "9.2.5"])
def test_a_circuitpython_that_loses_its_sound_is_told_to_upgrade(tmp_path, version):
    result = flash(make_drive(tmp_path, version))
    assert result.status == 0 and (tmp_path / "lib/yatzy/app.mpy").exists()
    assert ("upgrade" in result.err) == (version != "9.2.5")


def complaints(drive, settings):
    plant(drive, {"settings.toml": settings.encode()})
    result = flash(drive, "--dry-run")
    assert result.status == 0
    return result.err.splitlines()


def test_each_near_miss_is_named_with_its_right_spelling(drive):
    meant = {
        "YAHTZEE_BUTTONS = 4": "BUTTONS",
        "YATZY-ACTIVE-HIGH = 1": "ACTIVE_HIGH",
        'PANEL = "sh1106"': "PANEL",
        'piezo = "GP17"': "PIEZO",
        "export YATZY_ROLL=GP20": "ROLL",
        "YAZTY_ROTATON = 180": "ROTATION",
        'yatzy.hold_1 = "GP0"': "HOLD1",
        'YATZYSDA = "GP0"': "SDA",
        "Yatzy rotation: 180": "ROTATION",
        "[yatzy]\nrotation = 180": "ROTATION",
    }
    lines = complaints(drive, "\n".join(meant))
    assert [line.rpartition(" is ignored; write YATZY_")[2] for line in lines] == [*meant.values()]
    assert "settings.toml: YAHTZEE_BUTTONS is ignored" in lines[0]


def test_other_programs_settings_are_not_our_business(drive):
    theirs = """CIRCUITPY_DISPLAY_ROTATION = 180
        DISPLAY_ROTATION = 180
        ROTATION = 90
        MENU = "lunch"
        YAHTZEE_SCORE_URL = "x"
        NOTE = "YATZY_ROLL = 20"
        # ROTATION = 180
        SDA = "GP2"
        YATZY_SDA = "GP4"
        = [
        [clock]
        ROTATION = 180"""
    assert complaints(drive, theirs) == []


@pytest.mark.parametrize(
    ("board", "line", "problem"),
    [
        ("raspberry_pi_pico", "YATZY_ROLL = 20", 'no pin of that name; try "GP20"'),
        ("raspberry_pi_pico", 'YATZY_ROLL = "D0"', 'try "GP0"'),
        ("raspberry_pi_pico_w", 'YATZY_ROLL = "GP25"', "no pin of that name"),
        ("raspberry_pi_pico", 'YATZY_ROLL = "A0"\nYATZY_MENU = "GP26"', "share a pin"),
        ("raspberry_pi_pico", "YATZY_ROTATION: 180", "write YATZY_ROTATION = ..."),
        ("raspberry_pi_pico", 'YATZY_HOLD6 = "GP0"', "YATZY_HOLD6 is not a setting"),
        ("adafruit_macropad_rp2040", "YATZY_ROLL = 12", 'try "KEY12"'),
        ("some_other_board", 'YATZY_ROLL = "D5"\nYATZY_BUTTONS = 5', "should be one of 10 4"),
    ],
)
def test_a_setting_that_would_stop_the_game_is_named(tmp_path, board, line, problem):
    (said,) = complaints(make_drive(tmp_path, board=board), line)
    assert "stops the game" in said and problem in said


def test_no_board_has_a_fault_in_its_own_profile(tmp_path):
    for board in PROFILE_OF_BOARD:
        assert complaints(make_drive(tmp_path, board=board), "") == []


def test_files_that_will_be_passed_over_are_mentioned(drive):
    assert "main.py" not in flash(drive).out
    plant(drive, {"main.py": b"mine", "settings.toml.txt": b"YATZY_ROTATION = 180"})
    result = flash(drive)
    assert "main.py stays, but does not run" in result.out
    assert "settings.toml.txt is ignored" in result.err


def test_an_unknown_board_is_given_the_lines_that_it_still_lacks(tmp_path):
    drive = make_drive(tmp_path, board="some_other_board")
    plant(drive, {"settings.toml": b'YATZY_BUTTONS = 4\nYATZY_SDA = "SDA"\n'})
    lines = [line for line in flash(drive).out.splitlines() if line.startswith("YATZY_")]
    assert lines == [
        f'YATZY_{key} = ""' for key in ("SCL", "LEFT", "RIGHT", "SCORE", "ROLL", "PIEZO")
    ]
    with (drive / "settings.toml").open("a") as file:
        file.writelines(line.replace('""', f'"D{n}"\n') for n, line in enumerate(lines))
    result = flash(drive)
    assert "settings.toml" not in result.out + result.err


@pytest.mark.parametrize(
    "start", ["CIRCUITPY_PYSTACK_SIZE = 2400", 'PASSWORD = "se#cret"', "# My settings", "[clock]"]
)
def test_a_setting_that_is_glued_to_the_line_before_is_named(drive, start):
    (said,) = complaints(drive, f'#YATZY_MENU = "GP1"\r\n{start}YATZY_ROLL = "GP9"\n')
    assert "line 2: YATZY_ROLL is ignored" in said and "cret" not in said.lower()


def test_a_missing_drive_may_be_asleep(drive, monkeypatch):
    monkeypatch.setattr("yatzy_tools.commands.flash.mount_points", list)
    assert yatzy("flash").refused("press a button")
    assert flash(drive / "absent").refused("press a button")
