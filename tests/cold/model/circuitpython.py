"""CircuitPython's own modules, made of the modelled parts."""

import gc
import sys

from boards import SEED
from parts import I2C, AnalogIn, DigitalInOut, Driver, Keys, Namespace, Nvm, Pin, PWMOut, Runtime

ON_CPYTHON = sys.implementation.name == "cpython"
if ON_CPYTHON:
    from traceback import print_exception
else:
    print_exception = sys.print_exception

RunReason = Namespace(STARTUP=0, AUTO_RELOAD=1, SUPERVISOR_RELOAD=2, REPL_RELOAD=3)


class Reload(BaseException):
    pass


class DeepSleep(BaseException):
    """Its arguments are the alarms."""


class PinAlarm:
    def __init__(self, pin, value, edge=False, pull=False):
        assert pull and not value, "these buttons go to ground"
        self.pin = pin


def sleep_until(world, depth, alarms):
    """Returns the alarm that rang."""
    claim = Driver(world, [alarm.pin for alarm in alarms])
    world.sleep = depth
    while not (rung := [alarm for alarm in alarms if alarm.pin.name in world.closed]):
        world.nap(1000)
    world.sleep = "awake"
    claim.deinit()
    return rung[0]


def modules(world, board, cells, reason):
    """`reason` is why code.py runs: "power", "reload" or "alarm"."""
    pins = {name: Pin(name) for name in board.pins}

    def urandom(size):
        world.started = True
        return SEED[:size]

    def report(error):
        world.signal("error", type(error).__name__)
        print_exception(error)

    def reload():
        raise Reload

    def sleep_deeply(*alarms):
        raise DeepSleep(*alarms)

    built_in = {}
    if board.display:
        bus = Namespace(send=lambda command, data: world.signal("spi", command, data))
        built_in["DISPLAY"] = Namespace(bus=bus, width=board.display[0], height=board.display[1])
    run_reason = RunReason.SUPERVISOR_RELOAD if reason == "reload" else RunReason.STARTUP
    woken_by = PinAlarm(pins[board.buttons["roll"]], False, pull=True)
    return {
        "alarm": Namespace(
            pin=Namespace(PinAlarm=PinAlarm),
            wake_alarm=woken_by if reason == "alarm" else None,
            light_sleep_until_alarms=lambda *alarms: sleep_until(world, "light", alarms),
            exit_and_deep_sleep_until_alarms=sleep_deeply,
        ),
        "analogio": Namespace(AnalogIn=lambda pin: AnalogIn(world, [pin])),
        "board": Namespace(board_id=board.board_id, **dict(pins, **built_in)),
        "busdisplay": Namespace(BusDisplay=Namespace),
        "busio": Namespace(I2C=lambda scl, sda, frequency: I2C(world, [scl, sda])),
        "digitalio": Namespace(DigitalInOut=lambda pin: DigitalInOut(world, [pin])),
        "displayio": Namespace(release_displays=lambda: None),
        "fourwire": Namespace(FourWire=Namespace),
        "gc": Namespace(collect=lambda: None, mem_free=lambda: 140_000) if ON_CPYTHON else gc,
        "i2cdisplaybus": Namespace(I2CDisplayBus=Namespace),
        "keypad": Namespace(Event=Namespace, Keys=lambda pins, **how: Keys(world, pins, **how)),
        "microcontroller": Namespace(
            Pin=Pin, cpu=Namespace(frequency=125_000_000), nvm=Nvm(world, cells)
        ),
        "micropython": Namespace(const=lambda value: value),
        "os": Namespace(urandom=urandom),
        "pwmio": Namespace(PWMOut=lambda pin, variable_frequency: PWMOut(world, [pin])),
        "supervisor": Namespace(
            RunReason=RunReason,
            reload=reload,
            runtime=Runtime(world, run_reason),
            ticks_ms=world.ticks_ms,
        ),
        "sys": Namespace(
            implementation=sys.implementation, modules=sys.modules, path=sys.path, platform="RP2040"
        ),
        "time": Namespace(
            monotonic_ns=lambda: world.now * 1_000_000,
            sleep=lambda seconds: world.nap(round(1000 * seconds)),
        ),
        "traceback": Namespace(print_exception=report),
    }
