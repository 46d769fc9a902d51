import errno
from pathlib import Path

import pytest
from serial import SerialException

from tests.kit import OTHER, OTHER_FILE, SAVE
from tests.support.cli import yatzy
from tests.support.repl import PORT, TITLE, Nvm, usb_port

BACKUP = ("backup", "pocket.dat")
COMMANDS = [BACKUP, ("restore", OTHER_FILE), ("console",)]
STRANGERS = [
    usb_port("/dev/built-in", None, None, None),
    usb_port("/dev/probe", None, 0x2E8A, 0x000C),
    usb_port("/dev/arduino", "TinyUSB Serial"),
    usb_port("/dev/data", "CircuitPython CDC2 control"),
]


@pytest.mark.parametrize(
    "port",
    [
        usb_port("/dev/cu.usbmodem1", "CircuitPython CDC data", 0x303A),
        usb_port("COM3", None),
        usb_port("COM4", None, 0x2E8A, 0x000B),
    ],
)
def test_the_board_is_found_among_other_ports(pocket, port):
    pocket.ports = [*STRANGERS, port]
    assert port.device in yatzy(*BACKUP).out


@pytest.mark.parametrize("command", COMMANDS)
def test_no_board_or_several(pocket, command):
    pocket.ports = STRANGERS
    assert yatzy(*command).refused("no CircuitPython board", "cable", "--port", "/dev/probe")
    assert yatzy(*command, "--port", "COM9").refused("no port COM9", "cable")
    pocket.ports = [usb_port("COM4"), usb_port("COM3")]
    assert yatzy(*command).refused("several", "--port", "COM3, COM4")
    assert pocket.typed == b""


def test_port_chooses_between_boards(pocket):
    pocket.ports = [usb_port("COM3"), usb_port("COM4")]
    assert yatzy(*BACKUP, "--port", "COM4").status == 0 and pocket.port == "COM4"


@pytest.mark.parametrize(
    ("error", "cure"),
    [
        ((errno.EBUSY, "could not open port"), "close the program"),
        ((errno.EAGAIN, "Could not exclusively lock port"), "close the program"),
        (("could not open port: PermissionError(13, 'Zugriff verweigert')",), "close the program"),
        (("could not open port: FileNotFoundError(2, 'Nicht gefunden')",), "plug the board in"),
        ((errno.EACCES, "could not open port"), "usermod -aG dialout"),
        (("Could not configure port",), "leave out --port"),
    ],
)
def test_a_port_that_does_not_open_names_the_cure(pocket, monkeypatch, error, cure):
    monkeypatch.setattr("sys.platform", "linux")
    pocket.refusal = SerialException(*error)
    assert yatzy(*BACKUP).refused(PORT, cure)


def test_a_board_that_was_just_plugged_in_is_waited_for(pocket):
    pocket.plugged_in, pocket.deaf_until = False, 58
    pocket.on_silence = lambda: setattr(pocket, "plugged_in", pocket.now > 2)
    assert (yatzy(*BACKUP).status, pocket.mode) == (0, "running")


def test_the_wait_ends_after_a_minute(pocket):
    pocket.deaf_until = 1000
    assert yatzy(*BACKUP).refused("no answer", "unplug") and 60 <= pocket.now < 65
    assert pocket.typed.endswith(b"\x02\x04")  # in case it hears, but cannot answer


@pytest.mark.parametrize("mode", ["ended", "friendly", "raw"])
def test_a_board_that_was_left_in_the_repl(pocket, mode):
    pocket.mode, pocket.line = mode, b"half a li"
    assert (yatzy(*BACKUP).status, pocket.mode) == (0, "running")
    assert Path("pocket.dat").read_bytes() == SAVE


def at_write(pocket, numbers, action):
    def on_write(data):
        writes.append(data)
        if len(writes) in numbers:
            action()
        return data

    writes, pocket.on_write = [], on_write
    return writes


def press_ctrl_c():
    raise KeyboardInterrupt


@pytest.mark.parametrize("presses", [1, 2])
def test_ctrl_c_at_any_moment_leaves_a_whole_save_and_the_game_running(pocket, presses):
    writes = at_write(pocket, (), None)
    yatzy("restore", OTHER_FILE)
    saves = set()
    for number in range(1, len(writes) - presses):
        pocket.nvm = Nvm(SAVE)
        at_write(pocket, (number, number + 2)[:presses], press_ctrl_c)
        assert (yatzy("restore", OTHER_FILE).status, pocket.mode) == (130, "running"), number
        saves.add(bytes(pocket.nvm.data).rstrip(b"\xff"))
    assert saves == {SAVE, OTHER}


