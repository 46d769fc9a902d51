"""`python -m tests.support.pi FAULT ARGUMENTS...` runs `yatzy` on a modelled Raspberry Pi.

Blinka, displayio and Adafruit's driver are real, down to the I2C device file and the pins. Lines of
standard input name buttons to press. Each is answered with a line of JSON, and so is the exit.
The fault `GPIO=HOLDER` is a pin in use. With `signals`, one comes at each write to a lit panel.
"""

import contextlib
import errno
import json
import os
import signal
import sys
import threading
import time
from types import SimpleNamespace

import gpiod
from adafruit_platformdetect.board import Board
from Adafruit_PureIO import smbus

from tests.support.panels import SSD1306
from yatzy.app import App
from yatzy_tools.cli import main

GPIO = {"#5": 5, "#6": 6, "left": 27, "right": 23, "up": 17, "down": 22, "centre": 4}
FAULTS = {"i2c-off": FileNotFoundError, "no-permission": PermissionError}
fault = sys.argv[1]
panel, grounded, tones, apps = SSD1306(), set(), [], []
holders = {int(fault.partition("=")[0]): fault.partition("=")[2]} if "=" in fault else {}


class Bus:
    def __init__(self, number):
        assert number == 1
        if fault in FAULTS:
            raise FAULTS[fault]("/dev/i2c-1")

    def write_bytes(self, address, data):
        if fault == "no-panel" or address != panel.address:
            raise OSError(121, "Remote I/O error")
        assert not holders, "the panel may be another program's"
        panel.i2c_write(bytes(data))
        if fault == "signals" and panel.on:
            signal.raise_signal(signal.SIGTERM)

    def write_quick(self, address):
        self.write_bytes(address, b"")


class Chip(contextlib.AbstractContextManager):
    def __init__(self, path):
        assert path == "/dev/gpiochip4"

    def __exit__(self, *_):
        pass

    def get_line_info(self, number):
        return SimpleNamespace(used=number in holders, consumer=holders.get(number, ""))


def claim(pin):
    if pin.id in holders:
        raise OSError(errno.EBUSY, "Device or resource busy")


class Input:
    def __init__(self, pin):
        claim(pin)
        self.number, self.pull = pin.id, None

    def switch_to_input(self, pull):
        self.pull = pull

    @property
    def value(self):
        assert self.pull is digitalio.Pull.UP
        return self.number not in grounded

    def deinit(self):
        pass


class Output(SimpleNamespace):
    def __init__(self, pin, variable_frequency):
        claim(pin)
        self.deinit = lambda: None

    def __setattr__(self, name, value):
        tones.extend([value] if name == "frequency" else [])
        super().__setattr__(name, value)


def wait_for(condition):
    while not condition():
        time.sleep(0.002)


def press_buttons():
    wait_for(lambda: apps)
    app = apps[0]
    for line in sys.stdin:
        for change in (grounded.add, grounded.discard):
            change(GPIO[line.strip()])
            wait_for(lambda: bool(app._buttons._down) == bool(grounded))
        # A pause with nothing to draw passes while the loop rests, and the app's clock with it.
        wait_for(lambda: not app._console.needs_drawing and app.busy_ms() <= app.idle_ms())
        time.sleep(app.busy_ms() / 1000)
        wait_for(lambda: panel.glass() == app.canvas.pixels)
        print(json.dumps(app.state() | {"tones": len(tones)}), flush=True)


if fault != "no-pi":
    os.environ |= {"BLINKA_FORCEBOARD": "RASPBERRY_PI_4B", "BLINKA_FORCECHIP": "BCM2XXX"}
    Board.any_raspberry_pi = True  # forcing leaves this out, and Blinka's question depends on it
    smbus.SMBus = Bus
    sys.modules["pwmio"] = SimpleNamespace(PWMOut=Output)
    import digitalio
    from adafruit_blinka.microcontroller.generic_linux import raspberry_pi_pin

    digitalio.DigitalInOut, gpiod.Chip = Input, Chip
    raspberry_pi_pin._find_chip = lambda number: 4
make_app = App.__init__
App.__init__ = lambda app, *parts, **options: make_app(app, *parts, **options) or apps.append(app)
threading.Thread(target=press_buttons, daemon=True).start()
try:
    status = main(sys.argv[2:])
except SystemExit as request:
    status = request.code
print(json.dumps({"on": panel.on, "blank": not any(map(any, panel.ram))}), flush=True)
os._exit(status)
