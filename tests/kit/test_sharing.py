"""On a pseudo-terminal, since the model of a board has no kernel behind it."""

import os
import subprocess
import sys

import pytest
from serial import Serial

from tests.support.cli import yatzy
from yatzy_tools.kit.ports import open_port

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it asks Linux")
TIOCGEXCL = 0x80045440


@pytest.fixture
def terminal(monkeypatch, pocket):
    monkeypatch.setattr("serial.Serial", Serial)
    ends = os.openpty()
    yield ends[1]
    for end in ends:
        os.close(end)


def test_the_kernel_keeps_later_programs_out_until_we_close(terminal):
    import fcntl

    with open_port(os.ttyname(terminal)):
        assert any(fcntl.ioctl(terminal, TIOCGEXCL, bytes(4)))
        assert yatzy("console", "--port", os.ttyname(terminal)).refused("in use")
    assert not any(fcntl.ioctl(terminal, TIOCGEXCL, bytes(4)))


def test_console_names_a_program_that_was_there_first(terminal, monkeypatch):
    def ctrl_c(_):
        raise KeyboardInterrupt

    monkeypatch.setattr("yatzy_tools.commands.console.receive", ctrl_c)
    with subprocess.Popen(["sleep", "30"], stdin=terminal) as other:
        said = yatzy("console", "--port", os.ttyname(terminal)).err
        other.kill()
    assert f"shared with sleep (process {other.pid})" in said
