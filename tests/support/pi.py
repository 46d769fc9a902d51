"""`python -m tests.support.pi FAULT ARGUMENTS...` runs `yatzy` on a modelled Raspberry Pi.

Blinka, displayio and Adafruit's driver are real, down to the I2C device file and the pins. Lines of
standard input name buttons to press. Each is answered with a line of JSON, and so is the exit.
"""

import json
import os
import sys
import threading
import time
from types import SimpleNamespace

from Adafruit_PureIO import smbus

from tests.support.panels import SSD1306
from yatzy.app import App
from yatzy_tools.cli import main

GPIO = {"a": 5, "b": 6, "left": 27, "right": 23, "up": 17, "down": 22, "centre": 4}
FAULTS = {"i2c-off": FileNotFoundError, "no-permission": PermissionError}
fault = sys.argv[1]
panel, grounded, tones, apps = SSD1306(), set(), [], []


class Bus:
    def __init__(self, number):
        assert number == 1
        if fault in FAULTS:
            raise FAULTS[fault]("/dev/i2c-1")

    def write_bytes(self, address, data):
        if fault == "no-panel" or address != panel.address:
            raise OSError(121, "Remote I/O error")
        panel.i2c_write(bytes(data))

    def write_quick(self, address):
        self.write_bytes(address, b"")


class Input:
    def __init__(self, pin):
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
        wait_for(lambda: not app._console.needs_drawing and not app.busy_ms())
        wait_for(lambda: panel.glass() == app.canvas.pixels)
        print(json.dumps(app.state() | {"tones": len(tones)}), flush=True)


if fault != "no-pi":
    os.environ |= {"BLINKA_FORCEBOARD": "RASPBERRY_PI_4B", "BLINKA_FORCECHIP": "BCM2XXX"}
    smbus.SMBus = Bus
    sys.modules["pwmio"] = SimpleNamespace(PWMOut=Output)
    import digitalio

    digitalio.DigitalInOut = Input
make_app = App.__init__
App.__init__ = lambda app, *parts, **options: make_app(app, *parts, **options) or apps.append(app)
threading.Thread(target=press_buttons, daemon=True).start()
try:
    status = main(sys.argv[2:])
except SystemExit as request:
    status = request.code
print(json.dumps({"on": panel.on, "blank": not any(map(any, panel.ram))}), flush=True)
os._exit(status)