@pytest.mark.parametrize("number", [2, 7])
def test_a_pulled_cable(pocket, number):
    at_write(pocket, (number,), lambda: setattr(pocket, "plugged_in", False))
    assert yatzy("restore", OTHER_FILE).refused("lost contact", "cable")
    assert pocket.nvm.writes == 0


def test_an_answer_that_never_comes(pocket):
    pocket.on_answer = lambda data: b""
    assert yatzy(*BACKUP).refused("lost contact") and pocket.mode == "running"


def test_a_board_that_is_not_seen_to_restart_is_mentioned(pocket):
    def hang_after_the_save(data):
        pocket.deaf_until = 1000 if len(data) > 4096 else 0
        return data

    pocket.on_answer = hang_after_the_save
    result = yatzy(*BACKUP)
    assert result.status == 0 and "unplug it" in result.err


def test_console_shows_plain_text_sends_nothing_and_outlasts_a_reset(pocket):
    def story():
        yield  # the line with no end is shown
        pocket.plugged_in = False
        while pocket.now < 50:
            yield
        pocket.plugged_in, pocket.output = True, b"again\xff\r\n"
        yield
        press_ctrl_c()

    dice = "\N{GAME DIE}" * 40
    pocket.output = (TITLE * 3) + f"\x1b[2K\x1b[0Gcode.py output:\r\n{dice}\r\n>>> ".encode()
    pocket.on_silence = story().__next__
    result = yatzy("console")
    assert result.out == f"code.py output:\n{dice}\n>>> again\N{REPLACEMENT CHARACTER}\n"
    assert (result.status, pocket.typed, pocket.mode) == (130, b"", "running")


def test_console_gives_up_a_minute_after_the_board_has_gone(pocket):
    pocket.on_silence = lambda: setattr(pocket, "plugged_in", False)
    result = yatzy("console")
    assert result.status == 2 and "plug the board in" in result.err and 60 <= pocket.now < 65


@pytest.mark.parametrize("command", COMMANDS)
def test_a_missing_board_may_be_asleep(pocket, command):
    pocket.ports = []
    assert yatzy(*command).refused("press a button")
    assert yatzy(*command, "--port", "COM9").refused("press a button")


@pytest.mark.parametrize(
    ("interface", "console", "data"),
    [
        (None, ("COM9", "1-2:x.0"), ("COM4", "1-2:x.2")),
        (None, ("COM9", None), ("COM4", "1-2:x.2")),
        ("CircuitPython CDC data", ("cu.usbmodem9", "1-2"), ("cu.usbmodem11", "1-2")),
        ("CircuitPython CDC2 data", ("cu.usbmodem101", "1-2"), ("cu.usbmodem103", "1-2")),
    ],
)
def test_a_board_with_a_data_port_is_one_board(pocket, interface, console, data):
    pocket.ports = [
        usb_port(name, interface, serial_number="E66", location=at) for name, at in (data, console)
    ]
    assert yatzy(*BACKUP).status == 0 and pocket.port == console[0]
    pocket.ports.append(usb_port("other", serial_number="E67"))
    assert yatzy("console").refused("several", f"{console[0]}, other")


@pytest.mark.parametrize("command", COMMANDS[:2])
def test_a_board_that_comes_back_without_its_game_is_described(pocket, command):
    pocket.safe_mode = b"Power dipped."
    result = yatzy(*command)
    assert result.status == 0 and "safe mode (Power dipped.)" in result.err
    Path("pocket.dat").unlink(missing_ok=True)
    pocket.safe_mode, pocket.has_program = b"", False
    assert "program has ended" in yatzy(*command).err


def test_console_says_once_that_another_program_takes_its_lines(pocket):
    def lose_a_race():
        if pocket.now > 1:
            press_ctrl_c()
        raise SerialException("no data (device disconnected or multiple access on port?)")

    pocket.on_silence = lose_a_race
    said = yatzy("console").err
    assert said.count("is shared with") == 1 and "has gone" not in said
